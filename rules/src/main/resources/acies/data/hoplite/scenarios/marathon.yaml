ruleset: hoplite
title: Marathon
date: 490 BC
summary: Athens' hoplites cross the plain to throw a Persian army back into the sea.
briefing: >-
  A Persian army has landed a day's march from Athens. Miltiades has 10,000 hoplites, a tenth of them from Plataea, and
  neither horse nor archers. To match the enemy's front he has thinned his centre and kept his wings strong. Datis has
  perhaps 25,000 men, with the Persians and Sacae in the centre and subject levies on the wings. The Greeks should close
  quickly, break the wings and turn inward before their own centre gives way. The Persians must shoot while they can and
  win in the middle. A base stands for about 400 hoplites or 800 of the Persian army.
source: Herodotus 6.95-117; Nepos, Miltiades 5. The size of the Persian army is a modern guess.
table: {width: 64, depth: 44, soil: dry}
terrain:
  - {kind: sea, name: Bay of Marathon, outline: [[59, 0], [58, 10], [58.5, 22], [57.5, 33], [55, 44], [64, 44], [64, 0]]}
  - {kind: steep-hill, name: Mount Agrieliki, at: [2, 9], size: [11, 18]}
  - {kind: steep-hill, name: Kotroni, at: [2, 32], size: [10, 15]}
  - {kind: grove, name: Grove of Heracles, at: [46, 3.5], size: [10, 5]}
  - {kind: marsh, name: The Great Marsh, at: [46, 41.5], size: [16, 5]}
sides:
  a:
    name: Athenians
    leaders:
      - {name: Miltiades, character: inspiring, at: [32, 10]}
    units:
      - {name: Plataeans, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [13.2, 13]}
      - {name: Men of Erechtheis, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [21.6, 13]}
      - {name: Men of Leontis, type: close-infantry, class: B6C, bases: 3, armoured: true, at: [29, 13]}
      - {name: Men of Antiochis, type: close-infantry, class: B6C, bases: 3, armoured: true, at: [35, 13]}
      - {name: Men of Oineis, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [42.4, 13]}
      - {name: Men of Aiantis, type: close-infantry, class: B8C, bases: 5, armoured: true, at: [50.8, 13]}
  b:
    name: Persians
    plan: hold
    traits: {people: persian}
    leaders:
      - {name: Datis, character: normal, bodyguard: close-cavalry, at: [32, 35]}
    units:
      - {name: Ionian levies, type: normal-infantry, class: C4C, bases: 5, figure: spear, at: [13.2, 31]}
      - {name: Medes, type: normal-infantry, class: C5C, bases: 5, armoured: true, figure: spear, at: [21.6, 31]}
      - {name: Persians, type: close-infantry, class: B7B, bases: 4, armoured: true, figure: spear, plan: advance, at: [29, 31]}
      - {name: Sacae, type: normal-infantry, class: B6B, bases: 3, armoured: true, figure: warband, plan: advance, at: [35, 31]}
      - {name: Cissians, type: normal-infantry, class: C5C, bases: 5, armoured: true, figure: spear, at: [42.4, 31]}
      - {name: Marines, type: normal-infantry, class: C4C, bases: 5, figure: spear, at: [50.8, 31]}
      - {name: Persian archers, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow, at: [22, 28.5]}
      - {name: Levy archers, type: open-infantry, class: D1D2, bases: 2, shield: false, weapon: foot-bow, at: [42, 28.5]}
