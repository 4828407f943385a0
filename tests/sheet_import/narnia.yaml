# Model-written and model-labelled. `expect` is part of each sheet, `notes` are parts of the notes,
# and `kept` are parts of the profile or the gear.
- about: labels with full stops, number words and loose spacing
  text: |
    Name: Bramble
    Attributes: I.Q. 11, M.E. 9, M.A. 12, P.S. 19, P.P. 17, P.E. 14, P.B. 8, Spd. 16
    Hit Points: 21    S.D.C.: 45    P.P.E.: 6
    Attacks Per Melee: Three
    Bonuses: +2 to strike, +3to parry, + 3 to dodge, +1 to roll with punch/fall, +4 to damage
    Armor: leather jacket (A.R. 10, S.D.C. 40)
    Skills: Paramedic 55%, Sewing (45%), Prowl: 60%
    Weapons: Bo staff 2D6
  expect:
    - name: Bramble
      hp: 21
      sdc: 45
      speed: 16
      actions: 3
      bonuses: {strike: 2, parry: 3, dodge: 3, roll: 1, damage: 4}
      skills: {Paramedic: 55, Sewing: 45, Prowl: 60}
      armor: [{name: leather jacket, ar: 10, sdc: 40, kind: leather}]
      weapons: [{name: Bo staff, damage: 2d6, kind: blunt}]
  kept: ["P.P.E.: 6"]

- about: BBCode, short forms and a speed in miles an hour
  text: |
    [b]Character Name:[/b] Tally
    [b]Health Points:[/b] 13 (+1D6/lvl)
    [b]SDC:[/b] 28
    [b]Speed:[/b] 22
    [u]Combat Data[/u]
    4 A.P.M.
    Initiative +2 (+5 with a drawn blade)
    + 3 to S/P/D
    Speed: 15 MPH
  expect:
    - {name: Tally, hp: 13, sdc: 28, speed: 22, actions: 4,
       bonuses: {initiative: 2, strike: 3, parry: 3, dodge: 3}}
  kept: [+5 with a drawn blade, 15 MPH]

- about: a rulebook's layout, with natural armor and a weapon proficiency
  text: |
    Real Name: Otto Crane
    Alias: Snapper
    Attributes: I.Q. 10, P.S. 22, Spd. 9 (6 mph)
    Hit Points: 32  S.D.C.: 60
    Natural Body Armor: A.R. 14, S.D.C. 50
    Skills of Note: Basic Mechanics 52%, first-aid (+10%) 65%, Climbing 60%/50%, Boxing
    Combat Skills:
    Attacks per melee: 4
    +2 to strike, parry and dodge, +3 to roll with punch or fall, +10% save vs coma/death, +2 to pull punch
    W.P. Staff: +5 to strike, +1 to damage
    Weapons: Katana 3D6, 9mm pistol (2D6, 15 round clip, 2 spare clips), shuriken 1D4 each
  expect:
    - name: Otto Crane
      nickname: Snapper
      speed: 9
      sdc: 60
      actions: 4
      bonuses: {strike: 2, parry: 2, dodge: 2, roll: 3, death_save: 10}
      skills: {Basic Mechanics: 52, First Aid: 65, Climbing: 60}
      armor: [{name: natural armor, ar: 14, sdc: 50, kind: natural}]
      weapons:
        - {name: Katana, damage: 3d6, kind: edged}
        - {name: 9mm pistol, damage: 2d6, kind: pistol, magazine: 15, clips: 2}
        - {name: shuriken, damage: 1d4, kind: ranged}
  notes: [60%/50%]
  kept: [Boxing, pull punch, W.P. Staff, 60%/50%]

- about: two characters, with gear described over several lines
  text: |
    Gate Guard
    HP 14, SDC 20, 3 attacks, +1 strike, +2 parry
    Armor: Flak vest
    A.R.: 12
    S.D.C.: 70
    Weapons:
    Uzi
    Damage: 2D6
    Range: 600 feet
    Rate of Fire: Single shot or bursts
    Payload: 32 rounds
    +2 to strike

    Nightstick
    Damage: 1D6

    Dog
    Hit Points: 10
    Combat: Three attacks per melee.
    Bonuses: +2 on initiative, +3 to dodge in the open
    Damage: Bite 1D6+2, claws 1D4
  expect:
    - name: Gate Guard
      sdc: 20
      actions: 3
      bonuses: {strike: 1, parry: 2}
      armor: [{name: Flak vest, ar: 12, sdc: 70, kind: heavy_kevlar}]
      weapons:
        - {name: Uzi, damage: 2d6, kind: firearm, strike: 2, range: 200, magazine: 32, automatic: true}
        - {name: Nightstick, damage: 1d6, kind: blunt}
    - name: Dog
      actions: 3
      bonuses: {initiative: 2}
      weapons:
        - {name: Bite, damage: 1d6+2, kind: edged, natural: true}
        - {name: claws, damage: 1d4, kind: edged, natural: true}
  kept: [600 feet, in the open]
  notes: ['"Flak vest" to be heavy_kevlar', "Dog: assumed S.D.C. 0 and speed 10"]

