ruleset: hoplite
name: Thebans
text: "Strong hoplites, the Sacred Band, and the best horse south of Thessaly."
traits: {people: greek}
leaders:
  - {name: Boeotarch}
troops:
  - {name: Sacred Band, type: close-infantry, class: A9A, bases: 4, armoured: true, weight: 2, max: 1}
  - {name: Theban hoplites, type: close-infantry, class: [B7C, B8C], bases: 6, armoured: true, weight: 5, min: 2, max: 4}
  - {name: Boeotian hoplites, type: close-infantry, class: C6C, bases: 5, armoured: true, weight: 5, min: 2, max: 4}
  - {name: Peltasts, type: normal-infantry, class: C4C2, bases: 3, weapon: javelin, changes-order: true, weight: 2, max: 2}
  - {name: Javelinmen, type: open-infantry, class: C2C1, bases: 2, shield: false, weapon: javelin, weight: 2, min: 1, max: 2}
  - {name: Slingers, type: open-infantry, class: D1D2, bases: 2, shield: false, weapon: sling, weight: 1, max: 1}
  - {name: Boeotian horse, type: close-cavalry, class: B3C, bases: 3, armoured: true, shield: false, weight: 3, min: 1, max: 2}
