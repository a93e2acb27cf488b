# The words of the printed sheets. See docs/printing.md.
base: [company, companies]
card: [Move, Melee dice, Range, Scythes]
boxes: {Hits: Hits}
omit: [bases, initiative]
sequence:
  - "Both sides roll a die, and the higher chooses who goes first. Each side then plays these phases."
  - "Rally."
  - "Command rolls, moves and charges."
  - "Shooting."
  - "Melee, fought by both sides."
notes:
  troops: "Shots are dice when standing, and moving shots are dice after a move. Aim is added to each. Piercing missiles hurt cataphracts."
  command: "A group with no company within {command.range} of its general rolls a d6 before moving, as its worst company. On a half move it cannot charge."
  generals: "A general moves {generals.move}, or rides with a company. If it is destroyed he is lost on a d6 of {generals.lost-on} or less."
  movement: "A group moves once, straight ahead, at its slowest pace. Light troops go any way at full speed. A charge ends with its front against the enemy. A company in melee cannot move."
  shooting: "A company that has not charged may shoot within {shooting.arc} degrees of its front, but not into or out of a melee, or through troops. Each d6 hits on {shooting.hits-on} or more."
  melee: "Each company rolls its dice at the enemy that covers most of its front. Each d6 hits on {melee.hits-on} or more. Hits fill one company before the next."
  melee.dice: "Close-order foot with a rank behind add {melee.dice.rank-behind}. A company hit in flank or rear rolls {melee.dice.flanked} in all. The charge die comes in the round of a charge."
  melee.modifiers: To each die's score.
  retreat: "The side that took more hits retreats {retreat.foot}, or {retreat.mounted} if mounted, and the winners may follow up. A company that cannot go {retreat.room} takes {retreat.trapped-hits} more. One that reaches the table's edge is lost."
  rally: "A company out of contact may give up its move and shooting to roll a d6. It sheds a hit on {rally.removes-on} or more."
  legion: "A legion in two or more lines, each one company deep, has the charge die, and charges and retreats through its own foot."
  scythes: "On contact both roll a d6. If the chariot leads by {scythes.margin} or more, each company that it touches drops back out of its line. The chariot is then removed, and is no loss. One hit by shooting bolts a full move: at its own side on a d6 of {scythes.turns-on} or less."
  victory: "Judged when both sides have played. An army breaks with {victory.breaks-at}% of its companies lost; a light company counts as {victory.light-share}. After turn {victory.last-turn} the smaller loss wins if it leads by {victory.margin} points."
