"true": "yes, y, true"
"false": "no, n, false"
