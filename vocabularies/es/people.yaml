# The words around people's names. Each value is a list of words; case and accents do not matter.
# Whether a person may go by any of their surnames, and not by the first.
any_surname: false
particles: de del la las los da do dos das di van von der des du el al vda viuda
conjunctions: y e
# The titles that go with a given name, as in "Arce Luna, don Blas".
familiar: don doña
masculine: >-
  señor sr don d excmo ilmo diputado senador doctor dr licenciado ingeniero profesor escribano maestro ciudadano
  hermano compañero legislador presidente vicepresidente secretario ministro consejero parlamentario
feminine: >-
  señora señorita sra srta doña dña excma ilma diputada senadora doctora dra licenciada ingeniera profesora
  escribana maestra ciudadana hermana compañera legisladora presidenta vicepresidenta secretaria ministra consejera
  parlamentaria
titles: >-
  señores señoras sres sras excmos excmas excelentísimo excelentísima ilustrísimo ilustrísima honorable honorables
  h c lic licda ing prof esc arq arquitecto arquitecta abg abogado abogada contador contadora economista colega
  doctores vicepresidentes vicepresidentas secretarios secretarias prosecretario prosecretaria prosecretarios
  relator relatora titular titulares suplente suplentes
members: >-
  diputado diputada diputados diputadas dip senador senadora senadores senadoras sen representante representantes
  rep congresista congresistas asambleísta asambleístas legislador legisladora legisladores parlamentario
  parlamentaria parlamentarios procurador procuradora
# Words that stand between an office and its holder's name.
fillers: >-
  en ejercicio funciones accidental interino interina provisional provisorio alterno alterna nacional cámara senado
  congreso asamblea legislativa parlamento cortes pleno mesa directiva edad primer primero primera segundo segunda
  tercer tercero tercera cuarto cuarta su sus a por nuevamente nac actúa actúan
not_names: >-
  sesión sesiones sumario índice orden día legislatura período periodo año número núm pág página diario acta
  asistencia república gobierno comisión partido grupo bloque bancada frente alianza estado ministerio presidencia
  secretaría vicepresidencia total ordinaria extraordinaria plenaria celebrada lunes martes miércoles jueves
  viernes sábado se que con sin para tiene gracias muchas señoría señorías ley artículo proyecto nombre apellidos
  distrito región departamento provincia circunscripción preside presiden presidió integrando
  consejo tribunal corte junta poder nación ninguno ninguna hay aplausos rumores
generations: {hijo: hijo, jr: hijo, junior: hijo, padre: padre}
short_forms: {ma: maria, mª: maria, fco: francisco, pepe: jose, paco: francisco, nacho: ignacio, fdez: fernandez}
chair:
  seat: presidencia
  holders: presidente presidenta
  deputies: vicepresidente vicepresidenta
  verbs: preside presiden presidió presidieron presidida presidiendo dirigida
  also: [dirección de la sesión, conducción de la sesión, dirección del debate, conducción del debate, la testera]
secretary:
  seat: secretaría
  holders: secretario secretaria
takes: asume asumió asumiendo ocupa ocupó ocupando ocupada toma ejerce cede pasa entrega asumir ocupar
resumes: reasume reasumió retoma reocupa vuelve regresa reintegra reincorpora
replaced: sustituido sustituida reemplazado reemplazada relevado relevada
leaves: deja abandona retira
floor: [palabra, turno, adelante]
thanks: gracias
orator: orador oradora
roll:
  district: [por]
  present: [presente, presentes, asisten, asistieron, asistentes, asistencia, concurren, contestaron, contestan, asistió,
    entran a la sala]
  absent: [ausente, ausentes, faltan, faltaron, falta, licencia, licencias, con aviso, sin aviso, permiso, excusa,
    excusas, en comisión, misión oficial, inasistencia, inasistencias, inasistentes, no asisten, no asistieron,
    no contesta]
  called: [llama lista, llamar lista, pasa lista, pasar lista, pase de lista, llamado a lista, lista de asistencia]
  # Words that show a list to be of something else.
  other: [sesión anterior, sesiones anteriores, comisiones, ministro, ministra, ministros, invitados, votaron,
    votación, afirmativa, firman]
