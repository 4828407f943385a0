title: One who runs at once takes a parting blow, and the second is lost
shows: [NR44, NR50, N30, NR31]
rules: narnia
places: &docks
  - {name: dock, near: {yard: 40}}
  - {name: yard, near: {street: 100, crates: 10}}
  - {name: crates, cover: 4}
  - {name: street, exit: true}
fighters:
  - &wren
    name: Wren
    player: Ben
    side: a
    hp: 100
    parries: false
    skills: {Paramedic: 100}
    weapons: [{name: knife, damage: 3, kind: edged}]
  - &sarge
    name: Sarge
    side: b
    hp: 100
    parries: false
    weapons: [{name: club, damage: 5, kind: blunt}]
steps:
  - orders: {Wren: run to street x2, Sarge: attack Wren x2}
    dice: {Wren/initiative: 20, Sarge/initiative: 1, Sarge/1/strike: 15}
expect: {Wren: {hp: 95, at: yard}, Sarge: {at: dock}}
says:
  public:
    - Wren runs 100 yards toward the street, with 40 yards to go.
    - This is before Wren gets out of reach.
    - "Sarge's attack: by then Wren is out of reach, 50 yards away."
---
title: One who strikes first and runs second is there for both blows
shows: [NR44]
rules: narnia
places: *docks
fighters: [*wren, *sarge]
steps:
  - orders: {Wren: attack Sarge; run to yard, Sarge: attack Wren x2}
    dice: {Wren/1/strike: 15, Sarge/1/strike: 15, Sarge/2/strike: 15}
expect: {Wren: {hp: 90, at: yard}, Sarge: {hp: 97}}
---
title: Half way through the round, a runner with three actions is in the middle of the second
shows: [NR44]
rules: narnia
places: *docks
fighters: [{<<: *wren, actions: 3}, *sarge]
steps:
  - orders: {Wren: attack Sarge; run to street x2, Sarge: dodge; attack Wren}
says: {public: ["by then Wren is out of reach, 16 yards away"]}
expect: {Wren: {hp: 100}}
---
title: A pursuer who keeps up gets his blow, whatever their numbers of actions
shows: [NR44, NR46]
rules: narnia
places: *docks
fighters: [{<<: *wren, actions: 3}, *sarge]
steps:
  - orders: {Wren: run to street x3, Sarge: run toward Wren; attack Wren}
    dice: {Sarge/2/strike: 15}
expect: {Wren: {hp: 95}, Sarge: {at: yard}}
says: {public: ["Sarge runs 49 yards toward Wren, and catches up."]}
---
title: A slower pursuer gets none
shows: [NR44, NR46]
rules: narnia
places: *docks
fighters: [*wren, {<<: *sarge, speed: 9}]
steps: [{orders: {Wren: run to street x2, Sarge: run toward Wren; attack Wren}}]
expect: {Wren: {hp: 100}}
says: {public: ["Sarge runs 45 yards toward Wren, who is then 5 yards away."]}
---
title: Distance carries over, and a bare run goes on
shows: [NR45, NR31]
rules: narnia
places: *docks
fighters: [&slow {<<: *wren, speed: 3}, *sarge]
steps: [{orders: {Wren: run to crates x2}}, {orders: {Wren: run x2}}]
expect: {Wren: {at: crates}}
says: {public: ["Now between dock and yard, 10 yards from yard.", "Wren runs 20 yards to the crates."]}
---
title: Short of the next place, a runner is still counted at the last
shows: [NR45]
rules: narnia
places: *docks
fighters: [*slow, *sarge]
steps: [{orders: {Wren: run to yard x2}}]
expect: {Wren: {at: dock}}
---
title: One who has turned back keeps going back
shows: [NR45]
rules: narnia
places: *docks
fighters: [*slow, *sarge]
steps: [{orders: {Wren: run to yard x2}}, {orders: {Wren: run to dock}}, {orders: {Wren: run}}]
says: {public: ["Wren runs 15 yards to the dock."]}
---
title: A bare run with nowhere in mind is refused with the places
shows: [NR45]
rules: narnia
places: *docks
fighters: [*wren, *sarge]
steps: [{orders: {Wren: run}}]
refused: 'Run where? Write "run to yard" (40 yards), "run to crates" (50 yards) or "run to street" (140 yards).'
---
title: A run to where one is is refused
shows: [NR45]
rules: narnia
places: *docks
fighters: [*wren, *sarge]
steps: [{orders: {Wren: run to dock}}]
refused: Wren is at dock already.
---
title: A run that is not needed is a dodge
shows: [NR45, NR44]
rules: narnia
places: *docks
fighters: [*wren, *sarge]
steps:
  - orders: {Wren: run to yard x2, Sarge: attack Wren}
    dice: {Sarge/1/strike: 15, Wren/2/dodge: 16}
