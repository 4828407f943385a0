# Posts in a fight with places, model-written and model-labelled. Brakka writes unless Wren is named.
# A value is the order, or {sure: ORDER}, or {means: ORDER, notes: WORDS}, or {asks: WORDS}.
places:
  - {name: dock, near: {yard: 40, crates: 10, Guard Post: 30, cellar: 5}}
  - {name: crates, cover: true}
  - {name: yard, near: {van: 30, north gate: 200, south gate: 60}}
  - {name: van}
  - {name: Guard Post}
  - {name: north gate, exit: true}
  - {name: south gate, exit: true}
  - {name: cellar, hidden: true, near: {tunnel: 20}}
  - {name: tunnel}
fighters:
  - {name: Brakka, player: Ana, side: crew}
  - {name: Wren, player: Ben, side: crew}
  - {name: Moss, player: Cy, side: crew, at: crates}
  - {name: Sarge, side: law, at: yard, pronouns: he}
  - {name: Guard, side: law}
  - {name: Thug 1, side: law, at: van}
  - {name: Thug 2, side: law, at: crates}
  - {name: Sniper, side: law, at: north gate}
sheets:
  narnia:
    all: {hp: 12}
    Brakka: {weapons: [{name: maul, damage: 2d6, kind: blunt}], skills: {Paramedic: 50}}
    Wren:
      weapons: [{name: SMG, damage: 2d6, kind: firearm, magazine: 30}, {name: knife, damage: 1d6, kind: edged}]
      moves: [{name: grenade, targets: many, range: 30, hit: {damage: 2d6}}]
  3d6:
    all: {ht: 12}
    Brakka: {weapons: [{name: maul, skill: 12, damage: 2d6}]}
    Wren: {weapons: [{name: pistol, skill: 12, damage: 2d6, range: 50}]}
  freeform:
    Brakka: {moves: [{name: axe, range: 0, hit: {condition: dazed}}]}
