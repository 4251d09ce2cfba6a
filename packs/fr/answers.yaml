"true": "oui, vrai"
"false": "non, faux"
