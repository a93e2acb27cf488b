# Written by: acies points hoplite -n 600 --pairs 4 --battles 8 --seed 1
base: 3.31
factors:
  armoured: 1.743
  changes-order: 1.307
  doubling: 0.604
  fighting: 1.334
  horse-armour: 1.46
  morale.a: 0.817
  morale.b: 1.284
  morale.c: 1.222
  morale.d: 0.753
  morale.y: 1.037
  shield: 1.386
  shooting: 1.396
  training.a: 1.307
  training.b: 1.117
  training.c: 0.8692
  training.d: 0.788
  traits.people.greek: 0.9782
  traits.people.other: 1.003
  traits.people.persian: 1.019
  type.close-cavalry: 1.416
  type.close-infantry: 0.7742
  type.normal-infantry: 0.6398
  type.open-cavalry: 1.586
  type.open-infantry: 0.8987
  weapon.foot-bow: 1.329
  weapon.horse-bow: 1.197
  weapon.javelin: 0.6786
  weapon.none: 1.046
  weapon.sling: 0.8856
trial: {pairs: 4, battles: 8, by-points: 70.31, by-size: 85.94}