expect: {Wren: {hp: 100, at: yard}}
says: {public: ["Wren has no farther to run, so that action is a dodge."]}
---
title: A charge is a run and then a blow
shows: [NR46, NR48]
rules: narnia
places: *docks
fighters: [*wren, &far {<<: *sarge, at: yard}]
steps:
  - orders: {Wren: run toward Sarge; attack Sarge, Sarge: do shout; do wave}
    dice: {Wren/2/strike: 15}
expect: {Wren: {at: yard}, Sarge: {hp: 97}}
---
title: Two who charge each other meet on the way, by their speeds, and both strike
shows: [NR46]
rules: narnia
places: *docks
fighters: [{<<: *wren, speed: 30}, *far]
steps:
  - orders: {Wren: run toward Sarge; attack Sarge, Sarge: run toward Wren; attack Wren}
    dice: &both {Wren/2/strike: 15, Sarge/2/strike: 15}
expect: {Wren: {hp: 95, at: dock}, Sarge: {hp: 97, at: yard}}
never_says: {public: ["between yard and dock"]}
says: {public: ["Wren runs 30 yards toward Sarge, and they meet.", "Sarge runs 10 yards toward Wren",
                "Now between dock and yard, 10 yards from yard.",
                "10 yards short of it: Wren (moved), Sarge (moved)"]}
---
title: They meet too if each names the other's place
shows: [NR46]
rules: narnia
places: *docks
fighters: [*wren, *far]
steps:
  - orders: {Wren: run to yard; attack Sarge, Sarge: run to dock; attack Wren}
    dice: *both
expect: {Wren: {hp: 95}, Sarge: {hp: 97}}
---
title: Two who only change places pass each other
shows: [NR46]
rules: narnia
places: *docks
fighters: [*wren, *far]
steps: [{orders: {Wren: run to yard, Sarge: run to dock}}]
expect: {Wren: {at: yard}, Sarge: {at: dock}}
---
title: A medic who runs and then tends their own wounds meets nobody
shows: [NR46]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: street, now: {hp: 9, bleeding: true}}, *far]
steps: [{orders: {Wren: run to street; first aid Wren}}]
expect: {Wren: {at: street, bleeding: false, conditions: []}}
---
title: Four who charge in a ring all come together
shows: [NR46]
rules: narnia
places: *docks
fighters: [*wren, *far, &moss {<<: *wren, name: Moss, player: Cy}, &guard {<<: *far, name: Guard}]
steps:
  - orders:
      Wren: run toward Sarge; attack Sarge rolled 15
      Sarge: run toward Moss; attack Moss rolled 15
      Moss: run toward Guard; attack Guard rolled 15
      Guard: run toward Wren; attack Wren rolled 15
expect: {Wren: {hp: 95}, Moss: {hp: 95}, Sarge: {hp: 97}, Guard: {hp: 97}}
---
title: Two on the same way are as far apart as their yards differ
shows: [NR48, NR50]
rules: narnia
places: *docks
fighters: [*slow, {<<: *sarge, speed: 2}]
steps: [{orders: {Wren: run to yard x2, Sarge: run to yard x2}}, {orders: {Sarge: attack Wren}}]
refused: 'Wren is 10 yards away. A blow with the club needs the same place. Write "run toward Wren; attack Wren with club".'
---
title: A chaser follows the foe who flees, and not the one who stays
shows: [NR47]
rules: narnia
places: *docks
fighters: [*wren, *moss, *sarge]
steps:
  - orders: {Moss: run to yard; do hide, Sarge: chase whoever flees; attack Wren or Moss rolled 15}
