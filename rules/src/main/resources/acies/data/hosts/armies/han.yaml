ruleset: hosts
name: Han Chinese
text: Halberdiers and massed crossbows, whose bolts can hurt cataphracts.
leaders:
  - {name: General}
  - {name: Colonel, per: 10}
troops:
  - {name: Halberdiers, type: heavy-infantry, bases: [4, 6], ranks: 2, weight: 3, min: 3, max: 4}
  - {name: Crossbowmen, type: crossbows, grade: [regular, elite], bases: 3, weight: 3, min: 2, max: 3}
  - {name: Convicts, type: medium-infantry, grade: levy, bases: 4, max: 1}
  - {name: Horsemen, type: [cavalry, heavy-cavalry], bases: 3, weight: 2, min: 2, max: 3}
  - {name: Frontier riders, type: light-cavalry, figure: horse-archer, bases: 3, max: 2}
  - {name: Great crossbows, type: artillery, max: 1}
