ruleset: spqr
title: Carrhae
date: 53 BC
summary: Crassus' legions stand in a square on open sand, under the arrows of Surena's horsemen.
briefing: >-
  Crassus has marched seven legions into the Mesopotamian plain, and formed them in a hollow square. Surena has a quarter
  of his numbers, but all of them mounted, and a camel train of spare arrows. The Romans must come to grips or be shot
  to pieces. A Parthian base here stands for about 450 horse archers or 200 cataphracts. The Romans, packed too close to
  use their numbers, have a base for about 2,000 legionaries, 1,000 horse or 2,000 light foot.
source: Plutarch, Crassus 20-31
table: {width: 30, depth: 22, soil: sand}
terrain:
  - {kind: stream, name: Balissus, line: [[-1, 19.5], [8, 20.4], [18, 19.8], [31, 20.8]], width: 0.5}
sides:
  a:
    name: Parthians
    leaders:
      - {name: Surena, quality: inspiring, with: Cataphracts}
      - {name: Sillaces, with: Left wing}
    units:
      - {name: Cataphracts, type: cataphracts, bases: 5, grade: veteran, armoured: true, at: [15, 2.5], plan: reserve}
      - {name: Centre, type: light-horse, bases: 4, grade: veteran, at: [15, 6]}
      - {name: Left centre, type: light-horse, bases: 3, at: [10.5, 6]}
      - {name: Right centre, type: light-horse, bases: 3, at: [19.5, 6]}
      - {name: Left wing, type: light-horse, bases: 4, grade: veteran, at: [5.5, 10], facing: 65}
      - {name: Right wing, type: light-horse, bases: 4, grade: veteran, at: [24.5, 10], facing: 295}
  b:
    name: Romans
    plan: hold
    leaders:
      - {name: Crassus, quality: poor, with: Front face}
      - {name: Publius Crassus, temperament: rash, with: Gallic horse}
      - {name: Cassius, temperament: cautious, with: Right face}
    units:
      - {name: Front face, type: legionaries, bases: 4, armoured: true, at: [15, 12]}
      - {name: Right face, type: legionaries, bases: 3, armoured: true, at: [12.4, 14], facing: 270}
      - {name: Left face, type: legionaries, bases: 3, armoured: true, at: [17.6, 14], facing: 90}
      - {name: Rear face, type: legionaries, bases: 4, armoured: true, at: [15, 16], facing: 0}
      - {name: Gallic horse, type: cavalry, bases: 2, grade: veteran, at: [19.2, 12], plan: advance, command: Publius Crassus}
      - {name: Syrian horse, type: cavalry, bases: 2, at: [10.8, 12]}
      - {name: Light foot, type: archers, bases: 2, at: [15, 11]}
