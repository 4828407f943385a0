rules: freeform
title: 2d6 with three bands
about: Roll 2d6 and a stat. On 10 or more it works, on 7 to 9 it costs you, and lower it goes wrong.
house_rules:
  counters:
    - {name: Harm, size: 6, kind: track, vital: true}
    - {name: Lessons, kind: tally}
  stats: {force: 0, finesse: 0, nerve: 0, heart: 0, armor: 0, weapon: 2}
  conditions:
    - {name: shaken, rounds: 2}
    - {name: pinned, rounds: 1, no_actions: true}
    - {name: taken out, out: true}
  initiative: 2d6+@nerve
  initiative_lasts: fight
  actions: 1
  check: 2d6+@stat
  moves:
    - name: trade blows
      range: 0
      roll: 2d6+@force
      bands:
        - {name: clean, against: 10, damage: "@weapon", reduced_by: "@armor"}
        - {name: costly, against: 7, damage: "@weapon", reduced_by: "@armor", user: {damage: 1}}
      miss: {words: "{target} turns it back on {user}.", user: {damage: 2, adjust: {Lessons: 1}}}
    - name: take a shot
      roll: 2d6+@finesse
      bands:
        - {name: clean, against: 10, damage: "@weapon", reduced_by: "@armor"}
        - {name: glancing, against: 7, damage: half, reduced_by: "@armor"}
      miss: {words: "{user} is left in the open.", user: {damage: 1, adjust: {Lessons: 1}}}
    - name: stare down
      roll: 2d6+@nerve
      bands:
        - {name: clean, against: 10, condition: pinned}
        - {name: partly, against: 7, condition: shaken}
      miss: {user: {condition: shaken, adjust: {Lessons: 1}}}
    - name: patch up
      roll: 2d6+@heart
      bands:
        - {name: clean, against: 10, heal: 2, clears: shaken}
        - {name: partly, against: 7, heal: 1}
      miss: {words: "It will not hold.", user: {adjust: {Lessons: 1}}}
