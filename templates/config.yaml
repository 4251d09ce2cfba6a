# This file is yours: no run overwrites it, and what you set here wins over learned.yaml.
# Every key is optional. Remove the # before the ones that you want, then run `diaries build --out` on this folder.
format: 1
country: $country

# The records' language: a code such as es, or two such as nl+fr. Default: detected in each file.
# language: es

# How many seats the chamber has, to check the roster against. Default: no check.
# seats: 130

# Constitutional terms. Default: the legislature that each record prints, if it prints one.
# legislatures:
#   - {name: 2020-2025, start: 2020-11-03, end: 2025-11-07}

# The other names that a party goes by, and which parties govern when. Default: names as printed; not known.
# parties: {Partido Azul: [PA, Grupo Azul]}
# governments:
#   - {parties: [Partido Azul], start: 2020-11-08, end: 2025-11-07}

# Sittings to leave out, by session id, source file, words in the heading, or date. Default: none.
# exclude:
#   - {heading: ASAMBLEA LEGISLATIVA, reason: joint sittings are another body}

# Sittings to bring back from quarantine, by id. Default: a sitting that came twice is delivered once.
# keep_duplicates: []

# Which of your roster's columns is which (ours: yours). Default: told from the headers.
# roster_columns: {speaker_name: Titular, party: Bancada}

# How your roster writes a date such as 03/04/2020: day-first or month-first. Default: day-first.
# roster_dates: day-first

# Speaker marks that were not learnt, as regular expressions. Default: only the learnt ones.
# speaker_tag_patterns:
#   - '^DIP\.\s+([A-ZÁÉÍÓÚÑ ]+):'
# A match of the loose pattern is a mark only if its name is in the roster or the roll call.
# speaker_loose_pattern: '^(?P<name>[A-ZÁÉÍÓÚÑ ]+)(?=:)'

# Running heads and feet that were not learnt, as regular expressions for a whole line.
# furniture_patterns:
#   - '^Versión provisional$'

# The decision (see `diaries decide`) behind any key above.
# decisions: {seats: xx-0002}

# What the published documents say of the corpus. Default: "not stated"; none of it is guessed.
# about:
#   title: Debates of the Chamber, 2024
#   chamber: Cámara de Diputados
#   level: national
#   house: lower
#   description: What the corpus covers.
#   authors: [Your Name]
#   source: Who publishes the records
#   source_url: https://example.org/records
#   roster_source: Where the roster came from
#   license: CC BY 4.0
#   license_url: https://creativecommons.org/licenses/by/4.0/
#   notes: Limits that a reader should know.
