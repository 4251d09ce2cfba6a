gives: ten … a palabra, concédolle a palabra, quenda de, rolda de, cando queira, pode continuar
thanks: grazas
party: grupo parlamentario, g. p., grupo