expect: {Sarge: {at: yard}, Moss: {hp: 95}, Wren: {hp: 100}}
---
title: If nobody flees, the chaser dodges. One who comes closer is not fleeing.
shows: [NR47]
rules: narnia
places: *docks
fighters: [*wren, *far]
steps: [{orders: {Wren: run to yard, Sarge: chase whoever flees x2}}]
expect: {Sarge: {at: yard}}
says: {public: ["Sarge has nobody to chase, so 2 actions are dodges."]}
---
title: Aid needs the same place
shows: [NR48, NR26, NR50, N22]
rules: narnia
places: *docks
fighters: [*wren, &hurt {<<: *moss, at: yard, skills: {}, now: {hp: 0}}]
steps: [{orders: {Wren: stabilize Moss; run to yard}}]
refused: 'Moss is 40 yards away. "stabilize" needs the same place. Write "run toward Moss; stabilize Moss".'
---
title: A medic may run to the patient first
shows: [NR48, NR26]
rules: narnia
places: *docks
fighters: [*wren, *hurt]
steps: [{orders: {Wren: run to yard; stabilize Moss}}]
expect: {Moss: {status: stable}}
---
title: A blow that the order's own run puts out of reach is refused
shows: [NR50]
rules: narnia
places: *docks
fighters: [*wren, *sarge]
steps: [{orders: {Wren: run to yard; attack Sarge}}]
refused: Sarge would be 40 yards away by then. A blow with the knife needs the same place. Put it before the run.
---
title: A target more than a round away is refused with the runs that it takes
shows: [NR50]
rules: narnia
places: *docks
fighters: [*wren, {<<: *sarge, at: street}]
steps: [{orders: {Wren: attack Sarge}}]
refused: 'It takes 3 runs of 50 yards to get near enough, and Wren has 2 actions. To close in, write "run toward Sarge x2".'
---
title: A gun reaches as far as its range, and a shot that is lost spends nothing
shows: [NR48, NR50]
rules: narnia
places: *docks
fighters:
  - {<<: *wren, at: yard}
  - &gunner
    <<: *sarge
    actions: 3
    weapons: [{name: SMG, damage: 5, kind: firearm, range: 40, magazine: 10, automatic: true, clips: 1}]
steps:
  - orders: {Wren: run to street x2, Sarge: attack Wren rolled 15; long burst at Wren}
expect: {Wren: {hp: 95}, Sarge: {ammo: {SMG: 9}}}
---
title: A lost shot keeps the aim, and the clip that was to replace it
shows: [NR50]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: yard}, *gunner, {<<: *gunner, name: Guard}]
steps:
  - orders: {Wren: run to street x2, Sarge: dodge; long burst at Wren; reload, Guard: aim; attack Wren}
says: {gm: ["Now 10 rounds and 1 spare clip.", "aiming"]}
---
title: Beyond its range a gun is refused
shows: [NR48]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: crates}, *gunner]
steps: [{orders: {Sarge: attack Wren}}]
refused: Wren is 50 yards away. The range of the SMG is 40 yards.
---
title: With no range, a gun carries any distance
shows: [NR48]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: street}, &rifle {<<: *sarge, weapons: [{name: rifle, damage: 5, kind: firearm}]}]
steps: [{orders: {Wren: do wave; do shout, Sarge: attack Wren rolled 15}}]
expect: {Wren: {hp: 95}}
---
title: A spray at targets in two places is refused
shows: [NR49, N29]
rules: narnia
places: *docks
fighters: [*wren, {<<: *moss, at: yard}, *gunner]
steps: [{orders: {Sarge: "spray long burst at Wren, Moss"}}]
refused: A spray needs its targets in one place, and Moss is not with Wren.
---
title: A blast falls on those who are still together
shows: [NR49, NR48]
rules: narnia
places: *docks
fighters:
  - {<<: *wren, at: yard}
  - {<<: *moss, at: yard}
  - {<<: *moss, name: Pike, at: yard}
  - &thrower
    <<: *sarge
    gear: [{name: grenade, count: 2}]
    moves: [{name: grenade, targets: many, range: 50, spends: {grenade: 1}, attack: ranged, hit: {damage: 7}}]
