chair: >-
  speaker, president, presiding officer, chair, chairman/chairwoman, chairperson, convener, ceann comhairle,
  cathaoirleach, lord speaker, an ceann comhairle, an cathaoirleach, y llywydd, llywydd
deputy_chair: >-
  deputy speaker, acting speaker, assistant speaker, temporary speaker, speaker pro tempore, president pro tempore,
  acting president, deputy president, vice president, vice-president, deputy presiding officer, acting chair,
  acting chairman, deputy chair, deputy chairman, deputy chairperson, temporary chair, temporary chairman,
  house chairperson, assistant deputy speaker, leas-cheann comhairle, leas-chathaoirleach,
  an leas-cheann comhairle, an leas-chathaoirleach, an cathaoirleach gníomhach, deputy convener, temporary deputy speaker,
  temporary chairperson, acting chairperson, chair of committees, chairman of ways and means,
  deputy chairman of ways and means, vice-chairman, vice-chair, vice-chairperson, y dirprwy lywydd
government: >-
  minister, prime minister, first minister, deputy prime minister, premier, taoiseach, tánaiste, secretary of state,
  under-secretary, parliamentary secretary, cabinet secretary, attorney general, attorney-general, solicitor general,
  chancellor, treasurer, secretary, an taoiseach, an tánaiste, deputy minister, assistant minister, deputy premier,
  paymaster general, lord advocate, advocate general, counsel general
clerk: clerk, sergeant at arms, serjeant at arms, chaplain
guest: witness, commissioner, governor, director, ombudsman, mayor
floor: leader, whip, rapporteur
rank: first, second, third, acting, assistant, deputy, pro, tempore, temporary, senior, principal
acting: in the chair
chamber: house, senate, assembly, parliament, council, commons, representatives
executive: government, state, republic, cabinet, board, treasury
other_body: court, bank
committee: committee, commission, party, group
