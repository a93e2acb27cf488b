ruleset: hoplite
title: A first battle
summary: Three units of hoplites and some archers see off a raid. Short, and a good place to learn the controls.
briefing: >-
  Raiders from the next valley have come to burn the harvest. Your citizens are better armed and steadier. Keep them in
  line, let the archers shoot as you close, and charge when the odds are good.
table: {width: 44, depth: 32, soil: grass}
terrain:
  - {kind: hill, at: [7, 12], size: [10, 7]}
  - {kind: wood, at: [38, 21], size: [7, 6]}
sides:
  a:
    name: Citizens
    leaders:
      - {name: Your general, character: normal, at: [22, 5.5]}
    units:
      - {name: Veterans, type: close-infantry, class: A9B, bases: 5, armoured: true, at: [30.4, 9]}
      - {name: Townsmen, type: close-infantry, class: B8B, bases: 5, armoured: true, at: [22, 9]}
      - {name: Farmers, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [13.6, 9]}
      - {name: Archers, type: open-infantry, class: B2B3, bases: 2, shield: false, weapon: foot-bow, at: [6.5, 10]}
  b:
    name: Raiders
    leaders:
      - {name: Their chief, character: normal, at: [22, 27]}
    units:
      - {name: Chief's men, type: close-infantry, class: C6C, bases: 5, armoured: true, at: [22, 23]}
      - {name: Herdsmen, type: close-infantry, class: D4C, bases: 5, at: [30.4, 23]}
      - {name: Hillmen, type: close-infantry, class: D4C, bases: 5, at: [13.6, 23]}
