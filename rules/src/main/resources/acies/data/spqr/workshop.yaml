priced: [type, grade, elite, armoured, formed]
general: [quality]
bases: {table.unit-mm: Base width (mm)}
victory: {army-morale.nightfall: Last turn}
