"true": "sí, s, verdadero"
"false": "no, falso"
