presides: presidiu
takes: ocupada pol*, substituíd* … pol*
resumes: volve … presidencia
leaves: deixa … presidencia
replaces: substitúe … president*
plural_titles: deputados/deputadas
fillers: polo, pola, ao, os, as
same_rank: {primeira: primeiro, terceira: terceiro}
acting: funcións
