# Distances are in base widths (BW). A base is one BW wide and half a BW deep.
table:
  origin: ours
  unit: {value: BW, origin: printed}
  unit-mm: {value: 60, origin: printed, text: the width of a base}
  width: 30
  depth: 20
  deployment: 0.25
  army: {value: 20, origin: inferred, text: bases in the standard army}

# role: light and light-horse are the light troops, horse and light-horse are mounted, and artillery never attacks.
# terrain-shaken: the levels that bad going gives. unwieldy: fares worse when taken in flank.
# expendable: removed after its first close combat, and never a loss. formed: what a unit is unless its army says otherwise.
troops:
  origin: ours
  legionaries:
    {text: Legionaries, figure: legion, role: line, move: 1, range: 0, ranged-attack: 0, ranged-defence: 3,
     close-attack: 3, close-defence: {value: 3, origin: printed},
     terrain-shaken: 1, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  pike:
    {text: Pike, figure: pike, role: line, move: 1, range: 0, ranged-attack: 0, ranged-defence: 3,
     close-attack: 3, close-defence: 4,
     terrain-shaken: 2, formed: true, must-pursue: false, unwieldy: true, expendable: false}
  auxilia:
    {text: Auxilia, figure: spear, role: line, move: 1.5, range: 0, ranged-attack: 0, ranged-defence: 3,
     close-attack: 2, close-defence: 3,
     terrain-shaken: 0, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  stratiotas:
    {text: Stratiotas, figure: peltast, role: line, move: 1, range: 0, ranged-attack: 0, ranged-defence: 3,
     close-attack: 2, close-defence: 2,
     terrain-shaken: 1, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  tribal-foot:
    {text: Tribal foot, figure: warband, role: line, move: 1.5, range: 0, ranged-attack: 0, ranged-defence: 2,
     close-attack: {value: 3, origin: printed}, close-defence: 2,
     terrain-shaken: 1, formed: false, must-pursue: {value: true, origin: inferred}, unwieldy: false, expendable: false}
  archers:
    {text: Archers, figure: archer, role: missile, move: 1, range: 3, ranged-attack: {value: 4, origin: printed},
     ranged-defence: 2, close-attack: 0, close-defence: 1,
     terrain-shaken: 1, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  slingers:
    {text: Slingers, figure: slinger, role: light, move: 2, range: 3, ranged-attack: 2, ranged-defence: 3,
     close-attack: 0, close-defence: 0,
     terrain-shaken: 0, formed: false, must-pursue: false, unwieldy: false, expendable: false}
  skirmishers:
    {text: Skirmishers, figure: javelin, role: light, move: 2, range: {value: 2, origin: inferred}, ranged-attack: 2,
     ranged-defence: 3, close-attack: 0, close-defence: 0,
     terrain-shaken: 0, formed: false, must-pursue: false, unwieldy: false, expendable: false}
  artillery:
    {text: Artillery, figure: artillery, role: artillery, move: 0.5, range: 8, ranged-attack: 3, ranged-defence: 2,
     close-attack: 0, close-defence: 0,
     terrain-shaken: 1, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  cavalry:
    {text: Cavalry, figure: cavalry, role: horse, move: 3, range: 0, ranged-attack: 0, ranged-defence: 3,
     close-attack: 3, close-defence: 2,
     terrain-shaken: 2, formed: true, must-pursue: {value: true, origin: inferred}, unwieldy: false, expendable: false}
  cataphracts:
    {text: Cataphracts, figure: cataphract, role: horse, move: 2, range: 0, ranged-attack: 0, ranged-defence: 4,
     close-attack: 4, close-defence: 3,
     terrain-shaken: 2, formed: true, must-pursue: false, unwieldy: false, expendable: false}
  light-horse:
    {text: Light horse, figure: horse-archer, role: light-horse, move: 4, range: 4, ranged-attack: 5,
     ranged-defence: {value: 2, origin: printed}, close-attack: 1, close-defence: 1,
     terrain-shaken: 0, formed: false, must-pursue: {value: true, origin: inferred}, unwieldy: false, expendable: false}
  chariots:
    {text: Chariots, figure: chariot, role: horse, move: 3, range: 1, ranged-attack: 1, ranged-defence: 2,
     close-attack: 2, close-defence: 1,
     terrain-shaken: 2, formed: false, must-pursue: false, unwieldy: false, expendable: false}
  scythed-chariots:
    {text: Scythed chariots, figure: scythed-chariot, role: horse, move: 3, range: 0, ranged-attack: 0,
     ranged-defence: 1, close-attack: 4, close-defence: 0,
     terrain-shaken: 2, formed: true, must-pursue: false, unwieldy: false, expendable: true}
  elephants:
    {text: Elephants, figure: elephant, role: horse, move: 2, range: 0, ranged-attack: 0, ranged-defence: 2,
     close-attack: 4, close-defence: 3,
     terrain-shaken: 2, formed: true, must-pursue: false, unwieldy: false, expendable: false}

tempo:
  origin: inferred
  bases-per-point: {value: 4, text: for the army's bases}
  officer-points: {value: 1, origin: ours, text: an officer's own tempo points}
  command-range: {value: 6, origin: ours, text: how far an officer's orders reach}
  cautious-reserve: {value: 1, origin: printed, text: kept back by a cautious officer for each shaken base of his}
  modifiers:
    origin: ours
    poor: {value: -1, text: poor general}
    inspiring: {value: 1, text: inspiring general}
    general-lost: {value: -1, text: the general is lost}
    worried: {value: -1, text: the army is worried or worse}

order-cost:
  origin: ours
  modifiers:
    formed-frontage: {value: 1, origin: printed, text: bases of frontage}
    unformed-frontage: {value: 1, text: bases of unformed frontage}
    formed-group: {value: -2, origin: printed, text: a formed group}
    officer: {value: -2, origin: printed, text: a general or officer with it}
    unformed-rank: {value: 1, text: unformed ranks after the first}
  least: {value: 1, text: the least that an order costs}
  without-tempo: {value: 2, text: multiplied for the player without the tempo}

movement:
  origin: ours
  advance-share: {value: 0.5, text: the share of its move that a group on Advance must go}
  turn-about: {value: 0.5, text: the share of its move that turning about takes}
  skirmish-step: {value: 1, origin: printed, text: the free step of troops on Skirmish}
  bad-going: {value: 2, text: what bad going multiplies a distance by}
  march-multiple: {value: 2, text: a march move as a multiple of the ordinary move}
  march-clearance: {value: 4, text: how far a march move keeps from the enemy}
  column-bonus: {value: 1, text: added to the move of a march column}
  road-multiple: {value: 2, text: the move of a column on a road as a multiple of its own}
  reform-clearance: {value: 2, text: how far from the enemy a group must be to change formation}
  leader: {value: 3, text: the move of a general or officer}

ranged-combat:
  origin: ours
  arc: {value: 45, text: degrees outward from each front corner}
  modifiers:
    extra: {value: -1, origin: inferred, text: bases in the exchange beyond two}
    shaken: {value: -1, text: shaken levels}
    armoured: {value: 1, text: armoured}
    cover: {value: 2, text: in cover}
  # By the shooter's margin. A cell is none, halt, recoil or rout, with any shaken levels after a hyphen.
  outcomes:
    text: the shooter's margin
    -1 or less: {value: none, origin: printed}
    0-1: none
    2: halt
    3: {value: recoil-1, origin: printed}
    4: recoil-1
    5: {value: halt-1, origin: printed}
    6: halt-1
    7+: halt-2
  bans: {}

charge:
  origin: ours
  range:
    origin: printed
    foot: {value: 2, text: the charge range of foot}
    mounted: {value: 3, text: the charge range of mounted troops}
  modifiers:
    veteran: {value: 1, text: veteran}
    elite: {value: 1, text: elite and unshaken}
    raw: {value: -1, text: raw}
  # By the charger's margin. A cell is falters, goes-in or shakes.
  outcomes:
    text: the charger's margin
    -4 or less: falters
    -3 to 3: goes-in
    4+: shakes
  halts-short: {value: 0.5, text: how far short a charge that falters halts}
  hopeless-shaken: {value: 1, origin: printed, text: shaken levels that a charge costs in a hopeless army}
  bans: {}

close-combat:
  origin: ours
  modifiers:
    charging: {value: 2, origin: printed, text: charging into contact}
    veteran: {value: 1, origin: printed, text: veteran}
    elite: {value: 1, origin: printed, text: elite and unshaken}
    raw: {value: -1, origin: printed, text: raw}
    unformed: {value: -1, origin: printed, text: unformed in the first round}
    shaken: {value: -1, text: shaken levels}
    uphill: {value: 1, text: uphill}
    leader: {value: 1, text: a general or officer with it}
    following-up: {value: 1, text: following up}
    flanked: {value: -2, text: attacked in flank or rear}
    flanked-unwieldy: {value: -3, text: pikes attacked in flank or rear}
    column: {value: -2, text: in march column}
    armoured: {value: 0, text: armoured}
  # By the winner's margin. A cell is hold, recoils or routs, with any shaken levels after a hyphen.
  outcomes:
    text: the winner's margin
    0-1: {value: hold, origin: printed}
    2: {value: recoils-1, origin: printed}
    3: recoils-1
    4-5: {value: recoils-2, origin: printed}
    6+: routs
  support-saves: {value: 2, text: the margin by which a supporter saves the main attacker}

giving-ground:
  origin: inferred
  routs-at: {value: 3, text: the shaken level at which a base routs}
  recoil: {value: 0.5, text: the length of a recoil}
  cannot-recoil: {value: 1, origin: ours, text: shaken levels for a base that cannot recoil}
  follow-up: {value: 0.5, origin: ours, text: how far a winner may follow up}
  rout-foot: {value: 2, text: how far routing foot run each turn}
  rout-mounted: {value: 3, text: how far routing mounted troops run each turn}
  after-pursuit: {value: 2, text: terrain shaken levels left by a pursuit}

leader-lost:
  origin: ours
  lost-on: {value: 2, text: a leader whose base routs is lost on this or less}

rally:
  origin: ours
  cost: {value: 1, text: tempo points for each attempt}
  need: {value: 4, text: the total that rallies a base}
  modifiers:
    veteran: {value: 1, text: veteran}
    raw: {value: -1, text: raw}
    leader: {value: 1, text: a general or officer with it}

army-morale:
  origin: ours
  light-share: {value: 0.5, text: what a light base counts for}
  modifiers:
    general-lost: {value: 10, text: the general is lost}
  # By the percentage lost. A cell is confident, worried, hopeless or broken.
  levels:
    text: per cent of the army routed or lost
    14 or less: confident
    15-29: worried
    30-44: hopeless
    45+: broken
  breaks-on: {value: 2, text: a hopeless army breaks on this or less}
  nightfall: {value: 24, text: the last turn}

dispute:
  origin: printed
  first-side-on: {value: 3, text: the first side has its way on this or less}

# rough: bad going. defence: added to the factor of a base that holds it.
terrain:
  origin: ours
  gentle-slope: {text: Gentle slope, look: hill, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1, defence: 0}
  steep-slope: {text: Steep slope, look: steep-hill, rough: true, cover: false, blocks-sight: true, impassable: false, height: 2, defence: 0}
  wood: {text: Wood, look: wood, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0, defence: 0}
  broken-ground: {text: Broken ground, look: rough, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0, defence: 0}
  marsh: {text: Marsh, look: marsh, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0, defence: 0}
  stream: {text: Stream, look: stream, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0, defence: 0}
  river: {text: River, look: river, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0, defence: 0}
  ford: {text: Ford, look: ford, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0, defence: 0}
  village: {text: Village, look: village, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0, defence: 0}
  road: {text: Road, look: road, rough: false, cover: false, blocks-sight: false, impassable: false, height: 0, defence: 0}
  defensive-point:
    {text: Defensive point, look: trench, rough: false, cover: false, blocks-sight: false, impassable: false, height: 0,
     defence: {value: 1, origin: inferred}}
  marching-fort:
    {text: Marching fort, look: fort, rough: false, cover: false, blocks-sight: false, impassable: false, height: 0,
     defence: {value: 2, origin: inferred}}
  hill-fort:
    {text: Hill fort, look: fort, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1,
     defence: {value: 2, origin: inferred}}

regions:
  origin: ours
  italy:
    {text: Italy, soil: grass, across: [open, open, road, road, stream, river],
     sectors: [open, open, open, open, open, open, gentle-slope, gentle-slope, steep-slope, wood, village, broken-ground]}
  gaul-and-britain:
    {text: Gaul and Britain, soil: grass, across: [open, open, open, road, stream, river],
     sectors: [open, open, open, open, open, gentle-slope, gentle-slope, wood, wood, marsh, village, hill-fort]}
  germany:
    {text: Germany, soil: grass, across: [open, open, open, stream, stream, river],
     sectors: [open, open, open, open, gentle-slope, wood, wood, wood, wood, marsh, marsh, marching-fort]}
  spain:
    {text: Spain, soil: dry, across: [open, open, open, road, stream, river],
     sectors: [open, open, open, open, gentle-slope, gentle-slope, steep-slope, steep-slope, broken-ground, broken-ground, wood, hill-fort]}
  africa:
    {text: Africa, soil: dry, across: [open, open, open, open, road, stream],
     sectors: [open, open, open, open, open, open, open, gentle-slope, gentle-slope, broken-ground, village, defensive-point]}
  steppe:
    {text: Steppe, soil: grass, across: [open, open, open, open, stream, river],
     sectors: [open, open, open, open, open, open, open, open, open, gentle-slope, gentle-slope, marsh]}
  desert:
    {text: Desert, soil: sand, across: [open, open, open, open, road, stream],
     sectors: [open, open, open, open, open, open, open, open, open, gentle-slope, gentle-slope, broken-ground]}
  anatolia:
    {text: Anatolia, soil: dry, across: [open, open, open, road, stream, river],
     sectors: [open, open, open, open, open, gentle-slope, gentle-slope, steep-slope, steep-slope, broken-ground, wood, village]}

rulings:
  ranged-outcomes:
    value: printed
    options: [printed, exchanged]
    origin: printed
    text: whether shooting that shakes a base halts and recoils it as the example has it, or the other way round

switches:
  origin: ours
  lapse-on-halt: {value: true, text: a base that is halted drops from Advance to Hold}
  lapse-on-shaking: {value: true, text: a base that is shaken drops from Advance to Hold}
  lapse-after-combat: {value: true, text: a base whose close combat has ended drops from Advance to Hold}