- about: a wiki's infobox
  text: |
    {{Infobox character
    | name = Fennel
    | player = Ana
    | image =
    | hit_points = 18
    | strike = +2
    | dodge = 3
    | skills = [[Prowl]] 40%<br>[[Sewing]] 55%
    | weapon1 = Tonfa 1d6
    }}
    '''Fennel''' is a mutant fox.
  expect:
    - {name: Fennel, player: Ana, side: party, hp: 18, bonuses: {strike: 2, dodge: 3},
       skills: {Prowl: 40, Sewing: 55}, weapons: [{name: Tonfa, damage: 1d6, kind: blunt}]}

- about: a wiki page of tables
  text: |
    == Pike ==
    {| class="wikitable"
    ! I.Q. !! P.S. !! Spd
    |-
    | 11 || 20 || 18
    |}
    {|
    ! Hit Points
    | 22
    |-
    ! S.D.C.
    | style="color: red" | 31
    |}
    === Skills ===
    * Paramedic: 50%
    * Swimming - 65%
    === Weapons ===
    {|
    ! Weapon !! Damage !! Payload
    |-
    | Revolver || 4D6 || 6
    |-
    | Knife || 1D6 ||
    |}
  expect:
    - name: Pike
      hp: 22
      sdc: 31
      speed: 18
      skills: {Paramedic: 50, Swimming: 65}
      weapons:
        - {name: Revolver, damage: 4d6, kind: pistol, magazine: 6}
        - {name: Knife, damage: 1d6, kind: edged}

- about: a forum table with an empty cell
  text: |
    [table][tr][td][b]Name[/b][/td][td]HP[/td][td]SDC[/td][td]Spd[/td][/tr]
    [tr][td]Una[/td][td]12[/td][td][/td][td]9[/td][/tr]
    [tr][td]Dos[/td][td]13[/td][td]4[/td][td]8[/td][/tr][/table]
  expect: [{name: Una, hp: 12, sdc: null, speed: 9}, {name: Dos, hp: 13, sdc: 4, speed: 8}]

- about: an HTML table of labels and values
  text: |
    <table><tr><th>Name</th>
    <td>Quill</td></tr>
    <tr><th>HP</th><td>11</td><th>SDC</th><td>19</td></tr>
    <tr><td>Strike</td><td>+2</td><td>Parry</td><td>+1</td></tr></table>
  expect: [{name: Quill, hp: 11, sdc: 19, bonuses: {strike: 2, parry: 1}}]

- about: columns lined up with spaces
  text: |
    Name      HP   SDC   Attacks
    Old Tom   12   10    2
    Bess      14   20    3
  expect: [{name: Old Tom, hp: 12, sdc: 10}, {name: Bess, hp: 14, actions: 3}]

- about: one line each
  text: |
    Rat 1: 12 HP, 10 SDC, bite 1d4
    Rat 2: 9 HP 11 SDC
    Rat King (HP 30, SDC 40, +3 to strike)
  expect:
    - {name: Rat 1, hp: 12, sdc: 10, weapons: [{name: bite, damage: 1d4, kind: edged, natural: true}]}
    - {name: Rat 2, hp: 9, sdc: 11}
    - {name: Rat King, hp: 30, sdc: 40, bonuses: {strike: 3}}

- about: a sentence
  text: Vesper has 18 hit points and 22 SDC. She has 3 attacks per melee and +2 to dodge.
  expect: [{name: Vesper, hp: 18, sdc: 22, actions: 3, bonuses: {dodge: 2}}]

