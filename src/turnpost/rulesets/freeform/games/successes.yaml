rules: freeform
title: A pool that counts successes
about: Roll as many d10 as your rating. Each 8 or more is a success, and more of them do more.
house_rules:
  counters:
    - {name: Health, size: 7, vital: true}
    - {name: Resolve, size: 3}
  # The first four are numbers of dice. An attack needs as many successes as the guard.
  stats: {melee: 4, ranged: 4, will: 4, medicine: 3, guard: 1, armor: 0, weapon: 2}
  conditions:
    - {name: reeling, rounds: 1, no_actions: true}
    - {name: rattled, rounds: 2}
    - {name: senseless, out: true}
  initiative: 1d10+@will
  initiative_lasts: fight
  actions: 1
  check: "@{stat}d10>=8"
  moves:
    - name: strike
      range: 0
      roll: "@{melee}d10>=8"
      bands:
        - {name: telling, against: "@guard+2", damage: "@weapon+2", reduced_by: "@armor"}
        - {name: solid, against: "@guard", damage: "@weapon", reduced_by: "@armor"}
    - name: shoot
      roll: "@{ranged}d10>=8"
      bands:
        - {name: telling, against: "@guard+2", damage: "@weapon+2", reduced_by: "@armor"}
        - {name: solid, against: "@guard", damage: "@weapon", reduced_by: "@armor"}
    - name: overawe
      spends: {Resolve: 1}
      save: "@{will}d10>=8"
      against: 2
      hit: {condition: reeling}
      miss: {condition: rattled}
    - name: first aid
      spends: {Resolve: 1}
      hit: {heal: "@{medicine}d10>=8+1"}
