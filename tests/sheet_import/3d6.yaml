# Model-written and model-labelled. `expect` is part of each sheet, `notes` are parts of the notes,
# and `kept` are parts of the profile or the gear.
- about: the fourth edition's short layout
  text: |
    Dock Thug
    ST 11; DX 10; IQ 9; HT 12.
    Basic Speed 5.50; Dodge 8; Parry 9 (Brawling).
    Skills: Brawling-12; Guns (Pistol)-11 [1]; Hiking HT-1 [1]-11
    Cudgel (12): 1d+2 crushing. Reach 1.
  expect:
    - {name: Dock Thug, ht: 12, dodge: 8, skills: {Brawling: 12, Guns (Pistol): 11, Hiking: 11},
       weapons: [{name: Cudgel, skill: 12, damage: 1d+2, range: 1}]}
  kept: ["Parry: 9"]

- about: height beside HT, and point costs
  text: |
    Name: Ilse Varga   Ht: 5 foot 9   Wt: 150 pounds
    ST: 10 [0]  DX: 13 [30]  IQ: 12 [20]  HT: 9 [-10]
    DR: 2*  Dodge:6
  expect: [{name: Ilse Varga, ht: 9, dodge: 6, dr: 2}]
  kept: [5 foot 9]

- about: attributes in columns, then values under their labels
  text: |
    Watchman
    For hire, or to fight the heroes as they go!
    ST 12 HP 14 Speed 5.75
    HT 12 FP 12
    Dodge 7 Parry 9+DB 2 Block 11
    Broadsword (13): 1d+3 cutting, 1d+1 impaling, Reach 1.
    Traits: Bully; Overconfidence (12).

    Cutpurse

    He only fights when he is cornered by those that he stole from.

    Typical Stats
    ST:
    10
    HT:
    11
    DR:
    3* on torso (1 vs crushing)
  expect:
    - {name: Watchman, ht: 12, dodge: 7, weapons: [{name: Broadsword, skill: 13, damage: 1d+3, range: 1}]}
    - {name: Cutpurse, ht: 11, dodge: null, dr: 3}
  kept: [1d+1 impaling, Overconfidence]
  notes: [1 vs crushing, "Cutpurse: no Dodge"]

- about: headings, with weapons and armor among the equipment
  text: |
    Thug (25 points)

    Attributes
    ST 11; DX 12; IQ 10; HT 10.

    Skills
    Knife 10; Fast-Draw (Knife)-13*; Stealth (A) DX+1 [4]
    Shortsword 18 spear 16

    Equipment
    Blackjack (Reach C, 1d cr); Helmet (DR 4); Jacket (DR 1, arms & torso); Small Knife (sw-3 cut).
  expect:
    - name: Thug
      dr: 1
      skills: {Knife: 10, Fast-Draw (Knife): 13, Stealth: 13, Shortsword: 18, spear: 16}
      weapons: [{name: Small Knife, skill: Knife, damage: 1d-2}]
  kept: [Blackjack, Helmet]
  notes: ['no skill goes with "Blackjack', took DR 1, '"sw-3" for "Small Knife" as 1d-2']

- about: the third edition
  text: |
    Sir Hale, 100 points
    ST 13 [30], DX 12 [20], IQ 10 [0], HT 12/14 [20]
    Speed 6, Move 4. Dodge 6, Parry 7
    PD/DR: 3/4
    Thrust: 1d  Swing: 2d+1
    Skills: Broadsword-14 [8], First Aid/TL3 (M/E) 12 [1/2]
    Weapons: Thrusting Broadsword: sw+1 cut, thr+2 imp
  expect:
    - {name: Sir Hale, ht: 12, dodge: 6, dr: 4, skills: {Broadsword: 14, First Aid/TL3: 12},
       weapons: [{name: Thrusting Broadsword, skill: Broadsword, damage: 2d+2}]}
  notes: ["HT: 12/14"]

