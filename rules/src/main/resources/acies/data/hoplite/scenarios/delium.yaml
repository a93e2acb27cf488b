ruleset: hoplite
title: Delium
date: 424 BC
summary: Two equal phalanxes meet over a hill, and the Thebans stand 25 deep.
briefing: >-
  An Athenian army on its way home is overtaken by the Boeotians, who form up behind a hill and come over it. Each side has
  about 7,000 hoplites. The Athenians stand 8 deep along their whole front, while Pagondas masses his Thebans 25 deep on
  the right. Watercourses keep the horse and light troops on both wings out of the fight, but two Boeotian squadrons are
  riding round the hill and will appear on the left in turn 3. Each right wing is likely to win, so the day goes to the
  one that turns in first. A hoplite base stands for about 250 men, and most of the 10,000 Boeotian light troops are left
  out. Rear ranks count in this battle.
source: Thucydides 4.89-101
rules:
  switches: {deep-files: true}
table: {width: 64, depth: 44, soil: dry}
terrain:
  - {kind: hill, name: The hill, at: [32, 12], size: [34, 12]}
  - {kind: stream, name: West watercourse, line: [[7, 44], [8.5, 32], [7, 22], [2, 14], [0, 13]], width: 2}
  - {kind: stream, name: East watercourse, line: [[57, 44], [55.5, 32], [57, 22], [62, 14], [64, 13]], width: 2}
  - {kind: grove, at: [3, 38], size: [5, 8]}
sides:
  a:
    name: Boeotians
    leaders:
      - {name: Pagondas, character: inspiring, with: Thebans}
    units:
      - {name: Thebans, type: close-infantry, class: B7C, bases: 10, files: 5, armoured: true, at: [44.6, 13]}
      - {name: Men of Haliartus, type: close-infantry, class: C6C, bases: 6, files: 5, armoured: true, at: [36.2, 13]}
      - {name: Men of Tanagra, type: close-infantry, class: C6C, bases: 5, armoured: true, at: [27.8, 13]}
      - {name: Thespians, type: close-infantry, class: B6C, bases: 5, armoured: true, at: [19.4, 13]}
      - {name: Boeotian horse, type: close-cavalry, class: B3C, bases: 2, armoured: true, shield: false, plan: hold, at: [53, 11]}
      - {name: Peltasts, type: normal-infantry, class: C4C2, bases: 2, weapon: javelin, changes-order: true, plan: hold, at: [12, 12]}
      - {name: Light troops, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, plan: hold, at: [58, 9]}
      - {name: Two squadrons, type: close-cavalry, class: B3B, bases: 3, armoured: true, shield: false, arrives: 3, at: [11, 4]}
  b:
    name: Athenians
    leaders:
      - {name: Hippocrates, character: normal, at: [28, 36]}
    units:
      - {name: Right-wing tribes, type: close-infantry, class: B7C, bases: 7, files: 5, armoured: true, at: [19.4, 31]}
      - {name: Centre tribes, type: close-infantry, class: B6C, bases: 7, files: 5, armoured: true, at: [27.8, 31]}
      - {name: Metics, type: close-infantry, class: D5C, bases: 7, files: 5, armoured: true, at: [36.2, 31]}
      - {name: Left-wing tribes, type: close-infantry, class: C6C, bases: 7, files: 5, armoured: true, at: [44.6, 31]}
      - {name: Right-wing horse, type: close-cavalry, class: C2C, bases: 2, armoured: true, shield: false, plan: hold, at: [12.3, 33]}
      - {name: Left-wing horse, type: close-cavalry, class: C2C, bases: 2, armoured: true, shield: false, plan: hold, at: [51.7, 33]}
