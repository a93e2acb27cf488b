# What each Meshwesh troop code becomes. The keys are explained in docs/files.md.
list:
  leaders: [{name: General}, {name: Commander, per: 11}]
codes:
  ARC: {type: archers, bases: 4}
  BLV: {type: archers, bases: 2}
  PAV: {type: medium-foot, bases: 3, guess: "formed troops cannot shoot here, so bowmen behind shields are taken as medium foot"}
  SKM: {type: javelinmen, bases: 3}
  RBL: {type: javelinmen, bases: 2}
  HRD: {type: levy, bases: 4}
  LFT: {type: javelinmen, bases: 4}
  LSP: {type: medium-foot, bases: 3}
  RDR: {type: medium-foot, bases: 3}
  WBD: {type: medium-foot, bases: 4}
  WRR: {type: medium-foot, bases: 4}
  HFT: {type: heavy-foot, bases: 3}
  EFT: {type: elite-foot, bases: 3}
  SPR: {type: heavy-foot, bases: 3}
  PIK: {type: heavy-foot, bases: 4}
  BAD: {type: cavalry, bases: 2}
  JCV: {type: cavalry, bases: 3}
  HBW: {type: horse-archers, bases: 3}
  ECV: {type: heavy-cavalry, bases: 2}
  KNT: {type: heavy-cavalry, bases: 3}
  CAT: {type: heavy-cavalry, bases: 3}
  CHT: {type: cavalry, bases: 3, guess: chariots are taken as cavalry}
  BTX: {type: cavalry, bases: 2, guess: chariots are taken as cavalry}
  ELE: {type: heavy-cavalry, bases: 2, guess: elephants are taken as heavy cavalry}
  ART: {refuse: these rules have no artillery}
  WWG: {refuse: these rules have no war wagons}
words:
  - {codes: [SKM], word: sling, type: slingers, bases: 3}
  - {codes: [SKM], word: bow, type: archers, bases: 3}
  - {codes: [SKM], word: archer, type: archers, bases: 3}
  - {codes: [SKM], word: javelin, type: javelinmen, bases: 3}
  - {codes: [JCV], word: light, type: light-horse, bases: 3}
