ruleset: spqr
name: Sarmatian
text: Armoured lancers of the steppe, and a few horse archers.
largest-unit: 4
leaders:
  - {name: King, quality: [poor, poor, average, average, average, inspiring]}
  - {name: Chieftain, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Lancers, type: cataphracts, grade: [raw, trained, trained], formed: false, weight: 5, min: 14, max: 18}
  - {name: Horse archers, type: light-horse, grade: trained, weight: 2, min: 2, max: 6}
