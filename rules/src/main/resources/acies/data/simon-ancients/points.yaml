# Written by: acies points simon-ancients -n 3000 --pairs 40 --battles 40 --seed 1
base: 23.62
factors:
  doubling: 0.6954
  type.archers: 0.8521
  type.cavalry: 1.328
  type.elite-foot: 1.352
  type.heavy-cavalry: 1.994
  type.heavy-foot: 1.218
  type.horse-archers: 0.8208
  type.javelinmen: 0.8672
  type.levy: 0.6462
  type.light-horse: 0.8422
  type.medium-foot: 0.8415
  type.slingers: 0.8258
trial: {pairs: 40, battles: 40, by-points: 58.19, by-size: 67.22}