- about: a character program's text export
  text: |
    '''Captain Reyes''' [150 points]
    ST: 11 [10]     HP: 11 [0]      Speed: 6.00 [0]
    HT: 12 [20]     FP: 12 [0]      SM: 0
    Dodge: 10*      Parry: 10       DR: 12/5*
    Ht: 6'0" Wt: 170
    Disadvantages [-20]
    Duty (12 or less) [-10]
    Skills [24]
    Guns/TL8 (Rifle) DX/E - DX+2 14 [4]
    Leadership (IQ/A) [2] 12
    Tactics-11 (IQ-1) [2]
    Ranged Attacks:
    Rifle, 5.56mm (14): 5d pi, Acc 5, RoF 12
  expect:
    - {name: Captain Reyes, ht: 12, dodge: 10, dr: 12,
       skills: {Guns/TL8 (Rifle): 14, Leadership: 12, Tactics: 11},
       weapons: [{name: Rifle, skill: 14, damage: 5d}]}

- about: a bestiary
  text: |
    Wolf: ST 10; DX 12; IQ 4; HT 12. Dodge 9.
    Traits: DR 1; Quadruped.
    Skills: Brawling-14.
    Bear: ST 19; DX 11; IQ 4; HT 13. Dodge 9.
    Bite or Claw (13): 2d cutting.
  expect:
    - {name: Wolf, ht: 12, dr: 1, skills: {Brawling: 14}}
    - {name: Bear, ht: 13, skills: null, weapons: [{name: Bite or Claw, skill: 13, damage: 2d}]}

- about: tables within a sheet
  text: |
    Ogre
    ST DX IQ HT
    20 11 7 13
    Dodge: 8
    | Weapon | Skill | Damage |
    |---|---|---|
    | Club | 13 | 3d+3 cr |
  expect: [{name: Ogre, ht: 13, dodge: 8, weapons: [{name: Club, skill: 13, damage: 3d+3}]}]

- about: home-made, with the name in the middle
  text: |
    ST-10 DX-12 IQ-11 HT-9
    Name: Dash
    Dodge - 8
    Brawling-12, Stealth-11
    Weapons: knife (skill 11, damage 1d6+1), Sword 12 2d6, Laser (14)
  expect:
    - name: Dash
      ht: 9
      dodge: 8
      skills: {Brawling: 12, Stealth: 11}
      weapons:
        - {name: knife, skill: 11, damage: 1d6+1}
        - {name: Sword, skill: 12, damage: 2d6}
        - {name: Laser, skill: 14}
  notes: [the usual 3d6]

- about: a height and no health
  text: |
    Name: Tall
    HT: 6'2"
  refused: has no HT

- about: a player's own shorthand, wrapped by a mail program
  text: |
    Juno Vance (PC, played by Ana)
    HT: 12, Dodge: 9, DR: none
    Guns 13, Axe/Mace 15
    Skills: Brawling-13; Stealth-
    12.
    Attacks:
    - Fire axe, Axe/Mace, 2d+2 cut
    Damage: Punch 1d-2
  expect:
    - name: Juno Vance
      player: Ana
      skills: {Guns: 13, Axe/Mace: 15, Brawling: 13, Stealth: 12}
      weapons:
        - {name: Fire axe, skill: Axe/Mace, damage: 2d+2}
        - {name: Punch, skill: Brawling, damage: 1d-2, natural: true}

- about: defenses between slashes
  text: |
    Name: Vetch
    ST/DX/IQ/HT: 10/12/9/11
    Dodge/Parry/Block: 9/10/11
  expect: [{ht: 11, dodge: 9}]

- about: a number that may be part of a weapon's name
  text: |
    Name: Vetch
    HT 11
    Weapons: Glock 17, 9mm: 2d+2 pi
  expect: [{weapons: [{name: Glock, skill: 17, damage: 2d+2}]}]
  notes: ['took the 17 after "Glock" to be its skill']

- about: a racial template, whose HT is a modifier
  text: |
    Name: Dwarf
    ST +1 [10]; HT +2 [20]
  refused: HT must be one whole number

