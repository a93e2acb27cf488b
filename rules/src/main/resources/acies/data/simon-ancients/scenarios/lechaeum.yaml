ruleset: simon-ancients
title: Lechaeum
date: 390 BC
summary: Iphicrates' peltasts catch a Spartan regiment on the road without its horse.
briefing: >-
  A Spartan regiment has escorted the men of Amyclae past Corinth, and is marching back to the port of Lechaeum with no
  light troops or cavalry. Iphicrates falls on it with his peltasts, while Callias draws up the Athenian hoplites at a
  distance. The Spartans charged again and again and caught no one. Their horse came up late, and the survivors made a
  last stand on a hillock before they broke.
  The 600 Spartans are twelve stands of 50, and their horse come on in bound 3. Xenophon gives no Athenian numbers, so
  those are ours. The Athenians should dash and keep their line back; the Spartans must reach that line quickly.
source: Xenophon, Hellenica 4.5
table: {soil: dry}
terrain:
  - {kind: road, name: The road to Lechaeum, line: [[0, 37], [24, 39], [48, 39], [72, 43]], width: 2}
  - {kind: hill, name: The hillock, at: [60, 36], size: [13, 9]}
  - {kind: village, name: Outskirts of Corinth, at: [10, 4], size: [14, 6]}
  - {kind: grove, at: [62, 12], size: [9, 7]}
sides:
  a:
    name: Athenians
    leaders:
      - {name: Iphicrates, at: [30, 10]}
      - {name: Callias, at: [42, 10]}
    units:
      - {name: Left hoplites, type: heavy-foot, bases: 3, at: [28.914, 13], plan: hold, command: Iphicrates}
      - {name: Centre hoplites, type: heavy-foot, bases: 3, at: [33.638, 13], plan: hold, command: Iphicrates}
      - {name: Callias' hoplites, type: heavy-foot, bases: 3, at: [38.362, 13], plan: hold, command: Callias}
      - {name: Right hoplites, type: heavy-foot, bases: 3, at: [43.086, 13], plan: hold, command: Callias}
      - {name: Iphicrates' peltasts, type: javelinmen, bases: 4, control: 80, at: [25, 17], command: Iphicrates}
      - {name: Thracian peltasts, type: javelinmen, bases: 4, control: 80, at: [32.5, 17], command: Iphicrates}
      - {name: Island peltasts, type: javelinmen, bases: 3, at: [39.5, 17], command: Callias}
      - {name: Young peltasts, type: javelinmen, bases: 3, at: [46, 17], command: Callias}
  b:
    name: Spartans
    leaders:
      - {name: The polemarch, at: [36, 41]}
      - {name: The hipparmost, at: [9, 42], arrives: 3}
    units:
      - {name: First company, type: elite-foot, bases: 3, morale: 90, at: [28.914, 38], command: The polemarch}
      - {name: Second company, type: elite-foot, bases: 3, morale: 90, at: [33.638, 38], command: The polemarch}
      - {name: Third company, type: elite-foot, bases: 3, morale: 90, at: [38.362, 38], command: The polemarch}
      - {name: Fourth company, type: elite-foot, bases: 3, morale: 90, at: [43.086, 38], command: The polemarch}
      - {name: Spartan horse, type: cavalry, bases: 2, at: [9, 38], facing: 150, arrives: 3, command: The hipparmost}
