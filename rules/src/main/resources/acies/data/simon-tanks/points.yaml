# Written by: acies points simon-tanks -n 6000 --pairs 40 --battles 40 --seed 1
base: 14.98
factors:
  doubling: 0.666
  factor: 1.027
  type.gun: 0.8882
  type.missile: 1.126
trial: {pairs: 40, battles: 40, by-points: 60.16, by-size: 62.38}