posts:
  narnia:
    # To a place
    runs to the van: {sure: run to van}
    heads for the yard: {sure: run to yard}
    run to the yard twice: {sure: run to yard x2}
    Brakka falls back behind the crates: {sure: run to crates}
    Brakka hits the guard, then runs to the yard: {sure: attack Guard with maul; run to yard}
    Brakka goes for the van: run to van
    Brakka sprints across the yard for the van, maul in hand.: run to van
    Brakka runs across the yard: run to yard
    Brakka flees through the north gate: run to north gate x2
    Brakka escapes by the north gate: run to north gate x2
    Brakka runs out the north gate: run to north gate
    Brakka leaves via the north gate: run to north gate
    Brakka flees through the yard: run to south gate x2
    Brakka runs by the north gate to the van: run to van
    Brakka runs from the dock to the yard: run to yard
    Brakka leaves the dock for the yard: run to yard
    Brakka sprints as fast as she can toward the south gate: run to south gate
    Brakka sneaks over to the crates: run to crates
    Brakka runs to Sarge's van: run to van
    Brakka runs to the van's back door: run to van
    Brakka runs to the vann: run to van
    Brakka runs to the crate: run to crates
    Brakka heads to the gaurd post: run to Guard Post
    Brakka runs to the post: run to Guard Post
    Wren ducks behind the crates and fires at Sarge: run to crates; attack Sarge with SMG
    "Brakka sprints for the van.\n\nOOC: run x2": run to van x2
    "Brakka sprints for the van.\n\nOOC: run to yard": run to yard
    "Move action: move to yard\nStandard: attack Sarge 1d20+0 = 12": run to yard; attack Sarge with maul rolled 12
    Wren runs to the crates, then throws her grenade at Thug 2: run to crates; use grenade on Thug 2
    Wren runs to the yard and lobs a grenade at Thug 1: run to yard; use grenade on Thug 1
    Wren lobs a grenade at Thug 2 and sprints for the yard: use grenade on Thug 2; run to yard
    Brakka runs to the yard and then on to the van: run to van x2
    Brakka runs to the crates, then on to the yard: run to crates; run to yard
    Brakka backs away from the guard, toward the crates: run to crates
    Brakka wobbles off into the yard: run to yard
    # To the nearest
    Brakka flees: {means: run to south gate x2, notes: The nearest way out is south gate.}
    Brakka runs for her life: run to south gate x2
    Brakka clubs the guard and flees: attack Guard with maul; run to south gate
    Brakka flees to the north gate: run to north gate x2
    Brakka makes for the nearest exit: run to south gate
    Brakka dives for cover: {means: run to crates, notes: The nearest cover is crates.}
    # To a fighter
    chase Sarge: {sure: run toward Sarge}
    chases whoever flees: {sure: chase whoever flees}
    Brakka will chase anyone who runs: chase whoever flees
    Brakka charges Sarge: run toward Sarge; attack Sarge with maul
    Brakka charges the guard: attack Guard with maul
    Sarge turns to go. Brakka goes after him.: run toward Sarge; attack Sarge with maul
    Brakka runs to help Moss: run toward Moss
    Brakka runs to Moss and bandages him: run toward Moss; first aid Moss
    Brakka closes the distance to Sarge: run toward Sarge
    Brakka comes at Sarge with the maul.: run toward Sarge; attack Sarge with maul
    Brakka charges across the yard at Sarge: run toward Sarge; attack Sarge with maul
    # Out of reach
    attack Sarge: {means: run toward Sarge; attack Sarge with maul, notes: Sarge is 40 yards away}
    attack Sarge x2: {means: run toward Sarge; attack Sarge with maul, notes: no time for another}
    attack Sarge rolled 14; note if he runs I chase: run toward Sarge; attack Sarge with maul rolled 14; note if he runs I chase
    attack Sniper: {means: run toward Sniper x2, notes: will not get there in time}
    charge Sniper: {means: run toward Sniper x2, notes: Sniper is 240 yards away}
    first aid Moss: run toward Moss; first aid Moss
    Wren stabs Sarge: run toward Sarge; attack Sarge with knife
    Wren lobs a grenade at Thug 1: run toward Thug 1; use grenade on Thug 1
    Brakka sprints and clubs Sarge: run toward Sarge; attack Sarge with maul
    # Scenery, and what others do
    Wren shoots the thug by the van: attack Thug 1 with SMG
    From the dock Wren fires at Sarge: attack Sarge with SMG
    From the guard post Wren fires at Sarge.: attack Sarge with SMG
    Wren shoots at the van: do Wren shoots at the van
    Wren shoots Sarge as he runs to the van: attack Sarge with SMG
    Wren shoots the guard before he gets away: attack Guard with SMG
    Sarge runs to the van. Brakka hits the guard.: attack Guard with maul
    Brakka doesn't run to the van; she hits the guard: attack Guard with maul
    '"Run to the van!" Brakka yells, and hits the guard': attack Guard with maul
    Brakka tells Moss to run to the van and hits the guard: attack Guard with maul
    Brakka turns her head to the van and hits the guard: attack Guard with maul
    Brakka steps up to the guard and swings: attack Guard with maul
    Brakka runs along the dock and hits the guard: attack Guard with maul
    Brakka rolls a barrel toward the van: do Brakka rolls a barrel toward the van
    Last round Brakka ran to the yard. Now she hits the guard.: attack Guard with maul
    Brakka hits the guard. If he runs to the van she follows.: attack Guard with maul; note If he runs to the van she follows.
    Brakka returns to her senses and hits the guard.: attack Guard with maul
    Blood runs into her eyes as Brakka swings at the guard.: attack Guard with maul
    Sorry, have to run to the store. Brakka attacks the guard twice.: attack Guard with maul x2
    Brakka escapes the guard's grip and hits him: attack Guard with maul
    Brakka scrambles round the bollard and dodges.: dodge
    Brakka leaves the fighting to the others and dodges.: dodge
    Brakka peers into the yard and hits the guard: attack Guard with maul
    Brakka points to the van and hits the guard: attack Guard with maul
    Brakka steps back, across the yard a dog howls, and she hits the guard: attack Guard with maul
    # Questions
    run to attic: {asks: 'There is no place "attic". Run where: crates, Guard Post, yard, van, south gate or north gate?'}
    run to tunnel: {asks: Brakka knows no way to "tunnel"}
    Brakka runs to the gate: {asks: "Run where: south gate or north gate?"}
    Brakka runs: {asks: Run where}
    Brakka runs away from the guard: {asks: Run where}
    Brakka chases the thug: {asks: "Run toward whom: Thug 1 or Thug 2?"}
    Brakka chases Zed: {asks: Nobody here is called "Zed"}
    Wren runs to the attic and lobs a grenade at Thug 2: {asks: There is no place "attic"}
  3d6:
    go to yard: {sure: go to yard}
    Brakka heads for the van: {sure: go to van}
    Brakka flees: go to south gate
    Brakka runs to the yard and then on to the van: go to van
    Wren ducks behind the crates and fires at Sarge: go to crates; attack Sarge with pistol
    Wren fires at Sarge, then falls back to the crates: go to crates; attack Sarge with pistol
    "Wren runs to the crates and fires at Sarge.\n\n3d6 = 9": go to crates; attack Sarge with pistol rolled 9
    Brakka charges Sarge: go toward Sarge; attack Sarge with maul
    attack Sarge: {means: go toward Sarge; attack Sarge with maul, notes: Sarge is 40 yards away}
    attack Sniper: {means: go toward Sniper, notes: will not get there in time}
    Brakka goes pale and goes for the guard: attack Guard with maul
    go to vault: {asks: There is no place "vault"}
    Brakka chases whoever flees: {asks: Go toward whom}
    Brakka runs to the attic: {asks: 'There is no place "attic". Go where: crates'}
  freeform:
    go to yard: {sure: go to yard}
    I glare at the van.: {sure: I glare at the van.}
    I nod toward the van.: {sure: I nod toward the van.}
    I go to sleep.: {sure: I go to sleep.}
    I walk to the window and look out.: {sure: I walk to the window and look out.}
    Brakka sprints for the van [[1d20]].: go to van; Brakka sprints for the van [[1d20]].
    Brakka flees: go to south gate; Brakka flees
    use axe on Sarge: {means: go toward Sarge; use axe on Sarge, notes: Sarge is 40 yards away}
    Brakka runs to the crates and buries her axe in Thug 2.: go to crates; use axe on Thug 2
    "IC: She runs.\nOOC: go to yard": go to yard
    do run to the van: {sure: do run to the van}
    go to attic; use axe on Guard: {asks: There is no place "attic"}
    go to attic: {asks: There is no place "attic"}
    Brakka runs to the gate: {asks: "Go where: south gate or north gate?"}
