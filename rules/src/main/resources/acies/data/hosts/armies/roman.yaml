ruleset: hosts
name: Republican Roman
text: A consular army of the Punic wars, whose legions and allied wings fight in lines.
leaders:
  - {name: Consul}
troops:
  - {name: Legion, type: heavy-infantry, special: legion, grade: [regular, regular, regular, elite], bases: 6, ranks: 2, weight: 3, min: 2, max: 3}
  - {name: Allied wing, type: heavy-infantry, special: legion, bases: [4, 6], ranks: 2, weight: 2, min: 2, max: 2}
  - {name: Velites, type: light-infantry, bases: [2, 3], weight: 2, min: 1, max: 3}
  - {name: Equites, type: cavalry, bases: [2, 3], weight: 2, min: 2, max: 3}
  - {name: Auxiliaries, type: medium-infantry, figure: peltast, bases: [2, 3], max: 2}
  - {name: Numidians, type: light-cavalry, bases: 2, max: 1}
  - {name: Bolt-shooters, type: artillery, max: 1}
