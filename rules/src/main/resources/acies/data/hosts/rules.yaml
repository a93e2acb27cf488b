# Distances are in inches. An entry with `when` is written just as a house rule would be.

switches:
  legion: {value: true, origin: printed, text: "legions have their own generals, and may fight in lines"}
  barbarian: {value: true, origin: printed, text: an army may declare itself barbarian}
  cataphract: {value: true, origin: printed, text: heavy cavalry may be cataphracts}
  scythes: {value: true, origin: printed, text: scythed chariots break up a formation and fight no melee}
  light-infantry-pass: {value: true, origin: ours, text: light infantry and their friends pass through each other}

rulings:
  by-infantry:
    value: any-own-charge
    options: [any-own-charge, only-against-infantry]
    origin: ours
    text: the charge die comes with any charge of a company's own or only with one against infantry, and always when infantry charge it

table: {origin: ours, unit: in, unit-mm: 25.4, width: 72, depth: 48, deployment: 0.25, army: 10}

bases: {origin: ours, width-mm: 60, depth-mm: 40, general-mm: 30}

# `shots` are dice when standing and `moving-shots` after a move; `aim` is added to each. `piercing` missiles hurt cataphracts.
troops:
  origin: ours
  light-infantry: {text: Light infantry, figure: javelin, arm: foot, move: 9, dice: 1, heavy: false, light: true, range: 6, shots: 1, moving-shots: 1, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  archers: {text: Archers, figure: archer, arm: foot, move: 6, dice: 1, heavy: false, light: false, range: 12, shots: 2, moving-shots: 1, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  crossbows: {text: Crossbows, figure: archer, arm: foot, move: 6, dice: 1, heavy: false, light: false, range: 12, shots: 1, moving-shots: 1, aim: 0, piercing: {value: true, origin: printed}, may-be-cataphract: false, scythes: false}
  staff-slings: {text: Staff slings, figure: slinger, arm: foot, move: 6, dice: 1, heavy: false, light: false, range: 12, shots: 1, moving-shots: 1, aim: 0, piercing: {value: true, origin: printed}, may-be-cataphract: false, scythes: false}
  medium-infantry: {text: Medium infantry, figure: warband, arm: foot, move: 6, dice: 2, heavy: false, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  heavy-infantry: {text: Heavy infantry, figure: spear, arm: foot, move: 6, dice: 2, heavy: true, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  light-cavalry: {text: Light cavalry, figure: light-horse, arm: mounted, move: 15, dice: 1, heavy: false, light: true, range: 6, shots: 1, moving-shots: 1, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  cavalry: {text: Cavalry, figure: cavalry, arm: mounted, move: 12, dice: 2, heavy: false, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  chariots: {text: Chariots, figure: chariot, arm: mounted, move: 12, dice: 2, heavy: false, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  heavy-cavalry: {text: Heavy cavalry, figure: cavalry, arm: mounted, move: 9, dice: 2, heavy: true, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: {value: true, origin: printed}, scythes: false}
  elephants: {text: Elephants, figure: elephant, arm: mounted, move: 9, dice: 3, heavy: true, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: false}
  artillery: {text: Artillery, figure: artillery, arm: engine, move: 3, dice: 1, heavy: false, light: false, range: 24, shots: 1, moving-shots: 1, aim: {value: 1, text: artillery shooting}, piercing: {value: true, origin: printed}, may-be-cataphract: false, scythes: false}
  scythed-chariots: {text: Scythed chariots, figure: scythed-chariot, arm: mounted, move: 12, dice: 2, heavy: false, light: false, range: 0, shots: 0, moving-shots: 0, aim: 0, piercing: false, may-be-cataphract: false, scythes: {value: true, origin: printed}}

stamina:
  origin: inferred
  text: hits that destroy a company
  levy: {value: 1, origin: ours}
  regular: 2
  elite: 3
  least: {value: 1, origin: ours, text: the fewest hits that destroy a company}
  modifiers:
    cataphract: {value: -1, when: {cataphract: true}, origin: printed, text: cataphracts stand one hit fewer}

initiative:
  origin: ours
  die: {value: 6, text: die for the choice of going first}

command:
  origin: inferred
  range: {value: 18, text: a group further than this from its general must roll to move}
  modifiers:
    elite: {value: 1, when: {grade: elite}, text: elite}
    levy: {value: -1, when: {grade: levy}, text: levy}
  results:
    text: command roll
    2 or less: stands
    3-4: half-move
    5+: obeys

generals:
  origin: ours
  move: {value: 12, text: a general's move}
  lost-on: {value: 2, text: the general falls with his company on this or less}

movement:
  origin: ours
  manoeuvre-share: {value: 0.5, text: share of its move that is left to a group that wheels or turns}
  half-move-share: {value: 0.5, origin: inferred, text: share of its move that is left to a group that only half obeys}
  rough-share: {value: 0.5, text: speed in woods and rough ground for all but light infantry}
  keep-off: {value: 0.5, text: a move that is not a charge stops this far from the enemy}

charging:
  origin: ours
  bans:
    artillery: {when: {arm: engine}, text: artillery cannot charge}

shooting:
  origin: inferred
  arc: {value: 45, text: degrees to each side of the front}
  hits-on: {value: 5, text: score that hits}
  modifiers:
    heavy: {value: -1, when: {enemy.heavy: true}, text: against heavy troops}
    cover: {value: -1, when: {enemy.cover: true}, unless: {enemy.heavy: true}, text: against cover}
  bans:
    cataphract: {when: {enemy.cataphract: true}, unless: {piercing: true}, origin: printed, text: "only crossbows, staff slings and artillery can hurt cataphracts"}

melee:
  origin: ours
  hits-on: {value: 4, text: score that hits}
  dice:
    text: dice for each company
    flanked: {value: 1, text: dice of companies hit in flank or rear}
    rank-behind: {value: 1, text: dice for close-order foot with a rank behind}
    modifiers:
      legion: {value: 1, when: {in-lines: true, charge-round: true}, origin: printed, text: charge die of a legion in lines}
      barbarian: {value: 1, when: {barbarian: true, charge-round: true}, origin: printed, text: charge die of barbarians}
  modifiers:
    heavy: {value: -1, when: {enemy.heavy: true}, unless: {enemy.cataphract: true}, origin: inferred, text: against heavy troops}
    cataphract: {value: -2, when: {enemy.cataphract: true}, origin: printed, text: against cataphracts}
    cover: {value: -1, when: {enemy.cover: true}, text: against cover}

retreat:
  origin: ours
  foot: {value: 3, text: retreat of foot and artillery}
  mounted: {value: 6, text: retreat of mounted troops}
  room: {value: 1, text: a company that cannot retreat this far is trapped}
  trapped-hits: {value: 1, text: hits that a trapped company takes}

rally:
  origin: ours
  removes-on: {value: 5, text: score that removes a hit}
  modifiers:
    general: {value: 1, when: {general: true}, text: with a general}
  bans:
    barbarian: {when: {barbarian: true}, origin: printed, text: barbarians never rally}
    cataphract: {when: {cataphract: true}, origin: printed, text: cataphracts never rally}

legion:
  origin: ours
  interval: {value: 2, text: space that a legion leaves between its lines}
  furthest: {value: 9, text: the widest space across which one line counts as behind another}

scythes:
  origin: printed
  margin: {value: 1, text: lead over the defender that opens the line}
  modifiers: {}
  turns-on: {value: 3, origin: ours, text: a bolting chariot runs at its own side on this or less}

victory:
  origin: ours
  breaks-at: {value: 50, text: percentage of its companies whose loss breaks an army}
  light-share: {value: 0.5, text: what a light company counts for}
  last-turn: {value: 20, text: the turn at whose end night falls}
  margin: {value: 10, text: points by which the smaller loss must lead to win at nightfall}

terrain:
  origin: ours
  hill: {text: Hill, look: hill, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1}
  steep-hill: {text: Steep hill, look: steep-hill, rough: true, cover: true, blocks-sight: true, impassable: false, height: 2}
  wood: {text: Wood, look: wood, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  rough: {text: Rough ground, look: rough, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  marsh: {text: Marsh, look: marsh, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  village: {text: Village, look: village, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  camp: {text: Camp, look: fort, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  stream: {text: Stream, look: stream, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  river: {text: River, look: river, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0}
  ford: {text: Ford, look: ford, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  sea: {text: Sea, look: sea, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0}
  road: {text: Road, look: road, rough: false, cover: false, blocks-sight: false, impassable: false, height: 0}

regions:
  origin: ours
  italy: {text: Italy, soil: grass, sectors: [open, open, open, open, hill, hill, wood, village], across: [open, open, road, stream, river, sea]}
  gaul: {text: Gaul, soil: grass, sectors: [open, open, open, hill, wood, wood, marsh], across: [open, open, stream, river]}
  spain: {text: Spain, soil: dry, sectors: [open, open, open, hill, steep-hill, rough, wood], across: [open, open, stream]}
  africa: {text: Africa, soil: dry, sectors: [open, open, open, open, open, hill, rough], across: [open, open, open, stream, sea]}
  asia-minor: {text: Asia Minor, soil: dry, sectors: [open, open, open, open, hill, steep-hill, rough, village], across: [open, open, road, river]}
  mesopotamia: {text: Mesopotamia, soil: sand, sectors: [open, open, open, open, open, open, rough, village], across: [open, open, stream, river]}
