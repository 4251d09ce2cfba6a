chair: presidente/presidenta, presidencia, pdte./pdta., pres., lehendakariak
deputy_chair: vicepresidente/vicepresidenta, vicepresidencia, lehendakariordeak
secretary: >-
  secretario/secretaria, vicesecretario/vicesecretaria, primer prosecretario/primera prosecretaria,
  segundo prosecretario/segunda prosecretaria
government: >-
  ministro/ministra, viceministro/viceministra, consejero/consejera, viceconsejero/viceconsejera, canciller,
  jefe/jefa, gobernador/gobernadora, lehendakari, sailburuak
clerk: >-
  relator/relatora, prosecretario/prosecretaria, subsecretario/subsecretaria, letrado/letrada, locutor/locutora,
  oficial, secretario general/secretaria general
guest: >-
  defensor/defensora, fiscal, procurador/procuradora, contralor/contralora, director/directora, alcalde/alcaldesa,
  embajador/embajadora, magistrado/magistrada, compareciente, testigo, invitado/invitada, moderador/moderadora,
  superintendente, gerente, rector/rectora, comisionado/comisionada, comandante, intendente,
  administrador/administradora, interventor/interventora, participante, expositor/expositora
floor: portavoz, candidato/candidata, ponente, miembro informante
speaker: orador/oradora
rank: >-
  primer, primero, primera, segundo, segunda, tercer, tercero, tercera, cuarto, cuarta, quinto, quinta, accidental,
  acc., interino, interina, provisional, provisorio, provisoria, ejercicio, funciones, edad, turno, encargado,
  encargada, suplente, titular, general, adjunto, adjunta, alterno, alterna, subrogante, electo, electa, decano,
  decana, ad, hoc, ínterin, nato, administrativo, administrativa, legislativo, legislativa, redactor, redactora,
  mayor, constitucional, federal, nacional, ley
acting: en funciones de president*, en ejercicio de la presidencia
chamber: >-
  cámara, congreso, senado, asamblea, parlamento, cortes, mesa, legislatura, sesión, permanente, concejo, convención,
  directiva, corporación
executive: >-
  gobierno, república, nación, estado, comunidad, junta, generalitat, consejo, consell, xunta, región, principado,
  ejecutivo
other_body: cuentas, europeo, tribunal, corte, banco, instituto
committee: comisión, comité, grupo, bancada, subcomisión
