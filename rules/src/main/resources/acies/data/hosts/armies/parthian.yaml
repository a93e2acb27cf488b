ruleset: hosts
name: Parthian
text: Horse archers who wear the enemy down, and cataphracts who finish him.
leaders:
  - {name: Surena}
  - {name: Noble, per: 10}
troops:
  - {name: Cataphracts, type: heavy-cavalry, special: cataphract, grade: elite, bases: 2, weight: 3, min: 3, max: 4}
  - {name: Horse archers, type: light-cavalry, figure: horse-archer, grade: [regular, regular, elite], bases: 3, weight: 5, min: 4, max: 7}
  - {name: Foot archers, type: archers, bases: 3, max: 1}
  - {name: City militia, type: medium-infantry, figure: spear, grade: levy, bases: 4, max: 1}
