ruleset: hoplite
name: Early Persians
text: "The army of Darius and Xerxes: bow and spear behind wicker shields, levies and horse."
traits: {people: persian}
leaders:
  - {name: Satrap, bodyguard: close-cavalry}
troops:
  - {name: Immortals, type: normal-infantry, class: A6B2, bases: 4, armoured: true, weapon: foot-bow, weight: 2, max: 1}
  - {name: Persian foot, type: normal-infantry, class: B5B1, bases: 4, armoured: true, weapon: foot-bow, weight: 3, min: 1, max: 2}
  - {name: Median spearmen, type: normal-infantry, class: [B5C, C5C], bases: 5, armoured: true, figure: spear, weight: 4, min: 2, max: 3}
  - {name: Levy spearmen, type: normal-infantry, class: D4D, bases: 5, figure: spear, weight: 4, min: 1, max: 3}
  - {name: Ionian hoplites, type: close-infantry, class: D6C, bases: 5, armoured: true, weight: 1, max: 1}
  - {name: Levy archers, type: open-infantry, class: D1D2, bases: 2, shield: false, weapon: foot-bow, weight: 2, min: 1, max: 2}
  - {name: Persian horse, type: close-cavalry, class: B3B, bases: 3, armoured: true, shield: false, weight: 3, min: 1, max: 3}
  - {name: Saka horse archers, type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: horse-bow, weight: 2, max: 2}
