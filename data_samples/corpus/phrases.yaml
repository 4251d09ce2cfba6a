# What the sample's generator draws from. The people, bills and speeches that it makes are invented.
women: [Adela, Águeda, Alicia, Amparo, Beatriz, Celia, Dolores, Elvira, Érika, Inés, Irene, Isabel, Judith, Leonor, Lidia,
  Lourdes, Marisol, Mercedes, Miriam, Nieves, Noemí, Olga, Pilar, Raquel, Rocío, Ruth, Sonia, Úrsula, Ximena, Yolanda]
men: [Abel, Álvaro, Andrés, Ángel, Benjamín, Camilo, Daniel, Efraín, Elías, Félix, Germán, Héctor, Isaac, Iván, Joel,
  Lucas, Marcial, Néstor, Omar, Óscar, Ramiro, René, Rubén, Saúl, Tomás, Ulises, Vicente, Wálter, Yamil, Zenón]
surnames: [Achával, Aguirre, Alcoreza, Álvarez, Ampuero, Antezana, Apaza, Ávila, Balderrama, Barrientos, Bascopé, Bejarano,
  Cabrera, Calizaya, Camacho, Canedo, Cárdenas, Chambi, Choque, Claros, Coaquira, Cuéllar, Daza, Delgadillo, Durán,
  Echazú, Encinas, Escóbar, Espinoza, Fuentes, Gamboa, Garnica, Guzmán, Herbas, Huanca, Hurtado, Ibáñez, Iriarte,
  Jaldín, Justiniano, Laruta, Ledezma, Limachi, Loayza, Machaca, Maldonado, Mariaca, Melgar, Montaño, Muñoz, Nava,
  Nogales, Ñuflo, Ocampo, Olmos, Orellana, Pacheco, Paniagua, Peñaranda, Poma, Quiroga, Rivero, Rocabado, Saavedra,
  Salvatierra, Sejas, Soliz, Tapia, Terceros, Ticona, Torrico, Ugarte, Urquidi, Vaca, Valdivia, Villarroel, Yucra,
  Zambrana, Zeballos, Zurita]
seats: {Chuquisaca: 10, La Paz: 29, Cochabamba: 19, Oruro: 9, Potosí: 13, Tarija: 9, Santa Cruz: 28, Beni: 8, Pando: 5}
parties: [Alianza del Valle, Frente del Río, Unión de la Sierra]
topics:
  - [el agua potable, los pozos comunales, la sequía]
  - [la titulación de lotes, los barrios periurbanos, la especulación]
  - [los caminos vecinales, los puentes rurales, el aislamiento]
  - [la salud rural, las postas sanitarias, la desnutrición]
  - [la educación técnica, los institutos provinciales, la deserción]
sentences:
  - "En {district} llevamos años esperando una norma sobre {topic}, y las comunidades ya no aceptan otra postergación."
  - "El informe de la comisión reconoce que {means} necesitan mantenimiento, pero no dice quién lo pagará."
  - "He recorrido {count} municipios durante el receso, y en todos me hablaron de lo mismo: {trouble}."
  - "No basta con declarar prioridad nacional {topic} si el presupuesto no acompaña esa declaración."
  - "Pido que el estudio técnico-económico se distribuya a todas las bancadas antes de la votación."
  - "Son {amount} bolivianos, colegas, y cada centavo debe llegar a {means}."
  - "¿Cuánto tiempo más tendrán que soportar {trouble} las familias de {district}?"
  - "Nuestra bancada acompañará el proyecto, aunque mantiene observaciones al artículo {count}."
  - "La fiscalización corresponde a los gobiernos departamentales (así lo dice el propio informe) y no al nivel central."
  - "Quienes conocemos {means} sabemos que la administración comunitaria funciona mejor que cualquier intermediario."
  - "Se nos prometió en {year} un diagnóstico socio-ambiental, y hasta hoy nadie lo ha visto."
  - "Las organizaciones de mujeres de {district} presentaron una propuesta sobre {topic} que merece ser escuchada."
  - "No vengo a buscar responsables; vengo a pedir que enfrentemos {trouble} con seriedad."
  - "Propongo una disposición transitoria que fije un plazo de {count} meses para la reglamentación."
