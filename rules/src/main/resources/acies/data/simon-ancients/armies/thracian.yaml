ruleset: simon-ancients
name: Thracians
text: Hill men who live by the javelin.
leaders:
  - {name: King}
  - {name: Chieftain, per: 11}
troops:
  - {name: Household, type: heavy-foot, bases: [3, 4], weight: 1, min: 1, max: 2}
  - {name: Warriors, type: medium-foot, bases: [4], weight: 3, min: 3, max: 4}
  - {name: Noble horse, type: heavy-cavalry, bases: [2, 3], weight: 1, min: 1, max: 1}
  - {name: Horse, type: cavalry, bases: [3], weight: 1, min: 0, max: 1}
  - {name: Peltasts, type: javelinmen, bases: [3, 4], weight: 4, min: 3, max: 5}
  - {name: Light horse, type: light-horse, bases: [3], weight: 1, min: 0, max: 2}
  - {name: Slingers, type: slingers, bases: [2, 3], weight: 1, min: 0, max: 1}
