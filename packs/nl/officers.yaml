presides: voorgezeten
chair_seat: voorzitter:, voorzitterschap
secretaries: secretarissen
acts_as: als
sitting: vergadering
takes: neemt het voorzitterschap, treedt als voorzitter op
resumes: neemt … opnieuw … voorzitterschap
leaves: draagt het voorzitterschap
to: aan
plural_titles: heren/dames, leden
fillers: door
acting: waarnemend
