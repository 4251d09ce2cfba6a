present: present, presents, assisteixen, assistents, assistència
absent: absent, absents, falten, llicència, excusen
called: passa llista, passar llista, crida
other: sessió anterior, conseller, consellera, votació
district: per
