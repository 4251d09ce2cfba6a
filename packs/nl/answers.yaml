"true": "ja, waar"
"false": "nee, onwaar"
