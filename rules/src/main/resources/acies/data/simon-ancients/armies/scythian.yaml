ruleset: simon-ancients
name: Scythians
text: Horse archers and armoured nobles, with a few subjects on foot.
leaders:
  - {name: King}
  - {name: Prince, per: 11}
troops:
  - {name: Nobles, type: heavy-cavalry, bases: [2, 3], weight: 2, min: 2, max: 3}
  - {name: Retainers, type: cavalry, bases: [3, 4], weight: 2, min: 1, max: 3}
  - {name: Subject foot, type: levy, bases: [4], weight: 1, min: 1, max: 2}
  - {name: Riders, type: horse-archers, bases: [3, 4], weight: 4, min: 4, max: 5}
  - {name: Foot archers, type: archers, bases: [2, 3], weight: 1, min: 0, max: 1}
