present: anwesend, anwesende, anwesenheitsliste
absent: abwesend, entschuldigt, entschuldigte, beurlaubt, verhindert
called: namensaufruf
other: abstimmung, gestimmt, gäste, regierungsbank
