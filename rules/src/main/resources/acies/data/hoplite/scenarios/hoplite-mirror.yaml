ruleset: hoplite
title: Two cities
summary: The same army on both sides, on ground that favours neither.
briefing: >-
  Two cities settle a border quarrel. Each has five units of hoplites with the best on the right, peltasts, archers,
  slingers and a little horse, and the ground looks the same from either edge. Use it to learn the rules, or to measure a
  house rule or a computer player.
mirror: true
table: {soil: dry}
terrain:
  - {kind: hill, at: [8, 14], size: [12, 8]}
  - {kind: grove, at: [66, 22], size: [8, 7]}
sides:
  a:
    name: Argives
    leaders:
      - {name: Polemarch, character: normal, at: [36, 8]}
    units:
      - {name: Picked men, type: close-infantry, class: A8B, bases: 5, armoured: true, at: [52.8, 12]}
      - {name: Citizens, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [44.4, 12]}
      - {name: Farmers, type: close-infantry, class: C6C, bases: 5, armoured: true, at: [36, 12]}
      - {name: Allies, type: close-infantry, class: C6C, bases: 5, armoured: true, at: [27.6, 12]}
      - {name: Mercenaries, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [19.2, 12]}
      - {name: Peltasts, type: normal-infantry, class: B4B2, bases: 3, weapon: javelin, changes-order: true, at: [12, 12]}
      - {name: Archers, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow, at: [28, 15]}
      - {name: Slingers, type: open-infantry, class: C1C2, bases: 2, shield: false, weapon: sling, at: [44, 15]}
      - {name: Horsemen, type: close-cavalry, class: C2C, bases: 3, armoured: true, shield: false, at: [60.5, 12]}
      - {name: Scouts, type: open-cavalry, class: C1C1, bases: 2, shield: false, weapon: javelin, at: [5, 10]}
  b:
    name: Sicyonians
