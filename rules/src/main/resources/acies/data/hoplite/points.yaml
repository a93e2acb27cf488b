# Written by: acies points hoplite -n 12000 --pairs 50 --battles 40 --seed 1
base: 3.911
factors:
  armoured: 1.557
  changes-order: 1
  doubling: 0.6479
  fighting: 1.332
  horse-armour: 1.34
  morale.a: 0.8825
  morale.b: 1.192
  morale.c: 1.104
  morale.d: 0.87
  morale.y: 0.9897
  shield: 1.386
  shooting: 1.387
  training.a: 1.35
  training.b: 1.135
  training.c: 0.8271
  training.d: 0.7891
  traits.people.greek: 0.992
  traits.people.other: 1.007
  traits.people.persian: 1.001
  type.close-cavalry: 1.555
  type.close-infantry: 0.696
  type.normal-infantry: 0.6136
  type.open-cavalry: 1.607
  type.open-infantry: 0.937
  weapon.foot-bow: 1.21
  weapon.horse-bow: 1.113
  weapon.javelin: 0.8383
  weapon.none: 0.9282
  weapon.sling: 0.9549
trial: {pairs: 50, battles: 40, by-points: 64.85, by-size: 84.17}
