stop: >-
  aan, als, bij, dat, de, die, dit, door, een, en, er, heeft, het, hoe, hoeveel, ik, in, is, maar, met, mijn, naar,
  niet, of, om, op, over, te, van, voor, waar, wanneer, was, wat, welke, wie, wordt, zijn
article: artikel, art.
part: lid, onderdeel
transitory: overgangs*
