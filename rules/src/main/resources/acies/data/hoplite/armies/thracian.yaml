ruleset: hoplite
name: Thracians
text: "Wild peltasts from the hills, with swordsmen and light horse."
traits: {people: other}
leaders:
  - {name: Chieftain, bodyguard: close-cavalry}
troops:
  - {name: Peltasts, type: normal-infantry, class: Y5D2, bases: 5, weapon: javelin, changes-order: true, weight: 8, min: 4, max: 6}
  - {name: Hill swordsmen, type: normal-infantry, class: Y6D, bases: 5, figure: warband, weight: 3, min: 1, max: 2}
  - {name: Nobles, type: close-cavalry, class: Y3C, bases: 3, armoured: true, weight: 2, min: 1, max: 2}
  - {name: Light horse, type: open-cavalry, class: Y2C2, bases: 3, weapon: javelin, weight: 3, min: 1, max: 3}
  - {name: Archers, type: open-infantry, class: C1D2, bases: 2, shield: false, weapon: foot-bow, weight: 1, max: 1}
  - {name: Slingers, type: open-infantry, class: C1D2, bases: 2, shield: false, weapon: sling, weight: 1, max: 1}
