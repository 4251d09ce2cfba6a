# The words around people's names. Each value is a list of words; case and accents do not matter.
# Whether a person may go by any of their surnames, and not by the first.
any_surname: false
particles: de del la las los da do dos das di van von der des du el al vda viuda
conjunctions: y e
# The titles that go with a given name, as in "Arce Luna, don Blas".
familiar: don doña
masculine: >-
  señor sr don d excmo ilmo diputado senador doctor dr licenciado ingeniero profesor escribano maestro ciudadano
  hermano compañero legislador presidente vicepresidente secretario ministro consejero parlamentario vicegobernador
  mtro cr
feminine: >-
  señora señorita sra srta doña dña excma ilma diputada senadora doctora dra licenciada ingeniera profesora escribana
  maestra ciudadana hermana compañera legisladora presidenta vicepresidenta secretaria ministra consejera
  parlamentaria vicegobernadora mtra cra
titles: >-
  señores señoras sres sras excmos excmas excelentísimo excelentísima ilustrísimo ilustrísima honorable honorables h c
  lic licda ing prof esc arq arquitecto arquitecta abg abogado abogada contador contadora economista colega doctores
  vicepresidentes vicepresidentas secretarios secretarias prosecretario prosecretaria prosecretarios relator relatora
  titular titulares suplente suplentes mg mgtr msc lcdo lcda ldo lda profa ec econ psic cdor cpn
members: >-
  diputado diputada diputados diputadas dip senador senadora senadores senadoras sen representante representantes rep
  congresista congresistas asambleísta asambleístas legislador legisladora legisladores parlamentario parlamentaria
  parlamentarios procurador procuradora convencional convencionales constituyente constituyentes concejal concejala
  concejales edil edila
# Words that stand between an office and its holder's name.
fillers: >-
  en ejercicio funciones accidental interino interina provisional provisorio alterno alterna nacional cámara senado
  congreso asamblea legislativa parlamento cortes pleno mesa directiva edad primer primero primera segundo segunda
  tercer tercero tercera cuarto cuarta su sus a por nuevamente nac actúa actúan encargado encargada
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
  acting: ejercicio funciones accidental interino interina encargado encargada
  verbs: preside presiden presidió presidieron presidida presidiendo dirigida dirige
  also: [dirección de la sesión, conducción de la sesión, dirección del debate, conducción del debate, la testera,
    asume la conducción, ocupa el estrado, presidir la sesión, dirigir la sesión]
secretary:
  seat: secretaría
  holders: secretario secretaria
takes: >-
  asume asumió asumiendo ocupa ocupó ocupando ocupada toma ejerce cede pasa entrega asumir ocupar cargo encarga
