stop: >-
  a, about, an, and, any, are, as, at, be, by, can, could, did, do, does, for, from, had, has, have, how, i, if, in,
  is, it, its, many, me, much, my, no, not, of, on, or, should, that, the, their, there, this, to, was, we, were,
  what, when, where, which, who, why, will, with, would, you
article: article, art., section
part: paragraph, subsection, fraction, item
transitory: transitory, transitional
