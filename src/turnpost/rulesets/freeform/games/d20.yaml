rules: freeform
title: d20 against armor class
about: Roll a d20 and a bonus to reach the target's armor class. A spell calls for a save.
house_rules:
  counters:
    - {name: HP, size: 10, vital: true}
    - {name: Slots}
  # The six abilities are bonuses, such as 2 or -1. A save against a fighter must reach their dc.
  stats: {ac: 10, str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0, training: 0, dc: 10, weapon: 1d4}
  conditions:
    - {name: prone}
    - {name: afraid, rounds: 2}
    - {name: poisoned, rounds: 3}
    - {name: held, rounds: 1, no_actions: true}
    - {name: unconscious, out: true}
    - {name: dead, out: true}
  initiative: 1d20+@dex
  initiative_lasts: fight
  check: 1d20+@stat
  moves:
    - name: strike
      range: 0
      roll: 1d20+@str+@training
      against: "@ac"
      hit: {damage: "@weapon+@str"}
      critical: {natural: 20, damage: double dice}
      fumble: {natural: 1}
    - name: shoot
      roll: 1d20+@dex+@training
      against: "@ac"
      hit: {damage: "@weapon+@dex"}
      critical: {natural: 20, damage: double dice}
      fumble: {natural: 1}
    - name: trip
      range: 0
      save: 1d20+@dex
      against: 10+@str
      hit: {condition: prone}
    - name: stand up
      targets: self
      hit: {clears: prone}
    - name: ember burst
      targets: many
      most_targets: 3
      spends: {Slots: 1}
      save: 1d20+@dex
      against: "@dc"
      hit: {damage: 2d8}
      miss: {damage: half}
    - name: close wounds
      spends: {Slots: 1}
      hit: {heal: 2d4+@wis}
