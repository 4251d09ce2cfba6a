about: Words of which a long paragraph must have one if it is to be searched for votes.
put: How a question is put to the vote, or a vote is opened.
taken: The formula with which the record reports that a vote was held.
'yes': For, in a tally, a list or a member's answer.
'no': Against.
abstain: Abstaining.
absent: Absent or not voting.
blank: Blank and void votes.
cast: The total of the votes cast.
present: The number of members present.
numbered: Things whose number is no count, such as an article or the majority required.
measure: What follows a number that is no count, such as minutes.
none: Words for no votes at all.
unit: Words that may stand between a count and its choice, such as "votes".
plus: What comes before a further sub-total.
whose: What comes between a count and the party that cast it.
partial: What shows that a whole sentence counts only a part of the votes, such as those cast from home.
versus: What stands between the winners' count and the losers'.
out_of: What stands between the votes for and the number of members present.
winners: What comes before the parties on the side that won.
losers: What comes before the parties on the side that lost.
adopted: That the question is carried.
rejected: That it is lost.
loose: Those results that are also said where nobody has voted.
not: Words that turn a result into its opposite.
assent: That the chamber agrees without voting. It is a result only if a question was put.
therefore: What may come before a result at the start of a sentence.
unreal: Words before a result which make it a condition, a wish or a plan.
condition: The word for "if", where only an accent tells it from another. It is compared as printed.
earlier: Words that place a vote in another sitting or body.
speakers: Words which show that a count is of speakers, of an election's candidates or of the votes needed.
correction: Words that announce a corrected tally.
list: What comes before the choice at the head of a list of names.
group: How a party's name is introduced.
says_yes: A word that is a vote in favour only as a whole answer in a roll call, since elsewhere it is a result.
says_no: The same, against.
ditto: How a member votes like the one before.
