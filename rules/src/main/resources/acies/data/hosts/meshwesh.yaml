# What each Meshwesh troop code becomes. The keys are explained in docs/files.md.
list:
  leaders: [{name: General}, {name: Officer, per: 10}]
codes:
  ARC: {type: archers, bases: 2}
  BLV: {type: archers, grade: levy, bases: 3}
  PAV: {type: archers, grade: elite, bases: 3, guess: bowmen behind shields are taken as elite archers}
  SKM: {type: light-infantry, bases: 2}
  RBL: {type: light-infantry, grade: levy, bases: 2}
  HRD: {type: medium-infantry, grade: levy, bases: 4, ranks: 2, figure: spear}
  LFT: {type: medium-infantry, bases: 3, figure: peltast}
  LSP: {type: medium-infantry, bases: 3, figure: spear}
  RDR: {type: medium-infantry, grade: elite, bases: 2, guess: raiders are taken as elite medium infantry}
  WBD: {type: medium-infantry, bases: 4, ranks: 2}
  WRR: {type: medium-infantry, bases: 4, ranks: 2}
  HFT: {type: heavy-infantry, bases: 4, ranks: 2}
  EFT: {type: heavy-infantry, grade: elite, bases: 4, ranks: 2}
  SPR: {type: heavy-infantry, bases: 4, ranks: 2}
  PIK: {type: heavy-infantry, bases: 4, ranks: 2, figure: pike}
  BAD: {type: cavalry, grade: levy, bases: 2}
  JCV: {type: cavalry, bases: 2}
  HBW: {type: light-cavalry, bases: 2, figure: horse-archer}
  ECV: {type: cavalry, grade: elite, bases: 2}
  KNT: {type: heavy-cavalry, bases: 2}
  CAT: {type: heavy-cavalry, special: cataphract, bases: 2}
  CHT: {type: chariots, bases: 2}
  BTX: {type: chariots, bases: 2, guess: crews who dismount to fight stay in their chariots}
  ELE: {type: elephants, bases: 2}
  ART: {type: artillery}
  WWG: {refuse: these rules have no war wagons}
words:
  - {codes: [ARC, PAV], word: crossbow, type: crossbows, bases: 2}
  - {codes: [HFT], word: legionar, type: heavy-infantry, special: legion, bases: 4, ranks: 2}
  - {codes: [EFT], word: legionar, type: heavy-infantry, special: legion, grade: elite, bases: 4, ranks: 2}
cards:
  SC: {name: Scythed chariots, type: scythed-chariots, bases: 2, max: 1}
