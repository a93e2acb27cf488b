ruleset: hoplite
name: Spartans
text: "The best hoplites in Greece, with their allies and helots, and poor horse."
traits: {people: greek}
leaders:
  - {name: King}
troops:
  - {name: Spartiates, type: close-infantry, class: A9A, bases: 5, armoured: true, weight: 3, min: 1, max: 3}
  - {name: Perioikoi, type: close-infantry, class: B7B, bases: 5, armoured: true, weight: 4, min: 2, max: 4}
  - {name: Allied hoplites, type: close-infantry, class: [C6C, C7C], bases: 5, armoured: true, weight: 4, min: 1, max: 4}
  - {name: Helot hoplites, type: close-infantry, class: D6C, bases: 5, weight: 2, max: 2}
  - {name: Skiritai, type: normal-infantry, class: B5B, bases: 3, changes-order: true, weight: 1, max: 1}
  - {name: Helot skirmishers, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, weight: 3, min: 1, max: 3}
  - {name: Cretan archers, type: open-infantry, class: B2B3, bases: 2, shield: false, weapon: foot-bow, weight: 1, max: 1}
  - {name: Horsemen, type: close-cavalry, class: [C2C, D1C], bases: 2, armoured: true, shield: false, weight: 2, max: 1}
