speaker_name: nom complet, nom cognoms
surnames_first: cognoms nom
name: nom
last_name: cognoms, cognom, primer cognom
second_last_name: segon cognom
sex: sexe, genere
party: partit
parliamentary_group: grup parlamentari, grup
district: circumscripcio
start_date: data inici, inici, data alta
end_date: data fi, fi, data baixa
office: carrec
fillers: i, d
member: diputat, diputada
substitute: suplent
men: home, masculi
women: dona, femeni
particles: i
