"true": "si"
"false": "non"
