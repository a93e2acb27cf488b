ruleset: spqr
name: Spanish
text: Iberians, Celtiberians and Lusitanians, at home in rough country.
largest-unit: 5
leaders:
  - {name: War leader, quality: [average, average, average, average, inspiring, inspiring]}
  - {name: Chieftain, per: 10, temperament: [rash, rash, rash, steady, steady, cautious]}
troops:
  - {name: Scutarii, type: auxilia, grade: [raw, trained, trained, trained, trained, veteran], formed: false, weight: 3, min: 6, max: 10}
  - {name: Celtiberians, type: tribal-foot, grade: [trained, trained, veteran], weight: 2, min: 3, max: 6}
  - {name: Caetrati, type: skirmishers, grade: [trained, trained, veteran], weight: 2, min: 3, max: 5}
  - {name: Horse, type: cavalry, grade: [raw, trained, trained, trained, trained, veteran], formed: false, weight: 1, min: 1, max: 3}
  - {name: Light horse, type: light-horse, grade: trained, weight: 1, min: 1, max: 2}
  - {name: Slingers, type: slingers, grade: [trained, trained, veteran], weight: 1, min: 0, max: 2}