- about: Markdown, wounds, and gear among other equipment
  text: |
    **Name:** Juniper (played by Jo)
    **HP:** 9/16
    **SDC:** 20
    Natural A.R.: 8
    Strike: +2  Parry: +3  Dodge: −1
    Roll w/ Punch: +2
    Save vs. Coma/Death: +8%
    Equipment: rope, hunting rifle (4D6, 5 rounds), kevlar vest (AR 10, 50 SDC), vibro-knife 1D6 M.D.
  expect:
    - name: Juniper
      player: Jo
      hp: 16
      sdc: 20
      now: {hp: 9}
      bonuses: {strike: 2, parry: 3, dodge: -1, roll: 2, death_save: 8}
      armor:
        - {name: kevlar vest, ar: 10, sdc: 50, kind: light_kevlar}
        - {name: natural armor, ar: 8, sdc: 0, kind: natural}
      weapons: [{name: hunting rifle, damage: 4d6, kind: firearm, magazine: 5}]
  kept: [rope, vibro-knife]
  notes: [9 left of 16, no mega-damage, stops nothing until]

- about: dashes for colons, and a list in tags
  text: |
    [b]NAME[/b] - Big Lou
    [b]HIT POINTS[/b] - 25
    [b]S.D.C[/b] - 1,200
    [list][*]+4 Strike[*]+6 Parry/Dodge[*]+12 damage[/list]
    [b]Weapons[/b] - Maul does 2D6 damage and an M-16 (5D6, payload: 30, three clips, +1 to strike).
  expect:
    - name: Big Lou
      sdc: 1200
      bonuses: {strike: 4, parry: 6, dodge: 6, damage: 12}
      weapons:
        - {name: Maul, damage: 2d6, kind: blunt}
        - {name: M-16, damage: 5d6, kind: firearm, strike: 1, magazine: 30, clips: 3, automatic: true}
  notes: ['"M-16" to be automatic']

- about: numbers that belong to something else, or hold only sometimes
  text: |
    Name: Kit
    Hit Points: 20
    Flying Speed: 80
    Vehicle: motorbike, Speed: 120, S.D.C.: 100
    Attacks per Melee: 2 (4 with boxing)
    Bonuses: +2 to strike with swords, +1 auto dodge, +2 to strike (rifles only), +2 to
    roll with punch
    Regenerates 2D6 per hour
  expect: [{name: Kit, speed: null, sdc: null, actions: 2, bonuses: {roll: 2}, weapons: null}]
  kept: [Flying Speed, motorbike, with boxing, with swords, auto dodge, rifles only, Regenerates]

- about: twins, a nameless one and one who cannot play
  text: |
    Guard
    HP 12 SDC 10
    Weapons: baton 1d8
    Guard
    HP 12 SDC 10

    HP 13 SDC 10

    Name: Robo
    MDC: 100
  expect: [{name: Guard}, {name: Guard 2, weapons: null}, {name: Unnamed, hp: 13}]
  notes: [renamed from, no name was found, 'Not imported: "Robo"']

- about: values that the rules cannot take
  text: |
    Name: Blur
    HP: 10
    Attacks: 9000
    Weapons: cannon 999d6+999d6, whip, gadget 1d6
  expect: [{name: Blur, actions: null, weapons: [{name: gadget, damage: 1d6, kind: blunt}]}]
  notes: ['left out "actions"', 'left out "cannon"', '"whip" is only gear', '"gadget" to be blunt']
  kept: ["actions: 9000", 999d6, whip]

- about: mega-damage alone
  text: |
    Name: Iron Pilgrim
    M.D.C.: 140
    Attacks per Round: 5
  refused: has no hit points, and these rules have no M.D.C.

- about: hit points that are still to be rolled
  text: |
    Name: Mook
    Hit Points: 3D6+2
  refused: hit points must be one whole number

- about: a banner, bars and no headings
  text: |
    ~~~ MARROW ~~~
    Hit points 19 | SDC 41 | Speed 8
    3 actions a round
    Bonus to Dodge: 4
    first aid 45, basic mechanics 60
    carries a crowbar (1d8) and a shotgun (5d6, 2 shots)
  expect:
    - name: MARROW
      sdc: 41
      actions: 3
      bonuses: {dodge: 4}
      skills: {First Aid: 45, Basic Mechanics: 60}
      weapons:
        - {name: crowbar, damage: 1d8, kind: blunt}
        - {name: shotgun, damage: 5d6, kind: firearm, magazine: 2}

- about: quick stats in a paragraph
  text: "Thugs (each): Hit Points 15, S.D.C. 20, A.R. 10 (vests, 50 S.D.C.), 3 attacks. Armed with knives (1D6)."
  expect:
    - {name: Thugs, hp: 15, sdc: 20, actions: 3, weapons: [{name: knives, damage: 1d6, kind: edged}],
       armor: [{name: armor, ar: 10, sdc: 50, kind: light_kevlar}]}

