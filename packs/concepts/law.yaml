book: The largest division of a law.
title: The division below a book.
chapter: The division below a title.
section: The division below a chapter.
subsection: The division below a section.
unnumbered: What a division has in place of a number.
article: The word before an article's number, and its abbreviations.
sole: The number of an article that is the only one.
inserted: The suffixes of articles and items inserted later, each with its normal spelling.
through: What joins the first and last of several articles that are given as one.
ordinal_signs: The sign after an ordinal in figures, under a regular expression for the numbers that take it.
transitory: The heading of the provisions on how a law comes into force.
transitory_mark: The word that makes one article transitory.
repealed: All that is left of the text of a repealed provision.
gazette: The official gazette's name in full.
gazette_short: Its abbreviation, as an editor's note cites it before a date.
editions: The gazette's editions, each with its code.
published: A line that says where an instrument was published or notified; its date follows.
editor_note: The word that opens a long note by the editor.
last_reform: A line that gives the date of a law's last reform.
formula: The start of a line that is set like a heading and names nothing, such as the mention of the seal.
closing: The start of a paragraph with which the signatories close an instrument.
signed: The word that stands for a signature, at the end of its paragraph.
minor_words: Words of a title that give no letter to its acronym.
enacting_decree: What we call the decree that enacted a law, which prints no title.
generated_alt: The label of a picture's generated description.
generated_by: The label of generated text; {by} is the program or model.
picture_prompt: The lines of the question about a picture; {before} and {after} are the text around it.
ocr_model: Tesseract's name for the language.
no_file: What the gazette's site says in place of a file that it lacks.
