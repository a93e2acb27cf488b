ruleset: spqr
title: Benchmark, 100 bases a side
summary: Two like armies of 100 bases, for measuring speed.
briefing: >-
  Each side has 50 bases of heavy foot, 20 of missile troops and 30 of horse, in eighteen groups. The armies start 8 BW
  apart, on ground that is the same from either side.
mirror: true
table: {width: 72, depth: 24}
terrain:
  - {kind: gentle-slope, at: [24, 10], size: [7, 4]}
  - {kind: gentle-slope, at: [58, 9], size: [6, 4]}
  - {kind: wood, at: [69, 10], size: [4, 3]}
  - {kind: broken-ground, at: [42, 10.5], size: [2.5, 1.5]}
  - {kind: village, at: [30, 2], size: [2.5, 2]}
sides:
  a:
    name: Red
    leaders:
      - {name: General, with: Legion 1}
      - {name: First legate, with: Legion 2}
      - {name: Second legate, with: Legion 3}
      - {name: First prefect, with: Left auxilia}
      - {name: Second prefect, with: Right auxilia}
    units:
      - {name: Legion 1, type: legionaries, bases: 10, files: 5, armoured: true, at: [36, 7]}
      - {name: Legion 2, type: legionaries, bases: 10, files: 5, armoured: true, at: [30.8, 7]}
      - {name: Legion 3, type: legionaries, bases: 10, files: 5, armoured: true, at: [41.2, 7]}
      - {name: Left auxilia, type: auxilia, bases: 5, files: 5, at: [25.6, 7]}
      - {name: Left warband, type: tribal-foot, bases: 5, files: 5, at: [20.4, 7]}
      - {name: Left archers, type: archers, bases: 4, files: 4, at: [15.7, 7]}
      - {name: Left cavalry, type: cavalry, bases: 6, files: 3, at: [12, 7]}
      - {name: Left cataphracts, type: cataphracts, bases: 4, files: 2, armoured: true, at: [9.2, 7]}
      - {name: Left light horse, type: light-horse, bases: 5, files: 3, at: [6.2, 8]}
      - {name: Left skirmishers, type: skirmishers, bases: 4, files: 4, at: [30.8, 8]}
      - {name: Right auxilia, type: auxilia, bases: 5, files: 5, at: [46.4, 7]}
      - {name: Right warband, type: tribal-foot, bases: 5, files: 5, at: [51.6, 7]}
      - {name: Right archers, type: archers, bases: 4, files: 4, at: [56.3, 7]}
      - {name: Right cavalry, type: cavalry, bases: 6, files: 3, at: [60, 7]}
      - {name: Right cataphracts, type: cataphracts, bases: 4, files: 2, armoured: true, at: [62.8, 7]}
      - {name: Right light horse, type: light-horse, bases: 5, files: 3, at: [65.8, 8]}
      - {name: Right skirmishers, type: skirmishers, bases: 4, files: 4, at: [41.2, 8]}
      - {name: Slingers, type: slingers, bases: 4, files: 4, at: [36, 8]}
  b: {name: Blue}
