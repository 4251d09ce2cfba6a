present: What heads or answers a list of those present.
absent: The same for those absent, and the reasons given.
called: What announces that the roll is called.
other: Words that show a list of names to be no attendance list of this sitting.
district: The word before a district that heads a part of the list.
