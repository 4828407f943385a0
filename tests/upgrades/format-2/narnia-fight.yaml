format: 2
rules: narnia
title: The narnia campaign, fight 1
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
  - name: Tamsin
    side: mutants
    player: Player
    nickname: Skip
    pronouns: she
    profile:
      Level: 4
      Background: Raised on the barges.
      Debts (private): Many
      Fate (GM only): Her brother lives.
    gear: [{name: grenade, count: 2}, {name: flare, count: 4}, {name: rope, count: 0}]
    moves:
      - name: grenade
        targets: many
        most_targets: 3
        range: 30
        spends: {grenade: 1}
        attack: ranged
        hit: {damage: 4d6}
      - name: flare
        range: 50
        spends: {flare: 1}
        roll: 1d20+2
        against: "8"
        hit: {damage: 1d2, condition: dazed, rounds: 3}
    hp: 18
    sdc: 90
    bonuses: {strike: 2}
    weapons: [{name: crowbar, damage: 2d4, kind: blunt}]
  - name: Okoro Vey
    side: mutants
    player: Guest
    profile: {Focus: 12, Will: 14}
    moves:
      - name: mind lock
        spends: {Focus: 6}
        save: 1d20
        against: "@will"
        hit: {condition: paralyzed, rounds: 2, words: "{target} stiffens in mid-stride."}
      - {name: mending touch, spends: {Focus: 4}, hit: {heal: 2d6}}
    hp: 14
    sdc: 90
  - name: Sentry
    side: guards
    hp: 20
    sdc: 90
    armor: [{name: vest, ar: 11, sdc: 30, kind: light_kevlar}]
    weapons: [{name: pistol, damage: 2d6, kind: pistol}]
  - name: Foreman
    side: guards
    hidden: true
    at: cellar
    hp: 22
    sdc: 90
    weapons: [{name: wrench, damage: 2d6, kind: blunt}]
steps:
  - orders:
      Okoro Vey: do topple the crates [[1d20+1]]
      Foreman: run toward Okoro Vey; attack Okoro Vey with wrench
      Tamsin: use flare on Sentry
      Sentry: run to yard
    descriptions:
      Tamsin: She cracks a flare.
    story: The dock fills with smoke.
    stunt_outcome: [{fighter: Okoro Vey, text: Down they come.}]
    dice:
      Tamsin/initiative: 8
      Okoro Vey/initiative: 19
      Sentry/initiative: 7
      Foreman/initiative: 12
      Okoro Vey/2/dodge: 6
      Okoro Vey/2/roll: 1
      Foreman/2/strike: 13
      Tamsin/2/dodge: 9
      Tamsin/2/roll: 14
      Sentry/2/dodge: 17
      Sentry/2/roll: 14
      Foreman/2/damage: [1, 6]
      Tamsin/1/roll: 16
      Tamsin/1/damage: 2
      Okoro Vey/stunt/1: 3
  - roll_initiative: true
    dice:
      Tamsin/initiative: 12
      Okoro Vey/initiative: 10
      Sentry/initiative: 11
      Foreman/initiative: 10
      Okoro Vey/tiebreak/1: 20
      Foreman/tiebreak/1: 7
  - add_condition: {fighter: Sentry, condition: prone, rounds: 4}
