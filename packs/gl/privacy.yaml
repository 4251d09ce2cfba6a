identity: documento de identidade, documento nacional de identidade
vague: identidade
contact: conta bancaria, súa conta, número de conta, móbil
public: lei, artigo, proxecto, orzamento, rexistro, prezo
filler: é, do, da, o, a, co
unit: millóns, persoas
home: enderezo en, enderezo é
lives: vive na, vive no, veciñ* de
street: rúa, praza
institution: xunta, concello, consellería
person: veciñ*, dona
dwelling: vivenda
flat: andar
