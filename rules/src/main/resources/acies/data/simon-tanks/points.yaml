# Written by: acies points simon-tanks -n 450 --pairs 2 --battles 8 --seed 1
base: 25.44
factors:
  doubling: 0.6054
  factor: 1.018
  type.gun: 0.8418
  type.missile: 1.188
trial: {pairs: 2, battles: 8, by-points: 62.5, by-size: 65.63}
