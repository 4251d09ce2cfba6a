id_dep: Headers of a roster's column `id_dep`, the likeliest first.
speaker_name: Headers of a roster's column `speaker_name`, the likeliest first.
surnames_first: Headers of a roster's column `surnames_first`, the likeliest first.
name: Headers of a roster's column `name`, the likeliest first.
first_name: Headers of a roster's column `first_name`, the likeliest first.
last_name: Headers of a roster's column `last_name`, the likeliest first.
second_last_name: Headers of a roster's column `second_last_name`, the likeliest first.
sex: Headers of a roster's column `sex`, the likeliest first.
party: Headers of a roster's column `party`, the likeliest first.
parliamentary_group: Headers of a roster's column `parliamentary_group`, the likeliest first.
district: Headers of a roster's column `district`, the likeliest first.
legislature: Headers of a roster's column `legislature`, the likeliest first.
start_date: Headers of a roster's column `start_date`, the likeliest first.
end_date: Headers of a roster's column `end_date`, the likeliest first.
office: Headers of a roster's column `office`, the likeliest first.
notes: Headers of a roster's column `notes`, the likeliest first.
birth: Headers of a roster's column `birth`, the likeliest first.
fillers: Words of a header that say nothing.
member: Words for a member, in a header or as an office.
substitute: Words for a substitute.
men: Values of the sex column for men. A bare M is told from the other values.
women: Values of the sex column for women.
blank: Values that mean no value.
ongoing: Values of an end date that mean still sitting.
particles: Small words inside surnames.
suffixes: What may follow a comma in a name without being a given name.
patronymic: Endings that only surnames have.
female_ending: Endings that women's given names have far more often than men's.
offices: The office that a record prints for each role of a ParlaMint listPerson.