steps:
  - orders:
      Wren: run to dock; do wave
      Moss: do wave; do shout
      Pike: do wave; do shout
      Sarge: do pull the pin; use grenade on Wren, Moss, Pike rolled 15
expect: {Wren: {hp: 100}, Moss: {hp: 93}, Pike: {hp: 93}, Sarge: {gear: {grenade: 1}}}
says: {public: ["by then Wren is no longer with the other targets"]}
---
title: A move whose targets have run out of range is not paid for
shows: [NR50]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: yard}, *thrower]
steps: [{orders: {Wren: run to street x2, Sarge: dodge; use grenade on Wren}}]
expect: {Wren: {hp: 100}, Sarge: {gear: {grenade: 2}}}
---
title: A move's range counts from where its user has run to
shows: [NR48]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: street}, {<<: *thrower, speed: 20}]
steps: [{orders: {Wren: do wave; do shout, Sarge: run to street; use grenade on Wren rolled 15}}]
expect: {Wren: {hp: 93}}
---
title: One who runs to an exit leaves, and later shots find nobody
shows: [NR51]
rules: narnia
places: *docks
fighters: [&quick {<<: *wren, at: yard, speed: 20}, *rifle]
steps:
  - orders: {Wren: run to street, Sarge: attack Wren x2}
    dice: {Sarge/1/strike: 15, Wren/2/dodge: 2}
  - {orders: {}}
expect: {Wren: {hp: 94, at: street, conditions: [escaped]}}
says: {public: ["Wren reaches the street, and leaves the fight.", "by then Wren has left the fight"]}
---
title: One who has left cannot be named
shows: [NR51]
rules: narnia
places: *docks
fighters: [*quick, *rifle]
steps: [{orders: {Wren: run to street}}, {orders: {Sarge: attack Wren}}]
refused: Wren has left the fight.
---
title: One who is dropped on the way out stays at the exit
shows: [NR51, NR2]
rules: narnia
places: *docks
fighters: [{<<: *quick, hp: 5}, *rifle]
steps:
  - orders: {Wren: run to street, Sarge: attack Wren}
    dice: {Sarge/1/strike: 15, Wren/2/dodge: 2}
expect: {Wren: {status: dying, at: street, conditions: []}}
says: {public: ["Wren gets as far as the street, but is in no state to leave."]}
---
title: A chaser stays at the exit, and so does one who has more to do there
shows: [NR51]
rules: narnia
places: *docks
fighters: [*quick, {<<: *quick, name: Moss}, {<<: *far, speed: 20}]
steps:
  - orders: {Wren: run to street, Moss: run to street; do hold the gate, Sarge: run toward Wren}
expect: {Wren: {conditions: [escaped]}, Moss: {at: street, conditions: []}, Sarge: {at: street, conditions: []}}
says: {Moss: ["Moss will stay in the fight"]}
never_says: {gm: ["Wren will stay"]}
---
title: One who stands at an exit leaves with a run to it
shows: [NR51]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: street}, *sarge]
steps: [{orders: {Wren: run to street}}]
expect: {Wren: {conditions: [escaped]}}
---
title: A place's cover counts from the moment of arrival
shows: [NR52, NR38]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: yard}, *rifle]
steps:
  - orders: {Wren: run to crates; do crouch, Sarge: attack Wren rolled 9; attack Wren rolled 9}
