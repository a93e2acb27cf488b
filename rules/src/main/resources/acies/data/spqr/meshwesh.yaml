# What each Meshwesh troop code becomes. The keys are explained in docs/files.md.
draws-a-stand: 1.5
list:
  largest-unit: 5
  leaders: [{name: General}, {name: Officer, per: 10}]
codes:
  ARC: {type: archers}
  BLV: {type: archers, grade: raw}
  PAV: {type: archers, armoured: true, guess: bowmen behind shields are taken as armoured archers}
  SKM: {type: skirmishers}
  RBL: {type: skirmishers, grade: raw}
  HRD: {type: stratiotas, grade: raw, formed: false, guess: a horde is taken as raw unformed foot}
  LFT: {type: auxilia}
  LSP: {type: stratiotas}
  RDR: {type: auxilia, grade: veteran, guess: raiders are taken as veteran auxilia}
  WBD: {type: tribal-foot}
  WRR: {type: tribal-foot}
  HFT: {type: stratiotas, armoured: true}
  EFT: {type: legionaries, grade: veteran, armoured: true}
  SPR: {type: stratiotas, grade: veteran, guess: spearmen are taken as veteran stratiotas}
  PIK: {type: pike}
  BAD: {type: cavalry, grade: raw}
  JCV: {type: cavalry}
  HBW: {type: light-horse}
  ECV: {type: cavalry, grade: veteran, armoured: true}
  KNT: {type: cavalry, armoured: true, elite: true, guess: knights are taken as elite armoured cavalry}
  CAT: {type: cataphracts, armoured: true}
  CHT: {type: chariots}
  BTX: {type: chariots, guess: crews who dismount to fight stay in their chariots}
  ELE: {type: elephants}
  ART: {type: artillery}
  WWG: {refuse: these rules have no war wagons}
words:
  - {codes: [SKM], word: sling, type: slingers}
  - {codes: [SKM], word: javelin, type: skirmishers}
  - {codes: [SKM], word: bow, type: slingers, guess: skirmishing bowmen are taken as slingers}
  - {codes: [HFT], word: legionar, type: legionaries, armoured: true}
cards:
  SC: {name: Scythed chariots, type: scythed-chariots, max: 2}
