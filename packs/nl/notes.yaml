hand_over: voorzitter:, neemt het voorzitterschap over
vote: stemming, aangenomen, verworpen
time: de vergadering wordt, aanvang, sluiting, schorsing
reading: leest, voorlezing
applause: applaus, geroffel
laughter: gelach, hilariteit
noise: rumoer, protest, geroep, onderbreking
action: pauze, stilte, minuut stilte, toont, instemming
scene: onverstaanbaar, microfoon, micro, de spreker, hoest
modifier: luid, langdurig, algemeen, en
person: de heer, mevrouw, de leden, een lid, stemmen
citation: artikel, art., zie, nr., kamerstuk, blz
aside: ik, mijn, wij, onze, bijvoorbeeld
bare: [
  're:de vergadering wordt .{0,60}\d\d?[.:]\d\d uur.{0,80}$|(aanvang|sluiting):? \d\d?[.:]\d\d uur',
  ]
