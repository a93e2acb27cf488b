ruleset: hoplite
title: Leuctra
date: 371 BC
summary: A Theban column fifty deep goes straight for the Spartan king.
briefing: >-
  King Cleombrotus has about 11,000 men, 12 deep, with the 700 Spartiates in the place of honour on the right and allies
  who have no heart for the fight. Epaminondas has about 6,000. He masses the Thebans 50 deep on his left, opposite the
  king, sends his better horse ahead, and holds his right back. He must break the Spartans before their allies can bring
  their numbers to bear. A base stands for about 250 Boeotians or 330 of the king's army. Rear ranks count in this battle.
source: Xenophon, Hellenica 6.4; totals from Diodorus 15 and Plutarch, Pelopidas
rules:
  switches: {deep-files: true}
table: {width: 64, depth: 44, soil: grass}
terrain:
  - {kind: hill, name: Boeotian camp, at: [40, 1], size: [26, 7]}
  - {kind: hill, name: Spartan camp, at: [30, 43], size: [30, 7]}
  - {kind: buildings, name: Leuctra, at: [57, 41], size: [6, 4]}
sides:
  a:
    name: Boeotians
    leaders:
      - {name: Epaminondas, character: heroic-inspiring, with: Thebans}
    units:
      - {name: Thebans, type: close-infantry, class: B8B, bases: 12, files: 4, armoured: true, at: [20.5, 16]}
      - {name: Sacred Band, type: close-infantry, class: A8A, bases: 4, armoured: true, at: [13.6, 16]}
      - {name: Theban horse, type: close-cavalry, class: B4B, bases: 3, armoured: true, shield: false, at: [6.5, 18]}
      - {name: Men of Tanagra, type: close-infantry, class: C6C, bases: 4, armoured: true, plan: refuse, at: [28, 12]}
      - {name: Men of Coronea, type: close-infantry, class: C6C, bases: 4, armoured: true, plan: refuse, at: [35.5, 9]}
      - {name: Light troops, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: javelin, at: [44, 10]}
  b:
    name: Spartans
    leaders:
      - {name: Cleombrotus, character: heroic, with: Spartiates}
    units:
      - {name: Spartiates, type: close-infantry, class: A9A, bases: 6, files: 4, armoured: true, at: [20.5, 29]}
      - {name: Perioikoi, type: close-infantry, class: B8B, bases: 5, files: 4, armoured: true, at: [13.6, 29]}
      - {name: Spartan horse, type: close-cavalry, class: D1D, bases: 3, shield: false, at: [6.5, 27]}
      - {name: Arcadians, type: close-infantry, class: C6C, bases: 6, files: 5, armoured: true, plan: hold, at: [28.2, 30]}
      - {name: Corinthians, type: close-infantry, class: D5C, bases: 6, files: 5, armoured: true, plan: hold, at: [36.6, 30]}
      - {name: Achaeans, type: close-infantry, class: D5D, bases: 6, files: 5, armoured: true, plan: hold, at: [45, 30]}
      - {name: Phocian peltasts, type: normal-infantry, class: C4C1, bases: 3, weapon: javelin, changes-order: true, plan: hold, at: [52.5, 30]}
