ruleset: simon-tanks
title: The ridge
date: The far future
summary: Seven tank divisions a side, three of them with missiles, meet by a ridge, woods and a town.
briefing: >-
  Two armoured corps of equal strength run into each other in farming country. A long ridge covers the western flank:
  tanks behind it are safe from all but missiles, and only those that have climbed it can fire across. Woods and a town
  give cover elsewhere. Red starts nearer to the cover; Blue must cross open ground to reach it.
  Nothing is scaled: one model is one tank, and the divisions have 6 to 12 each, as in the author's game.
  The sizes, the Combat factors and the map are ours.
source: Wally Simon, PW Review, April 1998
terrain:
  - {kind: ridge, name: The ridge, at: [14, 25], size: [24, 7], facing: 8}
  - {kind: town, name: The town, at: [42, 16], size: [11, 7]}
  - {kind: wood, name: East wood, at: [61, 17], size: [13, 9]}
  - {kind: wood, name: North wood, at: [33, 31], size: [7, 5]}
  - {kind: wood, name: South wood, at: [29, 6], size: [11, 7]}
sides:
  a:
    name: Red
    units:
      - {name: 1st Lancers, type: gun, bases: 11, factor: 25, at: [13, 10]}
      - {name: 2nd Lancers, type: gun, bases: 12, factor: 30, at: [42, 9]}
      - {name: 3rd Lancers, type: gun, bases: 10, factor: 27, at: [52, 9]}
      - {name: 4th Lancers, type: gun, bases: 9, factor: 28, at: [62, 9]}
      - {name: 5th Rockets, type: missile, bases: 10, factor: 26, at: [8, 4.5]}
      - {name: 6th Rockets, type: missile, bases: 12, factor: 24, at: [29, 7.5]}
      - {name: 7th Rockets, type: missile, bases: 8, factor: 30, at: [57, 4.5]}
  b:
    name: Blue
    units:
      - {name: 1st Dragoons, type: gun, bases: 11, factor: 25, at: [13, 41]}
      - {name: 2nd Dragoons, type: gun, bases: 12, factor: 30, at: [42, 41]}
      - {name: 3rd Dragoons, type: gun, bases: 10, factor: 27, at: [52, 41]}
      - {name: 4th Dragoons, type: gun, bases: 9, factor: 28, at: [62, 41]}
      - {name: 5th Bombards, type: missile, bases: 10, factor: 26, at: [4.5, 44]}
      - {name: 6th Bombards, type: missile, bases: 12, factor: 24, at: [31, 44]}
      - {name: 7th Bombards, type: missile, bases: 8, factor: 30, at: [23, 44]}
