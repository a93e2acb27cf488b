ruleset: hosts
title: Mirror battle
summary: The same mixed army on each side, on ground that favours neither.
briefing: >-
  Each side has a legion in two lines, a deep block of spearmen, auxiliaries, archers, a light screen, elephants, scythed
  chariots and horse on both wings: 31 companies. Use it to compare players, bots and house rules.
mirror: true
terrain:
  - {kind: wood, at: [6, 28], size: [9, 7]}
  - {kind: hill, at: [55, 6], size: [14, 8]}
sides:
  a:
    name: South
    leaders:
      - {name: General, at: [36, 5]}
    units:
      - {name: Legion, type: heavy-infantry, special: legion, bases: 6, ranks: 2, at: [39.6, 10]}
      - {name: Spearmen, type: heavy-infantry, bases: 6, ranks: 2, at: [32.2, 10]}
      - {name: Auxiliaries, type: medium-infantry, bases: 3, at: [24.8, 10]}
      - {name: Archers, type: archers, bases: 2, at: [45.8, 10]}
      - {name: Javelinmen, type: light-infantry, bases: 4, at: [36, 12.5]}
      - {name: Elephants, type: elephants, at: [49.8, 10]}
      - {name: Scythed chariots, type: scythed-chariots, at: [25, 12.5]}
      - {name: Cataphracts, type: heavy-cavalry, special: cataphract, grade: elite, bases: 2, at: [54, 10]}
      - {name: Cavalry, type: cavalry, bases: 2, at: [18, 10]}
      - {name: Horse guards, type: heavy-cavalry, bases: 2, at: [19, 6]}
      - {name: Light horse, type: light-cavalry, bases: 2, at: [60, 10]}
  b:
    name: North
