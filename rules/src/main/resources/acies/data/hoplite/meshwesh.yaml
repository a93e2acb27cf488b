# What each Meshwesh troop code becomes. The keys are explained in docs/files.md.
list:
  leaders: [{name: General}]
codes:
  ARC: {type: normal-infantry, class: C3C2, bases: 3, shield: false, weapon: foot-bow}
  BLV: {type: normal-infantry, class: D2D1, bases: 3, shield: false, weapon: foot-bow}
  PAV: {type: normal-infantry, class: B5B1, bases: 3, armoured: true, weapon: foot-bow}
  SKM: {type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: javelin}
  RBL: {type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin}
  HRD: {type: normal-infantry, class: D3D, bases: 4, figure: spear}
  LFT: {type: normal-infantry, class: C4C2, bases: 3, weapon: javelin, changes-order: true}
  LSP: {type: normal-infantry, class: C5C, bases: 3, figure: spear}
  RDR: {type: normal-infantry, class: B6C, bases: 3, figure: warband}
  WBD: {type: normal-infantry, class: Y6D, bases: 3, figure: warband}
  WRR: {type: close-infantry, class: Y6D, bases: 4, figure: warband}
  HFT: {type: close-infantry, class: C6C, bases: 4, armoured: true}
  EFT: {type: close-infantry, class: A8A, bases: 4, armoured: true}
  SPR: {type: close-infantry, class: B7B, bases: 4, armoured: true}
  PIK: {type: close-infantry, class: B7B, bases: 4, figure: pike}
  BAD: {type: close-cavalry, class: D1C, bases: 2, shield: false}
  JCV: {type: close-cavalry, class: C2C, bases: 2, armoured: true, shield: false}
  HBW: {type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: horse-bow}
  ECV: {type: close-cavalry, class: B3B, bases: 2, armoured: true, shield: false}
  KNT: {type: close-cavalry, class: A4B, bases: 2, armoured: true, shield: false}
  CAT: {type: close-cavalry, class: B4B, bases: 2, armoured: true, shield: false, horse-armour: true}
  CHT: {type: close-cavalry, class: B3C, bases: 2, shield: false, figure: chariot, guess: chariots fight as close-order horse}
  BTX: {type: close-cavalry, class: C2D, bases: 2, figure: chariot, guess: chariots fight as close-order horse}
  ELE: {refuse: these rules have no elephants}
  ART: {refuse: these rules have no artillery}
  WWG: {refuse: these rules have no war wagons}
words:
  - {codes: [SKM], word: sling, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: sling}
  - {codes: [SKM], word: bow, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow}
  - {codes: [SKM], word: archer, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: foot-bow}
  - {codes: [SKM], word: javelin, type: open-infantry, class: C2C2, bases: 2, shield: false, weapon: javelin}
