chair: Who presides over the chamber.
deputy_chair: Who presides in their place.
secretary: The member who keeps the record and reads for the chair.
government: Ministers and heads of government.
clerk: Officials of the chamber.
guest: Holders of other offices, and visitors.
floor: A speaker's part in the debate, such as rapporteur.
speaker: Whoever already has the floor, when a mark does not repeat their name.
rank: Words that qualify an office, such as "first" and "acting".
acting: Words that show that a person stands in for the chair.
chamber: What may follow "president of" or "secretary of" in the title of the chamber's own officers.
executive: What follows those words in the title of a member of the government.
committee: What follows them in the title of a member who leads a committee or a group.
other_body: What follows them in the title of an outside body's officer.
