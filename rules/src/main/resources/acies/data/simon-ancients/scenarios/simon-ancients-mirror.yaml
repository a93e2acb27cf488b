ruleset: simon-ancients
title: Light-troop mirror
summary: The same two divisions on each side, on ground that favours neither.
briefing: >-
  For measuring bots and house rules. Each side has five units of foot, two of cavalry and four of light troops under
  two commanders, and the table is the same after a half turn.
mirror: true
terrain:
  - {kind: hill, at: [10, 19], size: [12, 8]}
  - {kind: grove, at: [66, 17], size: [8, 6]}
sides:
  a:
    name: South
    leaders:
      - {name: General, at: [42, 6]}
      - {name: Lieutenant, at: [28, 6]}
    units:
      - {name: Left horse, type: cavalry, bases: 3, at: [18, 10], command: Lieutenant}
      - {name: Levy, type: levy, bases: 3, at: [26.552, 10], command: Lieutenant}
      - {name: Spearmen, type: medium-foot, bases: 3, at: [31.276, 10], command: Lieutenant}
      - {name: Hoplites, type: heavy-foot, bases: 3, at: [36, 10], command: General}
      - {name: Guards, type: elite-foot, bases: 3, at: [40.724, 10], command: General}
      - {name: Swordsmen, type: medium-foot, bases: 3, at: [45.448, 10], command: General}
      - {name: Right horse, type: heavy-cavalry, bases: 2, at: [54, 10], command: General}
      - {name: Slingers, type: slingers, bases: 2, at: [26.5, 7.8], command: Lieutenant}
      - {name: Peltasts, type: javelinmen, bases: 3, at: [31.5, 7.8], command: Lieutenant}
      - {name: Archers, type: archers, bases: 3, at: [40.7, 7.8], command: General}
      - {name: Light horse, type: light-horse, bases: 2, at: [54, 7.2], command: General}
  b: {name: North}
