rules: freeform
title: A pool of d6, read by its highest die
about: Roll as many d6 as your rating. A 6 works, a 4 or 5 works at a price, and lower fails.
house_rules:
  counters:
    - {name: Wounds, size: 4, kind: track, vital: true}
    - {name: Grit, size: 4}
  # Each is a number of dice. With none, the roll is 0.
  stats: {scrap: 1, aim: 1, guile: 1, care: 1}
  conditions:
    - {name: exposed, rounds: 1}
    - {name: fooled, rounds: 1, no_actions: true}
    - {name: out of it, out: true}
  initiative: "@{guile}d6kh1"
  initiative_lasts: fight
  actions: 1
  check: "@{stat}d6kh1"
  moves:
    - name: close in
      range: 0
      roll: "@{scrap}d6kh1"
      bands:
        - {name: in full, against: 6, damage: 2}
        - {name: at a price, against: 4, damage: 2, user: {damage: 1}}
      miss: {words: "{target} is quicker.", user: {damage: 1}}
    - name: go all out
      range: 0
      spends: {Grit: 1}
      roll: "@{scrap}d6kh1+1"
      bands:
        - {name: in full, against: 6, damage: 3}
        - {name: at a price, against: 4, damage: 2, user: {damage: 1}}
      miss: {words: "{user} overreaches.", user: {damage: 1}}
    - name: pick off
      roll: "@{aim}d6kh1"
      bands:
        - {name: in full, against: 6, damage: 2}
        - {name: at a price, against: 4, damage: 1, user: {condition: exposed}}
      miss: {user: {condition: exposed}}
    - name: misdirect
      roll: "@{guile}d6kh1"
      bands:
        - {name: in full, against: 6, condition: fooled}
        - {name: at a price, against: 4, condition: fooled, user: {adjust: {Grit: -1}}}
      miss: {user: {condition: exposed}}
    - name: tend
      spends: {Grit: 1}
      roll: "@{care}d6kh1"
      bands:
        - {name: in full, against: 6, heal: 2}
        - {name: in part, against: 4, heal: 1}
