# Distances are in inches, and base sizes in millimetres.
table: {origin: ours, unit: in, unit-mm: 25.4, width: 72, depth: 48, deployment: 0.25, army: 10}

rulings:
  origin: ours
  turn-order:
    value: once
    options: [once, each-turn]
    text: Whether the sides dice for the first move once a battle or every turn
  unavenged:
    value: obey
    options: [obey, above]
    text: For a general who declined a duel, Revenge becomes Obey or the nearest other result above it
  first-time:
    value: shooting
    options: [shooting, all]
    text: Whether only the test for being shot at is taken once a battle, or those for charging and being charged too
  stopping-routs:
    value: test
    options: [test, outright]
    text: Whether the general's touch or two friends give routers a test, or rally them outright
  lost-round:
    value: any
    options: [any, decisive]
    text: Whether any lower score loses a round of combat, or only a decisive difference

switches:
  origin: ours
  fatigue: {value: true, text: Long fights against one enemy wear morale down}
  deep-files: {value: false, text: Rear bases of close-order troops add to the score in combat}

bases:
  origin: ours
  foot: {value: 40, text: Side of a base of foot}
  horse: {value: 50, text: Side of a base of horse}
  general: {value: 40, text: Width of a general's round base}
  widest: {value: 8, text: Most bases that a unit starts with in one rank unless its scenario says otherwise}

troops:
  origin: printed
  close-infantry:
    text: Close-order foot
    order: close
    mounted: false
    move: 6
    charge-bonus: 2
    other-order: {value: none, origin: ours}
    figure: {value: hoplite, origin: ours}
  normal-infantry:
    text: Normal-order foot
    order: normal
    mounted: false
    move: 7
    charge-bonus: 2
    other-order: {value: open-infantry, origin: ours}
    figure: {value: peltast, origin: ours}
  open-infantry:
    text: Open-order foot
    order: open
    mounted: false
    move: 8
    charge-bonus: 2
    other-order: normal-infantry
    figure: {value: javelin, origin: ours}
  close-cavalry:
    text: Close-order horse
    order: close
    mounted: true
    move: 12
    charge-bonus: 6
    other-order: {value: none, origin: ours}
    figure: {value: cavalry, origin: ours}
  open-cavalry:
    text: Open-order horse
    order: open
    mounted: true
    move: 16
    charge-bonus: 8
    other-order: {value: none, origin: ours}
    figure: {value: light-horse, origin: ours}

weapons:
  origin: printed
  javelin: {text: Javelins, range: 6, figure: {value: javelin, origin: ours}}
  sling: {text: Slings, range: 12, figure: {value: slinger, origin: ours}}
  horse-bow: {text: Horse bows, range: 12, figure: {value: horse-archer, origin: ours}}
  foot-bow: {text: Foot bows, range: 18, figure: {value: archer, origin: ours}}

movement:
  origin: printed
  rough: {value: 2, text: Each inch of rough ground counts as this many}
  manoeuvre: {text: Share of the turn that one manoeuvre takes, a: 0.25, b: 0.5, c: 0.75, d: 1}
  wheel: {value: 90, origin: ours, text: Degrees of wheel in one manoeuvre}
  stand-off: {value: 1, origin: ours, text: A move that is not a charge stops this far from the enemy}
  retire: {value: 0.5, text: Share of a move that retiring troops go back}

charging:
  origin: ours
  bans: {}

random-factor:
  origin: printed
  text: random factor
  columns: [1, 2, 3, 4, 5, 6]
  a: [-1, 0, 0, 1, 1, 2]
  b: [-1, -1, 0, 0, 1, 1]
  c: [-2, -1, -1, 0, 0, 1]
  d: [-2, -2, -1, 0, 0, 1]

morale:
  origin: printed
  dice: {value: 3, text: morale dice}
  steady: {value: [3, 2, 3, 4, 5, 4], text: classes A and B read a 1 as 3 and a 6 as 4}
  distances:
    general: {value: 6, text: The general heartens troops within this distance}
    enemies: {value: 12, text: Retiring and routing enemies count within this distance}
    rout: {value: 15, text: Friends who see a rout within this distance test}
    shelter: {value: 6, text: Retiring troops stop this near a close-order friend that is not retiring}
    rally: {value: 6, text: Friends can stop a rout within this distance}
  friends-to-rally: {value: 2, text: Friends needed to stop a rout}
  longest-retirement: {value: 2, origin: ours, text: Most moves that a unit retires}
  wild-advances: {value: 2, text: The forced advance from which training C and D are disorganised}
  rounds-to-tire: {value: 2, origin: ours, text: Rounds against one enemy for each step of fatigue}
  modifiers:
    advancing: {value: 1, text: advancing}
    enemy-retiring: {value: 1, text: enemies retiring nearby}
    enemy-routing: {value: 2, text: enemies routing nearby}
    charging: {value: 3, text: trying to charge}
    general-near: {value: 3, text: the general is near}
    foot-pushed-once: {value: -1, origin: inferred, text: foot pushed back once}
    foot-pushed-twice: {value: -2, origin: inferred, text: foot pushed back twice}
    foot-pushed-more: {value: -3, origin: inferred, text: foot pushed back three times or more}
    horse-pushed-once: {value: -2, origin: inferred, text: horse pushed back once}
    horse-pushed-more: {value: -3, origin: inferred, text: horse pushed back twice or more}
    charger: {value: -1, text: enemies charging it}
    halted: {value: -1, text: halted by a test}
    routing: {value: -2, text: trying to rally}
    disorganised: {value: -2, text: disorganised}
    flanked: {value: -2, text: taken in flank or rear while engaged to the front}
    fatigue: {value: -1, origin: ours, text: tired by a long fight}
  results:
    text: What the total means. Routers rally on any result but retire
    16+: {result: advance, disorganised: false, router-loses: 0}
    6-15: {result: obey, disorganised: false, router-loses: 0}
    4-5: {result: halt, disorganised: false, router-loses: 0}
    3: {result: retire, disorganised: false, router-loses: 1}
    1-2: {result: retire, disorganised: false, router-loses: 2}
    0: {result: retire, disorganised: false, router-loses: 3}
    -1 or less: {result: retire, disorganised: true, router-loses: 4}

pursuit:
  origin: ours
  must: {value: 16, text: troops must pursue on}
  eager-must: {value: 6, text: classes X and Y must pursue on}
  modifiers: {}

shooting:
  origin: printed
  together: {value: 4, text: Most bases that shoot together}
  arc: {value: 45, origin: ours, text: Degrees each side of the front that formed troops shoot}
  moved-far: {value: 6, text: A target is harder to hit when it moved further than this}
  behind-cover: {value: 1, origin: ours, text: Cover shelters troops who stand this near behind it}
  pushed-back: {value: 3, origin: ours, text: How far shooting pushes a unit back}
  factors:
    text: shooting factor
    columns: [armoured foot, unarmoured foot, armoured horse, unarmoured horse]
    3: [2, 3, 3, 4]
    2: [1, 2, 2, 3]
    1: [0, 1, 1, 2]
  modifiers:
    armoured-unshielded: {value: 1, origin: inferred, text: at armoured foot who cannot use shields}
    unarmoured-unshielded: {value: 2, origin: inferred, text: at unarmoured foot who cannot use shields}
    deep: {value: 2, origin: inferred, text: the target is more than one base deep}
    moved-far: {value: -1, text: the target moved fast}
    open-order: {value: -1, text: the target is in open order}
    horse-armour: {value: -1, text: the target has horse armour}
    cover: {value: -2, text: the target is in cover}
    disorganised: {value: -1, origin: ours, text: disorganised}
  least-factor: {value: -2, origin: ours, text: nothing is hit with a factor below}
  greatest-factor: {value: 6, origin: ours, text: the factor can go no higher}
  casualties:
    origin: inferred
    text: bases shooting plus the factor
    1 or less: none
    2: halt
    3: disorganised
    4: weakened
    5: {value: pushed-back, origin: ours}
    6: {value: retire, origin: ours}
    7: rout
    8-9: lose-1
    10+: lose-2
  bans: {}

combat:
  origin: printed
  sliver: {value: 0.25, origin: ours, text: Share of a base that must touch the enemy for it to fight}
  foot:
    text: fighting factor on foot
    columns: [armoured foot, unarmoured foot, armoured horse, unarmoured horse]
    9: [9, 10, 6, 7]
    8: [8, 9, 6, 7]
    7: [7, 8, 6, 6]
    6: [6, 7, 5, 6]
    5: [5, 6, 5, 5]
    4: [4, 5, 4, 4]
    3: [3, 4, 3, 3]
    2: [2, 3, 2, 2]
    1: [1, 2, 1, 1]
  mounted:
    text: fighting factor mounted
    columns: [armoured foot, unarmoured foot, armoured horse, unarmoured horse]
    4: [6, 7, 8, 9]
    3: [5, 6, 7, 8]
    2: [4, 5, 6, 7]
    1: [3, 4, 5, 6]
  modifiers:
    armoured-unshielded: {value: 1, text: against armoured foot who cannot use shields}
    unarmoured-unshielded: {value: 2, text: against unarmoured foot who cannot use shields}
    against-open-horse: {value: 2, text: close-order horse against open-order horse}
    enemy-pushed-back: {value: 2, text: the enemy has been pushed back}
    enemy-helpless: {value: 3, text: the enemy cannot fight back}
    against-open-foot: {value: 3, text: close-order horse against open-order foot}
    horse-armour: {value: -1, text: against horse armour}
    disorganised: {value: -2, text: disorganised}
    upslope: {value: -2, text: fighting up a slope}
  least-factor: {value: 0, origin: ours, text: the factor can go no lower}
  rear-base: {value: 0.5, origin: ours, text: added by the rear ranks}
  decisive: {value: 20, text: The difference that loses a round under the decisive ruling}
  results:
    text: difference between the scores
    60+: {higher: [advances a charge move], lower: [loses 2 bases, routs]}
    50-59: {higher: [advances a move], lower: [loses 1 base, routs]}
    40-49: {higher: [advances 3], lower: [loses 1 base, falls back 6]}
    30-39: {higher: [halts], lower: [loses 1 fighting ability]}
    20-29: {higher: [advances 3, disorganised], lower: [pushed back 3, disorganised]}
    10-19: {higher: [disorganised], lower: [disorganised]}
    1-9: {higher: [falls back 3], lower: [falls back 3]}

generals:
  origin: printed
  reach: {value: 1, origin: ours, text: A lone general must fight enemies who come this near}
  withdrawal: {value: 4, origin: ours, text: How far a general steps back from a fight}
  lamed: {value: 0.5, text: Share of his move left to a general wounded on foot}
  character:
    modifiers:
      persian: {value: 4, text: a Persian}
      other: {value: 1, text: neither Greek nor Persian}
    results:
      1 or less: heroic-inspiring
      2: heroic
      3: maniacal
      4-6: normal
      7: inspiring
      8: cowardly
      9+: figurehead
  turn-order:
    modifiers:
      heroic-inspiring: {value: 1, text: a heroic and inspiring general}
      heroic: {value: 1, text: a heroic general}
      maniacal: {value: 2, text: a maniacal general}
      normal: {value: 0, text: a normal general}
      inspiring: {value: 1, text: an inspiring general}
      cowardly: {value: -1, text: a cowardly general}
      figurehead: {value: -1, origin: inferred, text: a figurehead}
  alone:
    kills: {value: 4, text: he kills a base on}
    results:
      text: his attacker's roll
      1-2: stands
      3-4: withdraws
      5-6: dies
  duel:
    margin: {value: 2, origin: inferred, text: lead needed for a hit}
    modifiers:
      maniacal: {value: 1, text: maniacal}
      heroic: {value: 1, text: heroic}
      mounted: {value: 1, text: mounted}
      first-round: {value: 1, text: the first round}
  shot-at:
    apart: {value: 3, origin: inferred, text: A general can be shot at when this far or more from friendly units}
    results:
      text: shot at the general
      columns: [1, 2, 3, 4, 5, 6]
      1: [miss, miss, miss, miss, miss, hit-1]
      2: [miss, miss, miss, miss, retires, hit-1]
      3: [miss, miss, retires, retires, hit-1, hit-2]
  wounds:
    text: roll for the hit
    1-2: wounded
    3-4: captured
    5-6: killed
  at-risk: {value: 2, origin: ours, text: a general whose unit is destroyed is lost on this or less}
  news:
    fearless: {value: 2, text: Turns for which a unit that seeks revenge takes no morale test}
    limits: {value: [1, 6], origin: ours, text: the total stays on the table}
    modifiers:
      after-rout: {value: -1, text: a unit routed last turn}
      after-revenge: {value: 1, text: a unit swore revenge last turn}
    results:
      columns: [A, Y, B, C, D, X]
      1: [rout, rout, rout, rout, rout, rout]
      2: [obey, rout, rout, rout, rout, rout]
      3: [obey, rout, obey, rout, rout, rout]
      4: [obey, revenge, obey, obey, rout, rout]
      5: [revenge, revenge, revenge, obey, obey, revenge]
      6: [revenge, revenge, revenge, revenge, revenge, revenge]

victory:
  origin: ours
  breaks: {value: 50, text: Percentage of its bases lost or routing at which an army breaks}
  open-order: {value: 0.5, text: What an open-order base counts for}
  nightfall: {value: 20, text: The last turn}
  margin: {value: 10, text: Percentage points by which a side must lead at nightfall}

terrain:
  origin: ours
  hill: {text: Hill, look: hill, rough: false, cover: false, blocks-sight: true, impassable: false, height: 1}
  steep-hill: {text: Steep hill, look: steep-hill, rough: true, cover: false, blocks-sight: true, impassable: false, height: 2}
  rough: {text: Rough ground, look: rough, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  marsh: {text: Marsh, look: marsh, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  grove: {text: Olive grove, look: grove, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  wood: {text: Wood, look: wood, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  stream: {text: Stream, look: stream, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  river: {text: River, look: river, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0}
  ford: {text: Ford, look: ford, rough: true, cover: false, blocks-sight: false, impassable: false, height: 0}
  wall: {text: Wall, look: wall, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  buildings: {text: Buildings, look: village, rough: true, cover: true, blocks-sight: true, impassable: false, height: 0}
  fort: {text: Fort, look: fort, rough: true, cover: true, blocks-sight: false, impassable: false, height: 0}
  sea: {text: Sea, look: sea, rough: false, cover: false, blocks-sight: false, impassable: true, height: 0}

regions:
  origin: ours
  greece:
    text: Southern Greece
    soil: dry
    sectors: [open, open, open, open, hill, hill, rough, grove, grove, wall, buildings, steep-hill]
    across: [open, open, stream, sea]
  thessaly:
    text: The Thessalian plain
    soil: grass
    sectors: [open, open, open, open, open, open, open, hill, grove, buildings]
    across: [open, open, stream, river]
  thrace:
    text: Thrace and Macedon
    soil: grass
    sectors: [open, open, open, hill, hill, steep-hill, rough, wood, wood]
    across: [open, stream, stream, sea]
  asia:
    text: Asia Minor
    soil: dry
    sectors: [open, open, open, open, open, hill, rough, rough, grove, buildings]
    across: [open, open, stream, river, sea]
  steppe:
    text: The Scythian steppe
    soil: grass
    sectors: [open, open, open, open, open, open, open, open, hill, marsh]
    across: [open, open, open, stream]