- about: all the parts of GCS's text export
  text: |
    Name: Ulla Brandt (150)
    Primary Attributes: ST 12 [20]; DX 12 [40]; IQ 10 [0]; HT 11 [10];
    Secondary Attributes: Will 10 [0]; Fright Check 10 [0]; Per 11 [5]; Basic Speed 5.75 [0];
    Point Pools: FP 11 / 11 [0]; HP 9 / 12 [0];
    Reactions: +1 from sailors;
    Conditional Modifiers:
    Advantages: Fit [5]; Natural Attacks [0];
    Quirks: Hums [-1];
    Skills: Knife DX+1 [2]-13; Boating/TL3 (Sailboat) DX [2]-12; Swimming HT+0 [1]-11;
    Equipment: 1 Large Knife [$40; 1 lb]; 6 Rations [$2; 0.5 lb];
    Spells: Spark 11(IQ+1) [8] [Class: Regular; Cost: 1; Maintain: -; Time: 1 sec; Duration: Instant];
    Other Equipment: 1 Canoe [$200; 60 lb];
    Notes:
    Owes the guild.
  expect:
    - name: Ulla Brandt
      ht: 11
      skills: {Knife: 13, Boating/TL3 (Sailboat): 12, Swimming: 11, Spark: 11}
      gear: ["Large Knife [$40; 1 lb]", {name: "Rations [$2; 0.5 lb]", count: 6}]
  kept: ["Points: 150", +1 from sailors, Hums, Canoe, "Duration: Instant", "Notes: Owes the guild."]

- about: GCS's text export
  text: |
    Name: Ulla Brandt (150)
    Primary Attributes: ST 12 [20]; DX 12 [40]; IQ 10 [0]; HT 11 [10];
    Point Pools: FP 11 / 11 [0]; HP 12 / 12 [0];
    Skills: Knife DX+1 [2]-13;
  expect: [{name: Ulla Brandt, ht: 11, skills: {Knife: 13}}]

- about: a web page with a style sheet
  text: |
    <html>
    <head>
    <title>Cave Newt</title>
    <style>
      body {
        height: 80%;
      }
    </style>
    </head>
    <body>
    <table><tr><td><b>Cave Newt</b></td></tr>
    <tr><td><b>HT:</b> 11</td></tr></table>
    </body>
    </html>
  expect: [{name: Cave Newt, ht: 11}]

- about: one run-on line
  text: |
    Marsh Lurker
    ST: 17 HP: 19 Speed: 5.50 DX: 11 Will: 10 Move: 5 IQ: 3 Per: 12 HT: 12 FP: 12 SM: +1 Dodge: 8 Parry: N/A DR: 2 Claw (13): 1d+2 cut Traits: DR 6 (against acid); Amphibious. Skills: Stealth-12.
  expect: [{ht: 12, dodge: 8, dr: 2, weapons: [{name: Claw, skill: 13, damage: 1d+2, natural: true}]}]

- about: slashed pairs in mid-line, and a skill after the damage
  text: |
    Gutter Imp
    ST: 9
    HT: 9
    Move/Dodge: 6/5; Parry/Block: 7/6
    Damage: hatchet (cut 1d-1) 13; sling (cr 1d-2) 10
  expect: [{ht: 9, dodge: 5, weapons: [{name: hatchet, skill: 13, damage: 1d-1}, {name: sling, skill: 10, damage: 1d-2}]}]

- about: labels and values in paragraphs of their own
  text: |
    Name Ulla Brandt

    ST

    13 [ 30 ]

    HT

    12 [ 20 ]

    DODGE
    8
  expect: [{name: Ulla Brandt, ht: 12, dodge: 8}]

- about: sums, and skills wrapped in the middle of their names
  text: |
    Cave Newt [45]

    It sleeps here.

    HT 10 + 1 = 11; Dodge: 8 + 1 (Combat Reflexes) = 9
    Skills: Brawling-12, Fast-
    Draw (Knife)-13, First
    Aid-11, Stealth-12.
  expect:
    - {name: Cave Newt, ht: 11, dodge: 9,
       skills: {Brawling: 12, Fast-Draw (Knife): 13, First Aid: 11, Stealth: 12}}

- about: a weapon keeps the farthest reach or range that is stated
  text: |
    Poacher
    ST 11; DX 10; IQ 9; HT 12.
    Knife (12): 1d-1 cut. Reach C.
    Pike (11): 1d+2 imp. Reach 2, 3*.
    Rifle (13): 5d pi, Acc 4, Range 500/3,200, RoF 1.
    Bow (12): 1d imp, Range x15/x20.
    Sling (10): 1d cr.
  expect:
    - weapons:
        - {name: Knife, skill: 12, damage: 1d-1, range: 0}
        - {name: Pike, skill: 11, damage: 1d+2, range: 3}
        - {name: Rifle, skill: 13, damage: 5d, range: 3200}
        - {name: Bow, skill: 12, damage: 1d, range: 220}
        - {name: Sling, skill: 10, damage: 1d}
  kept: [Acc 4]
