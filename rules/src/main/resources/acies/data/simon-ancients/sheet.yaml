# The words of the printed sheets. See docs/printing.md.
base: [stand, stands]
card: [Melee level, Morale level, Fires from]
blanks: [Control Factor]
diced: [Control number]
omit: [dice, units, troops.depth]
commands: true
each: [morale.modifiers.an-inch]
sequence:
  - "Dash: light troops are put before the enemy line, within their range."
  - "Drive off: the defender's cavalry may try."
  - "Fire, by the light troops still out."
  - "Retire behind the line."
  - "Move and charge."
  - "Melee, fought by both sides."
  - "Morale."
  - "Dress the line. The other side then has its half of the bound."
notes:
  troops: "Every roll is a d100, and succeeds on its number or under. The side with the lower first roll has the first half of every bound. Troops with a weapon are light."
  weapons: The probability of hit (POH) is for each stand that fires.
  control: Roll a d100 for each side's Control Factor, and for each light unit's Control number.
  drive-off: "Each unengaged cavalry unit may roll once under its side's Control Factor. On a success the light unit goes behind its line with {drive-off.hits-on-light-troops} hit. On a failure the cavalry takes {drive-off.hits-on-cavalry}."
  fire: Add up the POH of the stands, and roll for hits. Nobody fires into a melee.
  retire: "A light unit rolls under its own Control number to go {retire.behind} behind its line. Otherwise it stays out."
  movement: Formed units go straight ahead or wheel. Light units and commanders go any way.
  charge: A charge ends square against the enemy. Light troops left out are run over, and go behind their line.
  melee: "Each side's POH is {melee.base}, plus or minus {melee.a-level} for each level of difference. A flank or rear adds {melee.flank} to the level, and being uphill {melee.uphill}. The side that took more hits falls back {melee.fall-back}."
  morale: "Test on losing a stand or a melee, or on {morale.volley} hits from one volley. Roll under the morale level, usually {morale.usual}. A failure costs {morale.hits} hit and falls back {morale.fall-back}."
  commander: "If his unit is destroyed he escapes on {commander.escapes} or under."
  hits: "Roll a d100 against the probability of hit (POH). At or under it is one hit. At or under the POH divided by {hits.twice} is two hits, and by {hits.three-times} is three. Fractions round down."
  survivability: "A sheet runs from {survivability.top} to {survivability.bottom} in steps of {sheet.step}. Each hit crosses off {survivability.boxes-a-hit}. Then roll once under the highest box left. A failure costs a stand and {survivability.boxes-on-failure} more boxes. A unit with no boxes is gone."
  victory: "An army breaks with {victory.breaks}% of its formed units gone. After bound {victory.last-bound} the side with the smaller share of stands lost wins if it leads by {victory.margin} points."
