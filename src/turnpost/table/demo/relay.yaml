name: The Relay Station
rules: 3d6
about: A freighter crew has an hour to silence the relay before it reports them to the fleet.
scene: {title: The relay station, number: 11}
visitor: Ben
places:
  - {name: airlock}
  - {name: control ring, near: {airlock: 15}}
  - {name: server racks, near: {control ring: 10, airlock: 15}, cover: 4}
  - {name: dish ladder, near: {control ring: 25}}
  - {name: gantry, near: {dish ladder: 10}, hidden: true}
fighters:
  - name: ELV
    player: Ana
    side: crew
    pronouns: they
    ht: 18
    dodge: 8
    dr: 3
    skills: {Blaster: 14, Piloting: 12}
    weapons: [{name: stun pistol, skill: Blaster, damage: 1d3, range: 50}]
    gear: [cutting torch, {name: spare cell, count: 2}]
    profile:
      Model: cargo handler, much amended
      Experience: 34
      Background: Bought for loading crates, and now owns a third of the ship.
  - name: Cyvon
    player: Ben
    side: crew
    pronouns: he
    ht: 12
    dodge: 6
    skills: {Blaster: 13, Hacking: 16}
    weapons: [{name: blaster pistol, skill: Blaster, damage: 1d6, range: 50}]
    gear: [slate, {name: forged pass, count: 3}]
    moves:
      - name: override
        skill: Hacking
        successes: 4
        hit: {condition: unconscious, words: "{target} powers down."}
    profile:
      Homeworld: Tethys Low
      Experience: 41
      Credits: 900
      Background: Wrote the fleet's security manual, and left out a chapter.
      Debt (private): Twelve thousand credits, to the Captain's sister.
  - name: Captain
    side: garrison
    pronouns: she
    at: control ring
    ht: 16
    dodge: 7
    dr: 2
    weapons: [{name: sidearm, skill: 12, damage: 1d4, range: 50}]
  - name: Sniper
    side: garrison
    at: gantry
    hidden: true
    ht: 10
    weapons: [{name: rifle, skill: 14, damage: 1d4+2}]
  - name: Drone
    side: garrison
    pronouns: it
    at: control ring
    ht: 14
    dodge: 5
    dr: 2
    weapons: [{name: arc gun, skill: 11, damage: 1d4, range: 30}]
portraits:
  ELV: {sky: "#27405c", coat: "#c9832b", round ears: "#6d7885", broad head: "#b9c2cc", visor: "#16202b", eyes: "#6ff0e0", mouth: "#16202b"}
  Cyvon: {sky: "#7d5ba6", coat: "#1f2a33", head: "#8d5a3b", fringe: "#e8e4f0", whites: "#9fe3f0", eyes: "#1c1410", mouth: "#4a2418"}
  Captain: {sky: "#b8483e", coat: "#e6e2d8", long hair: "#9a9a9e", head: "#e3b595", cap: "#e6e2d8", eyes: "#1c1410", mouth: "#8a3a32"}
  Drone: {sky: "#c7ccd1", pointed ears: "#4a525c", broad head: "#69737f", visor: "#16202b", eyes: "#ff5a4a"}
opening:
  - GM: >-
      The airlock opens on a ring of consoles, all awake. Somewhere overhead, the great dish has
      begun to turn toward the fleet.
  - Cyvon: '"Give me two minutes at those racks, and nobody will ever know we were here."'
  - ELV: '"I count two who already know," ELV observes, and draws.'
rounds:
  - orders:
      ELV: [go to control ring; attack Drone, 'ELV walks out into the light, being the easier of the two to mend.']
      Cyvon: [go to server racks, Cyvon slides in between the racks and plugs in by feel.]
      Captain: [attack ELV]
      Drone: [attack ELV]
      Sniper: [hold]
  - orders:
      ELV: [do weld the dish's drive shaft solid, '"This will void the warranty," says ELV, and lights the torch.']
      Cyvon: [use override on Drone, '"Who is a good drone?" Cyvon murmurs, typing. "Who has a factory password?"']
      Captain: [go to dish ladder]
      Drone: [attack ELV]
      Sniper: [hold]
    outcomes:
      ELV: >-
        The shaft screams and seizes, **nine degrees short** of the fleet. There is a hand crank at
        the top of the ladder, and the Captain knows it.
said_since:
  - ELV: >-
      "She is going for the crank." [private=Cyvon]On your earpiece: "Also, something warm is lying
      very still above that ladder. Do not look up."[/private]
table_talk:
  - Cyvon: How many more successes does the drone need? Asking for a friend who is made of meat.
  - GM: Four in all, and a super success counts twice.
locked:
  ELV: [go to dish ladder; attack Captain]
unconfirmed:
  Cyvon: >-
    Cyvon does not look up. He drops the slate, leans out from the racks and squeezes off a shot at
    the drone. "Chapter twelve," he mutters. "Percussive maintenance."
