question: A question to the government. This and the next eight name the kinds of item.
interpellation: An interpellation.
bill: A bill or decree.
motion: A motion, resolution or other proposal that makes no law.
appointment: An election, appointment or oath.
statement: A statement, hearing, tribute or general debate.
report: A report or a committee's opinion.
treaty: A treaty or international agreement.
procedure: The chamber's own business, such as minutes, leave and the order of the day.
point: How the chair names a point of the agenda on reaching it.
moving_on: How the chair moves on to something, which may be an item or only a stage of one.
stage: What belongs to the item in hand, such as its vote, an amendment or the next speaker.
finished: How the chair says that an item is done with.
reference: The words before a file number.
continued: What a heading adds when it takes an item up again.
part: Headings that name a stage of the item in hand, such as its general debate.
interlude: How a heading starts that neither opens nor ends an item, such as a reader's cue or an ornament.
page: How a summary gives an entry's page.
placeholder: Headings that name no item.
style: The names of paragraph styles for headings.
