announcing: luidt als volgt, de tekst … volgt
inserted: lijst van ingekomen stukken
handed_in: schriftelijk
part: hoofdstuk, titel, artikel, afdeling, toelichting
signature: hoogachtend, getekend
annex: bijlage, bijlagen, detail van de naamstemmingen
closing: de vergadering is gesloten, de vergadering wordt gesloten, ik sluit de vergadering
formula: het woord is aan, ik geef het woord, dank u