resumes: reasume reasumió retoma reocupa vuelve regresa reintegra reincorpora
replaces: sustituye reemplaza releva
replaced: sustituido sustituida reemplazado reemplazada relevado relevada
leaves: deja abandona retira ausenta
# What is taken, given or withdrawn, and is not an office.
not_offices: palabra uso turno protesta juramento un una voto votos nota tribuna escaño banca curul
sittings: sesión reunión audiencia comparecencia pleno acto
floor: [palabra, turno, adelante]
thanks: gracias
orator: orador oradora
roll:
  district: [por]
  present: [presente, presentes, asisten, asistieron, asistentes, asistencia, concurren, contestaron, contestan, asistió,
    entran a la sala, con la presencia de, nómina de]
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
    abdón abel abelardo abraham adalberto adán adelmo adolfo adrián agustín aitor alan alberto albino alcides aldo
    alejandro alejo alex alexander alexis alfonso alfredo alirio álvaro américo amílcar andrés ángel aníbal
    anselmo antonio aquiles ariel arístides aristóbulo armando arnaldo arnoldo arnulfo arturo asier atilio
    augusto aurelio baltasar belisario benito benjamín bernardo blas boris braulio calixto camilo cándido
    carlo carlos carmelo casimiro cayetano celso césar charles christian cirilo claudio conrado cosme cristian
    cristóbal cuauhtémoc damián daniel dante darío david demetrio dennis diego dionisio domingo douglas edgar edgardo
    edison edmundo eduardo edwin efraín efrén eladio eleazar elías eliécer eliseo elmer eloy emiliano emilio enrique
    enzo erasmo eric erick ernesto erwin esteban eugenio eusebio evaristo evo ezequiel fabián fabio fabricio facundo
    faustino fausto federico feliciano felipe félix fermín fernando fidel florencio francisco franklin freddy gabriel
    gaspar gastón genaro gerardo germán gervasio gilberto gino giovanni gonzalo gorka gregorio guido guillermo gustavo
    harold héctor helio henry heraldo heriberto hermes hernán hernando hilario hipólito homero horacio hugo humberto
    ignacio ildefonso iñaki indalecio íñigo isaac isaías isidoro isidro ismael israel iván jacinto jackson jacobo
    jaime jairo javier jerónimo jesús jhon jimmy joaquín joel john johnny jon jonatan jonathan jorge josé joseba josué
    juan juanjo julián julio kevin leandro lenin leonardo leoncio leonel leopoldo lisandro lucas luciano lucio
    luis manlio manuel marcelino marcelo marcial marco marcos mariano mario marlon martín marvin mateo matías mauricio
    mauro max maximiliano máximo medardo melchor melvin miguel mikel milton misael modesto moisés narciso nelson
    néstor nicanor nicolás nilo noé noel norberto norman octavio olegario omar onésimo orlando óscar osvaldo oswaldo
    otto ovidio pablo patricio patxi pedro pío plinio porfirio prudencio rafael raimundo ramiro ramón ramsés raúl
    reinaldo renato rené reynaldo ricardo richard rigoberto robert roberto rodolfo rodrigo rogelio rolando rómulo
    ronald roque rosendo rubén rufino salvador samuel santiago saturnino saúl sebastián segismundo serafín sergio
    severo silvio simón sixto tabaré teodoro tito tomás ulises unai valentín venancio vicente víctor virgilio
    vladimir waldo walter washington wenceslao wilfredo wilfrido william willy wilmer wilson xabier xavier yamandú
    zenón
  F: >-
    adela adelaida adriana águeda agustina aída ainhoa alba aleida alejandra alexandra alicia alma amaia amalia amanda
    amelia amparo ana anabel anahí analía andrea ángela ángeles angélica antonia araceli arantxa ariadna asunción
    aurora azucena bárbara beatriz begoña belén berta bertha betty blanca brenda camila carina carla carlota carmen
    carolina catalina cecilia celia cinthia citlalli clara claudia concepción constanza consuelo corina cristina
    cynthia daisy dalia daniela débora delfina delia denise diana dina dolores dora doris dulce edith edna elba elena
    elia eliana elisa elisabeth elizabeth eloísa elsa elvira emilia emiliana emma ena encarnación enriqueta erika
    esperanza estefanía estela ester esther etelvina eugenia eulalia eva evelyn fabiola fátima felicia felisa fernanda
    flor florencia francisca gabriela gisela gladis gladys gloria graciela griselda guadalupe haydée herminia hilda
    ida idoia ileana imelda inés ingrid inmaculada iratxe irene iris irma isabel isabela itziar ivana ivette ivonne
    jacqueline janet jeannette jenny jessica jimena johana josefa josefina juana judith julia juliana karen karina
    karla karol katherine katia laura leire leonor leticia libia lidia ligia lilia liliam lilian liliana lily lina
    lizbeth lorena loreto lourdes lucía luciana lucila lucrecia luisa luz lydia mabel macarena magali magdalena maite
    manuela marcela marcia margarita maría mariana maribel maricela marina marisa marisela marisol maritza marlene
    marta martha matilde mayra melissa mercedes micaela michelle milagros minerva mireya miriam mirna mirta mirtha
    mónica myriam nadia nancy natalia natividad nélida nelly nerea nidia nieves nilda noelia noemí nora
    norma nuria ofelia olga olivia paloma pamela paola patricia paula paulina perla piedad pilar purificación ramona
    raquel rebeca rocío romina rosa rosalía rosana rosaura rossana roxana ruth sabrina sandra sara selva silvana
    silvia socorro sofía soledad sonia stella susana tania tatiana teresa úrsula valentina valeria vanessa verónica
    victoria vilma violeta virginia viviana wendy ximena xiomara xóchitl yadira yesenia yolanda zoila zulema zulma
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
