presides: Verbs that say who presides, on a cover or in a heading.
chair_seat: The noun for the chair as an office, as in "Presidency of Mrs Roca".
secretaries: What a cover puts before the names of the secretaries.
acts_as: What leads to a title in "acting as president".
sitting: Words for a sitting.
takes: What a note says when somebody takes the chair, verb and object together.
resumes: The same, when somebody comes back to the chair.
leaves: What a note says when somebody leaves the chair.
to: What leads from leaving the chair to the person who gets it.
replaces: The verb in "A replaces B in the chair".
takes_secretariat: What a note says when somebody takes over as secretary.
plural_titles: Titles before a list of names.
fillers: Other words that may stand between an office and the name of its holder.
same_rank: Ordinals in offices, each with one form for those that mean the same.
acting: The words in a title that show its bearer to be only acting as chair.
portfolio: What makes a "secretary" a member of the government, in the words of the chair.
