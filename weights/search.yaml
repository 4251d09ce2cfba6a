# Which passage answers a question best. Set by reasoning, not fitted: see nbs/finder/01_search.ipynb.
words: 1.0      # the square of its BM25 score, as a share of what a passage with each word once would get
meaning: 1.0    # how near its nearest piece is: 1 for the nearest passage of all, 0 for the last candidate
cited: 10.0     # it is in the article that the question cites, in the law that it names
printed: 2.0    # its number is in figures, or in words, as in the question: a decree's "Third" is not its law's 3
part: 4.0       # a paragraph of that article opens with the fraction or item that is cited; half if only its first word fits
opens: 1.0      # it is the start of that article
named: 1.0      # with a citation, how much of its law's title the question gives
