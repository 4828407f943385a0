name: The Toll at Alder Ford
rules: freeform
starter: d20
about: Any game can be played here. This one has a d20, a river, and a goblin who wants tuppence.
scene: {title: Alder Ford}
visitor: Cy
places:
  - {name: road}
  - {name: ford, near: {road: 20}}
  - {name: mill, near: {ford: 15}, cover: 2}
  - {name: far bank, near: {ford: 15}}
  - {name: woods, near: {far bank: 40}, exit: true}
fighters:
  - name: Isaude
    player: Ana
    side: party
    pronouns: she
    counters: {HP: 22, Slots: 3}
    stats: {ac: 12, int: 3, wis: 2, training: 2, dc: 13}
    gear: [book of rivers, {name: candle, count: 5}]
    profile:
      Calling: hedge wizard
      Level: 4
      Experience: 2900
      Background: Sent down from the college for being right in front of the dean.
  - name: Torvald
    player: Cy
    side: party
    pronouns: he
    counters: {HP: 44}
    stats: {ac: 16, str: 3, con: 2, training: 2}
    moves:
      - name: axe
        range: 0
        roll: 1d20+@str+@training
        against: "@ac"
        hit: {damage: 1d8+@str, words: "The axe takes a slice out of {target}'s coat, and a little more."}
        miss: {words: "The axe cuts the river neatly in two."}
    gear: [shield, {name: oatcake, count: 4}]
    profile:
      Calling: ferryman, retired
      Level: 4
      Experience: 3100
      Silver: 31
      Background: Worked this crossing for twenty years, and never charged more than a penny.
      Regret (private): It was he who told the goblins what a toll is.
  - name: Tollkeeper
    side: goblins
    pronouns: he
    at: ford
    counters: {HP: 48}
    stats: {ac: 14}
    moves: [{name: cash box, range: 0, roll: 1d20+4, against: "@ac", hit: {damage: 1d6+1}}]
  - name: Archer
    side: goblins
    pronouns: she
    at: ford
    counters: {HP: 34}
    stats: {ac: 12, dex: 2}
    moves:
      - name: shortbow
        range: 60
        roll: 1d20+4
        against: "@ac"
        hit: {damage: 1d4+1, words: "The arrow finds {target}'s shoulder."}
        miss: {words: "The arrow alarms a heron."}
portraits:
  Isaude: {sky: "#e6c86e", coat: "#3d3a78", hood: "#3d3a78", head: "#d9a47c", fringe: "#22181a", eyes: "#1c1410", mouth: "#8a3a32"}
  Torvald: {sky: "#7fa9c4", coat: "#5a4630", head: "#edbf9c", beard: "#c2622d", helmet: "#8b939c", eyes: "#1c1410", mouth: "#6a2a1c"}
  Tollkeeper: {sky: "#b5654a", coat: "#4a2f24", goblin ears: "#6f9a45", broad head: "#7fac50", cap: "#7a2f2a", whites: "#f6e27a", eyes: "#1c1410", mouth: "#2c3a18"}
  Archer: {sky: "#cdbf9a", coat: "#39482c", hood: "#39482c", goblin ears: "#84a85a", head: "#93b866", whites: "#f6e27a", eyes: "#1c1410", mouth: "#2c3a18"}
opening:
  - GM: >-
      Somebody has strung a rope across Alder Ford and hung a board on it: **TUPPENCE, OR ELSE**. Two
      goblins stand in the shallows, and the one with the hat has clearly been hoping for *else*.
  - Torvald: '"Tuppence," says Torvald, in the voice of a man looking at a desecrated grave.'
  - Isaude: Isaude goes through her purse, just in case. She has [[1d4-1]] farthings.
rounds:
  - orders:
      Torvald: [go to ford; use axe on Tollkeeper, Torvald wades in without troubling to roll up his trousers.]
      Isaude: [use ember burst on Archer, "Isaude blows across a candle stub, and the sparks swarm at the Archer."]
      Tollkeeper: [pass, '"Wading," the Tollkeeper announces, consulting a list, "is *fourpence*."']
      Archer: [use shortbow on Torvald]
  - orders:
      Torvald: [I untie the toll rope and let the river have it., 'Torvald tied that knot himself, twenty years ago. It takes him one pull.']
      Isaude: [go to ford; use close wounds on Torvald, '"Hold *still*," says Isaude, up to her knees in the river.']
      Tollkeeper: [use cash box on Torvald]
      Archer: [go to mill; use shortbow on Torvald]
    story: >-
      The rope whips away downstream, and **TUPPENCE, OR ELSE** sails off toward the sea. The Tollkeeper
      howls, and swings the cash box. The Archer, who was promised a quiet job, splashes
      over to the mill and takes her next shot from behind the wheel.
said_since:
  - Isaude: >-
      "We could still just *pay* him." [private=Torvald]Lower: "That is your old cash box, isn't it?
      It has your name on the lid."[/private]
table_talk:
  - GM: This is the d20 starter game. Its moves are under Moves, and any of them can be changed.
locked:
  Isaude: [use ember burst on Tollkeeper]
unconfirmed:
  Torvald: >-
    Torvald says nothing for a moment. "A penny," he says at last. "It was always a *penny*." Then
    he swings his axe at the Tollkeeper as hard as he can.
