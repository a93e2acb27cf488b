ruleset: spqr
name: Gallic
text: Warbands of the tribes that Caesar fought, with strong noble horse.
largest-unit: 6
leaders:
  - {name: King, quality: [poor, average, average, average, average, inspiring]}
  - {name: Chieftain, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Warriors, type: tribal-foot, grade: [raw, trained, trained, trained, trained, veteran], weight: 5, min: 10, max: 14}
  - {name: Soldurii, type: tribal-foot, grade: veteran, armoured: true, elite: true, weight: 1, min: 1, max: 2}
  - {name: Noble horse, type: cavalry, grade: [trained, trained, veteran], armoured: true, formed: false, weight: 3, min: 3, max: 6}
  - {name: Javelinmen, type: skirmishers, grade: [raw, trained, trained], weight: 1, min: 1, max: 2}
  - {name: Archers, type: archers, grade: [raw, raw, trained], formed: false, weight: 1, min: 0, max: 1}
