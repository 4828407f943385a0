"""Moves in play, for every game. Their model, `Move`, is in `engine.move`.

Start at `playing`, which rolls one move and applies its effects:

    game       what a game may say about its stats, wounds and skills
    kit        one fighter's moves, with their formulas worked out
    counters   what a move can spend or adjust
    checking   whether a move that is being saved names anything unknown
    renaming   following a stat, a counter or a condition to its new name
    orders     `use MOVE on TARGET`: checking it, and the dice that its owner sees
    targets    whom a move goes against when its turn comes
    round      playing the moves of a game that leaves them to the engine
    events     telling a move, and keeping an NPC's numbers secret
    odds       exact odds and trial rolls
    tactics    choosing a move for a fighter whom nobody steers
"""
