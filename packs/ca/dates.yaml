numbers: {noucents: 900}
filler: dies
until: fins, fins al
