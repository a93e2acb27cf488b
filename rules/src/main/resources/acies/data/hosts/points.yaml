# Written by: acies points hosts -n 6000 --pairs 40 --battles 40 --seed 1
base: 10.33
factors:
  doubling: 1.017
  grade.elite: 1.653
  grade.levy: 0.5375
  grade.regular: 1.126
  special.cataphract: 1.338
  special.legion: 0.8726
  special.none: 0.8564
  traits.barbarian: 1.258
  type.archers: 1.449
  type.artillery: 2.459
  type.cavalry: 0.96
  type.chariots: 1.042
  type.crossbows: 1.158
  type.elephants: 1.859
  type.heavy-cavalry: 1.346
  type.heavy-infantry: 1.627
  type.light-cavalry: 0.7174
  type.light-infantry: 0.7092
  type.medium-infantry: 0.9892
  type.scythed-chariots: 0.107
  type.staff-slings: 1.105
trial: {pairs: 40, battles: 40, by-points: 63.13, by-size: 76.47}
