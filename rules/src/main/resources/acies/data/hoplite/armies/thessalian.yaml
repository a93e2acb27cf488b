ruleset: hoplite
name: Thessalians
text: "Noble horsemen of the plains, backed by hoplites and many javelins."
traits: {people: greek}
leaders:
  - {name: Tagos, bodyguard: close-cavalry}
troops:
  - {name: Noble horse, type: close-cavalry, class: [B4B, B3B], bases: 4, armoured: true, shield: false, weight: 4, min: 2, max: 4}
  - {name: Light horse, type: open-cavalry, class: C2B2, bases: 3, shield: false, weapon: javelin, weight: 3, min: 1, max: 3}
  - {name: Hoplites, type: close-infantry, class: C6C, bases: 5, armoured: true, weight: 4, min: 2, max: 4}
  - {name: Mercenary hoplites, type: close-infantry, class: B7B, bases: 5, armoured: true, weight: 2, max: 2}
  - {name: Peltasts, type: normal-infantry, class: C4C2, bases: 4, weapon: javelin, changes-order: true, weight: 3, min: 1, max: 3}
  - {name: Penestai, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, weight: 2, max: 2}
  - {name: Slingers, type: open-infantry, class: C1C2, bases: 2, shield: false, weapon: sling, weight: 1, max: 1}
