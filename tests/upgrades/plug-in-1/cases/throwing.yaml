title: A throw that reaches 7 hits, and uses a snowball
shows: [throwing]
rules: snowball
fighters: &two
  - {name: Pip, player: Ana, side: hill, aim: 1}
  - {name: Tam, side: lane, warmth: 2}
steps:
  - orders: {Pip: throw at Tam, Tam: pack}
    dice: {Pip/throw: [2, 4]}
expect: {Pip: {snowballs: 1}, Tam: {warmth: 1, snowballs: 4}}
says: {public: ["2 + 4 + 1 = 7, needing 7."]}
---
title: Whoever gives no order ducks, and is 3 harder to hit
shows: [ducking]
rules: snowball
fighters: *two
steps:
  - orders: {Pip: throw at Tam}
    dice: {Pip/throw: 8}
expect: {Tam: {warmth: 2}}
---
title: Whoever is sent indoors loses their turn
shows: [indoors]
rules: snowball
fighters: *two
steps:
  - set: {fighter: Tam, hits: 1}
  - orders: {Pip: throw at Tam, Tam: throw at Pip}
    dice: {Pip/initiative: 20, Tam/initiative: 1, Pip/throw: 12}
expect: {Tam: {status: down, snowballs: 2}}
says: {public: [Tam goes indoors.]}
---
title: Nobody can throw without a snowball
shows: [throwing]
rules: snowball
fighters: *two
steps:
  - set: {fighter: Pip, snowballs: 0}
  - orders: {Pip: throw at Tam}
refused: Pip has no snowballs
