gives: >-
  i call, i now call, i recognize, i recognise, chair recognizes, chair recognises, is recognized, is recognised, has
  the floor, you have the floor, give the floor, has the call, i give the call
thanks: thank, thanks
party: party, group, caucus
