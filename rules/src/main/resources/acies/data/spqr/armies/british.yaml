ruleset: spqr
name: British
text: Warbands that still keep the chariot, screened by slingers and light horse.
largest-unit: 6
leaders:
  - {name: High king, quality: [poor, poor, average, average, average, inspiring]}
  - {name: Chieftain, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Warriors, type: tribal-foot, grade: [raw, trained, trained, trained, trained, veteran], weight: 5, min: 9, max: 13}
  - {name: Chariots, type: chariots, grade: [raw, trained, trained, trained, trained, veteran], elite: true, weight: 2, min: 3, max: 5}
  - {name: Horsemen, type: light-horse, grade: [raw, trained, trained], weight: 2, min: 2, max: 4}
  - {name: Slingers, type: slingers, grade: trained, weight: 1, min: 1, max: 3}
  - {name: Javelinmen, type: skirmishers, grade: [raw, trained, trained], weight: 1, min: 0, max: 2}
