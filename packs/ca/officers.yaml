presides: presideix, presideixen
sitting: sessió, reunió, ple
takes: assumeix … presidència, pren … presidència, assumeix … direcció del debat, substituï* … per, substituï* … pel
resumes: reassumeix … presidència, reprèn … presidència, torna … presidència, reprèn … direcció del debat
leaves: deixa … presidència, cedeix … presidència
replaces: substitueix … president*
plural_titles: senyors/senyores, srs., diputats/diputades, secretaris, molt, m., mh, hble.
fillers: pel, els
same_rank: {segon: segundo, segona: segundo, quart: cuarto, quarta: cuarto}
acting: funcions
