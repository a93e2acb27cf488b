ruleset: hosts
name: Sarmatian
text: Barbarian lancers, the richest of them armoured man and horse.
traits: {barbarian: true}
leaders:
  - {name: King}
  - {name: Chieftain, per: 10}
troops:
  - {name: Armoured nobles, type: heavy-cavalry, special: cataphract, grade: elite, bases: 2, min: 1, max: 2}
  - {name: Lancers, type: [cavalry, heavy-cavalry], bases: [2, 3], weight: 4, min: 4, max: 6}
  - {name: Horse archers, type: light-cavalry, figure: horse-archer, bases: 3, weight: 2, min: 1, max: 3}
  - {name: Subject foot, type: medium-infantry, grade: [levy, regular], bases: 4, max: 2}
