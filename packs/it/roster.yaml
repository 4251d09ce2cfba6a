id_dep: identificativo, codice
speaker_name: nome e cognome, nominativo
surnames_first: cognome e nome
name: nome
last_name: cognome
sex: sesso, genere
party: partito, lista
parliamentary_group: gruppo, gruppo parlamentare
district: collegio, circoscrizione, regione
legislature: legislatura
start_date: inizio, dal, data inizio, inizio mandato
end_date: fine, al, data fine, fine mandato
office: carica, incarico
notes: note
birth: data nascita
fillers: di, del, della
member: deputato, deputata, senatore, senatrice
men: uomo, maschio, maschile
women: donna, femmina, femminile
ongoing: in corso, in carica
particles: di, de, del, della
