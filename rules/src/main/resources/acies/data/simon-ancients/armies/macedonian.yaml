ruleset: simon-ancients
name: Macedonians
text: Phalanx and Companions, screened by Agrianian javelinmen.
leaders:
  - {name: King}
  - {name: Hipparch, per: 11}
troops:
  - {name: Hypaspists, type: elite-foot, bases: [2, 3], weight: 1, min: 1, max: 1}
  - {name: Phalanx, type: heavy-foot, bases: [3, 4], weight: 3, min: 3, max: 4}
  - {name: Companions, type: heavy-cavalry, bases: [2, 3], weight: 1, min: 1, max: 2}
  - {name: Thessalians, type: cavalry, bases: [2, 3], weight: 1, min: 0, max: 2}
  - {name: Agrianians, type: javelinmen, bases: [2, 3], weight: 2, min: 1, max: 2}
  - {name: Archers, type: archers, bases: [2], weight: 1, min: 1, max: 2}
  - {name: Scouts, type: light-horse, bases: [2], weight: 1, min: 0, max: 1}
