# The words of the printed sheets. See docs/printing.md.
base: [base, bases]
card: [Move, Close combat, Ranged combat]
boxes: {Shaken: giving-ground.routs-at}
blanks: [Tempo points, Army morale]
victory: army-morale
commands: true
each:
  - order-cost.modifiers.formed-frontage
  - order-cost.modifiers.unformed-frontage
  - order-cost.modifiers.unformed-rank
  - ranged-combat.modifiers.extra
  - ranged-combat.modifiers.shaken
  - close-combat.modifiers.shaken
sequence:
  - "Tempo: roll for points, allot them to officers, and bid."
  - "The tempo player declares charges, and then moves."
  - "His ranged combat and charges, and then his close combat."
  - "The other player does the same."
  - "Both sides rally."
  - "Army morale."
notes:
  troops: "A base width (BW) is {table.unit-mm} mm. Terrain shaken is the levels that bad going gives. Unwieldy troops fare worse in flank. Expendable troops are removed after their first close combat, and are no loss."
  tempo: "A general has a d6 of tempo points (TP), and 1 more for every {tempo.bases-per-point} bases. Bids are secret and both are paid. The higher takes the tempo, and a tie leaves it where it was. Unspent points lapse."
  order-cost: "A group keeps its order: Advance, Hold or Skirmish. It pays TP to change order or formation, to wheel or turn, and to charge unless it is on Advance. An order costs at least {order-cost.least}, times {order-cost.without-tempo} for the player without the tempo."
  movement: Bases go forward or change facing, never sideways or back. Only light troops and leaders pass through friends.
  ranged-combat: "The shooter rolls d6 + ranged attack, once. Each target rolls d6 + ranged defence."
  ranged-combat.outcomes: By the shooter's margin. A number is shaken levels.
  charge: "The charger rolls d6 + close attack, and the target d6 + close defence. One base must be unshaken and in range, with the target straight ahead over good going."
  charge.outcomes: By the charger's margin. Shakes gives the target a shaken level.
  close-combat: "The active base rolls d6 + close attack, and its enemy d6 + close defence. An overlapping base rolls too, against the same total, and the defender takes the worse result."
  close-combat.outcomes: By the winner's margin. The loser takes the number as shaken levels.
  giving-ground: A recoil pushes back friends that face the same way.
  rally: "Each attempt costs {rally.cost} TP, for one base out of contact. A d6 of {rally.need} or more removes a shaken level."
  leader-lost: "A leader whose base routs is lost on a d6 of {leader-lost.lost-on} or less."
  army-morale: "An army's level goes by the percentage of its bases routed or lost; a light base counts as {army-morale.light-share}. A hopeless army may charge only with elite bases, and breaks on a d6 of {army-morale.breaks-on} or less at the end of each turn. A broken army loses. After turn {army-morale.nightfall} the better level wins."
  dispute: "Roll a d6. The first side has its way on {dispute.first-side-on} or less."
  terrain: Rough ground is bad going. Defence is added to the factor of a base that holds it.
