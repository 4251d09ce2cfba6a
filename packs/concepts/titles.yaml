article: The article that may open a mark.
courtesy: Titles that anybody may bear, such as Mr. or Dr.
familiar: The titles that go with a given name, as in "Arce Luna, don Blas".
member: Titles that only a member of the chamber bears.
several: Words that show a mark to stand for several people, or for one who is not named, when they open it.
plural: Titles in the plural.
unidentified: How a mark says that nobody knows who spoke.
particle: Small words that stand inside names and offices, such as "of" and "van".
and: The word that joins two people in one mark.
