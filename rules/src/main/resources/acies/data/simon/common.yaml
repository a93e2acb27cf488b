# What the two games share. An entry with no origin here takes that of the game's own file:
# these rules are printed for the tank game, and inferred for the ancient game.
dice:
  under: {origin: inferred, text: "d100, needing this or under"}
  limit: {origin: ours, text: a chance stays within 0 to 100}
  poh: {text: probability of hit}
  first-move: {origin: ours, text: "d100, and the lower roll moves first"}

hits:
  text: "hits, from a d100 against the probability of hit"
  twice: {value: 2, text: "a roll under the probability of hit divided by this, rounded down, hits twice"}
  three-times:
    value: 4
    origin: ours
    text: "a roll under the probability of hit divided by this, rounded down, hits three times"

survivability:
  text: highest Survivability box left
  top: {value: 80, text: the first box of a sheet}
  bottom: {value: 50, text: the last box of a sheet}
  boxes-a-hit: {value: 1, origin: ours, text: boxes crossed off by each hit}
  boxes-on-failure: {value: 2, text: further boxes crossed off by a failed roll}
  modifiers: {}
