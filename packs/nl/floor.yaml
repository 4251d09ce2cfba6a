gives: het woord is aan, heeft het woord, hebt het woord, geef … het woord, krijgt het woord, gaat uw gang
thanks: dank, bedankt
party: fractie, partij
