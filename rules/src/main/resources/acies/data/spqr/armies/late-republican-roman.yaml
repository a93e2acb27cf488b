ruleset: spqr
name: Late Republican Roman
text: The legions of Marius, Sulla and Caesar, with hired horse and light troops.
largest-unit: 5
leaders:
  - {name: Proconsul, quality: [average, average, average, average, inspiring, inspiring]}
  - {name: Legate, per: 10, temperament: [rash, steady, steady, steady, steady, cautious]}
troops:
  - {name: Legion, type: legionaries, grade: [raw, trained, trained, trained, trained, veteran], armoured: true, weight: 5, min: 10, max: 15}
  - {name: Veteran cohorts, type: legionaries, grade: veteran, armoured: true, elite: true, weight: 1, min: 0, max: 2}
  - {name: Allied foot, type: stratiotas, grade: [raw, trained, trained], weight: 2, min: 0, max: 4}
  - {name: Allied horse, type: cavalry, grade: [raw, trained, trained, trained, trained, veteran], weight: 2, min: 2, max: 4}
  - {name: Numidian horse, type: light-horse, grade: trained, weight: 1, min: 0, max: 2}
  - {name: Balearic slingers, type: slingers, grade: [trained, trained, veteran], weight: 1, min: 1, max: 2}
  - {name: Javelinmen, type: skirmishers, grade: [raw, trained, trained], weight: 1, min: 1, max: 2}
  - {name: Cretan archers, type: archers, grade: [trained, trained, veteran], weight: 1, min: 0, max: 1}
