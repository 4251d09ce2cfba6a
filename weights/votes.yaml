# Is this report of the same vote as the last report, or of a new one?
same.usual: 1  # a result is often said twice
same.completes: 4  # it gives what the vote lacked, and comes close after it
same.partial: 8  # it or the report before gives a part of the votes, such as those cast from home
new.first: 20  # there is no vote before it
new.put_between: 4.5  # a question was put in between
new.other_counts: 6  # its counts differ by more than a slip
new.other_result: 3  # its result is the opposite
new.taken_again: 4  # it has the formula for a vote that was held, and the last vote had it too or has its result
new.tally_again: 2  # the same voice gives a whole tally again, after the result
new.far: 2  # much was said in between
