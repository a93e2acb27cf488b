ruleset: hoplite
name: Later Persians
text: "The army that faced Xenophon and Alexander: heavy horse, hired Greeks and levies."
traits: {people: persian}
leaders:
  - {name: Satrap, bodyguard: close-cavalry}
troops:
  - {name: Armoured nobles, type: close-cavalry, class: B4B, bases: 3, armoured: true, shield: false, horse-armour: true, weight: 2, max: 1}
  - {name: Persian horse, type: close-cavalry, class: [B3B, C3C], bases: 4, armoured: true, shield: false, weight: 4, min: 2, max: 3}
  - {name: Light horse, type: open-cavalry, class: C2C2, bases: 2, shield: false, weapon: [javelin, horse-bow], weight: 3, min: 1, max: 2}
  - {name: Greek mercenaries, type: close-infantry, class: B7B, bases: 5, armoured: true, weight: 3, min: 1, max: 3}
  - {name: Kardakes, type: close-infantry, class: C5C, bases: 5, figure: spear, weight: 3, min: 1, max: 3}
  - {name: Takabara, type: normal-infantry, class: C4C1, bases: 4, weapon: javelin, changes-order: true, weight: 2, max: 2}
  - {name: Levy spearmen, type: normal-infantry, class: D3D, bases: 5, figure: spear, weight: 2, max: 2}
  - {name: Archers, type: open-infantry, class: D1D2, bases: 2, shield: false, weapon: foot-bow, weight: 2, min: 1, max: 2}
  - {name: Slingers, type: open-infantry, class: C1C2, bases: 2, shield: false, weapon: sling, weight: 1, max: 1}
