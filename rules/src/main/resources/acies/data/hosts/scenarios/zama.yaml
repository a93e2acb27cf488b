ruleset: hosts
title: Zama
date: 202 BC
summary: Scipio's legions wear through three lines, while the cavalry decide it on the wings.
briefing: >-
  Hannibal leads with his elephants, then mercenaries, then the citizen levy, and keeps his veterans from Italy well back.
  Scipio stands in three lines, with lanes between his legions for the elephants to run down. He has much the better
  horse: if it comes back from the pursuit, the day is his. A company is about 1,500 foot, 800 horse or 20 elephants.
  The elephants were half trained, and are levies. The Carthaginian numbers are a modern guess.
source: Polybius 15.5-14
table: {width: 72, depth: 52, soil: dry}
terrain:
  - {kind: hill, at: [8, 47], size: [13, 8]}
  - {kind: rough, at: [67, 5], size: [8, 6]}
sides:
  a:
    name: Romans
    leaders:
      - {name: Scipio, at: [36, 4]}
      - {name: Laelius, at: [16, 10]}
      - {name: Masinissa, at: [57, 10]}
    units:
      - {name: Left allies, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [27.6, 15]}
      - {name: Legion V, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [33.2, 15]}
      - {name: Triarii of V, type: heavy-infantry, grade: elite, legion: Legion V, at: [33.2, 7.8]}
      - {name: Legion VI, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [38.8, 15]}
      - {name: Triarii of VI, type: heavy-infantry, grade: elite, legion: Legion VI, at: [38.8, 7.8]}
      - {name: Right allies, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [44.4, 15]}
      - {name: Velites, type: light-infantry, bases: 4, at: [36, 18]}
      - {name: Italian horse, type: cavalry, bases: 3, at: [16, 15], command: Laelius}
      - {name: Masinissa's nobles, type: cavalry, bases: 2, at: [53, 15], command: Masinissa}
      - {name: Masinissa's Numidians, type: light-cavalry, bases: 4, at: [61, 15], command: Masinissa}
  b:
    name: Carthaginians
    leaders:
      - {name: Hannibal, at: [36, 43]}
    units:
      - {name: Left elephants, type: elephants, grade: levy, bases: 2, at: [41.5, 32]}
      - {name: Right elephants, type: elephants, grade: levy, bases: 2, at: [30.5, 32]}
      - {name: Moors and Balearics, type: light-infantry, bases: 2, at: [36, 32]}
      - {name: Ligurians and Celts, type: medium-infantry, bases: 8, at: [36, 35]}
      - {name: Citizens, type: heavy-infantry, grade: levy, bases: 4, at: [31.275, 39]}
      - {name: Libyans, type: heavy-infantry, bases: 4, at: [40.725, 39]}
      - {name: Veterans of Italy, type: heavy-infantry, grade: elite, bases: 8, at: [36, 47], plan: reserve}
      - {name: Carthaginian horse, type: cavalry, bases: 3, at: [17, 36]}
      - {name: Tychaeus' Numidians, type: light-cavalry, bases: 3, at: [56, 36]}
