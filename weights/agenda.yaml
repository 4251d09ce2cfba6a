# Does an item start here? The answers are `same` (no), `new`, and `ended` (the item is over and the next is not named).
same.usual: 3  # the item goes on until something shows otherwise
same.heading_near: 8  # a heading stands next to these words, and says it better
same.same_words: 5  # they name the item in hand
same.stage: 4  # they move on to its vote, an amendment or the next speaker
same.read_out: 8  # a secretary says them in the middle of a long reading
same.cover: 8  # it stands before the first speaker, and no note has opened the sitting
same.listed: 3  # and it gives a page or comes again, like an entry of a summary
same.headed_record: 3.25  # this record prints headings for its items
same.nothing_said: 1.5  # no member has spoken since the item began
new.heading: 10  # it is a heading with a title
new.names_item: 2  # though on the cover, it has a number or a kind of item
new.point: 6  # an officer names the next point of the agenda
new.moving_on: 1.5  # an officer moves on to something
new.kind: 2.5  # which is a bill, a motion, a question or the like
new.other_kind: 2.5  # of another kind than the item in hand
new.in_summary: 1.5  # and it is in the record's summary
ended.untitled: 10  # it is a heading that names nothing
ended.finished: 5.5  # an officer says that the item is done with
