"""Rounds of aid alone, played one after another once the fighting has stopped (NR32, NR53)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnpost.ruleset import Dice, Order, Roll
from turnpost.rulesets.narnia.aid import is_medic, needing_aid
from turnpost.rulesets.narnia.place_tactics import tending_order
from turnpost.rulesets.narnia.round import PlayedRound, play
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter

AFTERMATH_ROUND_LIMIT = 200


class _RoundDice(NamedTuple):
    """The dice of one round of the aftermath. Each round asks for the same keys."""

    dice: Dice
    number: int

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        return self.dice.roll(f"aftermath/{self.number}/{key}", expression, secret=secret)


def play_aftermath(fight: NarniaFight, dice: Dice, foes_too: bool = False) -> Iterator[PlayedRound]:
    """Plays rounds of aid alone, until nobody is bleeding or dying."""
    # With no attacks, initiative and dodges decide nothing, so only medics take a turn.
    medics = [name for name, fighter in fight.fighters.items() if is_medic(fighter)]
    gone = {name for name, fighter in fight.fighters.items() if fighter.has_escaped}
    for number in range(1, AFTERMATH_ROUND_LIMIT + 1):
        # Those who have left are at their exit, where they can give aid and be given it.
        start = fight.with_fighters(fight.fighters[n].returned() for n in gone) if gone else fight
        if not (patients := needing_aid(start.fighters.values())):
            return
        orders = {}
        for name in medics:
            stays = name in gone and _has_foes(fight.fighters[name], fight)
            order = _aftermath_order(start.fighters[name], patients, start, foes_too, stays)
            if order.actions:
                orders[name] = order
        played = play(start, orders, _RoundDice(dice, number))
        fight = played.after.counted_down(start)
        if gone:
            gone = {n for n in gone if fight.fighters[n].position == start.fighters[n].position}
            fight = fight.with_fighters(fight.fighters[name].escaped() for name in gone)
        played.after = fight
        yield played


def _has_foes(fighter: NarniaFighter, fight: NarniaFight) -> bool:
    return any(not foe.sheet.hidden for foe in fight.foes_of(fighter))


def _aftermath_order(
    medic: NarniaFighter,
    patients: Sequence[NarniaFighter],
    fight: NarniaFight,
    foes_too: bool,
    stays: bool,
) -> Order:
    """A medic tends their own side, and with `foes_too` the others once it needs nothing."""
    if medic.state.status != "up" or not medic.can_act:
        return Order()
    # Aid given in the open to somebody hidden would give them away.
    known = [
        f for f in patients if not f.sheet.hidden or (medic.sheet.hidden and medic.knows_of(f))
    ]
    known = [patient for patient in known if fight.together(medic, patient)] if stays else known
    order = tending_order(medic, [f for f in known if f.sheet.side == medic.sheet.side], fight)
    return tending_order(medic, known, fight) if foes_too and not order.actions else order
