# Written by: acies points hoplite -n 5000 --pairs 50 --battles 40 --seed 1
base: 3.911
factors:
  armoured: 1.567
  changes-order: 1.026
  doubling: 0.6468
  fighting: 1.355
  horse-armour: 1.247
  morale.a: 0.979
  morale.b: 1.244
  morale.c: 1.098
  morale.d: 0.9061
  morale.y: 0.8252
  shield: 1.439
  shooting: 1.298
  training.a: 1.281
  training.b: 1.073
  training.c: 0.8379
  training.d: 0.8685
  traits.people.greek: 0.9793
  traits.people.other: 1.044
  traits.people.persian: 0.978
  type.close-cavalry: 1.636
  type.close-infantry: 0.653
  type.normal-infantry: 0.6035
  type.open-cavalry: 1.781
  type.open-infantry: 0.8706
  weapon.foot-bow: 1.124
  weapon.horse-bow: 1.106
  weapon.javelin: 0.8612
  weapon.none: 0.8457
  weapon.sling: 1.105
trial: {pairs: 50, battles: 40, by-points: 63.63, by-size: 83.17}
