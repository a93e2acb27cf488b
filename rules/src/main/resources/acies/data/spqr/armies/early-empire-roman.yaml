ruleset: spqr
name: Early Empire Roman
text: Legions and regular auxiliaries, from Augustus to the Severans.
largest-unit: 5
leaders:
  - {name: Governor, quality: [poor, average, average, average, average, inspiring]}
  - {name: Legate, per: 10, temperament: [rash, steady, steady, steady, steady, cautious]}
troops:
  - {name: Legion, type: legionaries, grade: [raw, trained, trained, trained, trained, veteran], armoured: true, weight: 3, min: 6, max: 10}
  - {name: Praetorians, type: legionaries, grade: trained, armoured: true, elite: true, weight: 1, min: 0, max: 1}
  - {name: Auxiliary cohorts, type: auxilia, grade: [raw, trained, trained, trained, trained, veteran], armoured: true, weight: 3, min: 5, max: 8}
  - {name: Alae, type: cavalry, grade: [trained, trained, veteran], armoured: true, weight: 2, min: 2, max: 5}
  - {name: Syrian archers, type: archers, grade: trained, weight: 1, min: 1, max: 2}
  - {name: Moorish horse, type: light-horse, grade: trained, weight: 1, min: 0, max: 2}
  - {name: Bolt throwers, type: artillery, grade: trained, weight: 1, min: 0, max: 1}
