chair: >-
  speaker, president, presiding officer, chair, chairman/chairwoman, chairperson, convener, ceann comhairle,
  cathaoirleach, lord speaker
deputy_chair: >-
  deputy speaker, acting speaker, assistant speaker, temporary speaker, speaker pro tempore, president pro tempore,
  acting president, deputy president, vice president, vice-president, deputy presiding officer, acting chair,
  acting chairman, deputy chair, deputy chairman, deputy chairperson, temporary chair, temporary chairman,
  house chairperson, assistant deputy speaker, leas-cheann comhairle, leas-chathaoirleach
government: >-
  minister, prime minister, first minister, deputy prime minister, premier, taoiseach, tánaiste, secretary of state,
  under-secretary, parliamentary secretary, cabinet secretary, attorney general, attorney-general, solicitor general,
  chancellor, treasurer, secretary
clerk: clerk, sergeant at arms, serjeant at arms, chaplain
guest: witness, commissioner, governor, director, ombudsman, mayor
floor: leader, whip, rapporteur
rank: first, second, third, acting, assistant, deputy, pro, tempore, temporary, senior
acting: in the chair
chamber: house, senate, assembly, parliament, council, commons, representatives
executive: government, state, republic, cabinet, board, treasury
other_body: court, bank
committee: committee, commission, party, group
