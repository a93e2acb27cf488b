# Written by: acies points hosts -n 3600 --pairs 40 --battles 40 --seed 1
base: 10.29
factors:
  doubling: 1.023
  grade.elite: 1.673
  grade.levy: 0.5344
  grade.regular: 1.118
  special.cataphract: 1.28
  special.legion: 0.8954
  special.none: 0.8723
  traits.barbarian: 1.234
  type.archers: 1.415
  type.artillery: 2.271
  type.cavalry: 0.9314
  type.chariots: 1.046
  type.crossbows: 1.219
  type.elephants: 1.874
  type.heavy-cavalry: 1.344
  type.heavy-infantry: 1.572
  type.light-cavalry: 0.7468
  type.light-infantry: 0.6357
  type.medium-infantry: 1.006
  type.scythed-chariots: 0.1387
  type.staff-slings: 0.9995
trial: {pairs: 40, battles: 40, by-points: 63.59, by-size: 76.28}
