ruleset: spqr
name: Parthian
text: Horse archers to wear the enemy down, and cataphracts to finish him.
largest-unit: 4
leaders:
  - {name: Surena, quality: [poor, average, average, average, average, inspiring]}
  - {name: Satrap, per: 10, temperament: [rash, steady, steady, steady, cautious, cautious]}
troops:
  - {name: Cataphracts, type: cataphracts, grade: [trained, trained, veteran], armoured: true, weight: 2, min: 4, max: 7}
  - {name: Horse archers, type: light-horse, grade: [raw, trained, trained, trained, trained, veteran], weight: 5, min: 10, max: 15}
  - {name: City archers, type: archers, grade: [raw, raw, trained], weight: 1, min: 0, max: 2}
  - {name: Hillmen, type: skirmishers, grade: [raw, raw, trained], weight: 1, min: 0, max: 2}
