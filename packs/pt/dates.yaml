numbers: {cento: 100, quatorze: 14}
filler: de, do, dias, corrente, presente, curso
until: a, ao, até
