ruleset: spqr
name: German
text: Massed warriors from beyond the Rhine, with few but good horsemen.
largest-unit: 6
leaders:
  - {name: War leader, quality: [poor, average, average, average, average, inspiring]}
  - {name: Chieftain, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Warriors, type: tribal-foot, grade: [trained, trained, veteran], weight: 6, min: 12, max: 16}
  - {name: Sworn companions, type: tribal-foot, grade: veteran, elite: true, weight: 1, min: 1, max: 2}
  - {name: Horsemen, type: cavalry, grade: [trained, trained, veteran], formed: false, weight: 2, min: 1, max: 3}
  - {name: Youths, type: skirmishers, grade: [raw, trained, trained], weight: 2, min: 1, max: 4}
