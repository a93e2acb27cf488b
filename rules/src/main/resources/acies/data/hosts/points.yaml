# Written by: acies points hosts -n 450 --pairs 2 --battles 8 --seed 1
base: 9.731
factors:
  doubling: 1.065
  grade.elite: 1.699
  grade.levy: 0.4895
  grade.regular: 1.202
  special.cataphract: 1.212
  special.legion: 0.8916
  special.none: 0.9256
  traits.barbarian: 1.148
  type.archers: 1.354
  type.artillery: 2.023
  type.cavalry: 1.011
  type.chariots: 0.9271
  type.crossbows: 1.297
  type.elephants: 1.895
  type.heavy-cavalry: 1.382
  type.heavy-infantry: 1.263
  type.light-cavalry: 0.6631
  type.light-infantry: 0.789
  type.medium-infantry: 0.8616
  type.scythed-chariots: 0.2412
  type.staff-slings: 0.8344
trial: {pairs: 2, battles: 8, by-points: 75, by-size: 81.25}
