hand_over: A note that somebody takes or leaves the chair.
vote: A note that a vote is taken, or of how it ended.
time: A note of the hour, or that the sitting opens, pauses or closes.
reading: A note that something is read out.
applause: A note of applause.
laughter: A note of laughter.
noise: A note of protests, murmurs or the chair's bell.
action: How other notes start, such as a pause or a gesture.
scene: Words about the sound, the room or the speaker's body, which show a note wherever they stand in it.
modifier: What may come before the first word of a note, such as "loud" or "prolonged".
person: How a note starts when it names who does or shouts something.
citation: How a reference in brackets starts. It is the speaker's.
aside: Words that show a parenthesis to be the speaker's own, such as "I" and "that is".
bare: Notes that are printed like any other paragraph, from their first word.
style: The names of paragraph styles for notes.
