# Bandits at a ford, in the free-form game: going, moves with a range, cover and a way out.
#
#     turnpost play examples/freeform-places.yaml
rules: freeform
seed: the ford
house_rules:
  counters: [{name: HP, size: 10, vital: true}, {name: Slots}]
  stats: {ac: 12, dex: 0}
  initiative_lasts: fight
  actions: 1                       # Going is free, and comes on top of this.
  moves:
    - {name: axe, range: 0, roll: 1d20+4, against: "@ac", hit: {damage: 1d8+2}}
places:
  - {name: road, near: {ford: 20}}
  - {name: ford, near: {mill: 15, far bank: 15}}
  - {name: mill, cover: 2}
  - {name: far bank, near: {woods: 40}}
  - {name: woods, exit: true}
fighters:
  - {name: Torvald, player: Ana, side: party, counters: {HP: 14}}
  - name: Isaude
    player: Ben
    side: party
    counters: {Slots: 2}
    moves:
      - name: flame fan            # It falls on one place, within 20 yards.
        targets: many
        range: 20
        spends: {Slots: 1}
        save: 1d20+@dex
        against: 13
        hit: {damage: 2d6}
        miss: {damage: half}
  - {name: Chief, side: bandits, at: ford, counters: {HP: 16}}
  - name: Archer
    side: bandits
    at: ford
    moves: [{name: bow, range: 60, roll: 1d20+3, against: "@ac", hit: {damage: 1d6}}]
steps:
  - orders:
      Archer: use bow on Isaude; go to mill         # Before Isaude's turn, so her fan misses him.
      Torvald: go toward Chief; use axe on Chief
      Isaude: use flame fan on Chief, Archer
      Chief: go toward Torvald; use axe on Torvald  # Torvald comes to him first, so he stays.
    dice:
      Archer/initiative: 18
      Torvald/initiative: 14
      Isaude/initiative: 9
      Chief/initiative: 4
      Archer/1/roll: 5
      Torvald/1/roll: 12
      Torvald/1/damage: 5
      Isaude/1/save/Chief: 15
      Isaude/1/damage: 8
      Chief/1/roll: 11
      Chief/1/damage: 3
  - orders:
      Archer: use bow on Torvald
      Torvald: use axe on Chief
      Isaude: go to ford; use flame fan on Archer
      Chief: go to woods                            # Two ways off, so two rounds.
    dice:
      Archer/1/roll: 6
      Torvald/1/roll: 3
      Isaude/1/save/Archer: 7
      Isaude/1/damage: 10
  - orders:
      Torvald: go to mill
      Isaude: I go to the far bank and call on the Chief to yield [[1d20]].
      Chief: go to woods
    story: The Chief hears her out from the treeline, spits, and is gone.
expect:
  Torvald: {at: mill, counters: {HP: 9}}
  Isaude: {at: far bank, counters: {Slots: 0}}
  Archer: {at: mill, status: out}
  Chief: {at: woods, conditions: [escaped]}
