ruleset: hosts
name: Gallic
text: Barbarian warbands in depth, with noble horse and chariots.
traits: {barbarian: true}
leaders:
  - {name: King}
  - {name: Chieftain, per: 10}
troops:
  - {name: Warband, type: medium-infantry, bases: [4, 6], ranks: 2, weight: 5, min: 3, max: 6}
  - {name: Gaesatae, type: medium-infantry, grade: elite, bases: 4, ranks: 2, max: 1}
  - {name: Chieftains' retinue, type: heavy-infantry, figure: warband, grade: elite, bases: 2, min: 1, max: 1}
  - {name: Noble horse, type: cavalry, grade: [regular, elite], bases: 3, weight: 2, min: 1, max: 3}
  - {name: Chariots, type: chariots, bases: [2, 3], max: 2}
  - {name: Youths, type: light-infantry, grade: [levy, regular], bases: 3, min: 1, max: 2}