endings: {F: a iz, M: o os}
given:
  M: >-
    abel abelardo abraham adán adolfo adrián agustín aitor alberto aldo alejandro alejo alex alexander alexis
    alfonso alfredo alirio álvaro amílcar andrés ángel aníbal antonio ariel armando arnaldo arturo augusto aurelio
    baltasar benito benjamín bernardo blas boris braulio camilo carlos carmelo celso césar christian claudio
    cristian cristóbal cuauhtémoc damián daniel darío david diego dionisio domingo edgar edgardo edmundo eduardo
    edwin efraín efrén eladio elías eliseo eloy emiliano emilio enrique eric erick ernesto esteban eugenio eusebio
    evaristo ezequiel fabián fabio facundo faustino federico felipe félix fermín fernando fidel florencio francisco
    franklin freddy gabriel gaspar gastón genaro gerardo germán gilberto gonzalo gregorio guido guillermo gustavo
    héctor henry heriberto hernán hernando homero horacio hugo humberto ignacio iñaki íñigo isaac isaías isidro
    ismael israel iván jacinto jacobo jaime jairo javier jerónimo jesús jhon joaquín joel john jon jonathan jorge
    josé josué juan julián julio leandro leonardo leonel leopoldo lisandro lucas luciano lucio luis manuel marcelino
    marcelo marco marcos mariano mario martín marvin mateo matías mauricio mauro maximiliano máximo miguel mikel
    milton moisés nelson néstor nicolás noé noel norberto octavio omar orlando óscar osvaldo oswaldo pablo patricio
    pedro rafael raimundo ramiro ramón raúl reinaldo renato rené ricardo rigoberto roberto rodolfo rodrigo rogelio
    rolando roque rubén salvador samuel santiago saúl sebastián sergio silvio simón tabaré teodoro tomás ulises
    valentín vicente víctor vladimir walter washington william wilmer wilson zenón
  F: >-
    adela adriana águeda aída ainhoa alba alejandra alicia amalia amanda amelia amparo ana andrea ángela ángeles
    angélica antonia araceli asunción aurora bárbara beatriz begoña belén berta betty blanca camila carla carmen
    carolina catalina cecilia celia clara claudia concepción consuelo cristina daisy daniela delia diana dolores
    dora edith elba elena elisa elizabeth elsa elvira emilia emma encarnación erika esperanza estela ester esther
    eugenia eva evelyn fabiola fátima fernanda flor francisca gabriela gladys gloria graciela guadalupe hilda inés
    ingrid inmaculada irene iris irma isabel ivonne jacqueline jenny jessica josefa josefina juana judith julia
    juliana karen karina karla laura leonor leticia lidia lilia lilian liliana lorena lourdes lucía luisa luz mabel
    macarena magdalena maite manuela marcela margarita maría mariana maribel marina marisol marlene marta martha
    matilde mercedes micaela milagros miriam mirta mónica nancy natalia nélida nieves noelia noemí nora norma nuria
    olga paloma pamela paola patricia paula pilar raquel rebeca rocío rosa ruth sandra sara silvia socorro sofía
    soledad sonia susana teresa úrsula valentina valeria vanessa verónica victoria virginia viviana ximena yolanda
# Common surnames. Two of them that differ by a letter are two names, and not a misprint.
surnames: >-
  mesa cámara acosta aguilar aguilera aguirre alonso alvarado álvarez arias ávila ayala barrera benítez blanco bravo cabrera
  calderón calvo camacho campos cano cárdenas carrasco carrillo castillo castro cervantes chávez contreras correa
  cortés cruz delgado díaz díez domínguez duarte durán escobar espinosa estrada fernández ferrer figueroa flores
  franco fuentes gallardo gallego gálvez gámez garcía garrido garza gil gómez gonzález guerra guerrero gutiérrez
  guzmán hernández herrera herrero hidalgo ibáñez ibarra iglesias jiménez juárez lara león lópez lozano luna
  maldonado mamani marín márquez martínez medina mejía méndez mendoza menéndez meléndez miranda molina montero mora
  morales moreno muñoz navarro nieto núñez ochoa ojeda olivera orozco ortega ortiz pacheco padilla paredes parra
  peña peralta pereira pérez ponce quintero quiroga quispe ramírez ramos reyes ríos rivas rivera rivero robles
  rodríguez rojas romero rosales rubio ruiz sáenz sáez salas salazar salinas sánchez sandoval santana santos sanz
  serrano silva solís sosa soto suárez torres valdés valencia varela vargas vázquez vega velasco velázquez vera
  vidal villalba zamora zapata zúñiga
