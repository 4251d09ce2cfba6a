id_dep: id_dep, person id, speaker id, id, identifier, code
speaker_name: speaker_name, parliamentary name, display name, full name, fullname
surnames_first: sort name, surname name, last name first name
name: name, names
first_name: first_name, first names, firstname, first, given name, given names, forename, forenames
last_name: last_name, last names, lastname, last, surname, surnames, family name, paternal surname, first surname, surname
  1, last name 1
second_last_name: maternal surname, second surname, second last name, surname 2, last name 2
sex: sex, gender, female, woman
party: party, political party, party name, affiliation, part
parliamentary_group: parliamentary_group, group, bloc, caucus, faction
district: district, constituency, electoral district, state, province, department, region, riding, state
legislature: legislature, term, legislative term, period, leg
start_date: start_date, start, from, date from, date start, term start, mandate start, begin, since, in
end_date: end_date, end, to, date to, date end, term end, mandate end, until, out
office: office, position, post, role
notes: notes, note, comments, remarks
birth: birth date, date birth, birth, birth year, year birth, born
fillers: of, the, and
member: member, members, mp, deputy, senator, legislator, representative, speaker, person, holder, senator, representative,
  mp, td
substitute: substitute, alternate
men: male, man, men, mr
women: f, female, woman, women, w, mrs, ms
blank: na, n a, nan, nat, null, none, unknown, vacant
ongoing: present, current, ongoing, incumbent, now, today
particles: van, von
suffixes: jr, sr, junior, ii, iii
