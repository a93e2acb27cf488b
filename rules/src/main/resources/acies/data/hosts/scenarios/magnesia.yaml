ruleset: hosts
title: Magnesia
date: 190 BC
summary: Legions against pikes, cataphracts, elephants and scythed chariots.
briefing: >-
  The Romans rest their left on the river and put nearly all their horse and light troops on the right, under Eumenes.
  Facing him are Antiochus' scythed chariots: a hit from any missile makes one bolt, as likely as not into its own wing.
  The king leads his cataphracts and guards along the river, where there is little to stop him. A company is about 1,400
  Roman or allied foot, 2,000 of the king's foot, 1,000 horse or 25 elephants; most of his light troops are left out.
source: Livy 37.38-44
table: {width: 76, depth: 48, soil: dry}
terrain:
  - {kind: river, name: Phrygius, line: [[6, 0], [4, 16], [6, 32], [3, 48]], width: 2.5}
  - {kind: camp, name: Roman camp, at: [18, 2.5], size: [8, 4]}
  - {kind: rough, at: [71, 42], size: [8, 7]}
sides:
  a:
    name: Romans and Pergamenes
    leaders:
      - {name: Lucius Scipio, at: [28, 6]}
      - {name: Eumenes, at: [52, 9]}
    units:
      - {name: Left allies, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [19, 14]}
      - {name: First legion, type: heavy-infantry, special: legion, grade: elite, bases: 4, ranks: 2, at: [24, 14]}
      - {name: Second legion, type: heavy-infantry, special: legion, grade: elite, bases: 4, ranks: 2, at: [29, 14]}
      - {name: Right allies, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [34, 14]}
      - {name: Achaean peltasts, type: medium-infantry, figure: peltast, bases: 3, at: [40.5, 14], command: Eumenes}
      - {name: Velites, type: light-infantry, bases: 3, at: [28, 17]}
      - {name: Cretan archers, type: archers, bases: 2, at: [50, 18], command: Eumenes}
      - {name: Roman horse, type: cavalry, bases: 2, at: [48, 13], command: Eumenes}
      - {name: Pergamene horse, type: heavy-cavalry, grade: elite, bases: 2, at: [54, 13], command: Eumenes}
      - {name: River guard, type: cavalry, at: [12, 13], plan: hold}
      - {name: African elephants, type: elephants, at: [38, 6], plan: reserve}
  b:
    name: Seleucids
    leaders:
      - {name: Antiochus, at: [18, 39]}
      - {name: Seleucus, at: [48, 41]}
    units:
      - {name: Agema, type: heavy-cavalry, grade: elite, at: [10.5, 34]}
      - {name: Right cataphracts, type: heavy-cavalry, special: cataphract, bases: 3, at: [15.5, 34]}
      - {name: Right Galatians, type: medium-infantry, bases: 1, at: [20.6, 34]}
      - {name: Right elephants, type: elephants, at: [23.2, 34]}
      - {name: Phalanx, type: heavy-infantry, figure: pike, bases: 8, ranks: 2, at: [29.4, 34]}
      - {name: Left elephants, type: elephants, at: [35.6, 34]}
      - {name: Left Galatians, type: medium-infantry, bases: 2, at: [39.5, 34], command: Seleucus}
      - {name: Cappadocians, type: medium-infantry, figure: peltast, bases: 2, at: [44.4, 34], command: Seleucus}
      - {name: Left cataphracts, type: heavy-cavalry, special: cataphract, bases: 3, at: [50.6, 34], command: Seleucus}
      - {name: Galatian horse, type: cavalry, bases: 2, at: [57, 34], command: Seleucus}
      - {name: Scythed chariots, type: scythed-chariots, bases: 3, at: [50.6, 31], command: Seleucus, plan: refuse}
      - {name: Mysian archers, type: archers, grade: levy, bases: 2, at: [62.5, 35], command: Seleucus}
      - {name: Dahae, type: light-cavalry, figure: horse-archer, at: [12, 31]}
      - {name: Skirmishers, type: light-infantry, grade: levy, bases: 3, at: [29.4, 31]}
