# Written by: acies points spqr -n 3600 --pairs 40 --battles 40 --seed 1
base: 18.03
factors:
  armoured: 0.9893
  doubling: 0.9774
  elite: 1.371
  formed: 1.249
  general.quality.average: 1.009
  general.quality.inspiring: 1.03
  general.quality.poor: 0.9623
  grade.raw: 0.6103
  grade.trained: 1.049
  grade.veteran: 1.562
  type.archers: 0.51
  type.artillery: 0.4065
  type.auxilia: 1.396
  type.cataphracts: 2.723
  type.cavalry: 1.411
  type.chariots: 1.051
  type.elephants: 2.236
  type.legionaries: 1.393
  type.light-horse: 1.134
  type.pike: 1.708
  type.scythed-chariots: 1.064
  type.skirmishers: 0.3592
  type.slingers: 0.4486
  type.stratiotas: 0.859
  type.tribal-foot: 0.9629
trial: {pairs: 40, battles: 40, by-points: 62.97, by-size: 76.69}
