ruleset: simon-ancients
name: Greeks
text: A city's hoplites, with hired peltasts and a few horse.
leaders:
  - {name: Strategos}
  - {name: Taxiarch, per: 11}
troops:
  - {name: Picked hoplites, type: elite-foot, bases: [2, 3], weight: 1, min: 0, max: 1}
  - {name: Hoplites, type: heavy-foot, bases: [3, 3, 4], weight: 4, min: 4, max: 6}
  - {name: Horse, type: cavalry, bases: [2, 3], weight: 1, min: 1, max: 2}
  - {name: Peltasts, type: javelinmen, bases: [2, 3, 4], weight: 3, min: 1, max: 3}
  - {name: Cretan archers, type: archers, bases: [2, 3], weight: 1, min: 0, max: 1}
  - {name: Rhodian slingers, type: slingers, bases: [2, 3], weight: 1, min: 0, max: 1}
