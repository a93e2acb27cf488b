ruleset: spqr
title: Mons Graupius
date: AD 83
summary: Agricola's auxiliaries climb a hillside held by the massed tribes of Caledonia.
briefing: >-
  After years of campaigning in the far north, Agricola has at last brought the Caledonians to battle. They stand in three
  lines up a slope with woods behind them, and their chariots and horsemen range over the plain below. Agricola puts his
  auxiliaries in front, keeps the legions back, and holds horse in hand against a move round his flanks.
  Tacitus gives 11,000 auxiliaries, besides the legions, against more than 30,000 Britons. The bases here follow players'
  refights of the published scenario, so each stands for 1,500 to 2,500 men.
source: Tacitus, Agricola 29-37
table: {width: 24, depth: 16}
terrain:
  - {kind: gentle-slope, name: Mons Graupius, at: [12, 13.6], size: [19, 8]}
  - {kind: wood, at: [7, 15], size: [6, 2]}
  - {kind: wood, at: [17, 15], size: [6, 2]}
  - {kind: marching-fort, name: Roman camp, at: [12, 0.9], size: [4, 1.6]}
  - {kind: broken-ground, at: [1.8, 8], size: [3, 2.4]}
sides:
  a:
    name: Romans
    leaders:
      - {name: Agricola, quality: average, temperament: steady, with: Legions}
    units:
      - {name: Batavians and Tungrians, type: auxilia, bases: 5, armoured: true, at: [12, 4.6]}
      - {name: Legions, type: legionaries, bases: 7, files: 7, armoured: true, at: [12, 2.8], plan: reserve}
      - {name: Left wing horse, type: cavalry, bases: 2, at: [7, 4.6]}
      - {name: Right wing horse, type: cavalry, bases: 1, at: [16.6, 4.6]}
      - {name: Reserve horse, type: cavalry, bases: 2, grade: veteran, at: [18.5, 2.8], plan: reserve}
      - {name: Bolt throwers, type: artillery, bases: 1, at: [15.3, 4.6], plan: hold}
  b:
    name: Caledonians
    leaders:
      - {name: Calgacus, quality: poor, temperament: rash, with: Calgacus' household}
    units:
      - {name: First line, type: tribal-foot, bases: 5, grade: raw, at: [12, 10.8], plan: hold}
      - {name: Second line, type: tribal-foot, bases: 5, grade: raw, at: [12, 12], plan: hold}
      - {name: Calgacus' household, type: tribal-foot, bases: 1, at: [12, 13.2], plan: hold}
      - {name: Chariots, type: chariots, bases: 3, grade: raw, elite: true, at: [6.8, 9.6]}
      - {name: Horsemen, type: light-horse, bases: 3, grade: raw, at: [17.5, 9.6]}
      - {name: Javelinmen, type: skirmishers, bases: 3, grade: raw, at: [12, 9.6]}
