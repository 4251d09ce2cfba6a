id_dep: kennung, personennummer
speaker_name: vollständiger name, vor und nachname
surnames_first: name vorname
name: name
first_name: vorname, vornamen
last_name: nachname, familienname
sex: geschlecht, anrede
party: partei, partei kurz
parliamentary_group: fraktion, klub
district: wahlkreis, bundesland, land, kanton
legislature: wahlperiode, legislaturperiode, gesetzgebungsperiode
start_date: von, beginn, eintritt, mandatsbeginn
end_date: bis, ende, austritt, mandatsende
office: amt, funktion
notes: bemerkung, bemerkungen
birth: geburtsdatum, geboren
fillers: der, des, r
member: abgeordnete, abgeordneter, mitglied, mdb, mdl
men: männlich, mann, herr
women: w, weiblich, frau
ongoing: heute, laufend
particles: von, zu, der
