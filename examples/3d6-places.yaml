# A raid on a landing pad, for the 3d6 mission rules: closing in, cover, range and a way out.
#
#     turnpost play examples/3d6-places.yaml
rules: 3d6
seed: landing pad
mission: 12
places:
  - {name: airlock, near: {hangar: 20}}
  - {name: hangar, near: {cargo stacks: 10, ramp: 30}}
  - {name: cargo stacks, cover: 4}
  - {name: ramp, near: {shuttle: 15}}
  - {name: shuttle, exit: true}
fighters:
  - name: Juno                     # With no `at`, she starts in the first place.
    player: Ana
    side: crew
    pronouns: she
    ht: 12
    dodge: 7
    weapons:
      - {name: blaster pistol, skill: 13, damage: 2d6, range: 50}
      - {name: knife, skill: 10, damage: 1d6}       # A blade needs the same place.
  - name: Marlow
    player: Ben
    side: crew
    pronouns: he
    ht: 13
    dodge: 6
    weapons: [{name: cutlass, skill: 15, damage: 2d6}]
  - name: Sentry
    side: garrison
    at: hangar
    ht: 10
    dodge: 6
    weapons: [{name: carbine, skill: 11, damage: 2d6}]   # With no range, a gun reaches anywhere.
  - name: Courier
    side: garrison
    at: hangar
    ht: 10
    dodge: 8
    weapons: [{name: baton, skill: 10, damage: 1d6}]
steps:
  - orders:
      Juno: attack Courier or Sentry
      Marlow: go toward Sentry; attack Sentry       # An attack on the move is at -4.
      Sentry: go to cargo stacks; attack Juno
      Courier: go to shuttle                        # Two ways off, so two turns.
    dice:
      Marlow/initiative: 15
      Sentry/initiative: 13
      Courier/initiative: 11
      Juno/initiative: 8
      Marlow/attack: 10
      Marlow/attack/dodge: 12
      Marlow/attack/location: 11
      Marlow/attack/damage: 6
      Sentry/attack: 9
      Juno/attack: 14
  - orders:
      Juno: attack Courier or Sentry                # The Courier is gone before her turn comes.
      Marlow: go toward Sentry; attack Sentry
      Sentry: attack Marlow
      Courier: go to shuttle
    dice:
      Marlow/attack: 12
      Sentry/attack: 13
      Juno/attack: 8
      Juno/attack/dodge: 11
      Juno/attack/location: 12
      Juno/attack/damage: 7
expect:
  Marlow: {at: cargo stacks}
  Sentry: {at: cargo stacks, status: unconscious}
  Courier: {at: shuttle, conditions: [escaped]}