- about: labels and values between slashes, and a number sign
  text: |
    Name: Vetch
    SDC/HP: 35/18
    # of Attacks: 4
  expect: [{hp: 18, sdc: 35, actions: 4, now: null}]

- about: dice that are a bonus, and a gun that is not automatic
  text: |
    Name: Vetch
    HP: 18
    Bonuses: +1D6 damage, +2 on initiative
    Weapons: Rifle (4D6, not automatic), AK-47 (4D6, non-automatic)
  expect:
    - bonuses: {initiative: 2}
      weapons: [{name: Rifle, damage: 4d6, kind: firearm}, {name: AK-47, damage: 4d6, kind: firearm}]
  kept: [+1D6 damage]

- about: a percentage that a spreadsheet saved as a fraction
  text: |
    Name: Vetch
    HP: 18
    Skills: Prowl 0.45, Climbing 0.6
  expect: [{skills: {Prowl: 45, Climbing: 60}}]
  notes: ['took "Prowl 0.45" to mean 45%']

- about: sums of percentages and of armor, and one percentage for two skills
  text: |
    Name: Vetch (she/her)
    HP: 18
    S.D.C.: 30 base + 12 boxing = 42
    Armor: steel vest (A.R. 11, S.D.C. 40 + 10)
    Skills: Prowl 30% + 10% + 5% = 45%, Sewing 40% + 15%, Climb and Swim at 50%, Track and Trap Animals 35%
    Weapons: club 1D6 + 2
  expect:
    - name: Vetch
      pronouns: she
      sdc: 42
      armor: [{name: steel vest, ar: 11, sdc: 50, kind: metal}]
      skills: {Prowl: 45, Sewing: 55, Climb: 50, Swim: 50, Track and Trap Animals: 35}
      weapons: [{name: club, damage: 1d6+2, kind: blunt}]
  notes: ['added up "40% + 15%" to 55%', 50% each]

- about: current values beside full ones
  text: |
    Name: Vetch
    HP: 12
    Max HP: 20
    S.D.C. 20/30

    Name: Burr
    Max HP: 20  HP: 7
    SDC: 30 (12 left)

    Name: Lug
    HP: 9 (max 14)
    SDC: 30
    Total SDC: 55
  expect:
    - {hp: 20, sdc: 30, now: {hp: 12, sdc: 20}}
    - {hp: 20, sdc: 30, now: {hp: 7, sdc: 12}}
    - {hp: 14, sdc: 55, now: {hp: 9}}

- about: a narrow column of print, with ligatures
  text: |
    Name: Vetch
    Attributes: I.Q. 11, P.S. 19, Spd. 16, Hit
    Points: 21
    Bonuses: +2 to strike, +3 to parry, +4
    to dodge.
    Skills: Prowl 40%, Pick Locks 35%, Basic
    Mechanics 60%, Swimming 50%, Para-
    medic 55%, Sewing 45%, Identify Plants
    30%.
    Weapons: hunting riﬂe (4D6), sawed-
    off shotgun (5D6).
  expect:
    - hp: 21
      bonuses: {strike: 2, parry: 3, dodge: 4}
      skills: {Prowl: 40, Pick Locks: 35, Basic Mechanics: 60, Swimming: 50, Paramedic: 55, Sewing: 45,
               Identify Plants: 30}
      weapons:
        - {name: hunting rifle, damage: 4d6, kind: firearm}
        - {name: sawed-off shotgun, damage: 5d6, kind: firearm}

- about: paragraphs, labels of the writer's own, and secrets
  text: |
    Personal Information
    Private Odo
    HP: 18
    Gear: rope, 3 flares
    Motto: dig in, hold on
    History:
    Born in a lab.

    Left it in a hurry.
    GM notes: a spy. Weapons: garrote 1D6
    He reports on Fridays.
  expect:
    - name: Private Odo
      weapons: null
      gear: [rope, {name: flares, count: 3}]
      profile:
        Motto: dig in, hold on
        History: "Born in a lab.\nLeft it in a hurry."
        GM notes (GM only): "a spy. Weapons: garrote 1D6\nHe reports on Fridays."

- about: a sum with no total
  text: |
    Character Name: Oriel Vane
    Spd: 9
    HP: 11 (+1d6/L) +4
    SDC: 18
  expect: [{hp: 15, sdc: 18}]

