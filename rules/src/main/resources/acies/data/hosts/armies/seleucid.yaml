ruleset: hosts
name: Seleucid
text: A deep phalanx, with cataphracts, elephants and scythed chariots.
leaders:
  - {name: King}
  - {name: Strategos, per: 10}
troops:
  - {name: Phalanx, type: heavy-infantry, figure: pike, bases: 6, ranks: 2, weight: 3, min: 2, max: 3}
  - {name: Silver shields, type: heavy-infantry, figure: pike, grade: elite, bases: 4, ranks: 2, max: 1}
  - {name: Galatians, type: medium-infantry, bases: 3, max: 2}
  - {name: Cataphracts, type: heavy-cavalry, special: cataphract, grade: [regular, elite], bases: [2, 3], weight: 2, min: 1, max: 2}
  - {name: Companions, type: heavy-cavalry, grade: elite, bases: 2, max: 1}
  - {name: Elephants, type: elephants, bases: 2, min: 1, max: 1}
  - {name: Scythed chariots, type: scythed-chariots, bases: 2, max: 1}
  - {name: Archers, type: archers, grade: [levy, regular], bases: 3, max: 2}
  - {name: Skirmishers, type: light-infantry, bases: 3, min: 1, max: 2}
  - {name: Dahae, type: light-cavalry, figure: horse-archer, bases: 2, max: 1}
