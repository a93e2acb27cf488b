ruleset: hosts
title: Telamon
date: 225 BC
summary: A Celtic army, caught between two consuls, fights back to back.
briefing: >-
  The Celts are going home with their plunder, Aemilius at their heels, when Atilius lands ahead of them and seizes a hill
  above the road. They form two fronts, Gaesatae and Insubres to the south and Taurisci and Boii to the north, and send
  their horse against the hill. They are barbarians: fierce in a charge, but never rallied, so let the javelins work first.
  A company is about 2,000 foot or 1,000 Roman horse. The Celts' 20,000 horse and chariots are cut to six companies, since
  Polybius has them beaten by far fewer, and each legion is shown as four companies so that it can form two lines.
source: Polybius 2.23-31
table: {width: 66, depth: 60}
terrain:
  - {kind: hill, name: The hill above the road, at: [54, 37], size: [16, 13]}
  - {kind: road, name: The coast road, line: [[28, 0], [30, 30], [27, 60]], width: 1.2}
  - {kind: sea, name: Tyrrhenian Sea, outline: [[0, 0], [5, 0], [7, 20], [4, 42], [6, 60], [0, 60]]}
  - {kind: wood, at: [59, 8], size: [10, 8]}
sides:
  a:
    name: Romans
    leaders:
      - {name: Aemilius Papus, at: [29, 3]}
      - {name: Atilius Regulus, at: [42, 54], facing: 180}
    units:
      - {name: Legion I, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [26.6, 9]}
      - {name: Legion II, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [31.4, 9]}
      - {name: Aemilius' left allies, type: heavy-infantry, bases: 4, ranks: 2, at: [21.8, 9]}
      - {name: Aemilius' right allies, type: heavy-infantry, bases: 4, ranks: 2, at: [36.2, 9]}
      - {name: Aemilius' velites, type: light-infantry, bases: 3, at: [29, 12]}
      - {name: Aemilius' horse, type: cavalry, bases: 2, at: [48, 14]}
      - {name: Legion III, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [26.6, 52], facing: 180}
      - {name: Legion IV, type: heavy-infantry, special: legion, bases: 4, ranks: 2, at: [31.4, 52], facing: 180}
      - {name: Atilius' right allies, type: heavy-infantry, bases: 4, ranks: 2, at: [21.8, 52], facing: 180}
      - {name: Atilius' left allies, type: heavy-infantry, bases: 4, ranks: 2, at: [36.2, 52], facing: 180}
      - {name: Atilius' velites, type: light-infantry, bases: 3, at: [29, 49], facing: 180}
      - {name: Atilius' horse, type: cavalry, bases: 2, at: [54, 39], facing: 180, plan: hold}
  b:
    name: Celts
    traits: {barbarian: true}
    leaders:
      - {name: Concolitanus, at: [27, 31]}
      - {name: Aneroestes, at: [41, 31]}
    units:
      - {name: Gaesatae, type: medium-infantry, grade: elite, bases: 8, ranks: 2, at: [33.8, 26]}
      - {name: Insubres, type: medium-infantry, bases: 8, ranks: 2, at: [24.2, 26]}
      - {name: Taurisci, type: medium-infantry, bases: 6, ranks: 2, at: [25.4, 35], facing: 0}
      - {name: Boii, type: medium-infantry, bases: 6, ranks: 2, at: [32.6, 35], facing: 0}
      - {name: Chariots, type: chariots, bases: 2, at: [15, 26]}
      - {name: Celtic horse, type: cavalry, bases: 4, ranks: 2, at: [51, 27], facing: 0}
