ruleset: spqr
title: Pharsalus
date: 48 BC
summary: Caesar's veterans attack twice their number, with a hidden fourth line to meet Pompey's horse.
briefing: >-
  Pompey rests his right on the Enipeus and masses his horse on the left, to ride round Caesar's flank while his legions
  stand still. Caesar sees it, and draws cohorts from his third line to wait behind his own few horsemen.
  Caesar gives himself 22,000 foot and 1,000 horse, and Pompey 45,000 and 7,000. A base here stands for about 1,400 of
  Caesar's foot, 2,000 of Pompey's, who stood deeper, or 1,000 horse.
source: Caesar, Civil War 3.84-99
table: {width: 26, depth: 18, soil: dry}
terrain:
  - {kind: river, name: Enipeus, line: [[2.6, -1], [3, 6], [2.5, 12], [3, 19]], width: 1}
  - {kind: gentle-slope, at: [25.5, 15], size: [4, 8]}
  - {kind: marching-fort, name: Pompey's camp, at: [12, 17], size: [4, 1.6]}
sides:
  a:
    name: Caesarians
    leaders:
      - {name: Caesar, quality: inspiring, with: Tenth legion}
      - {name: Antony, with: Left wing}
      - {name: Domitius Calvinus, with: Centre}
    units:
      - {name: Left wing, type: legionaries, bases: 4, grade: veteran, armoured: true, at: [6, 6]}
      - {name: Centre, type: legionaries, bases: 4, grade: veteran, armoured: true, at: [10.1, 6]}
      - {name: Tenth legion, type: legionaries, bases: 3, grade: veteran, elite: true, armoured: true, at: [13.7, 6]}
      - {name: Third line, type: legionaries, bases: 3, armoured: true, at: [10, 4.4]}
      - {name: Fourth line, type: legionaries, bases: 2, grade: veteran, elite: true, armoured: true, at: [17, 4.6], facing: 20, plan: reserve}
      - {name: Gallic and German horse, type: cavalry, bases: 1, grade: veteran, at: [16.4, 6], plan: refuse}
      - {name: Antesignani, type: skirmishers, bases: 1, grade: veteran, at: [17.8, 6], plan: hold}
  b:
    name: Pompeians
    plan: hold
    leaders:
      - {name: Pompey, with: First and Third}
      - {name: Labienus, temperament: rash, with: Allied horse}
      - {name: Scipio, temperament: cautious, with: Syrian legions}
    units:
      - {name: Cilicians and Spaniards, type: legionaries, bases: 8, files: 4, armoured: true, at: [6, 11]}
      - {name: Syrian legions, type: legionaries, bases: 8, files: 4, armoured: true, at: [10.1, 11]}
      - {name: First and Third, type: legionaries, bases: 6, files: 3, grade: veteran, armoured: true, at: [13.7, 11]}
      - {name: Allied horse, type: cavalry, bases: 7, files: 4, grade: raw, at: [17.8, 11], plan: advance}
      - {name: Archers, type: archers, bases: 1, at: [20.6, 11.5], plan: advance}
      - {name: Slingers, type: slingers, bases: 2, at: [22.3, 11.5], plan: advance}