- about: sums with their totals
  text: |
    Name: Burr
    HP: 14 + 5 = 19
    SDC: 30 + 25 (shell) + 10 (boxing) = 65
    Attacks: 2 + 2 + 1 = 5
    Strike: +1 (PP) +2 (HtH) = +3
  expect: [{hp: 19, sdc: 65, actions: 5, bonuses: {strike: 3}}]

- about: digits parted by a PDF
  text: |
    Name: Lug
    Hit Points: 1 7
    S.D.C.: 3 2
  expect: [{hp: 17, sdc: 32}]

- about: a heading above a nickname
  text: |
    Basic Details
    Nickname: Tock
    O.C.C.: Tinker
    Invoke Trust/Intimidate: 45%
    Health Points: 13 (+1D6/lvl)
    S.D.C.: 26 (+1D6/lvl)
  expect: [{name: Tock, hp: 13, sdc: 26}]

- about: a summary line that repeats the pools
  text: |
    Character Name: Oriel Vane
    HP: 15
    SDC: 11

    At a glance: MA: 9, HP/SDC: 15/11 , PPE: 40 , Psi: no
  expect: [{hp: 15, sdc: 11, now: null}]

- about: a long label for attacks
  text: |
    Character Name: Oriel Vane
    HP: 15
    SDC: 18
    No. Of Attacks per melee: 4. (+1 thrown)
    Strike: +2
  expect: [{hp: 15, actions: 4}]

- about: bonuses after a list of proficiencies
  text: |
    Name: Grubbs
    Hit Points: 29
    Weapon Proficiencies:
    W.P. Blunt: +2 to strike
    Attacks Per Melee: 4
    +1 to strike
    +4 to dodge
  expect: [{hp: 29, actions: 4, bonuses: {strike: 1, dodge: 4}}]

- about: natural armor among the powers
  text: |
    Name: Grubbs
    Hit Points: 29
    Powers: Medium natural body armor A.R. 12, S.D.C. +40
  expect: [{hp: 29, armor: [{name: natural armor, ar: 12, sdc: 40, kind: natural}]}]

- about: numbers inside a sentence
  text: |
    Old Harl runs the ferry (Anarchist, 4th level thug, P.S. 19, P.E. 12, Spd 8. 31 Hit Points. Carries a boat hook (1D8).
  expect: [{hp: 31, speed: 8, name: Old Harl, weapons: [{name: boat hook, damage: 1d8, kind: blunt}]}]

- about: sums with dice in them, and armor that is worn down
  text: |
    Name: Vetch
    Hit Points: P.E. + 1D6 = 18
    S.D.C.: 14 + 2D6 (7) = 21
    Bonuses: +2 +1 = +3 to strike
    Armor: steel vest (A.R. 10, S.D.C. 20/50)
  expect:
    - {hp: 18, sdc: 21, bonuses: {strike: 3}, armor: [{name: steel vest, ar: 10, sdc: 50, kind: metal}]}
  kept: [20 left]

- about: an NPC in one paragraph, with a skill after the equipment
  text: |
    Enforcer -- HP 14, SDC 20. Wears a leather jacket (AR 8, SDC 15). Carries a stiletto (1d6). Prowl 40%. Will flee if hurt.
  expect:
    - armor: [{name: leather jacket, ar: 8, sdc: 15, kind: leather}]
      weapons: [{name: stiletto, damage: 1d6, kind: edged}]
      skills: {Prowl: 40}
  kept: [Will flee if hurt]

- about: a weapon's range, in whatever unit, and lengths that are no range
  text: |
    Marksman
    HP 14
    Weapons: rifle (4D6, effective range: 1,800 feet (549 m)), revolver (3D6, 150 ft),
    longbow (2D6, 100 m range), carbine (3D6, range 120 yds), musket (3D6, range 90),
    grenade (5D6, 20 ft blast radius), staff (1D6, 6 ft), chain (1D8, reach 9 ft)
  expect:
    - name: Marksman
      weapons:
        - {name: rifle, damage: 4d6, kind: firearm, range: 600}
        - {name: revolver, damage: 3d6, kind: pistol, range: 50}
        - {name: longbow, damage: 2d6, kind: ranged, range: 109}
        - {name: carbine, damage: 3d6, kind: firearm, range: 120}
        - {name: musket, damage: 3d6, kind: firearm, range: 30}
        - {name: grenade, damage: 5d6, kind: ranged}
        - {name: staff, damage: 1d6, kind: blunt}
        - {name: chain, damage: 1d8, kind: blunt, range: 3}
  notes: [in feet]
  kept: [20 ft blast radius]
