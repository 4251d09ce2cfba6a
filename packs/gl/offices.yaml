government: conselleiro/conselleira
guest: valedor/valedora
rank: primeiro, primeira, terceiro, terceira, idade, funcións, xeral
executive: xunta, goberno
other_body: contas
