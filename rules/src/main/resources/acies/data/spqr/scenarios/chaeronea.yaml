ruleset: spqr
title: Chaeronea
date: 86 BC
summary: Sulla's few veterans meet the phalanx, horse and scythed chariots of Mithridates' general.
briefing: >-
  Archelaus has far the larger army, but the plain between the Cephisus and the crags of Thurium is too narrow for it,
  and much of his phalanx is made of freed slaves. Sulla has dug trenches to guard his flanks, and means to close before
  the chariots can gather speed. Plutarch gives Sulla 15,000 foot and 1,500 horse, and Archelaus several times as many.
  The bases follow players' refights of the published scenario, at roughly 900 men each; the grades are our own.
source: Plutarch, Sulla 15-19; Appian, Mithridatic Wars 41-45
table: {width: 26, depth: 18, soil: dry}
terrain:
  - {kind: river, name: Cephisus, line: [[24.6, -1], [24.2, 5], [24.8, 11], [24.4, 19]], width: 1}
  - {kind: steep-slope, name: Thurium, at: [1.2, 9], size: [5, 12]}
  - {kind: defensive-point, name: Trench, line: [[3.2, 4.9], [5.2, 4.9]], width: 0.7}
  - {kind: defensive-point, name: Trench, line: [[21.4, 4.9], [23.4, 4.9]], width: 0.7}
  - {kind: broken-ground, at: [8, 17.4], size: [7, 1.6]}
sides:
  a:
    name: Romans
    leaders:
      - {name: Sulla, quality: inspiring, with: Right legions}
      - {name: Murena, with: Left legions}
      - {name: Hortensius, with: Thracians}
    units:
      - {name: Right legions, type: legionaries, bases: 6, grade: veteran, elite: true, armoured: true, at: [18.2, 5]}
      - {name: Left legions, type: legionaries, bases: 6, grade: veteran, armoured: true, at: [12, 5]}
      - {name: Thracians, type: stratiotas, bases: 5, files: 3, at: [7.2, 5]}
      - {name: Right wing horse, type: cavalry, bases: 1, grade: veteran, at: [22.4, 5.1], plan: hold}
      - {name: Left wing horse, type: cavalry, bases: 1, grade: veteran, at: [4.2, 5.1], plan: hold}
  b:
    name: Pontics
    leaders:
      - {name: Archelaus, with: Brazen shields}
      - {name: Taxiles, temperament: cautious, with: Freed slaves}
    units:
      - {name: Scythed chariots, type: scythed-chariots, bases: 3, grade: raw, at: [14.5, 11.6]}
      - {name: Javelinmen, type: skirmishers, bases: 4, grade: raw, at: [10, 11.6]}
      - {name: Freed slaves, type: pike, bases: 12, files: 6, grade: raw, at: [14.5, 13]}
      - {name: Brazen shields, type: pike, bases: 6, files: 3, at: [9.8, 13]}
      - {name: Asian levies, type: stratiotas, bases: 6, files: 3, grade: raw, at: [19.2, 13]}
      - {name: Second line, type: stratiotas, bases: 5, grade: raw, at: [14.5, 15], plan: reserve}
      - {name: Archers, type: archers, bases: 4, grade: raw, at: [9, 15]}
      - {name: Right wing horse, type: cavalry, bases: 3, files: 2, at: [7, 13]}
      - {name: Left wing horse, type: cavalry, bases: 3, files: 2, grade: raw, at: [22, 13]}
      - {name: Scythians, type: light-horse, bases: 4, files: 2, grade: raw, at: [4.8, 13]}
