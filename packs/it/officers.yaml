presides: presiede, presieduta
chair_seat: presidenza
secretaries: segretari
acts_as: come
sitting: seduta
takes: assume … presidenza
resumes: riassume … presidenza, riprende … presidenza
leaves: lascia … presidenza, cede … presidenza
to: a, al, alla
plural_titles: signori/signore, onorevoli, deputati, senatori
fillers: indi
same_rank: {prima: primo, seconda: secondo}
acting: provvisorio
