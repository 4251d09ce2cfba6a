# Words that speaker marks are made of. They are priors: a chamber's own titles are learnt from its records.
# a/b is a masculine and a feminine form. A final full stop shows an abbreviation. Case and accents do not matter.
words:
  # "floor" is a speaker's part in the debate; "several" opens a collective mark; "heading" opens no mark; "speech" stands in none.
  article: el/la e1/ ei/ # the last two as OCR reads the first
  title: >-
    señor/señora /señorita sr./sra. /srta. don/doña d./dña. c. ciudadano/ciudadana doctor/doctora dr./dra. lic.
    licenciado/licenciada licdo./licda. lcdo./lcda. ingeniero/ingeniera ing. maestro/maestra mtro./mtra. arq. abg.
    abogado/abogada profesor/profesora prof. econ. contador/contadora compañero/compañera excmo./excma. ilmo./ilma.
    excelentísimo/excelentísima honorable hon. mismo/misma monseñor/ mons./ reverendo/reverenda rvdo./rvda. diácono/
    presbítero/ pbro./ gral. cnel. cdor./cdora. esc. psic. msc. mgtr. majestad jaunak/andreak
  member: >-
    diputado/diputada dip. senador/senadora sen. representante rep. r. h. congresista asambleísta
    legislador/legisladora parlamentario/parlamentaria concejal/concejala edil constituyente convencional
    regidor/regidora asamb. cjal. juntero/juntera
  chair: presidente/presidenta vicepresidente/vicepresidenta presidencia vicepresidencia pdte./pdta. pres. lehendakariak lehendakariordeak
  secretary: secretario/secretaria vicesecretario/vicesecretaria
  government: >-
    ministro/ministra viceministro/viceministra consejero/consejera viceconsejero/viceconsejera canciller jefe/jefa
    gobernador/gobernadora lehendakari sailburuak
  clerk: relator/relatora prosecretario/prosecretaria subsecretario/subsecretaria letrado/letrada locutor/locutora oficial
  guest: >-
    defensor/defensora fiscal procurador/procuradora contralor/contralora director/directora candidato/candidata
    alcalde/alcaldesa embajador/embajadora magistrado/magistrada compareciente testigo invitado/invitada
    moderador/moderadora superintendente gerente rector/rectora comisionado/comisionada comandante intendente
    administrador/administradora interventor/interventora participante expositor/expositora
  floor: orador/oradora portavoz
  voices: voces voz
  several: varios varias algunos algunas un una unos unas todos todas los las otro otra otros otras muchos
  plural: honorables asambleístas parlamentarios ciudadanos cc. hh. señores señoras sres. sras. diputados diputadas senadores senadoras representantes congresistas legisladores magistrados concejales
  particle: de del la las los el y e a al en para por ante van von
  rank: >-
    primer primero primera segundo segunda tercer tercero tercera cuarto cuarta quinto quinta sexto sexta séptimo séptima
    octavo octava noveno novena décimo décima undécimo duodécimo vigésimo trigésimo único única accidental acc.
    interino interina provisional provisorio provisoria ejercicio funciones edad turno encargado encargada suplente
    titular general adjunto adjunta alterno alterna subrogante electo electa decano decana ad hoc ínterin nato
    administrativo administrativa legislativo legislativa redactor redactora mayor constitucional federal
  shortened: ma. fco. fca. gpe. jr. mª vda. sta. sto.
  heading: >-
    artículo artículos art. capítulo título sección anexo considerando resultando resuelve decreta acuerda visto vistos
    asunto nota transitorio transitorios disposición inciso parágrafo numeral punto orden sumario índice ley
    decreto proyecto dictamen votación votos total fecha hora lugar presentes ausentes atentamente firmado fdo. sesión
    atento
  speech: gracias muchas muchísimas sí buenos buenas perdón se que quien hay tiene
# What may follow "presidente de" or "secretario de" in the title of the chamber's own officers, and what may not.
chamber: cámara congreso senado asamblea parlamento cortes mesa legislatura sesión permanente concejo convención directiva corporación ley
executive: gobierno república nación estado comunidad junta generalitat consejo consell xunta región principado ejecutivo
committee: comisión comité grupo bancada subcomisión
outside: cuentas europeo comercio tribunal corte banco instituto
# A secretary with this rank is an official, not a member.
chief: general
party: partido grupo bloque frente alianza movimiento bancada unión coalición juntos unidos
given: don doña
generation: hijo hija h padre
remark: desde de pie vía lee leyendo continúa fuera sin interrupción telemática rúbrica
signed: rúbrica rúbricas firmado fdo
# Verbs with which a record that narrates its speakers brings in their words.
narration: >-
  palabra palabras interviene intervino intervención interpela interpelación manifiesta manifestó expresa expresó indica
  indicó señala señaló informa informó responde respondió contesta agregó acotó declaró precisó expuso apuntó lectura
  lista dirección preside
granting: concede concedió otorga otorgó cede cedió ofrece dio
acting: [funciones de president, ejercicio de la presidencia]
unidentified: [no identificad, sin identificar]
# How a speech opens.
greetings: [gracias, muchas gracias, muchísimas gracias, buenos días, buenas tardes, buenas noches, muy buen, con su venia, con la venia, eskerrik asko, mila esker, egun on]
# For the audit.
calls: [tiene la palabra, tiene el uso de la palabra, concede la palabra, concede el uso de la palabra, cedo la palabra, ofrezco la palabra, puede continuar, puede proseguir]
thanks: [gracias]
