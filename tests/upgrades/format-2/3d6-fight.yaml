format: 2
rules: 3d6
title: The 3d6 campaign, fight 1
house_rules:
  moves: [{name: shout, range: 400, save: 1d20, against: "10", hit: {condition: prone, rounds: 2}}]
places:
  - name: dock
    near: {yard: 10}
    pin: [0.2, 0.7]
  - name: yard
    near: {street: 300, cellar: 5}
    cover: 2
    pin: [0.6, 0.4]
  - name: street
    exit: true
  - name: cellar
    hidden: true
fighters:
  - name: Juno
    side: crew
    player: Player
    nickname: Skip
    pronouns: she
    profile:
      Level: 4
      Background: Raised on the barges.
      Debts (private): Many
      Fate (GM only): Her brother lives.
    gear: [{name: flare, count: 4}, {name: rope, count: 0}]
    moves:
      - name: flare
        range: 50
        spends: {flare: 1}
        roll: 1d20+2
        against: "8"
        hit: {damage: 1d2, condition: dazed, rounds: 3}
    ht: 12
    dodge: 7
    dr: 40
    weapons:
      - {name: blaster pistol, skill: 13, damage: 2d6, range: 50}
      - {name: knife, skill: 10, damage: 1d6}
  - name: Marlow Vey
    side: crew
    player: Guest
    pronouns: he
    ht: 13
    dodge: 6
    dr: 40
    weapons: [{name: cutlass, skill: 15, damage: 2d6}]
  - name: Sentry
    side: garrison
    ht: 10
    dodge: 6
    dr: 40
    weapons: [{name: carbine, skill: 11, damage: 2d6}]
  - name: Courier
    side: garrison
    hidden: true
    at: cellar
    ht: 10
    dodge: 8
    dr: 40
    weapons: [{name: baton, skill: 10, damage: 1d6}]
steps:
  - orders:
      Marlow Vey: do topple the crates [[1d20+1]]
      Sentry: go to yard
      Juno: use flare on Sentry
      Courier: use shout on Marlow Vey or Juno
    descriptions:
      Juno: She cracks a flare.
    story: The dock fills with smoke.
    stunt_outcome: [{fighter: Marlow Vey, text: Down they come.}]
    dice:
      Juno/initiative: [1, 3, 5]
      Marlow Vey/initiative: [2, 6, 4]
      Sentry/initiative: [4, 3, 4]
      Courier/initiative: [1, 3, 4]
      Juno/1/roll: 16
      Juno/1/damage: 1
      Juno/1/location/Sentry: [6, 1, 5]
      Courier/1/save/Marlow Vey: 15
      Marlow Vey/stunt/1: 8
  - add_condition: {fighter: Sentry, condition: prone, rounds: 4}
