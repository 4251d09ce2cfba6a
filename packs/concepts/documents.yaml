announcing: A note which says that a document is reproduced next.
inserted: How the title of a text that is printed and not read starts, such as earlier minutes.
handed_in: Words which say that a speech was given in writing.
part: Headings of a bill's parts, which are no agenda items.
signature: How the lines that sign a text start.
annex: The title of an annex.
closing: How the chair closes the sitting.
formula: How spoken formulas start, which show that speech goes on after a document.
