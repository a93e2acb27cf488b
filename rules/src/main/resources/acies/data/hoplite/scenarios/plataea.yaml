ruleset: hoplite
title: Plataea
date: 479 BC
summary: A night march has split the Greek army, and Mardonius crosses the Asopus to catch it.
briefing: >-
  The Greeks tried to draw back in the dark, and dawn finds them in three parts: Spartans and Tegeans on the right,
  Athenians on the left, and the centre far to the rear by the town. Mardonius takes it for a flight and leads his
  Persians at the Spartans, with the Medes, Bactrians, Indians and Sacae straggling after and his Greek allies facing the
  Athenians. The Greek wings must hold until the centre comes up. The Persians have the only horse, and should strike
  before it does. A Greek base stands for about 1,100 of the 38,700 hoplites. The Persian army is cut down far more, to
  the troops that came into action.
source: Herodotus 9.25-70
table: {width: 84, depth: 52, soil: dry}
terrain:
  - {kind: stream, name: Asopus, line: [[0, 41], [16, 42.5], [34, 41], [52, 43], [68, 42], [84, 44]], width: 1.4}
  - {kind: fort, name: The stockade, at: [64, 48.5], size: [14, 5]}
  - {kind: hill, name: Asopus ridge, at: [42, 27], size: [16, 8]}
  - {kind: hill, name: Demeter's hill, at: [65, 12], size: [30, 12]}
  - {kind: buildings, name: Plataea, at: [20, 2.5], size: [8, 4]}
  - {kind: steep-hill, name: Cithaeron, at: [72, 0], size: [28, 7]}
sides:
  a:
    name: Greeks
    leaders:
      - {name: Pausanias, character: normal, at: [65, 11]}
    units:
      - {name: Spartiates, type: close-infantry, class: A9A, bases: 5, armoured: true, plan: hold, at: [72.5, 15]}
      - {name: Perioikoi, type: close-infantry, class: B7B, bases: 5, armoured: true, plan: hold, at: [64.1, 15]}
      - {name: Tegeans, type: close-infantry, class: B7C, bases: 3, armoured: true, at: [57.2, 15]}
      - {name: Helots, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, at: [79, 17]}
      - {name: Athenians, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [12, 18]}
      - {name: Athenians and Plataeans, type: close-infantry, class: B7C, bases: 4, armoured: true, at: [19.6, 18]}
      - {name: Athenian archers, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow, at: [25.5, 19]}
      - {name: Corinthians, type: close-infantry, class: C6C, bases: 5, armoured: true, at: [42, 4]}
      - {name: Megarians, type: close-infantry, class: C6C, bases: 4, armoured: true, at: [34.4, 4]}
      - {name: Sicyonians, type: close-infantry, class: C6C, bases: 4, armoured: true, arrives: 3, at: [38, 1.6]}
  b:
    name: Persians
    traits: {people: persian}
    leaders:
      - {name: Mardonius, character: heroic, bodyguard: close-cavalry, with: Guards}
    units:
      - {name: Guards, type: close-infantry, class: A7B, bases: 4, armoured: true, figure: spear, at: [64, 35]}
      - {name: Persians, type: normal-infantry, class: B6B, bases: 5, armoured: true, figure: spear, at: [71.6, 35]}
      - {name: Medes, type: normal-infantry, class: B6C, bases: 5, armoured: true, figure: spear, at: [56.4, 35]}
      - {name: Persian archers, type: open-infantry, class: B2B2, bases: 2, shield: false, weapon: foot-bow, at: [68, 32]}
      - {name: Persian horse, type: close-cavalry, class: B3B, bases: 3, armoured: true, shield: false, at: [80, 37]}
      - {name: Bactrians, type: normal-infantry, class: C5C, bases: 5, armoured: true, figure: spear, at: [46, 38]}
      - {name: Indians, type: normal-infantry, class: C5C, bases: 4, figure: spear, at: [38.3, 38]}
      - {name: Sacae, type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: horse-bow, at: [30, 37]}
      - {name: Thebans, type: close-infantry, class: B7C, bases: 5, armoured: true, at: [12, 37]}
      - {name: Locrians and Malians, type: close-infantry, class: D6C, bases: 4, armoured: true, at: [19.6, 37]}
      - {name: Theban horse, type: close-cavalry, class: B3C, bases: 2, armoured: true, shield: false, at: [4, 37]}
