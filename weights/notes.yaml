# Whose are these words in brackets, between dashes or in a paragraph set apart? Each line is `answer.sign: points`.
speech.usual: 3  # they are the speaker's until something shows otherwise
speech.citation: 8  # they start like a reference to a law or a page
speech.aside: 3  # they hold "I", "you" or "that is"
speech.in_passing: 1.5  # they start in lower case inside a sentence
speech.capitals: 2  # they are all in capitals, like an acronym
speech.spoken_close: 3  # after a dash, they close the sitting and give no hour
speech.too_long: 30  # they are longer than any note
note.formula: 12  # the paragraph is one of the record's set notes, or a time of day
note.footnote: 50  # the paragraph is a footnote
note.quotes_somebody: 9  # somebody is named, and a colon follows
note.event: 5  # they start with applause, laughter, noise or a gesture
note.scene: 5  # they speak of the microphone, the sound or the speaker's body
note.procedure: 4  # they start with a vote, the hour, a reading or a hand-over
note.person_acts: 4  # they start with a person, who does one of those things
note.apart: 2  # the brackets stand between sentences
note.sentence: 1.5  # the brackets hold something like a sentence, with no figures
note.alone: 2  # the brackets are the whole paragraph
note.refrain: 5  # the same words are set apart again and again in this sitting
note.italic: 1.5  # the paragraph is in italics or in a style for notes
note.italic_dash: 2  # and it starts with a dash too
