announcing: [
  se lee, se da lectura, se inserta*, se transcribe*, se reproduce*, se incorpora*, inserción solicitada,
  inserción del, texto de, texto del, textos de*, texto* aprobado*, texto* sancionado*, "antecedentes:",
  're:(el |la )?(texto|documento|proyecto|oficio|informe|dictamen|nota)[^.]{0,80} (es (el|la) siguiente|dice( asi| lo siguiente)?:)',
  're:[^.]{0,80}((entregad|presentad|remitid)[oa] por escrito|no (fue )?pronunciad)',
  ]
inserted: >-
  acta de la sesión, acta correspondiente a la sesión, inserción solicitada, inserción de, inserción del,
  discurso entregado, intervención entregada, discurso por escrito, intervención por escrito, discurso no pronunciado
handed_in: >-
  por escrito, no pronunciad*, no fue pronunciad*, insért*, inserción, inserte, insertar, se inserta,
  entregad* … texto, entregad* … intervención, entregad* … discurso, conste en el diario
part: >-
  capítulo, título, libro, sección, artículo, artículos, transitorio*, disposición, disposiciones, considerando*,
  resultando*, antecedentes, exposición de motivos, fundamentos, resuelve, decreta, por tanto
signature: [
  atentamente, firmado, firman, fdo, rúbrica*, dip., sen., lic., dr., dra.,
  're:(el |la )?(vice)?(president[ea]|secretari[oa]|relatora?)\W*$',
  ]
annex: anexo, anexos, apéndice*, inserciones
closing: [
  're:(se (levanta|levanto|clausura|cierra)|levanto|clausuro|(queda|declaro|se declara|se da por|doy por) (levantada|clausurada|cerrada|terminada|concluida|finalizada)) (la|esta)( \w+)? (sesion|reunion)',
  ]
formula: >-
  tiene la palabra, puede continuar, puede interrumpir, tiene el uso de la palabra, en discusión, se va a votar,
  en votación, señorías, gracias, muchas gracias, es cuanto, he dicho, nada más
