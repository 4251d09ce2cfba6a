# Does this sentence report a vote that has just been taken?
talk.usual: 3.5  # officers say much about votes without reporting one
talk.unreal: 6  # it is a condition, a wish or a plan
talk.condition: 6  # it starts with "if"
talk.loose: 1.5  # its result is a word that is also used where nobody votes, such as "accepted"
talk.question: 6  # it is a question
talk.earlier: 5  # it places the vote in another sitting or body
talk.mid_reading: 6.5  # a secretary says it in the middle of a long reading
talk.speakers: 8  # it counts speakers, candidates or the votes that are needed
talk.long: 1.5  # it is long
talk.printed: 2  # it is in a document
talk.puts: 2  # it puts a question to the vote
report.tally: 5  # it counts two choices or more, or one out of those present
report.count: 1.5  # it counts one choice, or the votes cast
report.bare: 1  # and has no other words
report.result: 2  # it says carried or lost, or that the chamber assents to the question just put
report.opens: 1  # it starts with the result or the count
report.short: 1  # it is short
report.taken: 3  # it has the record's formula for a vote that was held
report.unanimous: 1  # it says that all agreed
report.note: 1  # the editors say it
report.pending: 2.5  # a question has been put and not answered
report.follows: 2  # the report just before it lacks what it gives
