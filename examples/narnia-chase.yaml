# Places in Project Narnia: a parting blow, a dash for cover, two who charge each other, and a chase to an exit.
rules: narnia
title: The run for the van
seed: the van
places:
  - {name: dock, near: {yard: 40}}
  - {name: yard, near: {crates: 15, gate: 70}}
  - {name: crates, cover: true}
  - {name: gate, near: {van: 90}}
  - {name: van, exit: true}
fighters:
  - name: Wren
    player: Ben
    pronouns: she
    side: mutants
    hp: 14
    sdc: 15
    speed: 14                     # Two actions, so one run is 70 yards.
    gear: [the ledger]
    weapons: [{name: knife, damage: 1d6, kind: edged}]
  - name: Brisket
    player: Ana
    pronouns: he
    side: mutants
    at: yard
    hp: 24
    sdc: 40
    bonuses: {strike: 2, damage: 4}
    weapons: [{name: maul, damage: 2d6, kind: blunt}]
  - name: Moss
    player: Cy
    side: mutants
    at: yard
    hp: 12
    sdc: 12
    skills: {Paramedic: 55}
    weapons: [{name: pistol, damage: 2d6, kind: pistol, range: 60, magazine: 12}]
  - name: Sarge
    pronouns: he
    side: guards
    hp: 20
    sdc: 25
    speed: 12
    weapons: [{name: nightstick, damage: 1d6, kind: blunt}]
  - name: Handler
    side: guards
    hp: 12
    sdc: 8
    weapons: [{name: chain, damage: 1d8, kind: blunt}]
  - name: Sentry
    side: guards
    at: gate
    hp: 14
    sdc: 10
    weapons: [{name: carbine, damage: 2d6, kind: firearm, range: 100, magazine: 20}]
steps:
  - orders:
      Wren: run to van x2
      Brisket: run toward Handler; attack Handler
      Moss: run to crates; dodge
      Sarge: attack Wren x2       # Only the first blow finds her there.
      Handler: run toward Brisket; attack Brisket
      Sentry: aim; attack Moss
    dice:
      Sarge/1/strike: 14
      Sarge/1/parry: 6
      Sarge/1/damage: 5
      Brisket/2/strike: 15
      Brisket/2/parry: 4
      Brisket/2/damage: [5, 6]
      Handler/2/strike: 4
      Sentry/2/strike: 8          # Moss is behind the crates by then.
  - orders:
      Wren: run                   # On to the van.
      Brisket: attack Handler; dodge
      Moss: attack Sarge; dodge
      Sarge: run to gate x2
      Handler: attack Brisket x2
      Sentry: chase whoever flees x2
    dice:
      Brisket/1/strike: 12
      Brisket/1/parry: 9
      Brisket/1/damage: [2, 2]
      Moss/1/strike: 3
      Handler/1/strike: 2
      Handler/2/strike: 11
      Handler/2/parry: 15
expect:
  Wren: {at: van, conditions: [escaped], sdc: 10}
  Moss: {at: crates, sdc: 12}
  Sarge: {at: gate}
  Handler: {status: dying}
  Sentry: {at: van, conditions: []}
