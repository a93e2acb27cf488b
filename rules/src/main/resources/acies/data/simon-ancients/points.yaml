# Written by: acies points simon-ancients -n 6000 --pairs 40 --battles 40 --seed 1
base: 24.16
factors:
  doubling: 0.6925
  type.archers: 0.8247
  type.cavalry: 1.314
  type.elite-foot: 1.483
  type.heavy-cavalry: 1.9
  type.heavy-foot: 1.15
  type.horse-archers: 0.817
  type.javelinmen: 0.9193
  type.levy: 0.6771
  type.light-horse: 0.8146
  type.medium-foot: 0.8477
  type.slingers: 0.8108
trial: {pairs: 40, battles: 40, by-points: 59.16, by-size: 67.84}
