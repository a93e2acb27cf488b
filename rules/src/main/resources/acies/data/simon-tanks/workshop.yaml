priced: [type, factor]
bases: {bases.width: Tank width (mm), bases.depth: Tank length (mm)}
victory: {victory.last-bound: Last bound, victory.points: Points that win}
