ruleset: hoplite
title: Cunaxa
date: 401 BC
summary: Ten thousand Greeks cannot be beaten, but the prince who hired them can be killed.
briefing: >-
  Cyrus has marched on Babylon to take his brother's throne. His 10,400 hoplites and 2,500 peltasts stand by the Euphrates,
  his Asiatic troops on the left, and he himself in the centre with 600 armoured horse. The King's line is so much longer
  that its centre, with 6,000 guard horse, lies beyond Cyrus' left. The Greeks will sweep away whatever faces them, but if
  Cyrus is killed or captured his side has lost, and he will not leave the front line. A Greek base stands for about 700
  men. The King's host is scaled only to overlap the rebels as it did, and his scythed chariots, which did no harm, are
  left out.
source: Xenophon, Anabasis 1.7-10
table: {width: 90, depth: 48, soil: sand}
terrain:
  - {kind: river, name: Euphrates, line: [[3, 0], [2, 12], [3, 26], [2, 38], [3, 48]], width: 5}
  - {kind: buildings, name: Cunaxa, at: [14, 3], size: [6, 4]}
  - {kind: hill, at: [26, 3], size: [12, 6]}
sides:
  a:
    name: The King's army
    traits: {people: persian}
    leaders:
      - {name: Artaxerxes, character: normal, bodyguard: close-cavalry, at: [54, 12]}
    units:
      - {name: Tissaphernes' horse, type: close-cavalry, class: B3B, bases: 4, armoured: true, shield: false, plan: hold, at: [10, 10]}
      - {name: Wicker-shield foot, type: normal-infantry, class: D4D, bases: 4, figure: spear, plan: hold, at: [18, 10]}
      - {name: Egyptians, type: close-infantry, class: C5C, bases: 5, figure: spear, plan: hold, at: [25.6, 10]}
      - {name: Babylonians, type: normal-infantry, class: C4D, bases: 5, figure: spear, plan: hold, at: [34, 10]}
      - {name: Archers, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow, at: [22, 13]}
      - {name: Chaldaean archers, type: open-infantry, class: D1D2, bases: 2, shield: false, weapon: foot-bow, at: [32, 13]}
      - {name: Artagerses' guards, type: close-cavalry, class: B4B, bases: 5, armoured: true, shield: false, at: [46, 16]}
      - {name: The King's kinsmen, type: close-cavalry, class: A4B, bases: 5, armoured: true, shield: false, at: [56.5, 16]}
      - {name: Persian foot, type: normal-infantry, class: B6B, bases: 6, armoured: true, figure: spear, at: [66.8, 17]}
      - {name: Medes, type: normal-infantry, class: B5B, bases: 6, armoured: true, figure: spear, at: [76.8, 17]}
      - {name: Second line, type: normal-infantry, class: B5C, bases: 6, armoured: true, figure: spear, at: [50, 7]}
      - {name: Horse archers, type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: horse-bow, at: [85, 17]}
  b:
    name: Cyrus' army
    traits: {people: persian, falls-with-general: true}
    leaders:
      - {name: Cyrus, character: heroic, bodyguard: close-cavalry, with: Cyrus' companions}
    units:
      - {name: Paphlagonians, type: open-cavalry, class: C2C1, bases: 2, shield: false, weapon: javelin, at: [8.5, 40]}
      - {name: Greek peltasts, type: normal-infantry, class: B4B2, bases: 3, weapon: javelin, changes-order: true, at: [10.5, 37]}
      - {name: Clearchus' hoplites, type: close-infantry, class: B8B, bases: 5, armoured: true, at: [17.4, 37]}
      - {name: Proxenus' hoplites, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [25.8, 37]}
      - {name: Meno's hoplites, type: close-infantry, class: B7B, bases: 5, armoured: true, at: [34.2, 37]}
      - {name: Cyrus' companions, type: close-cavalry, class: X4B, bases: 3, armoured: true, horse-armour: true, shield: false, at: [45, 36]}
      - {name: Lydians, type: normal-infantry, class: D4D, bases: 6, figure: spear, at: [54, 36]}
      - {name: Phrygians, type: normal-infantry, class: D4D, bases: 6, figure: spear, at: [64, 36]}
      - {name: Mysians, type: normal-infantry, class: D3D, bases: 6, figure: peltast, at: [59, 41]}
      - {name: Ariaeus' horse, type: close-cavalry, class: C2C, bases: 3, armoured: true, shield: false, at: [72.5, 36]}
