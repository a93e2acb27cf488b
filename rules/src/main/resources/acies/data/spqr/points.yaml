# Written by: acies points spqr -n 24000 --pairs 40 --battles 40 --seed 1
base: 17.45
factors:
  armoured: 1.013
  doubling: 0.9393
  elite: 1.343
  formed: 1.319
  general.quality.average: 1.006
  general.quality.inspiring: 1.029
  general.quality.poor: 0.9667
  grade.raw: 0.5902
  grade.trained: 1.068
  grade.veteran: 1.586
  type.archers: 0.4228
  type.artillery: 0.4019
  type.auxilia: 1.419
  type.cataphracts: 2.99
  type.cavalry: 1.527
  type.chariots: 1.187
  type.elephants: 2.482
  type.legionaries: 1.485
  type.light-horse: 1.227
  type.pike: 1.805
  type.scythed-chariots: 0.9742
  type.skirmishers: 0.2728
  type.slingers: 0.3756
  type.stratiotas: 0.8941
  type.tribal-foot: 1.05
trial: {pairs: 40, battles: 40, by-points: 65.56, by-size: 77.78}
