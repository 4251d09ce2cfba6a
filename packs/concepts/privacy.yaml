identity: Names of a person's identity documents and numbers.
vague: Words that may name such a document, or something else.
contact: Words before a telephone or bank account number.
public: Words before a number that is public, such as an amount, a law or a file.
filler: Small words that may stand between a label and its number, or inside an address.
of: Prepositions after which a number is a quantity.
is_the: Words between a number and a label that follows it.
currency: Currencies as written before an amount.
unit: Currencies, units and things counted, as written after a number.
home: Formal words before a home address.
lives: Everyday words before one.
street: Kinds of street.
institution: Words, also within an e-mail address, that show an office or company to be the owner.
person: Words that show a private person to be the owner.
schemes: For each national number, its module in python-stdnum (or a name ending in ?, if it has none) and its printed
  shape as a regular expression.
and: Conjunctions in a list.
initials: Names of identity documents that are ordinary words unless in capitals.
dwelling: Words for a home or for living in one, which may stand some words before its address.
flat: Parts of a building, and other words that go on with an address but begin none.
at: What is written for the sign @ when an e-mail address is spelt out.
