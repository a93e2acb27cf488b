# Written by: acies points simon-tanks -n 3000 --pairs 40 --battles 40 --seed 1
base: 17.08
factors:
  doubling: 0.649
  factor: 1.025
  type.gun: 0.9137
  type.missile: 1.094
trial: {pairs: 40, battles: 40, by-points: 60.75, by-size: 62.28}
