title: A roll can use a stat from the sheet, or the campaign's default for it
shows: [F1, stats]
rules: freeform
house_rules: {stats: {agility: 0, wits: 2}}
fighters: &crew
  - {name: Ash, player: Ana, side: crew, stats: {Agility: 3, Sleight of Hand: -1, bow: 1d8+1, pool: 3}}
  - {name: Warden, side: keep, stats: {might: 77}}
steps:
  - orders:
      Ash: "I vault [[1d20+@AGILITY]], look [[Spot: d20 + @wits]] and palm it [[1d20+@sleight_of_hand]]"
    dice: {Ash/roll/1: 14, Ash/roll/2: 5, Ash/roll/3: 9}
says:
  public:
    - "Ash: I vault [[17]], look [[7]] and palm it [[8]]"
    - "1d20+@AGILITY: 14 + 3 (agility) = 17"
    - "Spot (d20 + @wits): 5 + 2 (wits) = 7"
    - "9 − 1 (Sleight of Hand) = 8"
---
title: A stat can be dice, a number of dice, or a number of sides
shows: [F2]
rules: freeform
fighters: *crew
steps:
  - orders:
      Ash: "[[2x@bow]] [[@{pool}d6kh1]] [[1d@pool]] [[10-@{sleight of hand}+1d4]] [[4d6kh@pool]]"
    dice: {Ash/roll/1: 4, Ash/roll/2: [2, 6, 1], Ash/roll/3: 3, Ash/roll/4: 1, Ash/roll/5: [1, 2, 3, 4]}
says: {public: ["Ash: [[10]] [[6]] [[3]] [[12]] [[9]]"]}
---
title: A pool of no dice comes to 0, however it is read, and its bonus still counts
shows: [F2]
rules: freeform
house_rules: {stats: {luck: 0}, initiative: "@{luck}d6kh1"}
fighters: *crew
steps:
  - orders:
      Ash: "[[@{luck}d6kh1]] [[@{luck}d10!>=8+1]] [[@{sleight of hand}d@pool+1d4]] [[@{luck}d6+10d1]]"
    dice: {Ash/roll/3: 3}
says: {public: ["Ash: [[0]] [[1]] [[3]] [[10]]", "0 (no dice) + 1 = 1"]}
---
title: An unknown stat is refused with the names that exist
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "I jump [[1d20+@agilty]]"}}]
refused: There is no stat "@agilty". Use @might, @agility, @wits, @Sleight_of_Hand, @bow or @pool.
---
title: A stat is never run together with a number
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "I jump [[1d20@agility]]"}}]
refused: Put +, - or * between @agility and the number
---
title: Dice cannot be a number of dice
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "[[@{bow}d6]]"}}]
refused: "@bow is 1d8+1, which is no number of dice"
---
title: A total cannot be typed in
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "I hit [[1d20: 20]]"}}]
refused: has no dice in it
---
title: A roll that is never closed is refused
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "I hit [[1d20] hard"}}]
refused: is empty or never closed
---
title: Dice outside double brackets are not rolled, and only their player is told
shows: [F3]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: "I hit him [1d20+2]."}}]
says: {Ash: ['"1d20+2" is not rolled. To roll it, write [[1d20+2]].']}
never_says: {public: [not rolled]}
---
title: Players see the total of an NPC's roll with a stat, and all of one without
shows: [F5]
rules: freeform
house_rules: {initiative: 1d20+@might}
fighters: *crew
steps:
  - orders: {Warden: "He swings [[1d20+@might]] for [[2d6]]"}
    dice: {Warden/roll/1: 3, Warden/roll/2: [1, 2], Warden/initiative: 5}
  - check: {fighter: Warden, skill: might, modifier: 2}
    dice: {Warden/skill: 11}
says:
  public: ["1d20+@might: 80", "2d6: 1 + 2 = 3", "Warden checks might: 90."]
  gm: ["3 + 77 (might) = 80", "Warden: 5 + 77 (might) = 82", "11 + 77 (might) + 2 = 90"]
never_says: {public: ["77", "82"], Ash: ["77"]}
---
title: With open numbers, players see an NPC's working
shows: [F5]
rules: freeform
npc_numbers: open
fighters: *crew
steps: [{orders: {Warden: "[[1d20+@might]]"}, dice: {Warden/roll/1: 3}}]
says: {public: ["3 + 77 (might) = 80"]}
---
title: A hidden fighter's order is the GM's alone, and an NPC's order does not name them
shows: [F6]
rules: freeform
fighters: &ambush
  - {name: Ash, player: Ana, side: crew}
  - {name: Archer 2, side: keep}
  - {name: Archer, side: keep, hidden: true}
steps:
  - orders:
      Archer: "She nocks an arrow [[1d20]]"
      Archer 2: "Archer 2 waves to the archer [[Signal Archer: 1d6]]"
    then:
      - adjust: {fighter: Archer, by: -1}
      - add_condition: {fighter: Archer, condition: prone}
says:
  public: ["Archer 2 waves to someone unseen", "Signal someone unseen (1d6)"]
  gm: [She nocks an arrow, waves to the archer, Archer is prone.]
never_says: {public: [nocks, prone, "HP −1", the archer]}
---
title: A player who guesses a hidden name learns nothing
shows: [F6]
rules: freeform
fighters: *ambush
steps: [{orders: {Ash: I look for the archer}}]
says: {public: ["Ash: I look for the archer"]}
---
title: The silent pass, and the story is the outcome
shows: [F7]
rules: freeform
fighters: *crew
steps: [{orders: {Ash: Pass.}, story: Nobody moves.}]
says: {public: [Ash passes., Warden passes., Nobody moves.]}
---
title: Initiative can be low first, and can last for the fight
shows: [initiative, first, initiative_lasts]
rules: freeform
house_rules: {initiative: 1d10, first: low, initiative_lasts: fight}
fighters: *crew
steps: [{orders: {}, dice: {Ash/initiative: 9, Warden/initiative: 2}}]
says: {public: ["Round 2: initiative ------------------- 1. Warden: 2 2. Ash: 9"]}
---
title: An initiative roll can use only the campaign's stats
shows: [initiative]
rules: freeform
house_rules: {initiative: 1d20+@bow}
fighters: *crew
refused: There is no stat "@bow". Use @might, @agility or @wits.
---
title: A check uses the campaign's roll
shows: [check]
rules: freeform
house_rules: {check: "@{stat}d6"}
fighters: *crew
steps: [{check: {fighter: Ash, skill: pool}, dice: {Ash/skill: [1, 2, 3]}}]
says: {public: ["Ash checks pool: 1 + 2 + 3 = 6."]}
