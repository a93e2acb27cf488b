ruleset: spqr
name: Dacian
text: Warriors with falx, sword and spear, all alike tribal foot, and some archers.
largest-unit: 6
leaders:
  - {name: King, quality: [poor, average, average, average, average, inspiring]}
  - {name: Noble, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Warriors, type: tribal-foot, grade: [raw, trained, trained, trained, trained, veteran], weight: 4, min: 12, max: 15}
  - {name: Javelinmen, type: skirmishers, grade: trained, weight: 1, min: 1, max: 3}
  - {name: Archers, type: archers, grade: trained, formed: false, weight: 1, min: 1, max: 3}
  - {name: Horse archers, type: light-horse, grade: trained, weight: 1, min: 1, max: 3}
  - {name: Sarmatian allies, type: cataphracts, grade: trained, formed: false, weight: 1, min: 0, max: 2}
