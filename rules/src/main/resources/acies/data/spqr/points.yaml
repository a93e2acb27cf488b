# Written by: acies points spqr -n 3600 --pairs 40 --battles 40 --seed 1
base: 16.7
factors:
  armoured: 0.974
  doubling: 0.9893
  elite: 1.414
  formed: 1.328
  general.quality.average: 0.9938
  general.quality.inspiring: 1.041
  general.quality.poor: 0.9663
  grade.raw: 0.5664
  grade.trained: 1.086
  grade.veteran: 1.626
  type.archers: 0.4708
  type.artillery: 0.3615
  type.auxilia: 1.34
  type.cataphracts: 2.838
  type.cavalry: 1.482
  type.chariots: 1.109
  type.elephants: 2.457
  type.legionaries: 1.4
  type.light-horse: 1.182
  type.pike: 1.635
  type.scythed-chariots: 1.01
  type.skirmishers: 0.3274
  type.slingers: 0.5021
  type.stratiotas: 0.8874
  type.tribal-foot: 0.9585
trial: {pairs: 40, battles: 40, by-points: 65.28, by-size: 76.78}
