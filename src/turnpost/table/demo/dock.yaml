name: The Loading Dock
rules: narnia
about: Three runaways from a laboratory try to get a crate out of the harbour before dawn.
scene: {title: Pier nine}
visitor: Ana
places:
  - {name: pier}
  - {name: crane, near: {pier: 20}}
  - {name: containers, near: {crane: 15}, cover: true}
  - {name: gate, near: {crane: 90}}
  - {name: van, near: {gate: 40}, exit: true}
fighters:
  - name: Brakka
    player: Ana
    side: mutants
    pronouns: he
    hp: 34
    sdc: 60
    bonuses: {strike: 3, parry: 3, damage: 2}
    skills: {Climbing: 60, Heavy machinery: 45}
    armor: [{name: hide, ar: 10, sdc: 20, kind: natural}]
    weapons: [{name: maul, damage: 2d6, kind: blunt}]
    gear: [crowbar, {name: cabbage, count: 2}]
    profile:
      Species: bison
      Level: 3
      Experience: 4350
      Money: $12
      Background: Bred to haul, and taught to read by a night porter. He has *opinions* about poetry.
      Fear (private): Deep water. He has told nobody.
  - name: Wren
    player: Ben
    side: mutants
    pronouns: she
    hp: 22
    sdc: 40
    speed: 14
    bonuses: {initiative: 2, dodge: 3}
    skills: {Prowl: 65, Pick locks: 50}
    weapons: [{name: pistol, damage: 1d6, kind: pistol, range: 60, magazine: 12, clips: 2}]
    gear: [lockpicks, {name: firecracker, count: 3}]
    moves:
      - name: firecracker
        range: 120
        spends: {firecracker: 1}
        attack: ranged
        hit: {damage: 1d6}
    profile:
      Species: wren
      Level: 3
      Experience: 4100
      Money: $140
      Background: The smallest thing to leave the laboratory, and the only one to take the keys.
  - name: Moss
    player: Cy
    side: mutants
    pronouns: they
    hp: 20
    sdc: 30
    speed: 8
    bonuses: {dodge: 1}
    skills: {Paramedic: 55, Sewing: 40}
    gear: [the crate, first aid kit, {name: bandage, count: 6}]
    moves: [{name: mending touch, spends: {Focus: 4}, hit: {heal: 2d6}}]
    profile:
      Species: badger
      Level: 2
      Experience: 2600
      Focus: 12
      Background: Assisted at their own operation, and had notes afterwards.
  - name: Sarge
    side: guards
    pronouns: she
    at: crane
    hp: 30
    sdc: 40
    bonuses: {strike: 2}
    armor: [{name: vest, ar: 12, sdc: 30, kind: heavy_kevlar}]
    weapons: [{name: revolver, damage: 2d6, kind: pistol, range: 50, magazine: 6, clips: 2}]
    profile: {Orders (GM only): The crate must not be harmed. Nobody has told her why.}
  - name: Guard
    side: guards
    pronouns: he
    at: crane
    hp: 24
    sdc: 40
    bonuses: {strike: 1}
    weapons: [{name: baton, damage: 1d6, kind: blunt}]
portraits:
  Brakka: {sky: "#d9a441", coat: "#3b2a1e", horns: "#f4ead2", broad head: "#6b4429", fringe: "#3b2a1e", muzzle: "#a9795a", whites: "#f4ead2", eyes: "#1c1410", nose: "#1c1410"}
  Wren: {sky: "#8fc1c9", coat: "#2f4858", crest: "#7a4a24", broad head: "#b0763c", muzzle: "#ecd9b0", whites: "#fff8e8", eyes: "#1c1410", beak: "#e8a020"}
  Moss: {sky: "#8fae6b", coat: "#55585c", round ears: "#2b2b2e", broad head: "#eeeae0", stripes: "#2b2b2e", eyes: "#f0c96a", nose: "#2b2b2e"}
  Sarge: {sky: "#c9705f", coat: "#26324a", long hair: "#3a2418", head: "#c68f68", cap: "#26324a", eyes: "#1c1410", mouth: "#7a3528"}
  Guard: {sky: "#aab2bd", coat: "#26324a", head: "#ecc2a0", cap: "#26324a", eyes: "#1c1410", mouth: "#8a4a3a"}
opening:
  - GM: >-
      Fog lies on pier nine like wet wool. The crate is where your contact said it would be, under a
      tarpaulin at the water's edge, and it is *humming*.
  - Wren: I flit along the bollards to see who is about. [[Prowl]]
  - Brakka: '"It hums," says Brakka. "Nobody said that it would hum."'
  - GM: >-
      A floodlight bangs on under the crane. "That's far enough," calls a woman in a flak vest, and
      the guard beside her shakes out his baton. Your van is beyond the gate, a long way behind them.
rounds:
  - orders:
      Brakka: [run to crane; attack Guard, 'Brakka sighs, hands Moss the crate, and picks up the maul.']
      Wren: [run to containers; dodge, Wren is over their heads and in among the containers before the light can find her.]
      Moss: [full defense, 'Moss wraps both arms round the crate and tells it, quietly, that everything is fine.']
      Sarge: [aim; attack Brakka]
      Guard: [full defense]
  - orders:
      Brakka: [attack Guard; dodge, '"I would rather we talked," Brakka says, winding up.']
      Wren:
        - use firecracker on Sarge; do throw the crane's brake lever
        - Wren lights a fuse with her last match, and then notices a large red lever.
      Moss: [run to van x2, 'Moss puts their head down and runs, the crate humming louder with every step.']
      Sarge: [attack Brakka; dodge]
      Guard: [attack Brakka; dodge]
    outcomes:
      Wren: >-
        The brake lets go, and forty feet of chain come down through the floodlight. The way to the
        gate is **dark**.
said_since:
  - Moss: '"It has started knocking," Moss calls back. "From the *inside*."'
  - Wren: >-
      "Then don't answer it!" [private=Brakka]She catches Brakka's eye and holds up the van's keys.
      Moss does not know that it is locked.[/private]
table_talk:
  - Moss: I am on a train tomorrow, so I have locked my order early. Do not let me open the crate.
  - GM: Noted. The crate would like you to know that it is very disappointed.
locked:
  Moss: [run to van x2]
unconfirmed:
  Brakka: >-
    Brakka has had enough of being shot at. "Madam," he says, "I did ask nicely." He brings the maul
    round at Sarge, then gets ready to duck.
