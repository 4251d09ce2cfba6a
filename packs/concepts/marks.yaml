heading: Words that open a heading or a field of a document, and never a speaker mark.
narration: Verbs with which a record that narrates its speakers brings in their words.
granting: Verbs after which such a sentence names who is given the floor.
greeting: How a speech opens.
remark: Words that open a remark in a mark, such as "from the bench".
party: Words that open the name of a party.
region: Abbreviations of districts that may follow a party's name after a dash.
shortened: Abbreviated parts of names, whose full stop ends no mark.
generation: Words that tell a father from a son.
