# The light-troop game. Its dice, hits and Survivability sheets are in simon/common.yaml, and are inferred for this game.
origin: inferred

table: {origin: ours, unit: in, unit-mm: 25.4, width: 72, depth: 48, deployment: 0.25, army: 11}

# Troops with a weapon are light troops. The depth is that of a stand, in millimetres.
troops:
  origin: ours
  archers: {text: Archers, level: 1, weapon: bow, mounted: false, heavy: false, figure: archer, depth: 25}
  slingers: {text: Slingers, level: 1, weapon: sling, mounted: false, heavy: false, figure: slinger, depth: 25}
  javelinmen: {text: Javelinmen, level: 1, weapon: javelin, mounted: false, heavy: false, figure: peltast, depth: 25}
  light-horse: {text: Light horse, level: 1, weapon: javelin, mounted: true, heavy: false, figure: light-horse, depth: 35}
  horse-archers: {text: Horse archers, level: 1, weapon: bow, mounted: true, heavy: false, figure: horse-archer, depth: 35}
  levy: {text: Levy, level: 2, weapon: none, mounted: false, heavy: false, figure: spear, depth: 30}
  medium-foot: {text: Medium foot, level: 3, weapon: none, mounted: false, heavy: false, figure: warband, depth: 30}
  heavy-foot: {text: Heavy foot, level: 4, weapon: none, mounted: false, heavy: true, figure: hoplite, depth: 30}
  elite-foot: {text: Elite foot, level: 5, weapon: none, mounted: false, heavy: true, figure: hoplite, depth: 30}
  cavalry: {text: Medium cavalry, level: 3, weapon: none, mounted: true, heavy: false, figure: cavalry, depth: 40}
  heavy-cavalry: {text: Heavy cavalry, level: 5, weapon: none, mounted: true, heavy: true, figure: cataphract, depth: 40}

weapons:
  origin: ours
  bow: {text: stands with bows, range: {value: 10, origin: printed}, poh: 15}
  sling: {text: stands with slings, range: 10, poh: 15}
  javelin: {text: stands with javelins, range: {value: 2, origin: printed}, poh: 20}

units:
  origin: ours
  stands: {value: [2, 4], text: the fewest and most stands of a unit}
  stand-width: {value: 40, text: a stand's width in millimetres}

sheet:
  origin: ours
  step: {value: 2, text: the fall from one Survivability box to the next}

control:
  origin: printed
  text: Control, diced for on a d100
  1-33: {value: 80, text: Control}
  34-67: {value: 75, text: Control}
  68-100: {value: 70, text: Control}

drive-off:
  origin: printed
  text: the side's Control Factor
  hits-on-light-troops: {value: 1, origin: ours, text: hits on light troops that are driven off}
  hits-on-cavalry: {value: 1, origin: ours, text: hits on cavalry that fail}
  modifiers: {}

fire:
  origin: ours
  modifiers:
    heavy: {value: -10, text: the target is heavy troops}
    cover: {value: -10, text: the target is in cover}
  bans: {}

retire:
  origin: printed
  text: the unit's Control number
  behind: {value: 1, origin: ours, text: how far behind their own line light troops are put}
  modifiers: {}

movement:
  origin: ours
  foot: {value: 8, text: the move of foot}
  horse: {value: 14, text: the move of horse and commanders}
  rough: {value: 2, text: what rough ground multiplies a distance by}
  about-face: {value: 2, text: what facing about takes from a formed unit's move}
  stand-off: {value: 0.5, text: how far short of an enemy a unit stops unless it charges}
  dress: {value: 8, text: how far a unit may go back or sideways to dress the line}

charge:
  origin: ours
  further: {value: 4, text: how much further a unit may go to reach contact}
  run-over-hits: {value: 3, text: hits on light troops that are run over}
  bans: {}

melee:
  origin: inferred
  base: {value: 50, text: each side's basic chance}
  a-level: {value: 10, text: the difference in levels}
  flank: {value: 1, origin: ours, text: a level to the side on a flank or the rear}
  uphill: {value: 1, origin: ours, text: a level to the side uphill}
  fall-back: {value: 4, origin: ours, text: how far the side that took more hits falls back}
  modifiers: {}

morale:
  origin: printed
  text: the unit's morale level
  usual: {value: 80, text: the morale level of a unit that states none}
  volley: {value: 2, origin: ours, text: hits from one volley that call for a test}
  hits: {value: 1, origin: ours, text: hits for failing}
  fall-back: {value: 6, origin: ours, text: how far a unit that fails falls back}
  leaderless: {value: 20, origin: ours, text: the distance that counts when a side has no commander left}
  modifiers:
    an-inch: {value: -1, text: whole inches to its commander}

commander:
  origin: ours
  escapes: {value: 67, text: a commander escapes when the unit he is with is destroyed}
  modifiers: {}

victory:
  origin: ours
  breaks: {value: 50, text: the percentage of its formed units whose loss breaks an army}
  last-bound: {value: 15, text: the bound at whose end night falls}
  margin: {value: 10, text: the lead in percentage of stands lost that wins at nightfall}

rulings:
  drive-off:
    value: formed-horse
    options: [formed-horse, all-horse]
    origin: ours
    text: Whether light horse count as cavalry for driving off light troops

terrain:
  origin: ours
  hill: {text: Hill, look: hill, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1}
  steep-hill: {text: Steep hill, look: steep-hill, rough: true, cover: false, blocks-sight: true, impassable: false, height: 2}
  scrub: {text: Scrub, look: rough, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  grove: {text: Grove, look: grove, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  wood: {text: Wood, look: wood, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  village: {text: Village, look: village, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  marsh: {text: Marsh, look: marsh, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  stream: {text: Stream, look: stream, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  road: {text: Road, look: road, rough: false, cover: false, blocks-sight: false, impassable: false, height: 0}
  sea: {text: Sea, look: sea, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0}

regions:
  origin: ours
  greece:
    text: Greece
    soil: dry
    sectors: [open, open, open, hill, steep-hill, grove, scrub, village]
    across: [open, open, stream, road, sea]
  thrace: {text: Thrace, soil: grass, sectors: [open, open, open, hill, wood, wood, marsh], across: [open, open, stream]}
  asia: {text: The plains of Asia, soil: sand, sectors: [open, open, open, open, hill, scrub, village], across: [open, open, road]}
  steppe: {text: The steppe, soil: grass, sectors: [open, open, open, open, open, hill], across: [open, open, open, stream]}
