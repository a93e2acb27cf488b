ruleset: simon-ancients
name: Persians
text: Good horse and many bowmen, round a core of guards and hired Greeks.
leaders:
  - {name: Satrap}
  - {name: Lord of a thousand, per: 11}
troops:
  - {name: Immortals, type: elite-foot, bases: [3, 4], weight: 1, min: 0, max: 1}
  - {name: Hired hoplites, type: heavy-foot, bases: [3, 4], weight: 2, min: 1, max: 2}
  - {name: Spearmen, type: medium-foot, bases: [3, 4], weight: 2, min: 1, max: 3}
  - {name: Levies, type: levy, bases: [4], weight: 1, min: 0, max: 2}
  - {name: Armoured horse, type: heavy-cavalry, bases: [2, 3], weight: 2, min: 1, max: 2}
  - {name: Median horse, type: cavalry, bases: [3, 4], weight: 2, min: 1, max: 2}
  - {name: Archers, type: archers, bases: [3, 4], weight: 3, min: 2, max: 3}
  - {name: Saka riders, type: horse-archers, bases: [2, 3], weight: 1, min: 0, max: 2}
