# What is this paragraph? Each line is `answer.sign: points`, and the answer with the most points wins.
speech.usual: 4  # it is speech until the record shows otherwise
speech.formula: 4  # it starts like the chair's formulas, or with the dash that resumes speech
speech.document_ends: 3  # the document's quotation marks have closed, or its type has given way to the usual one

heading.side: 30  # it is printed in the margin
heading.style: 16  # it has a heading style
heading.bold: 3.25  # it is wholly bold, unlike the speeches
heading.capitals: 2  # it is in capitals, unlike the speeches
heading.larger: 2  # its type is larger
heading.centred: 0.5  # it is centred
heading.plain: -3  # it has none of those looks
heading.numbered: 1.5  # it starts with a number
heading.item_word: 2.5  # it starts with a kind of item
heading.reference: 1  # it has a file number
heading.unstopped: 1  # it has no closing punctuation
heading.in_summary: 2  # the record's summary has it too
heading.takes_up: 15  # it has the number and first words of an entry of the front matter, and is in no list
heading.before_mark: 2.5  # only titles and notes stand between it and the next mark
heading.chair_turn: 1  # it is in the chair's turn
heading.chair_again: 1  # and the next mark is the chair's again
heading.chair_resumes: 0.75  # one of the chair's formulas follows it
heading.over_title: 2  # it is a number alone, over a title
heading.under_number: 3  # it is the title under such a number
heading.opens_item: 8  # it is numbered in larger type, or it names an item just before a mark
heading.byline: 8  # it is a short line or file number under a heading
heading.mid_speech: -8  # it stands in the middle of a turn that is not the chair's
heading.mid_list: -8  # it is plain, and numbered like the spoken line before it
heading.mid_sentence: -6  # the paragraph before it is unfinished
heading.read_out: -3  # a colon or a secretary brings it in, and it is not bold or larger
heading.prose: -3  # it is long, ends in a full stop, and starts like no title
heading.exclaims: -5  # it ends in an exclamation mark, a comma or a semicolon
heading.result: -3.5  # it puts a question, or says carried or lost
heading.tally: -8  # it starts with a choice or a total, and has a figure
heading.amid_italics: -20  # it is in italics, like the text under it or above it
heading.part: -20  # it names a part of a bill
heading.in_document: -9  # a document is running
heading.announced: -9  # a note brings it in as a document
heading.closed: -9  # the sitting has been closed
heading.annex_title: -20  # no mark follows, and it starts like an annex
heading.ends_record: -9  # the rest of the record is in smaller type
heading.too_long: -30  # it is longer than any title, or has no letter or figure
heading.joined: -30  # it starts with a mark that the user has joined to the turn before
heading.table: -20  # it is in a table

document.in_document: 5  # a document is running
document.announced: 6  # a note brings it in, and it looks printed
document.under_heading: 6  # it follows a heading, in quotation marks or in other type
document.inserted: 14  # it is the title of earlier minutes or of an insertion
document.table: 9  # it is in a table, or between two lines of one
document.bracketed: 12  # it is inside a bracket that runs over several paragraphs
document.signed: 6  # it signs a text, just before a mark
document.italics_to_end: 3  # it and the rest of the turn are in italics
document.long_italics: 2  # and they are a long passage or a whole speech
document.handed_in: 2  # and the text was said to be given in writing
document.italics_spoken: -2  # but they are quoted, read by an officer, in another language, or this record's way to quote

vote.in_list: 25  # it is the head of a list of voters, or one of its lines

annex.in_annex: 60  # an annex is running
annex.closed: 2.5  # the chair has closed the sitting in this turn
annex.after_hour: 2.5  # it follows a note of the hour
annex.end_matter: 3  # no mark follows, and it is a title, a signature or in other type
annex.ends_record: 2  # and all the rest is in smaller type
annex.annex_title: 3  # no mark follows, and it starts like an annex
annex.speech_follows: -2  # a spoken formula is still to come, and the sitting is not closed
