ruleset: spqr
name: Pontic
text: The many peoples of Mithridates, with a phalanx and scythed chariots.
largest-unit: 6
leaders:
  - {name: King, quality: [poor, poor, average, average, average, inspiring]}
  - {name: Strategos, per: 10, temperament: [rash, steady, steady, steady, cautious, cautious]}
troops:
  - {name: Phalanx, type: pike, grade: [raw, raw, trained], weight: 3, min: 4, max: 8}
  - {name: Brazen shields, type: pike, grade: veteran, armoured: true, weight: 1, min: 0, max: 2}
  - {name: Thureophoroi, type: stratiotas, grade: [raw, trained, trained], weight: 3, min: 3, max: 6}
  - {name: Horse, type: cavalry, grade: [raw, trained, trained, trained, trained, veteran], weight: 2, min: 2, max: 4}
  - {name: Armenian cataphracts, type: cataphracts, grade: trained, armoured: true, weight: 1, min: 0, max: 2}
  - {name: Scythian horse, type: light-horse, grade: trained, weight: 1, min: 1, max: 3}
  - {name: Archers, type: archers, grade: [raw, trained, trained], weight: 1, min: 1, max: 2}
  - {name: Javelinmen, type: skirmishers, grade: [raw, trained, trained], weight: 1, min: 1, max: 2}
  - {name: Scythed chariots, type: scythed-chariots, grade: trained, weight: 1, min: 1, max: 2}
