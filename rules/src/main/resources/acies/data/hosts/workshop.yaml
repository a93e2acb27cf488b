priced: [type, grade, special]
figures: [type, special]
bases: {bases.width-mm: Base width (mm), bases.depth-mm: Base depth (mm)}
victory: {victory.last-turn: Last turn, victory.breaks-at: An army breaks at (% lost)}
