"true": "sì, vero"
"false": "no, falso"
