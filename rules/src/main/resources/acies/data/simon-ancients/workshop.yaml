priced: [type]
bases: {units.stand-width: Stand width (mm)}
victory: {victory.last-bound: Last bound, victory.breaks: An army breaks at (% lost)}
