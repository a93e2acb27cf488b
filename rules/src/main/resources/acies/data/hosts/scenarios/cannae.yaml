ruleset: hosts
title: Cannae
date: 216 BC
summary: Hannibal's thin centre gives ground while his wings close round a far larger army.
briefing: >-
  Varro has packed his legions deep to burst through the middle, so they are not in lines and have no charge die. Hannibal
  bows his Celts and Spaniards forward to take the blow, holds his Libyans back on each side, and masses his heavy horse by
  the river. A company is about 2,000 foot or 800 horse. The eight Roman legions and their allies are shown as four
  double legions, whose rear ranks, raised that year, are levies.
source: Polybius 3.107-117
table: {width: 72, depth: 48, soil: dry}
terrain:
  - {kind: river, name: Aufidus, line: [[5, 0], [3.5, 14], [5.5, 30], [4, 48]], width: 2.5}
  - {kind: steep-hill, name: Cannae, at: [68, 5], size: [9, 9]}
sides:
  a:
    name: Carthaginians
    leaders:
      - {name: Hannibal, at: [36, 10]}
      - {name: Hasdrubal, at: [14, 8]}
      - {name: Hanno, at: [60, 11]}
    units:
      - {name: Celts, type: medium-infantry, bases: 8, ranks: 2, at: [36, 16]}
      - {name: Left Spaniards, type: heavy-infantry, grade: elite, figure: peltast, bases: 2, at: [28.8, 14.5]}
      - {name: Right Spaniards, type: heavy-infantry, grade: elite, figure: peltast, bases: 2, at: [43.2, 14.5]}
      - {name: Left Libyans, type: heavy-infantry, grade: elite, bases: 4, at: [21.4, 11.5]}
      - {name: Right Libyans, type: heavy-infantry, grade: elite, bases: 4, at: [50.6, 11.5]}
      - {name: Balearic slingers, type: light-infantry, figure: slinger, bases: 4, at: [36, 19]}
      - {name: Spanish horse, type: heavy-cavalry, grade: elite, bases: 3, at: [10.8, 14], command: Hasdrubal}
      - {name: Celtic horse, type: cavalry, grade: elite, bases: 2, at: [17, 14], command: Hasdrubal}
      - {name: Hasdrubal's reserve, type: cavalry, bases: 2, at: [12, 10], command: Hasdrubal, plan: envelop}
      - {name: Numidians, type: light-cavalry, grade: elite, bases: 5, at: [62, 14], command: Hanno}
  b:
    name: Romans
    leaders:
      - {name: Varro, at: [44, 42]}
      - {name: Aemilius Paullus, at: [22, 40]}
    units:
      - {name: Right allies, type: heavy-infantry, legion: the right allies, deep: true, bases: 4, ranks: 2, at: [28.9, 34]}
      - {name: Right allied recruits, type: heavy-infantry, grade: levy, legion: the right allies, deep: true, bases: 4, ranks: 2, at: [28.9, 37.15]}
      - {name: Paullus' legions, type: heavy-infantry, legion: Paullus' legions, deep: true, bases: 4, ranks: 2, at: [33.625, 34]}
      - {name: Paullus' recruits, type: heavy-infantry, grade: levy, legion: Paullus' legions, deep: true, bases: 4, ranks: 2, at: [33.625, 37.15]}
      - {name: Varro's legions, type: heavy-infantry, legion: Varro's legions, deep: true, bases: 4, ranks: 2, at: [38.35, 34]}
      - {name: Varro's recruits, type: heavy-infantry, grade: levy, legion: Varro's legions, deep: true, bases: 4, ranks: 2, at: [38.35, 37.15]}
      - {name: Left allies, type: heavy-infantry, legion: the left allies, deep: true, bases: 4, ranks: 2, at: [43.075, 34]}
      - {name: Left allied recruits, type: heavy-infantry, grade: levy, legion: the left allies, deep: true, bases: 4, ranks: 2, at: [43.075, 37.15]}
      - {name: Velites, type: light-infantry, bases: 4, at: [36, 31]}
      - {name: Roman horse, type: cavalry, bases: 3, at: [12, 34], command: Aemilius Paullus}
      - {name: Allied horse, type: cavalry, bases: 3, at: [57, 34]}
