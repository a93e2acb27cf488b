# The tank game. Its dice, hits and Survivability sheets are in simon/common.yaml, and are printed for this game.
origin: printed

table: {origin: ours, unit: in, unit-mm: 25.4, width: 72, depth: 48, deployment: 0.25, army: {value: 7, origin: printed}}

troops:
  gun:
    text: Gun tanks
    missiles: false
    tanks: {value: [6, 12], text: the fewest and most tanks of a division}
    factor: {value: [20, 30], text: the lowest and highest Combat factor}
  missile:
    text: Missile tanks
    missiles: true
    tanks: {value: [6, 12], text: the fewest and most tanks of a division}
    factor: {value: [20, 30], text: the lowest and highest Combat factor}

bases:
  origin: ours
  width: {value: 22, text: a tank's width in millimetres}
  depth: {value: 34, text: a tank's length in millimetres}
  gap: {value: 12, text: millimetres between the tanks of a division as it is set out}

movement:
  origin: ours
  move: {value: 10, text: a tank's move in a half-bound}
  rough: {value: 2, text: what rough ground multiplies a distance by}
  least: {value: 1, text: the least that one order takes from a tank's move}
  command: {value: 6, text: how far a tank may be from its command vehicle}
  stand-off: {value: 1, text: how far short of an enemy a tank stops}

fire:
  text: Combat factor
  range: {value: 20, text: the range of a division without missiles}
  basic-vehicles: {value: 4, text: vehicles that the Combat factor alone stands for}
  barrage: {value: 70, origin: ours, text: "a barrage at a target out of sight lands on this or under"}
  modifiers:
    further-vehicle: {value: 5, text: further vehicles firing}
    cover: {value: -10, text: the target is in cover}
  bans: {}

sheet:
  origin: ours
  step: {value: 1, text: the fall from one Survivability box to the next}

losses:
  origin: ours
  text: what a failed Survivability roll costs, on a d100
  1-25: {value: [1, repair], text: tanks sent to the Repair Zone}
  26-50: {value: [2, repair], text: tanks sent to the Repair Zone}
  51-75: {value: [1, destroyed], text: tanks destroyed}
  76-100: {value: [2, destroyed], text: tanks destroyed}

repair:
  returns: {value: 50, text: a tank in the Repair Zone returns}
  modifiers: {}

victory:
  origin: ours
  points-a-tank: {value: 3, text: victory points for each enemy tank destroyed}
  points: {value: 40, text: the total that ends the game with its bound}
  last-bound: {value: 10, text: the bound with which the game ends at the latest}

rulings:
  barrage:
    value: when-better
    options: [when-better, only-unseen]
    origin: ours
    text: Whether a missile division that partly sees its target may still fire a barrage with all its tanks, when that is likelier to hit

terrain:
  origin: ours
  ridge: {text: Ridge, look: hill, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1}
  wood: {text: Wood, look: wood, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  town: {text: Town, look: village, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  rubble: {text: Rubble, look: rough, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  marsh: {text: Marsh, look: marsh, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  stream: {text: Stream, look: stream, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}

regions:
  origin: ours
  farmland: {text: Farmland, soil: grass, sectors: [open, open, ridge, wood, wood, town], across: [open, open, stream]}
  badlands: {text: Badlands, soil: sand, sectors: [open, open, ridge, ridge, rubble], across: [open]}
  ruins: {text: Ruined city, soil: dry, sectors: [open, town, town, rubble, ridge], across: [open, open, stream]}
  fens: {text: Fens, soil: grass, sectors: [open, open, marsh, wood, wood], across: [open, stream]}
