id_dep: persoonsnummer
speaker_name: volledige naam
name: naam
first_name: voornaam, voornamen, roepnaam
last_name: achternaam, familienaam
sex: geslacht
party: partij
parliamentary_group: fractie
district: kieskring, provincie
legislature: zittingsperiode, legislatuur
start_date: van, begin, begindatum, vanaf
end_date: tot, einde, einddatum
office: functie
notes: opmerking, opmerkingen
birth: geboortedatum
fillers: de, het
member: lid, kamerlid, volksvertegenwoordiger
substitute: opvolger, plaatsvervanger
men: man, mannelijk
women: v, vrouw, vrouwelijk
ongoing: heden, lopend
particles: van, de, der, den, ter
