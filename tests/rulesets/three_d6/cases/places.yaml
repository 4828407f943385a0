title: Going takes one way, however long it is
shows: [MR28]
rules: 3d6
places: &places
  - {name: dock, near: {yard: 40, crates: 10}}
  - {name: crates, cover: 3}
  - {name: yard, near: {street: 100, cellar: 5}}
  - {name: street, exit: true}
  - {name: cellar, hidden: true}
fighters: &three
  - name: Juno
    player: Ana
    side: crew
    ht: 12
    skills: {First Aid: 12}
    gear: [{name: darts, count: 2}]
    profile: {Mana: 4}
    weapons:
      - {name: knife, skill: 14, damage: 2}
      - {name: pistol, skill: 12, damage: 3}
      - {name: dart, skill: 12, damage: 1, range: 40, spends: darts}
    moves:
      - {name: bandage, skill: First Aid, hit: {heal: 2}}
      - {name: fireball, targets: many, range: 40, spends: {Mana: 2}, attack: ranged, skill: 12, hit: {damage: 4}}
  - {name: Sentry, side: garrison, at: yard, ht: 10, weapons: [{name: crowbar, skill: 11, damage: 2}]}
  - {name: Officer, side: garrison, at: crates, ht: 10, weapons: [{name: sidearm, skill: 11, damage: 2}]}
steps:
  - orders: {Juno: go to yard}
expect: {Juno: {at: yard}}
says: {public: ["Juno goes from dock to yard (40 yards)."]}
never_says: {public: [cellar]}
---
title: A farther place is headed for, one way a turn
shows: [MR28]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: go to street}
expect: {Juno: {at: yard}}
says: {public: ["Juno goes from dock to yard (40 yards), on the way to street."]}
---
title: The route is the one with the fewest ways, and of those the shortest
shows: [MR28]
rules: 3d6
places:
  - {name: dock, near: {yard: 90, crates: 10, shed: 5}}
  - {name: crates, near: {yard: 10, street: 20}}
  - {name: shed, near: {street: 50}}
  - {name: yard}
  - {name: street}
fighters:
  - {name: Juno, player: Ana, side: crew, ht: 12}
  - {name: Sentry, side: garrison, ht: 10}
steps:
  - orders: {Juno: go to yard, Sentry: go to street}
expect: {Juno: {at: yard}, Sentry: {at: crates}}
---
title: Going toward a fighter makes for where they are by then
shows: [MR28]
rules: 3d6
places: *places
fighters: *three
steps:
  - move_to: {fighter: Sentry, place: dock}
  - orders: {Sentry: go to crates, Juno: go toward Sentry}
    dice: &sentry-first {Sentry/initiative: 18, Juno/initiative: 10, Officer/initiative: 3}
expect: {Juno: {at: crates}}
---
title: Going to where one is already is refused, with the ways on
shows: [MR28]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Juno: go to dock}}]
refused: Juno is at dock already. Write "go to crates" or "go to yard".
---
title: A fighter who goes to a hidden place is lost to sight
shows: [MR28]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to cellar, Officer: go to cellar}
says: {public: ["Sentry leaves yard, and is lost to sight.", "Officer goes from crates to dock (10 yards)."]}
never_says: {public: [cellar, on the way], Juno: [cellar]}
---
title: A hidden fighter goes unseen, and so does whom another makes for
shows: [MR28, MR7]
rules: 3d6
places: *places
fighters:
  - {name: Juno, player: Ana, side: crew, ht: 12}
  - {name: Sentry, side: garrison, ht: 10}
  - {name: Sniper, side: garrison, hidden: true, at: street, ht: 10}
steps:
  - orders: {Sniper: go to yard, Sentry: go toward Sniper}
expect: {Sniper: {at: yard}, Sentry: {at: yard}}
says: {public: ["Sentry goes from dock to yard (40 yards)."]}
never_says: {public: [Sniper, join, from street]}
---
title: An attack on the move is at -4, for that turn only
shows: [MR29]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: go toward Sentry; attack Sentry rolled 11}
  - orders: {Juno: attack Sentry rolled 11}
says:
  public: ["against 14 − 4 on the move = 10. Miss.", "against 14. Hit."]
---
title: There is no penalty for going toward a foe who has come to you
shows: [MR29, MR31]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to dock, Juno: go toward Sentry; attack Sentry rolled 11}
    dice: *sentry-first
expect: {Juno: {at: dock}}
says: {public: ["against 14. Hit."]}
---
title: A move that is an attack may follow going, and keeps its dice keys
shows: [MR29]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: go to crates; use fireball on Officer}
    dice: {Juno/1/roll: 9}
says: {public: ["9 against 12 − 4 on the move = 8. Miss."]}
---
title: Nothing but an attack may follow going
shows: [MR29]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Juno: go to yard; skill First Aid}}]
refused: Only one attack may follow it, at −4
---
title: Going cannot follow an attack
shows: [MR29]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Juno: attack Sentry with pistol; go to crates}}]
refused: Only one attack may follow it
---
title: A blade needs the same place, and the refusal says what would work
shows: [MR30, MR31]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Juno: attack Sentry}}]
refused: >-
  Sentry is at yard, 40 yards away, and "knife" needs the same place. Write
  "go toward Sentry; attack Sentry with knife", "attack Sentry with pistol" or "go toward Sentry".
