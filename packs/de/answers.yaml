"true": "ja, j, wahr"
"false": "nein, falsch"
