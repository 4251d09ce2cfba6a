present: aanwezig, tegenwoordig
absent: afwezig, verhinderd, verontschuldigd, met zending
called: naamafroeping
other: stemming, gestemd, minister, ministers
