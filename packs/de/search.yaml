stop: >-
  aber, als, am, an, auf, aus, bei, das, dass, dem, den, der, des, die, ein, eine, einem, einen, einer, es, für,
  hat, ich, im, in, ist, mein, mit, nicht, oder, sich, sie, sind, über, und, vom, von, wann, war, was, welche, wenn,
  wer, wie, wird, wo, zu, zum, zur
article: Artikel, Art., Paragraf, §
part: Absatz, Abs., Nummer
transitory: Übergangs*
