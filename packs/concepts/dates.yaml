months: Names of months that CLDR lacks, each with its number.
numbers: Number words that CLDR lacks, each with its value.
filler: Words that may stand between a day and its month, or a month and its year.
until: Words that stand between the first and the last of several days.
