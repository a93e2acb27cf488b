ruleset: spqr
name: Numidian
text: Swarms of light horse and javelinmen, with elephants and foot drilled in the Roman way.
largest-unit: 4
leaders:
  - {name: King, quality: [poor, average, average, average, average, inspiring]}
  - {name: Prince, per: 10, temperament: [rash, steady, steady, steady, cautious, cautious]}
troops:
  - {name: Light horse, type: light-horse, grade: [trained, trained, veteran], weight: 4, min: 7, max: 11}
  - {name: Javelinmen, type: skirmishers, grade: [raw, trained, trained, trained, trained, veteran], weight: 3, min: 4, max: 7}
  - {name: Drilled foot, type: stratiotas, grade: [raw, trained, trained], weight: 2, min: 2, max: 5}
  - {name: Elephants, type: elephants, grade: [raw, trained, trained], weight: 1, min: 1, max: 2}
  - {name: Royal guard, type: cavalry, grade: veteran, weight: 1, min: 0, max: 1}
