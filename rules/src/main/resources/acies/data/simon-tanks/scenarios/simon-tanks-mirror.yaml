ruleset: simon-tanks
title: Tank mirror
summary: The same seven divisions on each side, on ground that favours neither.
briefing: >-
  For measuring bots and house rules. Each side has four gun divisions and three with missiles, and the table is the
  same after a half turn.
mirror: true
terrain:
  - {kind: ridge, at: [12, 20], size: [18, 7]}
  - {kind: wood, at: [54, 16], size: [11, 8]}
  - {kind: town, at: [33, 17], size: [8, 5]}
sides:
  a:
    name: Red
    units:
      - {name: 1st Lancers, type: gun, bases: 11, factor: 25, at: [12, 9]}
      - {name: 2nd Lancers, type: gun, bases: 12, factor: 26, at: [28, 9]}
      - {name: 3rd Lancers, type: gun, bases: 9, factor: 30, at: [44, 9]}
      - {name: 4th Lancers, type: gun, bases: 10, factor: 28, at: [60, 9]}
      - {name: 5th Rockets, type: missile, bases: 10, factor: 25, at: [19, 4.5]}
      - {name: 6th Rockets, type: missile, bases: 8, factor: 28, at: [36, 4.5]}
      - {name: 7th Rockets, type: missile, bases: 11, factor: 22, at: [53, 4.5]}
  b: {name: Blue}
