priced: [type, class, armoured, shield, weapon, horse-armour, changes-order]
figures: [type, weapon]
bases: {bases.foot: Base of foot (mm), bases.horse: Base of horse (mm)}
victory: {victory.nightfall: Last turn, victory.breaks: An army breaks at (% lost)}
