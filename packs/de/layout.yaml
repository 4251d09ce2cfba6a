small_words: >-
  der, die, das, des, dem, den, eine, einer, eines, einem, einen, und, oder, von, vom, für, im, zum, zur, beim
abbreviations: dr, prof, abg, parl, nr, abs, art, bzw, vgl, ca, mag, dipl, ing, stellv, stv, amt
page: seite, von
affixes: ungen, lich, keit, heit, schaft
bold_font: fett
italic_font: kursiv
