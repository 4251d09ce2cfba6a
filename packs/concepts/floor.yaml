gives: What the chair says to give somebody the floor.
thanks: Words of thanks. A name after them is that of the speaker who has just ended.
party: The words that lead to the name of a party or group, or that are joined to its end.
