ruleset: spqr
title: Civil war
summary: Two like Roman armies of 20 bases, on even ground.
briefing: >-
  Both sides have the same standard army, and the ground is the same from either side. Only the generals differ, so this
  is the battle for learning the game and for trying a house rule.
mirror: true
terrain:
  - {kind: gentle-slope, at: [9, 7.5], size: [6, 3.5]}
  - {kind: wood, at: [26.5, 8], size: [4, 3]}
sides:
  a:
    name: Red
    leaders:
      - {name: Governor, with: Legion}
      - {name: Legate, with: Left cohorts}
    units:
      - {name: Legion, type: legionaries, bases: 6, armoured: true, at: [15, 4.5]}
      - {name: Left cohorts, type: auxilia, bases: 3, armoured: true, at: [10.3, 4.5]}
      - {name: Right cohorts, type: auxilia, bases: 3, armoured: true, at: [19.7, 4.5]}
      - {name: Slingers, type: slingers, bases: 2, at: [13, 5.5]}
      - {name: Archers, type: archers, bases: 2, at: [17, 3.4]}
      - {name: Left ala, type: cavalry, bases: 2, at: [7.3, 4.5]}
      - {name: Right ala, type: cavalry, bases: 2, at: [22.7, 4.5]}
  b: {name: Blue}
