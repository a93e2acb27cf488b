ruleset: hoplite
title: Cunaxa
date: 401 BC
summary: Ten thousand Greeks cannot be beaten, but the prince who hired them can be killed.
briefing: >-
  Cyrus has marched on Babylon to take his brother's throne. His 10,400 hoplites and 2,500 peltasts stand by the Euphrates,
  his Asiatic troops on the left, and he himself in the centre with 600 armoured horse. The King's line is so much longer
  that its centre, with 6,000 guard horse, lies beyond Cyrus' left. The Greeks will sweep away whatever faces them, but if
  Cyrus is killed or captured his side has lost, and he will not leave the front line. A Greek base stands for about 650
  men. The King's host is scaled only to overlap the rebels as it did, and his scythed chariots, which did no harm, are
  left out.
source: Xenophon, Anabasis 1.7-10
table: {width: 84, depth: 48, soil: sand}
terrain:
  - {kind: river, name: Euphrates, line: [[3, 0], [2, 12], [3, 26], [2, 38], [3, 48]], width: 5}
  - {kind: buildings, name: Cunaxa, at: [14, 3], size: [6, 4]}
  - {kind: hill, at: [26, 3], size: [12, 6]}
sides:
  a:
    name: The King's army
    traits: {people: persian}
    leaders:
      - {name: Artaxerxes, character: normal, bodyguard: close-cavalry, at: [52, 9]}
    units:
      - {name: Tissaphernes' horse, type: close-cavalry, class: B3B, bases: 3, armoured: true, shield: false, at: [9.5, 13]}
      - {name: Wicker-shield foot, type: normal-infantry, class: D4D, bases: 5, figure: spear, plan: hold, at: [18, 13]}
      - {name: Egyptians, type: close-infantry, class: C5C, bases: 5, figure: spear, plan: hold, at: [26.4, 13]}
      - {name: Babylonians, type: normal-infantry, class: D4D, bases: 5, figure: spear, plan: hold, at: [34.8, 13]}
      - {name: Archers, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow, at: [30, 16]}
      - {name: Artagerses' guards, type: close-cavalry, class: B3B, bases: 4, armoured: true, shield: false, at: [46, 14]}
      - {name: The King's kinsmen, type: close-cavalry, class: A3B, bases: 4, armoured: true, shield: false, at: [54.5, 14]}
      - {name: Persian foot, type: normal-infantry, class: B5B, bases: 5, armoured: true, figure: spear, at: [63, 13]}
      - {name: Medes, type: normal-infantry, class: C5C, bases: 5, figure: spear, at: [71.4, 13]}
      - {name: Horse archers, type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: horse-bow, at: [79, 14]}
  b:
    name: Cyrus' army
    traits: {people: persian, falls-with-general: true}
    leaders:
      - {name: Cyrus, character: heroic, bodyguard: close-cavalry, with: Cyrus' companions}
    units:
      - {name: Paphlagonians, type: open-cavalry, class: C2C1, bases: 2, shield: false, weapon: javelin, at: [8.5, 38]}
      - {name: Greek peltasts, type: normal-infantry, class: B4B2, bases: 4, weapon: javelin, changes-order: true, at: [9.8, 35]}
      - {name: Clearchus' hoplites, type: close-infantry, class: B8B, bases: 6, armoured: true, at: [18.2, 35]}
      - {name: Proxenus' hoplites, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [27.4, 35]}
      - {name: Meno's hoplites, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [35.8, 35]}
      - {name: Cyrus' companions, type: close-cavalry, class: X4B, bases: 3, armoured: true, horse-armour: true, shield: false, at: [45, 35]}
      - {name: Lydians, type: normal-infantry, class: D4D, bases: 5, figure: spear, at: [53.5, 35]}
      - {name: Phrygians, type: normal-infantry, class: D4D, bases: 4, figure: spear, at: [61.2, 35]}
      - {name: Ariaeus' horse, type: close-cavalry, class: C2C, bases: 2, armoured: true, shield: false, at: [67.5, 35]}
