ruleset: spqr
title: Benchmark, 30 bases a side
summary: Two like armies of 30 bases, for measuring speed.
briefing: >-
  Each side has 15 bases of heavy foot, 6 of missile troops and 9 of horse, in eight groups. The armies start 8 BW apart,
  on ground that is the same from either side.
mirror: true
terrain:
  - {kind: gentle-slope, at: [8, 8], size: [6, 4]}
  - {kind: wood, at: [28, 9], size: [3, 3]}
sides:
  a:
    name: Red
    leaders:
      - {name: General, with: Legion}
      - {name: Legate, with: Auxilia}
    units:
      - {name: Legion, type: legionaries, bases: 8, files: 4, armoured: true, at: [15, 5]}
      - {name: Auxilia, type: auxilia, bases: 4, at: [10.8, 5]}
      - {name: Warband, type: tribal-foot, bases: 3, at: [18.7, 5]}
      - {name: Archers, type: archers, bases: 3, at: [22, 5]}
      - {name: Skirmishers, type: skirmishers, bases: 3, at: [15, 6]}
      - {name: Cavalry, type: cavalry, bases: 4, files: 2, at: [7.4, 5]}
      - {name: Cataphracts, type: cataphracts, bases: 2, armoured: true, at: [24.8, 5]}
      - {name: Light horse, type: light-horse, bases: 3, at: [4.5, 6]}
  b: {name: Blue}
