present: presenti, presente
absent: assenti, assente, in missione, in congedo
called: appello
other: seduta precedente, votato, votazione, votanti, ministro
