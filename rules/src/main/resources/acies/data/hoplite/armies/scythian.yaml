ruleset: hoplite
name: Scythians
text: "Horse archers of the steppe, led by armoured nobles."
traits: {people: other}
leaders:
  - {name: King, bodyguard: close-cavalry}
troops:
  - {name: Horse archers, type: open-cavalry, class: [B2B2, C2B2, B2B3], bases: 3, shield: false, weapon: horse-bow, weight: 10, min: 4, max: 7}
  - {name: Nobles, type: close-cavalry, class: Y4C, bases: 4, armoured: true, weight: 3, min: 1, max: 2}
  - {name: Royal Scythians, type: close-cavalry, class: A4B, bases: 3, armoured: true, horse-armour: true, weight: 1, max: 1}
  - {name: Foot archers, type: open-infantry, class: C2D2, bases: 2, shield: false, weapon: foot-bow, weight: 2, max: 2}
  - {name: Subject spearmen, type: normal-infantry, class: C4D, bases: 5, figure: spear, weight: 3, min: 1, max: 2}
