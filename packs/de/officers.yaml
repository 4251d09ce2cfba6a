presides: vorsitzende
chair_seat: vorsitz
secretaries: schriftführung
acts_as: als
sitting: sitzung
takes: übernimmt … vorsitz, vorsitz übernehmend, vorsitz übernimmt
resumes: übernimmt wieder … vorsitz
leaves: übergibt … vorsitz, verlässt … vorsitz
to: an
plural_titles: herren/damen, abgeordneten, kollege/kollegin
same_rank: {erste: erster, zweite: zweiter, dritte: dritter}
acting: amtierender, amtierende, zweiter, zweite, dritter, dritte
