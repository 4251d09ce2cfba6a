chair: >-
  präsident/präsidentin, vorsitzender/vorsitzende, landtagspräsident/landtagspräsidentin,
  bundestagspräsident/bundestagspräsidentin, ratspräsident/ratspräsidentin, nationalratspräsident/nationalratspräsidentin
deputy_chair: vizepräsident/vizepräsidentin, alterspräsident/alterspräsidentin,
  landtagsvizepräsident/landtagsvizepräsidentin
secretary: schriftführer/schriftführerin
government: >-
  minister/ministerin, bundesminister/bundesministerin, staatsminister/staatsministerin,
  ministerpräsident/ministerpräsidentin, bundeskanzler/bundeskanzlerin, vizekanzler/vizekanzlerin,
  staatssekretär/staatssekretärin, senator/senatorin, bürgermeister/bürgermeisterin, landesrat/landesrätin,
  landeshauptmann/landeshauptfrau, regierungsrat/regierungsrätin, staatsrat/staatsrätin, stadtrat/stadträtin,
  landeshauptmann-stellvertreter/landeshauptmann-stellvertreterin, innenminister/innenministerin,
  finanzminister/finanzministerin, justizminister/justizministerin, kultusminister/kultusministerin,
  regierungschef/regierungschefin
guest: >-
  beauftragter/beauftragte, wehrbeauftragter/wehrbeauftragte, sachverständiger/sachverständige, zeuge/zeugin,
  volksanwalt/volksanwältin
floor: berichterstatter/berichterstatterin
speaker: redner/rednerin
rank: >-
  erster, erste, zweiter, zweite, dritter, dritte, amtierender, amtierende, amt., stellv., stv., stellvertretender,
  stellvertretende, parl., parlamentarischer, parlamentarische, regierender, regierende
chamber: bundestages, landtages, landtags, nationalrates, bundesrates, parlaments
executive: bundesregierung, regierung, republik, landes
other_body: rechnungshofes
committee: ausschusses, kommission, fraktion
