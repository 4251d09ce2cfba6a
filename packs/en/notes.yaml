hand_over: in the chair, took the chair, takes the chair, assumed the chair, resumed the chair, left the chair
vote: >-
  the result was announced, was agreed to, were agreed to, was rejected, question put, question accordingly,
  question agreed, question negatived, the house divided, the committee divided, division, rollcall vote, roll no,
  motion agreed to, amendment agreed to, motion negatived, amendment negatived, the vote was taken
time: [
  sitting suspended, sitting resumed, house adjourned, house met, senate adjourned, recess,
  're:(at )?\d\d?([.:]\d\d)? ?[ap]\.?m\b',
  ]
reading: read as follows, reads, reading, called the roll, call the roll
applause: applause, cheers, cheering
laughter: laughter
noise: interruption*, interjection*, interjecting, disturbance, uproar, disorder, gavel
action: >-
  pause, silence, moment of silence, rose, indicated assent, indicated dissent, nodding, translation, english,
  interpretation
scene: >-
  inaudible, unintelligible, indistinct, microphone, crosstalk, coughs, coughing, phone rings, technical difficult*,
  audio, sound cuts, speaks in, spoke in
modifier: loud, prolonged, sustained, general, some, and
person: >-
  hon. member*, an hon. member, some hon. members, honourable members, a member, members, a voice, voices, mr, mrs,
  ms, the member, the minister, the speaker, the deputy speaker, madam deputy speaker, senator, deputy, a deputy,
  deputies
citation: section, article, clause, rule, see, sic, page, no., h.r., s., public law, official report, source
aside: i, my, we, our, you, that is, for example
bare: [
  're:the (\w+ ){0,3}clerk (read|called|proceeded to call|will read)\b.{0,60}$|the result was announced|the yeas and nays (were ordered|resulted)',
  're:(so )?the (amendments?|motion|resolution|bill|nomination|preamble|conference report)\b.{0,90} (was|were) (agreed to|rejected|passed|confirmed)\b.{0,40}$',
  're:the (house|committee|dail|seanad|senate) divided|the vote was taken by|(main )?question (put|accordingly|agreed|negatived)',
  're:(amendment|motion|clause)( \w+)? (agreed to|negatived|put and)\b.{0,60}$|\d\d?([.:]\d\d)? ?[ap]\.?m\.?$|sitting suspended.{0,60}$',
  're:debate (resumed|adjourned|interrupted)( on the motion| from .{0,40})?[.:]$|bill (accordingly )?read (a|the) \w+ time\b.{0,60}$',
  're:(.{0,30}members?|(mrs?|ms|dr|senator) .{2,30}|.{0,70}\)) (rose|interjecting)[—–-]?$',
  ]
style: [
  're:\w*(stage|procedur)',
  ]
