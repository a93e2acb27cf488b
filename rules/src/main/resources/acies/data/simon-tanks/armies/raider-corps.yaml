ruleset: simon-tanks
name: Raider corps
text: Small divisions of fine machines.
troops:
  - {name: Wolves, type: gun, bases: [6, 7, 8, 9], factor: [28, 29, 30], min: 4, max: 4, weight: 4}
  - {name: Hornets, type: missile, bases: [6, 7, 8, 9], factor: [28, 29, 30], min: 3, max: 3, weight: 3}
