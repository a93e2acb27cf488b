# The words of the printed sheets. See docs/printing.md.
base: [base, bases]
card: [Morale, Training, Move, Shooting]
boxes: {Pushed back: 3, Fighting lost: 3, Halted: 1, Disorganised: 1, Shot at: 1}
diced: [Character]
omit: [bases]
each: [morale.modifiers.enemy-retiring, morale.modifiers.enemy-routing, morale.modifiers.charger, morale.modifiers.fatigue]
sequence:
  - "Compulsory moves: routers run or rally, and retiring, pursuing and over-eager units move."
  - "Charges: chargers test, their targets test, open order may evade, and the chargers go in."
  - "Moves: other units move, manoeuvre or re-form, and the general moves."
  - "Shooting, by the moving side."
  - "Combat: any duel, and then a round of every combat."
  - "Morale: both sides take the tests that they owe."
  - "News: one more unit hears of a lost general."
notes:
  troops: "A class code such as B7C2 gives morale (A, B, C, D, X, Y), fighting ability, training (A-D) and any shooting ability. A shield covers the front and left, or every side in open order."
  movement: "Units move straight ahead, and may manoeuvre first: wheel, turn, or change frontage or order. Open order and its friends pass through each other. Re-forming takes a whole turn."
  movement.manoeuvre: Share of the turn that a manoeuvre takes, by training.
  random-factor: Roll a d6, and read it on the row of the unit's training.
  morale: "Test when first open to a charge or shot at; when charging or charged; on losing a round or a base; on seeing a friend rout; when halted; and to rally. Roll {morale.dice} d6. Classes A and B read the faces 1 to 6 as {morale.steady}."
  weapons: Ranges of missiles.
  shooting: "Up to {shooting.together} bases shoot together. Add their factor, modifiers and a random factor, to at most {shooting.greatest-factor}; below {shooting.least-factor} nothing is hit. Then add the bases shooting."
  shooting.factors: By shooting ability and target.
  combat: "Each unit adds its factor, modifiers and a random factor (at least {combat.least-factor}), and multiplies by its bases in contact. Compare the sides' scores. Under the deep files switch a rear base counts as {combat.rear-base}."
  combat.foot: Factor by fighting ability and main enemy.
  combat.mounted: Factor by fighting ability and main enemy.
  pursuit: "When its last enemy routs, a unit rolls as for morale. It must pursue on {pursuit.must} or more, or {pursuit.eager-must} for classes X and Y. Otherwise its owner chooses."
  generals.character: "Roll a d6 before the battle. Heroes stay in the front line, and an inspiring one spares a unit a turn its test. A maniac's army must close. Cowards and figureheads never fight. An inspiring general or a figurehead picks the table edge."
  generals.turn-order: Each side rolls a d6, and the higher moves first.
  generals.alone: "He kills a base on a d6 of {generals.alone.kills} or more. His attacker then rolls a d6."
  generals.duel: "Each rolls a d6. A lead of {generals.duel.margin} is a hit."
  generals.shot-at.results: By shooting ability and a d6.
  generals.wounds: Roll a d6 for each hit.
  generals.news: "The nearest unit that has not heard rolls a d6, kept within {generals.news.limits}, under its morale class."
  victory: "Judged when both sides have moved. An army breaks with {victory.breaks}% of its bases lost or routing; an open-order base counts as {victory.open-order}. After turn {victory.nightfall} the smaller loss wins if it leads by {victory.margin} points."
