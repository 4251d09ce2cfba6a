given: >-
  bart/, dirk/, frank/, geert/, hans/, jan/, jeroen/, johan/, kees/, koen/, luc/, marc/, peter/, pieter/, stefaan/,
  tom/, willem/, wouter/, /annemie, /anne, /barbara, /caroline, /els, /esther, /eva, /ingrid, /karin, /katrien,
  /lilian, /maria, /marianne, /marijke, /sabien, /sandra, /sophie
conventions: last surname
not_names: >-
  ik, u, vergadering, inhoud, agenda, regering, commissie, fractie, partij, wet, artikel, vraag, dank, applaus,
  collega
