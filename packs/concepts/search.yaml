stop: Words of a question that say nothing of its subject.
article: The word with which a question cites an article, and its abbreviations.
part: The word with which a question cites a part of an article.
transitory: The word with which a question asks for a transitory article.