---
title: One way is not enough to close with a foe who is two off
shows: [MR31]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Sentry: go toward Officer; attack Officer}}]
refused: Officer is at crates, still 10 yards away, and "crowbar" needs the same place. Write "go toward Officer".
---
title: A weapon reaches exactly as far as its range
shows: [MR30]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: attack Sentry with dart rolled 9}
says: {public: ["against 12. Hit."]}
---
title: A weapon does not reach past its range
shows: [MR30]
rules: 3d6
places: *places
fighters: *three
steps:
  - move_to: {fighter: Juno, place: crates}
  - orders: {Juno: attack Sentry with dart}
refused: Sentry is at yard, 50 yards away, and "dart" reaches 40 yards.
---
title: First aid needs the same place
shows: [MR30]
rules: 3d6
places: *places
fighters: *three
steps: [{orders: {Juno: use bandage on Officer}}]
refused: Officer is at crates, 10 yards away, and "bandage" needs the same place. Write "go toward Officer".
---
title: An attack whose target has gone out of reach is not made, and spends nothing
shows: [MR31]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to cellar, Juno: attack Sentry with dart}
    dice: *sentry-first
says: {public: ["Juno cannot reach Sentry with dart, and holds.", "darts 2"]}
never_says: {public: [darts 1]}
---
title: An attack falls on the first target who is in reach by then
shows: [MR31]
rules: 3d6
places: *places
fighters: *three
steps:
  - move_to: {fighter: Officer, place: dock}
  - orders: {Juno: attack Sentry or Officer}
says: {public: ["Juno attacks Officer with knife", "Sentry, an earlier choice of target, is out of reach."]}
---
title: A fireball falls on one place
shows: [MR31]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: "use fireball on Sentry, Officer"}
    dice: {Juno/1/roll: 9, Juno/1/location/Sentry: 11}
expect: {Sentry: {areas: {torso: 6}}, Officer: {areas: {torso: 10}}}
says: {Juno: ["Unless somebody moves, that leaves out Officer.", "Officer: Out of its reach."]}
---
title: A fireball whose targets are all out of range by then costs nothing
shows: [MR31]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to street, Juno: use fireball on Sentry}
    dice: *sentry-first
never_says: {Juno: [Mana 4 →]}
says: {public: ["Juno cannot reach Sentry with fireball"]}
---
title: A place's cover counts against a shot from elsewhere, and not from within it
shows: [MR32]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Juno: attack Officer with pistol rolled 10}
  - move_to: {fighter: Juno, place: crates}
  - orders: {Juno: attack Officer with pistol rolled 10}
says: {public: ["against 12 − 3 cover = 9. Miss.", "against 12. Hit."]}
---
title: Whoever reaches an exit has escaped, and is not shot at afterwards
shows: [MR33]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to street, Juno: attack Sentry with pistol}
    dice: *sentry-first
expect: {Sentry: {at: street, conditions: [escaped], ht: 10}}
says: {public: ["and leaves the fight.", "Juno cannot reach Sentry with pistol"]}
---
title: Somebody who has escaped cannot be attacked
shows: [MR33]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to street}
  - orders: {Juno: attack Sentry with pistol}
refused: Sentry has got away.
---
title: Following another to an exit is not leaving by it
shows: [MR33]
rules: 3d6
places: *places
fighters: *three
steps:
  - move_to: {fighter: Officer, place: street}
  - orders: {Sentry: go toward Officer}
  - orders: {Officer: go to street, Sentry: go to yard}
expect: {Sentry: {at: yard}, Officer: {conditions: [escaped]}}
says: {public: ["Officer leaves the fight by street."]}
---
title: No attack follows an escape
shows: [MR33]
rules: 3d6
places: *places
fighters: *three
steps:
  - move_to: {fighter: Officer, place: yard}
  - orders: {Officer: go to street; attack Juno}
refused: Officer leaves the fight by then. Write only "go to street".
---
title: A pursuer goes to where the quarry was last seen
shows: [MR28]
rules: 3d6
places: *places
fighters: *three
steps:
  - orders: {Sentry: go to cellar, Juno: go toward Sentry}
    dice: {Sentry/initiative: 18, Juno/initiative: 3}
expect: {Juno: {at: yard}, Sentry: {at: cellar}}
says: {public: ["Juno goes from dock to yard (40 yards), toward Sentry."]}
---
title: A knife for throwing reaches another place
shows: [MR30]
rules: 3d6
places: *places
fighters:
  - {name: Juno, player: Ana, side: crew, ht: 12, weapons: [{name: throwing knife, skill: 14, damage: 2}, {name: chainsaw, skill: 12, damage: 9}]}
  - {name: Sentry, side: garrison, at: yard, ht: 10}
steps: [{orders: {Juno: attack Sentry with chainsaw}}]
refused: '"chainsaw" needs the same place. Write "go toward Sentry; attack Sentry with chainsaw", "attack Sentry with throwing knife"'
