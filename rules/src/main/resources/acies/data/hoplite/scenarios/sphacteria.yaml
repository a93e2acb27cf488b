ruleset: hoplite
title: Sphacteria
date: 425 BC
summary: Light troops wear down a Spartan garrison that can never catch them.
briefing: >-
  420 Spartan hoplites are cut off on a rocky island. Demosthenes has landed 800 hoplites, 800 archers, 800 peltasts and
  the rowers of the fleet, and has posted his light troops in bands on the heights. His hoplites are no match for
  Spartans, so he must shoot from the flanks and evade every charge. Epitadas can go for the Athenian hoplites while his
  men are fresh, or fall back on the old fort at the north end. A Spartan base stands for about 25 men, their helots
  apart, and an Athenian base for 100 or more.
source: Thucydides 4.31-39
table: {width: 52, depth: 56, soil: dry}
terrain:
  - {kind: sea, name: Ionian Sea, outline: [[0, 0], [5, 0], [3, 12], [2.5, 28], [4, 44], [7, 56], [0, 56]]}
  - {kind: sea, name: Bay of Pylos, outline: [[52, 0], [47, 0], [49, 14], [49.5, 30], [48, 44], [45, 56], [52, 56]]}
  - {kind: steep-hill, name: Western heights, at: [9.5, 27], size: [10, 18]}
  - {kind: steep-hill, name: Eastern heights, at: [42.5, 27], size: [10, 18]}
  - {kind: rough, name: Burnt scrub, at: [26, 23], size: [18, 8]}
  - {kind: hill, name: Mount Elias, at: [26, 50], size: [24, 11]}
  - {kind: fort, name: The old fort, at: [26, 51], size: [11, 5]}
sides:
  a:
    name: Athenians
    plan: skirmish
    leaders:
      - {name: Demosthenes, character: inspiring, bodyguard: open-infantry, at: [26, 7]}
    units:
      - {name: Athenian hoplites, type: close-infantry, class: C6C, bases: 4, armoured: true, plan: hold, at: [22.6, 11]}
      - {name: Allied hoplites, type: close-infantry, class: C6C, bases: 4, armoured: true, plan: hold, at: [29.4, 11]}
      - {name: West archers, type: open-infantry, class: C2C2, bases: 4, shield: false, weapon: foot-bow, at: [10, 22], facing: 45}
      - {name: East archers, type: open-infantry, class: C2C2, bases: 4, shield: false, weapon: foot-bow, at: [42, 22], facing: -45}
      - {name: Peltasts of Aenus, type: open-infantry, class: B4B2, bases: 3, weapon: javelin, changes-order: true, figure: peltast, at: [11, 32], facing: 90}
      - {name: Messenians, type: open-infantry, class: B4B2, bases: 3, weapon: javelin, changes-order: true, figure: peltast, at: [41, 32], facing: -90}
      - {name: West rowers, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: sling, at: [16, 16]}
      - {name: East rowers, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: sling, at: [36, 16]}
  b:
    name: Spartans
    leaders:
      - {name: Epitadas, character: heroic, with: Spartiates}
    units:
      - {name: Spartiates, type: close-infantry, class: A9A, bases: 5, armoured: true, at: [26, 37]}
      - {name: Hippagretas' men, type: close-infantry, class: B7B, bases: 4, armoured: true, at: [18.4, 37]}
      - {name: Styphon's men, type: close-infantry, class: B7B, bases: 4, armoured: true, at: [33.6, 37]}
      - {name: Fort guards, type: close-infantry, class: B7B, bases: 3, armoured: true, plan: hold, at: [26, 49.5]}
      - {name: West helots, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, at: [20, 42]}
      - {name: East helots, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, at: [32, 42]}
