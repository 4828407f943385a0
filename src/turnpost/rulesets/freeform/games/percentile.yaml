rules: freeform
title: Percentile, rolling under
about: Roll d100 at or under your skill. A quarter of it or less is a fine success.
house_rules:
  counters:
    - {name: HP, size: 12, vital: true}
    - {name: Composure, size: 10}
  # The skills are percentages.
  stats: {melee: 40, shooting: 30, medicine: 30, willpower: 50, speed: 50, armor: 0, weapon: 1d6}
  conditions:
    - {name: frozen, rounds: 1, no_actions: true}
    - {name: off balance, rounds: 1}
    - {name: unconscious, out: true}
  initiative: 1d10+@speed/10
  initiative_lasts: fight
  actions: 1
  check: 1d100-@stat    # At 0 or less, the check succeeds.
  moves:
    - name: strike
      range: 0
      roll: 1d100
      bands:
        - {name: fine, under: "@melee/4", damage: "@weapon+3", reduced_by: "@armor"}
        - {name: fair, under: "@melee", damage: "@weapon", reduced_by: "@armor"}
      fumble: {natural: 99, user: {condition: off balance}}
    - name: shoot
      roll: 1d100
      bands:
        - {name: fine, under: "@shooting/4", damage: "@weapon+3", reduced_by: "@armor"}
        - {name: fair, under: "@shooting", damage: "@weapon", reduced_by: "@armor"}
      fumble: {natural: 99, user: {condition: off balance}}
    - name: terrify
      save: 1d100
      under: "@willpower"
      hit: {condition: frozen, adjust: {Composure: -1d4}}
    - name: first aid
      roll: 1d100
      under: "@medicine"
      hit: {heal: 1d4}
