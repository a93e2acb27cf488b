ruleset: simon-tanks
name: Assault corps
text: Large divisions of plain machines.
troops:
  - {name: Hammers, type: gun, bases: [9, 10, 11, 12], factor: [20, 21, 22], min: 4, max: 4, weight: 4}
  - {name: Bombards, type: missile, bases: [9, 10, 11, 12], factor: [20, 21, 22], min: 3, max: 3, weight: 3}
