ruleset: hosts
name: Carthaginian
text: Libyan spearmen, mercenaries of many nations, good horse and elephants.
leaders:
  - {name: General}
  - {name: Lieutenant, per: 10}
troops:
  - {name: Libyans, type: heavy-infantry, grade: [regular, regular, elite], bases: 4, ranks: [1, 2], weight: 3, min: 2, max: 3}
  - {name: Spaniards, type: medium-infantry, figure: peltast, bases: 4, weight: 2, min: 1, max: 2}
  - {name: Celts, type: medium-infantry, bases: [4, 6], ranks: 2, weight: 2, max: 2}
  - {name: Balearic slingers, type: light-infantry, figure: slinger, bases: [2, 3], min: 1, max: 2}
  - {name: Heavy horse, type: [cavalry, heavy-cavalry], bases: 3, weight: 2, min: 1, max: 2}
  - {name: Numidians, type: light-cavalry, grade: [regular, elite], bases: 3, weight: 2, min: 1, max: 2}
  - {name: Elephants, type: elephants, bases: 2, max: 1}
