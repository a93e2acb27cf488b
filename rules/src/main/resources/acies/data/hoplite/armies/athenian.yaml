ruleset: hoplite
name: Athenians
text: "Citizen hoplites, with good archers, hired peltasts and some horse."
traits: {people: greek}
leaders:
  - {name: Strategos}
troops:
  - {name: Citizen hoplites, type: close-infantry, class: [B7C, B6C], bases: 5, armoured: true, weight: 7, min: 4, max: 6}
  - {name: Picked hoplites, type: close-infantry, class: B8B, bases: 5, armoured: true, weight: 1, max: 1}
  - {name: Metic hoplites, type: close-infantry, class: C6C, bases: 5, armoured: true, weight: 2, max: 2}
  - {name: Thracian peltasts, type: normal-infantry, class: Y5D2, bases: 3, weapon: javelin, changes-order: true, weight: 2, max: 2}
  - {name: Archers, type: open-infantry, class: C2B2, bases: 2, shield: false, weapon: foot-bow, weight: 2, min: 1, max: 2}
  - {name: Javelinmen, type: open-infantry, class: D1D1, bases: 2, shield: false, weapon: javelin, weight: 2, max: 2}
  - {name: Horsemen, type: close-cavalry, class: C2C, bases: 3, armoured: true, shield: false, weight: 2, min: 1, max: 2}
  - {name: Horse archers, type: open-cavalry, class: C1B2, bases: 2, shield: false, weapon: horse-bow, weight: 1, max: 1}
