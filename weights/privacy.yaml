# Is this number or address private? It is when its features add up to more than `usual`. Set by hand.
usual: 4  # most long numbers in a record are public
label: 6.4  # the name of an identity document stands right before it
loose_label: 2.8  # such a name stands some words before it
vague_label: 3.3  # a word such as "document" stands right before it
label_after: 4.5  # such a name follows it, in brackets or after "is her"
contact_label: 2.8  # a word for a telephone or an account stands before it
in_column: 5.3  # it is in a table column under one of these labels
other_column: -4.9  # it is in another column of such a table
listed: 5  # it goes on a list that began with a private number of its length
known: 5  # the same digits are private elsewhere in the corpus
after_name: 0.7  # it follows a person's name
card_length: 2  # it is as long as a card's number
card_shape: 3  # its letters and hyphens are those of a national scheme
check_digit: 1.5  # its check digit is right in such a scheme
account: 4  # it is a valid IBAN or bank card number
dials: 2.5  # it is a valid fixed or mobile telephone number
email: 5  # it is an e-mail address
address: 1.5  # it follows words such as "lives at"
home_label: 1.5  # those words are formal, such as "domiciled at"
street: 1.5  # it has a word for a street or a flat
house_number: 2.7  # it has a short number
no_phrase: -1.5  # no such words introduce it
resident: 2  # but it follows a person's name, or a word such as "house"
goes_with: 1.6  # an address right after a private detail, or a second number to dial
dialling_code: 1  # it opens with a plus, a code in brackets or a zero, as no quantity does
person: 2  # for a telephone, account or address: a private person is spoken of
institution: -5  # for the same: an office, a company or a helpline is
public_label: -8  # a word such as "law", "file" or "amount" stands right before it
unit: -12  # it has a currency or a unit
date_or_file: -12  # it is shaped like a date, a span of years or a file number
decimals: -8  # it has thousands and decimals
after_of: -2  # it follows "of" or "to", as quantities do
word_after: -1.8  # it could be a quantity, and a lower-case word follows that may be what it counts
thousands: -1  # its digits are grouped in threes, as those of quantities are
round: -1.5  # it ends in three zeros
