ruleset: hosts
name: Pontic
text: The army of Mithridates, with many scythed chariots and foot of mixed worth.
leaders:
  - {name: King}
  - {name: Strategos, per: 10}
troops:
  - {name: Brazen shields, type: heavy-infantry, figure: pike, grade: [regular, elite], bases: 6, ranks: 2, weight: 2, min: 2, max: 3}
  - {name: Freedmen, type: heavy-infantry, figure: pike, grade: levy, bases: 6, ranks: 2, max: 2}
  - {name: Thureophoroi, type: medium-infantry, figure: peltast, bases: 4, weight: 2, min: 1, max: 3}
  - {name: Archers, type: archers, bases: 3, max: 2}
  - {name: Javelinmen, type: light-infantry, bases: 3, min: 1, max: 2}
  - {name: Cappadocian horse, type: [cavalry, heavy-cavalry], bases: 3, weight: 2, min: 1, max: 3}
  - {name: Scythians, type: light-cavalry, figure: horse-archer, bases: 3, max: 2}
  - {name: Scythed chariots, type: scythed-chariots, bases: [2, 3], min: 1, max: 2}
