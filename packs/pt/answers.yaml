"true": "sim, verdadeiro"
"false": "não, falso"
