# Eras in which records count their years, each with the Gregorian year that is its year 1. They apply in any language.
# Babel has only the Gregorian part of Unicode's calendars.
明治: 1868
大正: 1912
昭和: 1926
平成: 1989
令和: 2019
民國: 1912
民国: 1912
단기: -2332
檀紀: -2332
พุทธศักราช: -542
พ.ศ.: -542
