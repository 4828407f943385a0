format: 2
rules: freeform
title: The freeform campaign, fight 1
house_rules:
  moves:
    - {name: axe, range: 0, roll: 1d20+4, against: "@ac", hit: {damage: 1d8+2}}
    - {name: shout, range: 400, save: 1d20, against: "10", hit: {condition: prone, rounds: 2}}
  counters: [{name: HP, size: 10, vital: true}, {name: Slots}]
  stats: {ac: 12, dex: 0}
  initiative_lasts: fight
  actions: 1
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
  - name: Torvald
    side: party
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
    counters: {HP: 14}
  - name: Isaude Vey
    side: party
    player: Guest
    moves:
      - name: flame fan
        targets: many
        range: 20
        spends: {Slots: 1}
        save: 1d20+@dex
        against: "13"
        hit: {damage: 2d6}
        miss: {damage: half}
    counters: {Slots: 2}
  - name: Chief
    side: bandits
    counters: {HP: 16}
  - name: Archer
    side: bandits
    hidden: true
    moves: [{name: bow, range: 60, roll: 1d20+3, against: "@ac", hit: {damage: 1d6}}]
    at: cellar
steps:
  - orders:
      Torvald: use flare on Chief
      Archer: go to yard; use bow on Isaude Vey or Torvald
      Chief: go to yard
      Isaude Vey: do topple the crates [[1d20+1]]
    descriptions:
      Torvald: She cracks a flare.
    story: The dock fills with smoke.
    dice:
      Torvald/initiative: 16
      Isaude Vey/initiative: 2
      Chief/initiative: 5
      Archer/initiative: 13
      Torvald/1/roll: 6
      Torvald/1/damage: 2
      Archer/1/roll: 9
      Archer/1/damage: 4
      Isaude Vey/roll/1: 1
  - add_condition: {fighter: Chief, condition: prone, rounds: 4}
