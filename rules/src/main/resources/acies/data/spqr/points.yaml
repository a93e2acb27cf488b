# Written by: acies points spqr -n 600 --pairs 4 --battles 8 --seed 1
base: 22.39
factors:
  armoured: 1.018
  doubling: 0.9063
  elite: 1.412
  formed: 1.154
  general.quality.average: 1.017
  general.quality.inspiring: 1.006
  general.quality.poor: 0.9773
  grade.raw: 0.6733
  grade.trained: 0.9488
  grade.veteran: 1.565
  type.archers: 0.4611
  type.artillery: 0.614
  type.auxilia: 1.173
  type.cataphracts: 2.526
  type.cavalry: 1.606
  type.chariots: 1.195
  type.elephants: 2.245
  type.legionaries: 1.56
  type.light-horse: 0.8032
  type.pike: 1.645
  type.scythed-chariots: 0.9271
  type.skirmishers: 0.384
  type.slingers: 0.3886
  type.stratiotas: 0.9125
  type.tribal-foot: 1.063
trial: {pairs: 4, battles: 8, by-points: 70.31, by-size: 78.13}