expect: {Wren: {hp: 95}}
says: {public: ["Stopped by cover."]}
---
title: A place's cover is no help against a shooter who has come into it
shows: [NR52]
rules: narnia
places: *docks
fighters: [{<<: *wren, at: crates}, *rifle]
steps: [{orders: {Wren: do wave; do shout, Sarge: run to crates; attack Wren rolled 9}}]
expect: {Wren: {hp: 95}}
---
title: A guard who has run off takes no more attacks
shows: [NR52, NR39]
rules: narnia
places: *docks
fighters: [*wren, *moss, *sarge]
steps:
  - guard: {fighter: Wren, by: Moss}
  - orders: {Wren: do wave; do shout, Moss: run to street x2, Sarge: attack Wren rolled 15; attack Wren rolled 15}
expect: {Wren: {hp: 95}, Moss: {hp: 95}}
---
title: In the aftermath a medic runs to the patient, who bleeds meanwhile
shows: [NR53]
rules: narnia
places: *docks
fighters: [*wren, &bleeding {<<: *moss, at: street, skills: {}, now: {hp: 50, bleeding: true}}]
steps: [aftermath]
expect: {Wren: {at: street, conditions: []}, Moss: {hp: 49, bleeding: false}}
---
title: A medic who has left tends those at the exit, and does not go back among the foes
shows: [NR53]
rules: narnia
house_rules: {death_save: 0, injury_chance: 0}
places: *docks
fighters: [*quick, *bleeding, {<<: *bleeding, name: Pike, at: dock, now: {hp: 3, bleeding: true}}, *sarge]
steps: [{orders: {Wren: run to street, Moss: run to street}}, aftermath]
expect:
  Wren: {conditions: [escaped]}
  Moss: {hp: 49, bleeding: false, conditions: [escaped]}
  Pike: {status: dead}
---
title: With no places, everyone is in reach and nobody is chased
shows: [NR26]
rules: narnia
fighters: [*wren, *sarge]
steps: [{orders: {Wren: run x2, Sarge: attack Wren rolled 15; attack Wren rolled 15}}]
expect: {Wren: {hp: 90}}
---
title: A pursuer stops where the quarry vanishes into a hidden place
shows: [NR46]
rules: narnia
places: &tunnel
  - {name: dock, near: {yard: 80}}
  - {name: yard, near: {tunnel: 5}}
  - {name: tunnel, hidden: true, near: {vault: 5}}
  - {name: vault, hidden: true}
fighters: [*wren, {<<: *sarge, speed: 20}]
steps:
  - orders: {Sarge: run to tunnel, Wren: run toward Sarge x2}
expect: {Wren: {at: yard}, Sarge: {at: tunnel}}
says: {public: [Wren runs 80 yards toward Sarge.]}
never_says: {public: [tunnel]}
---
title: One who makes for a hidden place seems to be making for the last open one
shows: [NR45]
rules: narnia
places: *tunnel
fighters: [*wren, *sarge]
steps:
  - orders: {Sarge: run to vault}
says: {public: [Sarge runs 50 yards toward the yard.], gm: [toward the vault]}
never_says: {public: [unseen, vault]}
---
title: A PC who is deep among hidden places knows the way out
shows: [NR45]
rules: narnia
places: *tunnel
fighters: [{<<: *wren, at: vault}, *sarge]
steps:
  - orders: {Wren: run to yard}
expect: {Wren: {at: yard}}
never_says: {public: [tunnel, vault]}
---
title: Whoever can shoot out of a hidden place can be shot at
shows: [NR48]
rules: narnia
places: *tunnel
fighters:
  - {<<: *wren, at: yard, weapons: &pistols [{name: pistol, damage: 7, kind: pistol, range: 10}]}
  - {<<: *sarge, at: vault, weapons: *pistols}
steps:
  - orders: {Wren: attack Sarge, Sarge: attack Wren}
    dice: {Wren/1/strike: 19, Sarge/1/strike: 19, Wren/2/dodge: 1, Sarge/2/dodge: 1}
expect: {Wren: {hp: 93}, Sarge: {hp: 93}}
never_says: {public: [tunnel, vault]}
