title: A snowball carries 20 yards
shows: [places]
rules: snowball
places: &places
  - {name: hill, near: {wall: 20}}
  - {name: wall, near: {gate: 10}, cover: 2}
  - {name: gate}
fighters: &two
  - {name: Pip, player: Ana, side: hill}
  - {name: Tam, side: lane, at: gate}
steps: [{orders: {Pip: throw at Tam}}]
refused: Tam is at gate, 30 yards away, and "throw" reaches 20 yards. Write "go toward Tam; throw at Tam"
---
title: Everyone goes before anyone throws, and cover makes a throw harder
shows: [places]
rules: snowball
places: *places
fighters: *two
steps:
  - orders: {Pip: go to wall; throw at Tam rolled 7, Tam: go to wall; pack}
  - orders: {Tam: go to gate; throw at Pip rolled 11}
expect: {Tam: {at: gate, warmth: 2}, Pip: {at: wall, warmth: 3}}
says: {public: ["needing 7.", "needing 12."]}
---
title: No snowball is wasted on somebody who has gone too far
shows: [places]
rules: snowball
places: *places
fighters: *two
steps:
  - orders: {Tam: go to wall}
  - orders: {Pip: throw at Tam, Tam: go to gate}
expect: {Pip: {snowballs: 2}}
says: {public: [Pip cannot reach Tam]}
