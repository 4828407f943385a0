title: Going takes one way a round toward a place, in any letter case
shows: [F18]
rules: freeform
house_rules: &rules
  actions: 1
  counters: [{name: HP, size: 10, vital: true}, {name: Slots, size: 2}]
  moves:
    - {name: axe, range: 0, roll: 1d20, against: 10, hit: {damage: 3}}
    - {name: bow, roll: 1d20, against: 10, hit: {damage: 2}}
    - {name: sling, roll: 1d20, under: 10, hit: {damage: 2}}
    - {name: burst, targets: many, range: 20, spends: {Slots: 1}, save: 1d20, against: 10, hit: {damage: 4}}
    - {name: mend, hit: {heal: 2}}
    - {name: hymn, targets: many, range: 20, hit: {heal: 1}}
places: &places
  - {name: road, near: {ford: 20, mill: 15}}
  - {name: mill, cover: 2}
  - {name: ford, near: {woods: 40, cave: 5}}
  - {name: woods, exit: true}
  - {name: cave, hidden: true}
fighters: &three
  - {name: Ash, player: Ana, side: crew}
  - {name: Chief, side: bandits, at: ford}
  - {name: Archer, side: bandits, at: mill}
steps:
  - orders: {Ash: Go to the Woods., Archer: go toward Ash}
    dice: &archer-first {Archer/initiative: 20, Chief/initiative: 15, Ash/initiative: 10}
expect: {Ash: {at: ford}, Archer: {at: road}}
---
title: A sentence that opens with going moves its fighter, and is posted whole
shows: [F18]
rules: freeform
places: *places
fighters: *three
steps:
  - orders: {Ash: "I go to the mill and bar the door [[1d20]]"}
    dice: {Ash/roll/1: 7}
expect: {Ash: {at: mill}}
says: {public: ["Ash: I go to the mill and bar the door [[7]]"]}
---
title: Prose that only speaks of going moves nobody
shows: [F18]
rules: freeform
places: *places
fighters: *three
steps:
  - orders: {Ash: "I go to sleep. If I wake, I go to the mill"}
  - orders: {Ash: 'I shout "Run! Go to the ford!" and hide'}
  - orders: {Ash: I will not go to mill}
expect: {Ash: {at: road}}
---
title: A place that the player does not know is refused, with those that they do
shows: [F18]
rules: freeform
places: *places
fighters: *three
steps: [{orders: {Ash: go to cave}}]
refused: There is no place "cave". Use "road", "mill", "ford" or "woods".
---
title: Without places, going is prose like any other
shows: [F18]
rules: freeform
fighters: [{name: Ash, player: Ana, side: crew}]
steps: [{orders: {Ash: go to mill}}]
says: {public: ["Ash: go to mill"]}
---
title: An NPC's order names no hidden place
shows: [F18, F6]
rules: freeform
places: *places
fighters: *three
steps: [{orders: {Chief: "go to cave; he whistles [[1d6]]"}}]
expect: {Chief: {at: cave}}
never_says: {public: [cave], Ash: [cave]}
---
title: Going is free, comes before or after a move, and leaves its dice keys alone
shows: [F19]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - orders: {Ash: "Go toward Chief, then use axe on Chief", Chief: use bow on Archer; go to road}
    dice: {Ash/initiative: 20, Chief/initiative: 15, Archer/initiative: 1, Ash/1/roll: 10, Chief/1/roll: 1}
expect: {Ash: {at: ford}, Chief: {at: road, counters: {HP: 7}}}
---
title: An order goes only once
shows: [F19]
rules: freeform
places: *places
fighters: *three
steps: [{orders: {Ash: go to ford; go to woods}}]
refused: An order has one "go"
---
title: A move that cannot reach is refused, with the distance and what would work
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps: [{orders: {Ash: use axe on Chief}}]
refused: Chief is at ford, 20 yards away, and "axe" needs the same place. Write "go toward Chief; use axe on Chief"
---
title: Healing needs the same place
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps: [{orders: {Chief: use mend on Archer}}]
refused: '"mend" needs the same place'
---
title: A fighter can heal themselves after going
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - adjust: {fighter: Ash, by: -5}
  - orders: {Ash: go to mill; use mend on Ash}
expect: {Ash: {at: mill, counters: {HP: 7}}}
---
title: A move whose target has gone out of range costs nothing
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - orders: {Chief: go to cave, Ash: use burst on Chief}
    dice: *archer-first
expect: {Ash: {counters: {Slots: 2}}, Chief: {counters: {HP: 10}}}
says: {public: ["Ash cannot reach Chief with burst"]}
---
title: A harmful move on many falls on one place, and a helpful one on all in range
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - orders: {Ash: "use burst on Archer, Chief"}
    dice: {Ash/1/save/Archer: 9}
  - adjust: {fighter: Chief, by: -2}
  - orders: {Ash: "use hymn on Archer, Chief"}
expect: {Archer: {counters: {HP: 7}}, Chief: {counters: {HP: 9}}}
---
title: It catches somebody who has come into that place by then
shows: [F20]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - orders: {Archer: go to road, Chief: go to road, Ash: "use burst on Archer, Chief"}
    dice: {Archer/initiative: 20, Chief/initiative: 15, Ash/initiative: 10, Ash/1/save/Archer: 9, Ash/1/save/Chief: 9}
expect: {Archer: {counters: {HP: 6}}, Chief: {counters: {HP: 6}}}
---
title: Cover makes a roll from elsewhere harder, whichever way it goes, but not one from within
shows: [F21]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - {orders: {Ash: use bow on Archer}, dice: {Ash/1/roll: 11}}
  - {orders: {Ash: use sling on Archer}, dice: {Ash/1/roll: 9}}
  - {orders: {Ash: go to mill; use bow on Archer}, dice: {Ash/1/roll: 10}}
expect: {Archer: {counters: {HP: 8}}}
says: {public: ["Miss (needed 12 or more), counting cover 2.", "Miss (needed 8 or less), counting cover 2."]}
---
title: Whoever reaches an exit has escaped, with their parting words
shows: [F22]
rules: freeform
house_rules: *rules
places: *places
fighters: *three
steps:
  - orders: {Chief: go to woods; He curses them all, Ash: use bow on Chief}
    dice: *archer-first
expect: {Chief: {at: woods, conditions: [escaped], counters: {HP: 10}}}
says: {public: ["Chief: He curses them all", "Ash cannot reach Chief with bow"]}
---
title: A bare order to go may give a name in part, or without its accents
shows: [F18]
rules: freeform
places: [{name: road, near: {Café: 10}}, {name: Café, near: {back office: 5}}, {name: back office}]
fighters: [{name: Ash, player: Ana, side: crew}, {name: Bandit Chief, side: bandits}]
steps:
  - orders: {Ash: go to the cafe}
  - orders: {Ash: go to back office}
  - orders: {Bandit Chief: go to office, Ash: hold}
  - orders: {Ash: go toward Chief, Bandit Chief: hold}
expect: {Ash: {at: Café}, Bandit Chief: {at: Café}}
