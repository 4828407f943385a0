# The round that the README and the tutorial show.
rules: narnia
title: The Harbour
seed: harbour
places:
  - {name: pier, near: {yard: 20}}
  - {name: yard, near: {gate: 60}, cover: true}
  - {name: gate, exit: true}
fighters:
  - name: Brakka
    player: Ana
    side: party
    hp: 24
    sdc: 36
    bonuses: {strike: 3, parry: 3}
    weapons: [{name: maul, damage: 2d6, kind: blunt}]
  - name: Guard
    side: foes
    at: yard
    hp: 16
    sdc: 20
    weapons: [{name: baton, damage: 1d8, kind: blunt}]
steps:
  - orders:
      Brakka: run toward Guard; attack Guard with maul
      Guard: run toward Brakka; attack Brakka with baton
    descriptions:
      Brakka: '"Evening, lads." Brakka hefts his maul and charges the guard.'
    dice:
      Brakka/initiative: 17
      Guard/initiative: 10
      Brakka/2/strike: 19
      Brakka/2/parry: 8
      Brakka/2/damage: [2, 3]
      Guard/2/strike: 17
      Guard/2/parry: 6
      Guard/2/damage: 8
expect:
  Brakka: {sdc: 28}
  Guard: {sdc: 15}
