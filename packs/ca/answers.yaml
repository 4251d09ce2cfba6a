"true": "cert"
"false": "fals"
