rules: snowball
title: A first fight
seed: "586c11f9166acd093cddb5d50da99d61"
npc_numbers: hidden
fighters:
  - {name: Pip, player: Ana, side: hill, aim: 1}
  - {name: Odile, player: Ben, side: hill, warmth: 4}
  - {name: Big Tam, side: lane, aim: 2, warmth: 5}    # With no player, an NPC.
steps:
  - orders:                                           # throw at NAME, pack or duck
      Pip: throw at Big Tam
      Odile: duck
      Big Tam: throw at Odile or Pip
  - orders: {Pip: I throw at tam, Odile: throw at Big Tam, Big Tam: pack}
  - orders: {Pip: pack, Odile: throw at Big Tam, Big Tam: throw at Pip}
