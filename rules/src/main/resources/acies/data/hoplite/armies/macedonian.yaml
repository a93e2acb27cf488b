ruleset: hoplite
name: Macedonians
text: "The army of Philip and Alexander: pikes to hold the enemy and Companions to break him."
traits: {people: other}
leaders:
  - {name: King, bodyguard: close-cavalry}
troops:
  - {name: Companions, type: close-cavalry, class: A4A, bases: 4, armoured: true, shield: false, weight: 3, min: 1, max: 2}
  - {name: Thessalian horse, type: close-cavalry, class: B4B, bases: 3, armoured: true, shield: false, weight: 1, max: 1}
  - {name: Prodromoi, type: open-cavalry, class: B2B, bases: 2, shield: false, weight: 2, max: 1}
  - {name: Hypaspists, type: close-infantry, class: A8A, bases: 4, armoured: true, weight: 2, max: 1}
  - {name: Phalangites, type: close-infantry, class: B7B, bases: 5, armoured: true, figure: pike, weight: 7, min: 3, max: 5}
  - {name: Allied hoplites, type: close-infantry, class: C6C, bases: 5, armoured: true, weight: 2, max: 2}
  - {name: Agrianians, type: open-infantry, class: B3B3, bases: 2, weapon: javelin, changes-order: true, weight: 2, min: 1, max: 2}
  - {name: Cretan archers, type: open-infantry, class: B2B3, bases: 2, shield: false, weapon: foot-bow, weight: 1, max: 1}
  - {name: Thracians, type: normal-infantry, class: Y5D2, bases: 3, weapon: javelin, changes-order: true, weight: 1, max: 1}
