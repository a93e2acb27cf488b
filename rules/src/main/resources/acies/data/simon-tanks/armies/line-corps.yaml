ruleset: simon-tanks
name: Line corps
text: Divisions of every size and quality that the game allows.
troops:
  - {name: Lancers, type: gun, bases: [6, 7, 8, 9, 10, 11, 12], factor: [20, 22, 24, 25, 26, 28, 30], min: 4, max: 4, weight: 4}
  - {name: Rockets, type: missile, bases: [6, 7, 8, 9, 10, 11, 12], factor: [20, 22, 24, 25, 26, 28, 30], min: 3, max: 3, weight: 3}
