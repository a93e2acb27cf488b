# Written by: acies points simon-ancients -n 450 --pairs 2 --battles 8 --seed 1
base: 26.05
factors:
  doubling: 0.6423
  type.archers: 0.8269
  type.cavalry: 1.359
  type.elite-foot: 1.46
  type.heavy-cavalry: 1.878
  type.heavy-foot: 1.323
  type.horse-archers: 0.9202
  type.javelinmen: 0.8639
  type.levy: 0.5625
  type.light-horse: 0.6456
  type.medium-foot: 0.9725
  type.slingers: 0.8739
trial: {pairs: 2, battles: 8, by-points: 71.88, by-size: 62.5}
