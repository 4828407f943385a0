format: 2
rules: freeform
title: The freeform campaign
house_rules:
  moves:
    - {name: axe, range: 0, roll: 1d20+4, against: "@ac", hit: {damage: 1d8+2}}
    - {name: shout, range: 400, save: 1d20, against: "10", hit: {condition: prone, rounds: 2}}
  counters: [{name: HP, size: 10, vital: true}, {name: Slots}]
  stats: {ac: 12, dex: 0}
  conditions:
    - {name: prone, out: false, no_actions: false, no_defence: false, modifier: 0}
    - {name: dazed, rounds: 1, out: false, no_actions: false, no_defence: false, modifier: 0}
    - {name: poisoned, rounds: 3, out: false, no_actions: false, no_defence: false, modifier: 0}
    - {name: unconscious, out: true, no_actions: false, no_defence: false, modifier: 0}
    - {name: dead, out: true, no_actions: false, no_defence: false, modifier: 0}
  initiative: 1d20
  first: high
  initiative_lasts: fight
  actions: 1
  check: 1d20+@stat
