"""Moves in this game (NR40 to NR43). One that is an attack is rolled in `attacks`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from turnpost.ruleset import Dice, Harm, MoveRules, PlayedMove, play_move
from turnpost.rulesets.narnia.attacks import Turn
from turnpost.rulesets.narnia.rolls import D100, total_bonus
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, State, States
from turnpost.rulesets.narnia.wounds import BlowResult, Wound, apply_hit


class NarniaMoves(MoveRules):
    plays_moves = True
    checks_range = True
    has_attacks = True
    skill_dice = D100

    def damage(
        self, fighter: NarniaFighter, amount: int, key: str, fight: NarniaFight, dice: Dice
    ) -> Harm:
        """With no strike, armor is no help (NR41)."""
        if fighter.state.status == "dead":
            return Harm(fighter.state, 0)
        wound = apply_hit(fight.fighters[fighter.name], fighter.state, amount, None, fight.house)
        return Harm(wound.after, wound.past_armor)

    def heal(self, fighter: NarniaFighter, amount: int, fight: NarniaFight) -> State:
        """HP come back first, and then SDC. Any healing stops the bleeding (NR42)."""
        sheet, state = fighter.sheet, fighter.state
        if state.status == "dead" or not amount:
            return state
        to_hp = min(amount, sheet.hp - state.hp)
        sdc = min(sheet.sdc, state.sdc + amount - to_hp)
        return state.with_hp(state.hp + to_hp)._replace(sdc=sdc, bleeding=False)

    def skill_number(self, fighter: NarniaFighter, skill: str, modifier: int) -> int | None:
        known = fighter.sheet.best_skill(skill)
        if not (known or skill.isdecimal()):
            return None
        level = fighter.sheet.skills[known] if known else int(skill)
        return level + modifier + total_bonus(fighter.lasting("skill"))


def play_moves(
    turns: Iterable[Turn],
    results: Mapping[str, Sequence[BlowResult]],
    states: States,
    fight: NarniaFight,
    dice: Dice,
) -> tuple[list[PlayedMove], Mapping[str, NarniaFighter]]:
    """Plays the moves once all attacks have dealt their damage, and brings `states` up to date.

    It also gives the fighters, whose conditions and gear may have changed.
    """
    planned = [(turn.fighter.name, p) for turn in turns for p in turn.actions if p.action.move]
    if not planned:
        return [], fight.fighters
    now = {name: fighter.with_state(states[name]) for name, fighter in fight.fighters.items()}
    played = []
    for name, one in planned:
        blows = results.get(f"{name}/{one.number}")
        landed = blows and {r.blow.target.name: r.blow.outcome == "hit" for r in blows}
        played.append(play_move(name, one.number, one.action, now, fight, dice, landed or None))
    states.update((name, fighter.state) for name, fighter in now.items())
    return played, now


def wounds_from(moves: Iterable[PlayedMove], fight: NarniaFight) -> Iterator[Wound]:
    """For the checks for injuries, which a move's damage calls for as a hit does."""
    for move in moves:
        for effect in (*move.on_targets, move.on_user):
            if effect and effect.harm:
                fighter = fight.fighters[effect.before.name]
                yield Wound(fighter, effect.before.state, effect.harm.state, effect.harm.taken)
