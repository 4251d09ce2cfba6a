speaker_name: nome apelidos
surnames_first: apelidos nome
last_name: primeiro apelido
second_last_name: segundo apelido
sex: xenero
district: circunscricion
legislature: lexislatura
start_date: data alta
end_date: data fin, data baixa, baixa
men: home
women: muller
