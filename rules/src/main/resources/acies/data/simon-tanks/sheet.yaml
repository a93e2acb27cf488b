# The words of the printed sheets. See docs/printing.md.
base: [tank, tanks]
card: [Range]
boxes: {In repair: 4}
blanks: [Victory points]
omit: [dice, bases]
each: [fire.modifiers.further-vehicle]
sequence:
  - "One side moves, and then fires each division once."
  - "The other side moves and fires."
  - "Both roll for the tanks in the Repair Zone."
notes:
  troops: "Every roll is a d100, and succeeds on its number or under. The side with the lower first roll has the first half of every bound. Tanks and factor are the least and the most for a division."
  movement: Tanks go in any direction, and through their friends. Facing has no effect.
  fire: "A division fires at one division: within {fire.range}, or anywhere with missiles. The probability of hit (POH) is its Combat factor, and more for each tank beyond {fire.basic-vehicles} that can see the target. Missiles may fire unseen with every tank; the barrage lands on {fire.barrage} or under."
  hits: "Roll a d100 against the probability of hit (POH). At or under it is one hit. At or under the POH divided by {hits.twice} is two hits, and by {hits.three-times} is three. Fractions round down."
  survivability: "A sheet runs from {survivability.top} to {survivability.bottom} in steps of {sheet.step}. Each hit crosses off {survivability.boxes-a-hit}. Then roll once under the highest box left. A failure costs tanks and {survivability.boxes-on-failure} more boxes. A division with no boxes is gone."
  losses: After a failed Survivability roll, roll a d100 for the tanks lost and where they go.
  repair: "A tank in the Repair Zone returns on {repair.returns} or under, and is otherwise destroyed."
  victory: "Each enemy tank destroyed gives {victory.points-a-tank} points. The game ends with the bound in which a side reaches {victory.points}, or with bound {victory.last-bound}. The higher total wins."
