# What tests/chambers.py invents its records from. Nobody in them exists.
# [a|b] is the form for a man and for a woman. {Name}, {Given}, {Surnames} and {district} also come in capitals.
# A style is: a member's mark; the chair's; what ends a mark ("\n": the end of its line; "** ": only its bold type);
# and, if the style has them, the marks of a minister and of several voices.
# An imitation is one or more paragraphs that look like marks and are none.
es:
  women: Úrsula Rita Ágata Casilda Eva Inés Marta Noelia Amparo Lucía
  men: Abel Óscar Tomás Íñigo Julián Blas Mateo Ramiro Hugo Gonzalo
  surnames: >-
    Álamo Quiroga Olmos Ibarra Ríos Ñáñez Bueno Paz Urrutia Sol Écija Nieva Yupari Tola Roble Castaño Arce Peña Vidal
    Molina Iriarte Solano Casals Montoro Lasa Escudero Otero Prieto Blanco Campos Luna Vera
  name: "{given} {surname} {second}"
  districts: [Valle Alto, Costa Baja, Sierra Norte]
  cover: [DIARIO DE SESIONES, Sesión ordinaria número 12, "celebrada el {date}"]
  chair: Presidencia [del señor|de la señora] {Name}
  opens: Se abre la sesión. Queda aprobada el acta de la sesión del {other}.
  calls: ["Tiene la palabra [el señor|la señora] {Surnames}.", "Gracias. Tiene la palabra [el diputado|la diputada] {Name}."]
  thanks: ["Gracias, [señor presidente|señora presidenta].", "[Señor presidente|Señora presidenta]: seré breve."]
  relief: (Ocupa la Presidencia [el señor vicepresidente|la señora vicepresidenta] {Name}).
  closes: Se levanta la sesión.
  short: [Sí., "¡Muy bien!", No es cierto., Pido la palabra., Termino.]
  applause: (Aplausos).
  speech:
    - los pueblos del norte|las escuelas y los hospitales|el presupuesto de este año|una ley más justa|la comisión que estudió el proyecto|lo que dijo el señor presidente|el fondo único del agua|este artículo de la señora ministra|la paz de un diputado
    - no pueden esperar a|tienen mucho que ver con|nos obligan a revisar|merecen algo mejor que
  styles:
    - ["[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta] ({Surnames})", ". — ", "[Sr. Ministro|Sra. Ministra] de Aguas", Varios señores diputados]
    - ["[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta]", ".- "]
    - ["[El señor|La señora] {SURNAMES} ([don|doña] {Given})", "[El señor|La señora] {SURNAMES} ([Presidente|Presidenta])", ".- ", "[El señor|La señora] {SURNAMES} ([ministro|ministra] de Aguas)", Un señor DIPUTADO]
    - ["[El señor|La señora] {SURNAMES}, [don|doña] {Given}", "[El señor|La señora] {SURNAMES} ([Presidente|Presidenta] accidental)", ".- "]
    - ["[El señor|La señora] {SURNAMES}", "[El señor PRESIDENTE|La señora PRESIDENTA]", ": ", "[El señor MINISTRO|La señora MINISTRA] DE AGUAS, PUERTOS Y COSTAS ({Surnames})"]
    - ["[El señor|La señora] {SURNAMES}", "[El señor|La señora] {SURNAMES}, [PRESIDENTE|PRESIDENTA] DEL PARLAMENTO", "\n—"]
    - ["[DON|DOÑA] {NAME}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA] ([Don|Doña] {Name})", ": "]
    - ["[EL DIPUTADO|LA DIPUTADA] {NAME}", "[EL PRESIDENTE|LA PRESIDENTA] {NAME}", ":\n"]
    - ["[EL DIPUTADO|LA DIPUTADA] {NAME}", "[EL PRESIDENTE|LA PRESIDENTA]", " "]
    - ["[Diputado|Diputada] {Name}", "[Presidente|Presidenta] {Name}", ":\n"]
    - ["[EL|LA] H. {SURNAMES}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ".- "]
    - ["[EL|LA] ASAMBLEÍSTA {SURNAMES} {GIVEN}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ". "]
    - ["[EL|LA] R. {SURNAMES}", "[EL R. PRESIDENTE|LA R. PRESIDENTA], {SURNAMES}", ": "]
    - ["[El|La] C. {Name}", "[El Presidente diputado|La Presidenta diputada] {Name}", ": - "]
    - ["[El diputado|La diputada] {Name}", "[El presidente diputado|La presidenta diputada] {Name}", ": ", "[El secretario|La secretaria] de Aguas y Puertos, [doctor|doctora] {Name}"]
    - ["[EL C. SENADOR|LA C. SENADORA] {NAME}", "[EL C. PRESIDENTE|LA C. PRESIDENTA] {SURNAMES}", ": "]
    - ["[El|La] C. Dip. {Name}, desde su curul", "[El C. Presidente|La C. Presidenta]", ": "]
    - ["H.D. {NAME}", "—{NAME}, [PRESIDENTE|PRESIDENTA]", "\n"]
    - ["H.L. {NAME}", "H.L. {NAME}, [PRESIDENTE|PRESIDENTA]", ": "]
    - ["[El señor|La señora] {SURNAMES}, {Given} ({party})", "[El señor PRESIDENTE|La señora PRESIDENTA] ({Name})", ".— ", "[El señor ministro|La señora ministra] de Aguas, {Name}", Varios señores CONGRESISTAS]
    - ["[SEÑOR DIPUTADO|SEÑORA DIPUTADA] {NAME}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA]", ": "]
    - ["REP. {NAME}", "REP. [PRESIDENTE|PRESIDENTA] {NAME}", ": "]
    - ["DIP. {NAME}", "[PRESIDENTE|PRESIDENTA]", ": ", "[MINISTRO|MINISTRA] DE AGUAS, {NAME}", VOCES]
    - ["DIP. {NAME}", "[PRESIDENTE|PRESIDENTA]", "; "]
    - ["[SEÑOR|SEÑORA] {SURNAMES}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA]", ".- ", "[SEÑOR MINISTRO|SEÑORA MINISTRA] DE AGUAS", VARIOS SEÑORES REPRESENTANTES]
    - ["[Señor|Señora] {Surnames}", "[Señor Presidente|Señora Presidenta]", ": "]
    - ["{SURNAMES}", "[PRESIDENTE|PRESIDENTA]", ".- "]
    - ["{Name}", "[Presidente|Presidenta], {Name}", ":\n"]
    - ["[El señor|La señora] {SURNAMES} ({party}) (desde su escaño)", "[El señor PRESIDENTE|La señora PRESIDENTA]", ": "]
    - ["[EL SR.|LA SRA.] {SURNAMES}", "[EL SR. PRESIDENTE|LA SRA. PRESIDENTA] ({Surnames})", ": "]
    - ["[CONCEJAL|CONCEJALA] {NAME}", "[PRESIDENTE|PRESIDENTA]", " – "]
    - ["[TRIBUNO|TRIBUNA] {NAME}", "[PRESIDENTE|PRESIDENTA]", " >> "]
    - ["[El comunero|La comunera] {Name}", "[El presidente|La presidenta]", ": "]
    - ["Tte. {Name}", "[Presidente|Presidenta]", ".- "]
    - ["{Name}", "[El presidente|La presidenta]", "** "]
    - ["{NAME}\n[Diputado|Diputada] por {district}", "{NAME}\n[Presidente|Presidenta]", "\n"]
    - ["Intervención [del|de la] Representante a la Cámara {Name}", "Dirección de la Presidencia, {Name}", ":\n"]
    - ["Con la venia de la Presidencia, hace uso de la palabra [el honorable Senador|la honorable Senadora] {Name}", "[El Presidente|La Presidenta], [Senador|Senadora] {Name}, manifiesta lo siguiente", ":\n"]
    - ["En el uso de la palabra, [el diputado|la diputada] {Name} expresó", "[El diputado presidente|La diputada presidenta] manifestó", ": "]
  imitations:
    - ["ARTÍCULO ÚNICO: Se crea el fondo.", "Artículo 2.- Rige desde hoy.", "POR TANTO: Se aprueba."]
    - ["FONDO DEL AGUA: Es el del norte.", "LOTE A: Es el del fondo del agua.", "Ponente: Es el del fondo."]
    - ["Relator: Diputado {Name}"]
    - ["Señores diputados: Voy acabando.", "Señora ministra: Óigame."]
    - ["[El señor|La señora] {Surnames} dijo ayer: no hay agua.", "[El señor|La señora] {Surnames}, que hoy falta, lo sabe."]
    - ["Bueno. Eso es todo.", "Paz: eso pedimos.", "Fuente: El censo del año pasado."]
    - ["DIP. {NAME}.- PRESIDENTE.- DIP. RITA SALAS.- SECRETARIA", "{Name} (rúbrica)"]
    - ["{NAME}", PRESIDENTE, RITA SALAS, SECRETARIA]
    - ["{NAME}: Sí.", "RITA SALAS MORA: Sí.", "BLAS MORA SALAS: No.", "EVA MORA: Sí."]
    - ["DIP. {NAME}: A favor.", "DIP. RITA SALAS MORA: A favor.", "DIP. BLAS MORA SALAS: En contra.", "DIP. EVA MORA: A favor."]
    - ["PRESIDENTE: {Name}.", "VICEPRESIDENTA: Rita Salas.", "SECRETARIO: Blas Mora Salas."]
    - ["([El señor|La señora] {SURNAMES}: No es cierto.—La señora SALAS: ¡Sí!).", "Sigo. (Rumores. El señor MORA: No). Sigo."]
    - ["No hay agua. (Rumores.—", "[El señor|La señora] {SURNAMES}: ¡Falso!). Y no la habrá."]
    - ["Leo el diario de ayer: «Basta. [El señor|La señora] {SURNAMES}: No hay agua». Eso dijo."]
    - ["Honorable Cámara:", "{speech}", "{Name}. — Rita Salas. — Blas de la Mora."]
    - ["[Del señor|De la señora] {SURNAMES}:", "Al señor Ministro de Aguas, pidiéndole datos."]
    - ["PRESIDENCIA DEL DIPUTADO {NAME}", "{speech}"]
    - ["Diputado Presidente: Solicito licencia.", "La Secretaría de Aguas: Remite su informe."]
    - ["{NAME}", Ministra de Aguas, "{speech}"]
    - ["PREGUNTA DEL DIPUTADO DON {NAME}, DEL GRUPO MIXTO, AL SEÑOR MINISTRO DE AGUAS: ¿CUÁNDO HABRÁ AGUA?", "{speech}"]
    - ["DÉCIMO PRIMERO.- Que el fondo es de todos.", "PROPOSICIÓN NO DE LEY DEL GRUPO MIXTO: SOBRE EL AGUA."]
    - ["El director del Banco del Norte, {Name}, fue ayer muy claro sobre el fondo: Hay que cerrarlo."]
    - ["[El señor|La señora] {Name} señaló lo siguiente:", "{speech}", "La Diputada señora Mora expresó:", "{speech}"]
    - ["PRESIDE [EL SEÑOR|LA SEÑORA] {NAME}"]
    - ["Dice así:", "«[El señor|La señora] {SURNAMES}: ¿Cuándo habrá agua?", "La señora MORA SALAS: Pronto.", "[El señor|La señora] {SURNAMES}: Lo veremos»."]
    - ["Así lo señaló [el senador|la senadora] {Name}.", "{speech}"]
pt:
  women: Ágata Rita Lurdes Heloísa Joana Conceição Beatriz Marisa
  men: Abel Tomás Duarte Vasco Hélder Nuno Caio Otávio
  surnames: Carvalhal Teixeirinha Serra Paz Brandão Quintela Amorim Falcão Lobato Nogueira Valadares Pestana Sobral Bastos Macieira Rebelo Tavares Viegas Moura Leal Godinho Abranches Pires Salgado
  name: "{given} {surname}"
  districts: [SC, AL, MA]
  cover: [DIÁRIO DA ASSEMBLEIA, 12.ª Sessão Ordinária, "Reunião plenária de {date}"]
  chair: "Presidente: [Exmo. Sr.|Exma. Sr.ª] {Name}"
  opens: Está aberta a sessão. Está aprovada a ata da sessão de {other}.
  calls: ["Tem a palavra [o Sr. Deputado|a Sr.ª Deputada] {Name}."]
  thanks: ["Muito obrigado, [Sr.|Sr.ª] Presidente.", "[Sr.|Sr.ª] Presidente, Srs. Deputados: Serei breve."]
  relief: (Assume a Presidência [o Sr.|a Sr.ª] {Name}.)
  closes: Está encerrada a sessão.
  short: ["Muito bem!", "É falso!", Pois não., Já termino.]
  applause: (Palmas.)
  speech:
    - os povos do norte|as escolas e os hospitais|o orçamento deste ano|uma lei mais justa|a comissão que estudou o projeto|o que disse o senhor presidente|este artigo de um deputado
    - não podem esperar por|têm muito a ver com|já nos obrigam a rever|são muito mais do que
  styles:
    - ["[O SR.|A SRª] {NAME} ({party}-{district}. Pela ordem.)", "[O SR.|A SRª] PRESIDENTE ({Name})", " – "]
    - ["[O SR.|A SRA.] {NAME} (Bloco/{party} - {district})", "[O SR.|A SRA.] PRESIDENTE ({Name}. Bloco/{party} - {district})", " - "]
    - ["[O Sr.|A Sr.ª] {Name} ({party})", "[O Sr.|A Sr.ª] Presidente", ": — ", "[O Sr. Ministro|A Sr.ª Ministra] das Águas e do Mar ({Name})", "Vozes do {party}"]
    - ["[Deputado|Deputada] {Name} ({party})", Presidente, ": ", "[Secretário|Secretária] Regional da Saúde ({Name})", "Vozes dos Deputados da bancada do {party}"]
    - ["[O SR.|A SRA.] {NAME} - {party}", "[O SR.|A SRA.] PRESIDENTE - {NAME} - {party}", " - "]
    - ["[O SR.|A SRA.] {NAME} - {party} - SEM REVISÃO", "[O SR.|A SRA.] PRESIDENTE - {NAME} - {party}", " - "]
    - ["[O deputado|A deputada] {Name}", "[O|A] presidente ([deputado|deputada] {Name})", " – "]
  imitations:
    - ["ARTIGO PRIMEIRO: É criado o fundo.", "Art. 2º - Entra em vigor hoje."]
    - ["Sr. Presidente: peço mais um minuto.", "Primeiro ponto: a água."]
    - ["Sr. Presidente, Sr.as e Srs. Deputados: É tempo de agir."]
    - ["Sr. Presidente: {speech}"]
    - ["PRESIDENTE: {Name}.", "VICE-PRESIDENTE: Rita Mota.", "Secretários: Caio Mota e Eva Lima"]
    - ["Relator: Deputado {Name}", "Autor: Senador Caio Mota"]
    - ["{NAME} - Deputado Federal", "Sala das Sessões - Comissão de Águas"]
gl:
  like: es
  cover: [DIARIO DE SESIÓNS, Sesión plenaria número 12, "celebrada o {date}"]
  chair: Presidencia [do señor|da señora] {Name}
  opens: Ábrese a sesión. Queda aprobada a acta da sesión do {other}.
  calls: ["Ten a palabra [o señor|a señora] {Surnames}."]
  thanks: ["Moitas grazas, [señor presidente|señora presidenta]."]
  relief: ([O señor vicepresidente|A señora vicepresidenta], {Name}, ocupa a Presidencia.)
  closes: Remata a sesión.
  short: [Si., Xa remato.]
  speech:
    - os pobos do norte|as escolas e os hospitais|o orzamento deste ano|unha lei máis xusta|a comisión que estudou o proxecto|o que dixo o señor presidente
    - non poden agardar por|teñen moito que ver con|xa nos obrigan a revisar|son tamén máis ca
  styles:
    - ["[O señor|A señora] {SURNAMES}", "[O señor PRESIDENTE|A señora PRESIDENTA]", ": "]
  imitations:
    - ["ARTIGO PRIMEIRO: Créase o fondo.", "Señor presidente: un minuto máis.", "Primeiro punto: a auga."]
ca:
  like: es
  cover: [DIARI DE SESSIONS, Sessió ordinària número 12, "celebrada el dia {date}"]
  chair: Presidència [del senyor|de la senyora] {Name}
  opens: Comença la sessió. Queda aprovada l'acta de la sessió del {other}.
  calls: ["Té la paraula [el senyor|la senyora] {Name}."]
  thanks: ["Gràcies, [senyor president|senyora presidenta]."]
  relief: (Ocupa la presidència [el vicepresident, senyor|la vicepresidenta, senyora] {Name}.)
  closes: S'aixeca la sessió.
  short: [Sí., Ja acabo.]
  applause: (Aplaudiments.)
  speech:
    - els pobles del nord|les escoles i els hospitals|el pressupost d'aquest any|una llei més justa|la comissió que ha estudiat el projecte|el que va dir el president
    - no poden esperar per|tenen molt a veure amb|ens obliguen a revisar|són també més que
  styles:
    - ["[El Sr.|La Sra.] {SURNAMES}", "[EL SR. PRESIDENT|LA SRA. PRESIDENTA]", ":\n"]
    - ["[El senyor|La senyora] {Surnames}", "[El senyor president|La senyora presidenta]", ":\n"]
    - ["{Name}", "[El president|La presidenta]", "\n", "[El conseller|La consellera] d'Aigües, Ports i Costes ({Name})"]
  imitations:
    - ["ARTICLE PRIMER: Es crea el fons.", "Senyor president: un minut més.", "Primer punt: l'aigua."]
en:
  women: Alice Fiona Harriet Moira Naomi Petra Ruth Tessa
  men: Alan Colin Derek Ewan Giles Hugh Neil Owen
  surnames: Ashdown Birtle McCready Dunmore Elphick Fairbank Garrow Hollis Inchley Jessop Kettering Lockyer O'Mara Nuttall Orford Pellew Quayle Rudge Stanway Thorne Upjohn Varley Wexford Yardley
  name: "{given} {surname}"
  districts: [North Vale, Eastmoor, Stoke and Fenby]
  cover: [PARLIAMENTARY DEBATES, Official Report, "{date}"]
  chair: "[Mr|Ms] {Name} took the chair."
  opens: The House will come to order. The journal of {other} is approved.
  calls: ["I call [Mr|Ms] {Surnames}.", "The honourable member for {district} has the floor."]
  thanks: ["Thank you, [Mr|Madam] Speaker.", "[Mr.|Madam] Speaker, I shall be brief."]
  relief: "[The Deputy Speaker ({Name}) took the chair.]"
  closes: The House stands adjourned.
  short: [Yes., "Hear, hear!", I yield the floor., Will the member give way?]
  applause: (Applause.)
  speech:
    - the towns of the north|our schools and hospitals|this year's budget|a fairer law|the committee that read the bill|what the speaker said|each section of the question|the minister and the presiding officer
    - cannot wait for|have much to do with|oblige us to review|deserve better than
  styles:
    - ["[Mr.|Ms.] {SURNAMES}", The PRESIDING OFFICER, ". "]
    - ["[Mr.|Mrs.] {SURNAMES} of {district}", The SPEAKER pro tempore, ". "]
    - ["{Name} ({district}) ({party})", "[Mr|Madam] Speaker", ": ", "The Minister for Water and Ports ({Name})", Hon. Members]
    - ["{Name} ({district}) ({party})", "[Mr|Madam] Speaker", "\n"]
    - ["[Mr|Ms] {SURNAMES} ({district}) (14:05)", The SPEAKER, ": ", "[Mr|Ms] {SURNAMES} ({district}—Minister for Water) (14:09)", Honourable members]
    - ["[Mr.|Ms.] {Name} ({district}, {party})", The Speaker, ": ", "Hon. {Name} (Minister of Water, {party})", Some hon. members]
    - ["Hon. {Name}", Hon. Speaker, ": "]
    - ["Senator {SURNAMES}", The PRESIDENT, "—"]
    - ["Deputy {Name}", An Ceann Comhairle, ": ", "Minister for Water (Deputy {Name})", Deputies]
    - ["[Mr|Ms] {Initial} H {SURNAMES}", The SPEAKER, ": ", The MINISTER OF WATER AND SANITATION, An HON MEMBER]
  imitations:
    - ["SEC. 2. FINDINGS.", "Resolved: That the fund be set up."]
    - ["Dear [Mr.|Ms.] {Surnames}: I write to support the bill.", "Sincerely,", "{Name},", President.]
    - ["[Mr.|Ms.] {SURNAMES} addressed the Chair.", The amendment was agreed to.]
    - ["Question put and agreed to.", "Note: The figures are last year's.", "Mr. President, that is wrong. It is."]
    - ["{Surnames}: Today the river is dry.", "{Surnames}: She says that it was not always so."]
    - ["AYES", "{Surnames}, {Given}", "Mota, Ian", "NOES", "Salas, Una"]
fr:
  women: Aude Brigitte Colette Élise Fanny Margot Odile Solène
  men: Aubin Bastien Cédric Émile Gaspard Hervé Loïc Jean-Marc
  surnames: Arnoux Bellegarde Chauvel Delorme Estève Fauchet Guérineau Hamelin Jouvet Lacombe Mérieux Noblet Orsini Pradel Quesnel Rivoire Sabatier Tessier Vasseur Aubanel Brossard Courtin Dufresne Gallois
  name: "{given} {surname}"
  districts: [Val-Haut, Côte-Basse]
  cover: [COMPTE RENDU INTÉGRAL, "Séance du {date}"]
  chair: Présidence de [M.|Mme] {Name}
  opens: La séance est ouverte. Le procès-verbal du {other} est adopté.
  calls: ["La parole est à [M.|Mme] {Name}."]
  thanks: ["Merci, [monsieur le président|madame la présidente].", "[Monsieur le président|Madame la présidente], je serai bref."]
  relief: ([M.|Mme] {Name} prend place au fauteuil de la présidence.)
  closes: La séance est levée.
  short: ["Très bien !", "C'est faux !", Oui., Défavorable.]
  applause: (Applaudissements.)
  speech:
    - les villes du nord|les écoles et les hôpitaux|le budget de cette année|une loi plus juste|la commission qui a étudié le projet|ce que dit le président|cet article du ministre
    - ne peuvent pas attendre|ont beaucoup à voir avec|nous obligent à revoir|valent mieux que
  styles:
    - ["[M.|Mme] {Name}", "[M. le président|Mme la présidente]", ". ", "[M.|Mme] {Name}, ministre de la mer et des ports", "Plusieurs députés du groupe {party}"]
    - ["[M.|Mme] {Surnames}", "[Le Président|La Présidente]", " : ", "", Des voix]
    - ["[M.|Mme] {Name} ({party})", "[M. le Président|Mme la Présidente]", ".- "]
    - ["{n} {Name} ({party})", "[Le président|La présidente]", ": ", "{n} {Name}, ministre"]
    - ["[M.|Mme] {Name} ({party})", "[Le président|La présidente]", ". – "]
  imitations:
    - ["Article 2 : Le fonds est créé.", "Pour l'adoption : 12.", "Objet : Le fonds de l'eau."]
    - ["[M.|Mme] {Surnames} l'a dit hier. Je le répète.", "Mes chers collègues : il est temps."]
    - ["[M.|Mme] {Name}", "[M.|Mme] Noa Salas, ministre", Amendement no 12]
de:
  women: Anke Birgit Dörte Frauke Heike Imke Maren Ulla
  men: Arno Bernd Detlef Gernot Holger Jörg Lutz Volker
  surnames: Achterberg Brunkhorst Dellwig Eschenbach Fehrmann Grothe Hasselbach Imhoff Jahnke Kölbl Lüdtke Mertesacker Nolte Oberländer Pfaff Quandt Rehberg Stelzer Thalheim Ulbrich Voigtländer Wendt Zander Schulz-Erle
  name: "{given} {surname}"
  districts: [Oberau, Nordheide]
  cover: [Plenarprotokoll, 12. Sitzung, "Oberau, den {date}"]
  chair: "Vorsitz: [Präsident|Präsidentin] {Name}"
  opens: Die Sitzung ist eröffnet. Das Protokoll vom {other} ist genehmigt.
  calls: ["Das Wort hat [der Kollege|die Kollegin] {Name}."]
  thanks: ["Vielen Dank, [Herr Präsident|Frau Präsidentin].", "[Herr Präsident|Frau Präsidentin]! Meine Damen und Herren!"]
  relief: ([Vizepräsident|Vizepräsidentin] {Name} übernimmt den Vorsitz.)
  closes: Die Sitzung ist geschlossen.
  short: [Ja., Bitte schön., Gern.]
  applause: (Beifall)
  speech:
    - die Städte im Norden|unsere Schulen und Kliniken|die Zahlen dieses Jahres|gerechtere Gesetze|die Ausschüsse, die den Entwurf gelesen haben,
    - warten nicht auf|betreffen auch|verändern bald|sind wichtiger als
  styles:
    - ["{Name} ({party})", "[Präsident|Präsidentin] {Name}", ":\n", "{Name}, [Bundesminister|Bundesministerin] für Wasser und digitale Häfen"]
    - ["[Abgeordneter|Abgeordnete] Dr. {Name} ({party})", "[Präsident|Präsidentin] Mag. {Name}", ": ", "[Bundesminister|Bundesministerin] für Wasser und Häfen Dr. {Name}"]
    - ["Abg. {Name} {party}", "[Präsident|Präsidentin] {Name}", ": "]
    - ["{Name}, {party}", "[Präsident|Präsidentin] {Name}", ":\n"]
    - ["{Surnames} {Given} ({party}, ZH)", "[Präsident|Präsidentin] ({Surnames} {Given}, [Präsident|Präsidentin])", ": "]
  imitations:
    - ["Ich rufe die Frage 4 [des Kollegen|der Kollegin] {Name} auf:", "{speech}"]
    - ["Tagesordnungspunkt 3:", "{speech}", "Erstens: Wir brauchen Wasser."]
    - ["(Beifall – {Name} [{party}]: Das ist falsch!)", "Meine Damen und Herren: Es eilt."]
    - ["Zum Beispiel:", "{speech}", "Mein Fazit: Es eilt."]
it:
  women: Alba Chiara Donata Elena Fulvia Ilaria Lidia Marta
  men: Aldo Bruno Corrado Ettore Fulvio Guido Livio Renzo
  surnames: Albertazzi Bonomi Castelli Donati Ercolani Fabbri Gentili Innocenti Lanzoni Morandi Nardini Olivieri Pagano Quaglia Rinaldi Sartori Tedeschi Ugolini Valenti Zanetti Bellucci Corsini Fiore Greco
  name: "{given} {surname}"
  districts: [Valle Alta]
  cover: [RESOCONTO STENOGRAFICO, "Seduta del {date}"]
  chair: Presidenza [del presidente|della presidente] {Name}
  opens: La seduta è aperta. Il processo verbale del {other} è approvato.
  calls: ["Ha chiesto di parlare [il deputato|la deputata] {Surnames}. Ne ha facoltà."]
  thanks: ["Grazie, Presidente.", "Signor Presidente, sarò breve."]
  relief: Presidenza [del vicepresidente|della vicepresidente] {Name}
  closes: La seduta è tolta.
  short: [Sì., Concludo.]
  applause: (Applausi).
  speech:
    - le città del nord|le scuole e gli ospedali|i conti di quest'anno|le leggi più giuste|le parole del presidente|le commissioni che hanno letto il testo
    - non possono aspettare|riguardano anche|ci obbligano a rivedere|valgono più che
  styles:
    - ["{NAME} ({party})", PRESIDENTE, ". ", "{NAME}, [Ministro|Ministra] delle acque e dei porti"]
    - ["{SURNAMES} ({party})", PRESIDENTE, ". "]
  imitations:
    - ["ART. 2. Il fondo è istituito.", "Presenti: 120.", "Bene. Andiamo avanti."]
nl:
  women: Anouk Femke Griet Hilde Lieke Marijke Saskia Tine
  men: Bram Daan Geert Joris Koen Maarten Sander Wouter
  surnames: Aerts Brouwers Claes Dijkstra Engelen Feenstra Goossens Hendrickx Janssens Kuipers Lambrecht Maes Nijhof Oosterhuis Peeters Roelofs Smulders Terpstra Verbeek Wouters Zijlstra Bakker Coppens Dekker
  name: "{given} {surname}"
  districts: [Noordland]
  cover: [HANDELINGEN, "Vergadering van {date}"]
  chair: "Voorzitter: {Name}"
  opens: De vergadering is geopend. De notulen van {other} zijn goedgekeurd.
  calls: ["Het woord is aan [de heer|mevrouw] {Surnames}."]
  thanks: ["Dank u wel, voorzitter.", "Voorzitter. Ik zal kort zijn."]
  relief: "Voorzitter: {Name}"
  closes: De vergadering is gesloten.
  short: [Ja., Dat klopt.]
  applause: (Applaus)
  speech:
    - de steden in het noorden|onze scholen en ziekenhuizen|de cijfers van dit jaar|de woorden van de voorzitter|de commissies die het ontwerp lazen
    - wachten niet op|hebben veel te maken met|verdienen meer dan|veranderen straks
  styles:
    - ["[De heer|Mevrouw] {Surnames} ({party})", De voorzitter, ":\n", "Minister {Surnames}"]
    - ["{n} {Name} ({party})", De voorzitter, ": ", "{n} Minister {Name}"]
  imitations:
    - ["Aan de orde is de behandeling van:", "{speech}", "Kortom: Het moet anders."]
# Languages that have no pack.
sv:
  women: Agneta Britta Ebba Gunilla Karin Linnea Märta Sigrid
  men: Anders Birger Einar Gösta Håkan Lennart Nils Stellan
  surnames: Ahlgren Bergkvist Cederlund Dahlström Ekholm Forsberg Granlund Hedlund Isaksson Järnefelt Kvist Lindahl Malmros Nyqvist Öberg Palmgren Rydell Sjöholm Törnqvist Ullman Vikander Wallin Åkesson Zetterlund
  name: "{given} {surname}"
  districts: [Norrdal]
  cover: [Protokoll, "{date}"]
  chair: "Ordförande: {Name}"
  opens: Sammanträdet är öppnat. Protokollet från den {other} godkänns.
  calls: ["Ordet går till {Name}.", "Nästa talare, varsågod."]
  thanks: ["Tack, [herr|fru] talman.", "[Herr|Fru] talman! Jag ska fatta mig kort."]
  closes: Sammanträdet är avslutat.
  short: [Ja., Det stämmer.]
  applause: (Applåder)
  speech:
    - städerna i norr|våra skolor och sjukhus|årets siffror|det som talmannen sade|utskotten som har läst förslaget
    - kan inte vänta på|har mycket att göra med|tvingar oss att se över|förtjänar mer än
  styles:
    - ["Anf. {i} {NAME} ({party})", "Anf. {i} TALMANNEN", ":\n"]
    - ["{Name} ({party}) [10:{i}:22]", Talmannen, ": "]
    - ["{n} {Name} {party}", "Talman {Name}", ": "]
    - ["{Name}", "Talman {Name}", "\n"]
  imitations:
    - ["Det första: Vi behöver vatten.", "Beslut:", "{speech}"]
cs:
  women: Alena Božena Dagmar Eliška Hana Jitka Lenka Zuzana
  men: Aleš Bohumil Ctibor Dušan Hynek Jaromír Luboš Zdeněk
  surnames: Adámek Bartoš Čermák Doležal Fiala Gregor Hrubý Janda Kadlec Liška Mašek Němec Ondráček Pokorný Růžička Sýkora Šimek Toman Urban Vlček Zeman Žák Beneš Kříž
  name: "{given} {surname}"
  districts: [Horní Lhota]
  cover: [Stenografický zápis, "{date}"]
  chair: "Schůzi řídí {Name}"
  opens: Zahajuji schůzi. Zápis ze dne {other} byl schválen.
  calls: ["Slovo má [pan poslanec|paní poslankyně] {Name}.", Prosím dalšího řečníka.]
  thanks: ["Děkuji za slovo.", "Vážené kolegyně, vážení kolegové, budu stručný."]
  closes: Končím schůzi.
  short: [Ano., Děkuji.]
  applause: (Potlesk.)
  speech:
    - města na severu|naše školy a nemocnice|letošní čísla|slova, která řekl předseda,|výbory, které četly návrh,
    - nemohou čekat na|mají velký vliv na|nás nutí změnit|znamenají více než
  styles:
    - ["[Poslanec|Poslankyně] {Name}", "[Předseda|Předsedkyně] PSP {Name}", ": ", "[Ministr|Ministryně] pro místní rozvoj {Name}"]
    - ["{Name}, [poslanec|poslankyně]", "{Name}, [předseda|předsedkyně] rady", ":\n"]
    - ["DR. {NAME} ({party})", PŘEDSEDA, ": "]
  imitations:
    - ["Za prvé: Potřebujeme vodu.", "Cituji:", "{speech}"]
ru:
  women: Алла Вера Галина Дарья Елена Зоя Инна Лидия
  men: Антон Борис Глеб Денис Егор Захар Илья Кирилл
  surnames: Авдеенко Белых Ващук Гордиенко Долгих Ерёменко Жук Зинчук Ильченко Коваль Лысенко Мельник Нечай Осадчук Петренко Руденко Седых Ткач Усик Фоменко Хорошко Черных Шевчук Яценко
  name: "{given} {surname}"
  districts: [Северный округ]
  cover: [Стенограмма заседания, "{date}"]
  chair: "Председательствует {Name}"
  opens: Заседание открыто. Протокол от {other} утверждён.
  calls: ["Слово имеет {Name}.", "Спасибо. Пожалуйста, следующий."]
  thanks: ["Спасибо.", "Уважаемые коллеги! Буду краток."]
  closes: Заседание закрыто.
  short: [Да., Согласен.]
  applause: (Аплодисменты.)
  speech:
    - города на севере|наши школы и больницы|цифры этого года|слова, которые сказал председатель,|комитеты, которые читали проект,
    - не могут ждать, пока изменятся|влияют на|значат больше, чем|заставляют пересмотреть
  styles:
    - ["{Surnames} {Initial}. Б., фракция {party}", Председательствующий, ".** "]
    - ["{NAME} ({party})", "ПРЕДСЕДАТЕЛЬ {NAME}", ": ", "МИНИСТР {NAME}"]
    - ["{SURNAMES} {Initial}.Б.", ПРЕДСЕДАТЕЛЬ, "\n"]
  imitations:
    - ["Результат: Принято.", "Цитирую:", "{speech}", "Первое. Нам нужна вода."]
el:
  women: Αγγελική Βασιλική Δήμητρα Ελένη Ζωή Ιωάννα Κατερίνα Σοφία
  men: Ανδρέας Βασίλειος Γεώργιος Δημήτριος Ηλίας Θωμάς Λάμπρος Σταύρος
  surnames: Αλεξίου Βασιλείου Γεωργίου Δήμου Ευθυμίου Ζαχαρίου Ηλιού Θεοδώρου Ιωάννου Κυριακού Λαζάρου Μάρκου Νικολάου Οικονόμου Παύλου Ράπτη Σταύρου Τριανταφύλλου Φιλίππου Χρήστου Αντωνίου Πέτρου Σάββα Στεφάνου
  name: "{given} {surname}"
  districts: [Βορράς]
  cover: [ΠΡΑΚΤΙΚΑ ΒΟΥΛΗΣ, "{date}"]
  chair: "Προεδρεύει {Name}"
  opens: Αρχίζει η συνεδρίαση. Τα πρακτικά της {other} επικυρώθηκαν.
  calls: ["Τον λόγο έχει [ο κύριος|η κυρία] {Surnames}."]
  thanks: ["Ευχαριστώ, κύριε Πρόεδρε."]
  closes: Λύεται η συνεδρίαση.
  short: [Ναι., Μάλιστα.]
  applause: (Χειροκροτήματα)
  speech:
    - οι πόλεις του βορρά|τα σχολεία και τα νοσοκομεία|τα στοιχεία της χρονιάς|όσα είπε ο προεδρεύων|οι επιτροπές που διάβασαν το σχέδιο
    - αξίζουν περισσότερο από ό,τι|αλλάζουν όπως και|δεν περιμένουν όσο|μετρούν όσο και
  styles:
    - ["{NAME}", "ΠΡΟΕΔΡΕΥΩΝ ({Name})", ": ", "{NAME} (Υπουργός Υδάτων)"]
  imitations:
    - ["Πρώτον: Χρειαζόμαστε νερό.", "Άρθρο 2: Ιδρύεται το ταμείο."]
ar:
  women: أمل بثينة جميلة حنان دلال رانية سلمى فدوى
  men: أنور بشير جميل حازم رشيد زياد سامي فؤاد
  surnames: البدوي التميمي الجبالي الحداد الخطيب الدباغ الراوي الزعبي السعدي الشامي الصباغ الطويل العطار الغانم الفارس القاسم الكيلاني اللحام المصري النجار الهاشمي الوراق اليافي البنا
  name: "{given} {surname}"
  districts: [الشمال]
  cover: [محضر الجلسة, "{date}"]
  chair: "برئاسة {Name}"
  opens: نفتتح الجلسة. تمت الموافقة على محضر {other}.
  calls: ["الكلمة الآن للنائب {Name}، تفضل."]
  thanks: [شكرا سيدي الرئيس.]
  closes: رفعت الجلسة.
  short: [نعم., شكرا.]
  applause: (تصفيق)
  speech:
    - مدن الشمال|مدارسنا ومستشفياتنا|أرقام هذه السنة|اللجان التي قرأت المشروع|القوانين العادلة
    - لا يمكن أن تنتظر|لها علاقة كبيرة مع|تستحق أكثر من|تجبرنا على مراجعة
  styles:
    - ["[السيد|السيدة] {Name}", رئيس المجلس, ":\n"]
    - ["النائب {Name}", "الرئيس {Name}", ": "]
  imitations:
    - ["أولا: نحن بحاجة إلى الماء.", "وأقول لكم ما قاله الوزير في السنة الماضية:", "{speech}"]
ko:
  women: 미경 수진 은희 지영 현주 혜숙 영미 선아
  men: 민수 성호 영철 재훈 준호 태식 동욱 상민
  surnames: 김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 홍 전 고 문 양
  name: "{surname}{given}"
  districts: [북구]
  cover: [본회의 회의록, "{date}"]
  chair: "의사일정"
  opens: 성원이 되었으므로 회의를 개의하겠습니다. {other} 회의록을 승인합니다.
  calls: ["다음은 {Name} 의원 나오셔서 발언해 주시기 바랍니다."]
  thanks: [존경하는 의장님 감사합니다., 존경하는 국민 여러분!, 감사합니다., 한 말씀 드리겠습니다.]
  closes: 산회를 선포합니다.
  short: [예., 알겠습니다.]
  applause: (박수)
  speech:
    - 북쪽의 도시들은|우리 학교와 병원은|올해의 예산은|법안을 읽은 위원회는|더 공정한 법은
    - 더 기다릴 수 없습니다 그리고|매우 중요합니다 또한|다시 검토해야 합니다 그래서
  styles:
    - ["◯{Name} 의원", "◯의장 {Name}", "** ", "◯수자원부장관 {Name}"]
    - ["○{Name} 위원", "○위원장 {Name}", " "]
  imitations:
    - ["1. 수자원 기금 법안", "출석 의원: 120인"]
ja:
  women: 明美 恵子 幸子 直美 典子 春香 真理 由紀
  men: 一郎 健太 浩二 修平 太郎 哲也 信夫 和彦
  surnames: 青木 石田 上野 江口 大西 加藤 木村 久保 小林 佐藤 島田 杉本 関口 高橋 千葉 土屋 中村 西川 野口 原田 平野 松本 村上 山口
  name: "{surname}{given}"
  districts: [北区]
  cover: [本会議録, "{date}"]
  chair: "議事日程"
  opens: これより会議を開きます。{other}の会議録を承認します。
  calls: ["次に、{Name}君。"]
  thanks: [ありがとうございます。, 質問をいたします。, 簡単に申し上げます。]
  closes: 本日は、これにて散会いたします。
  short: [はい。, 以上です。]
  applause: （拍手）
  stop: 。
  speech:
    - 北の町|学校と病院|今年の予算|法案を読んだ委員会|より公正な法律
    - よりも大切なのは|とともに見直すべきは|に深く関わるのが
  styles:
    - ["○{Name}君", "○議長（{Name}君）", "\u3000", "○国務大臣（{Name}君）"]
    - ["{Name}議員", 議長, "："]
  imitations:
    - ["議案は次のとおりです：", "{speech}"]
