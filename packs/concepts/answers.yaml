"true": "How a person or a spreadsheet writes yes in a sheet."
"false": "How they write no."
