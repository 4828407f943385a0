"""Who goes first: rolling initiative, breaking ties, and telling the result."""

from functools import lru_cache

from turnpost.dice import Dice, Roll
from turnpost.engine.events import Event, arithmetic
from turnpost.engine.fight import AnyFight, Initiative, InitiativeRoll
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.secrets import EVERYONE, GM_ALONE, Secret, only, secret


def roll_initiative(fight: AnyFight, dice: Dice) -> AnyFight:
    """Rolls for everyone who is up and has no initiative yet, and sorts them among the others."""
    rule = fight.rules.initiative(fight)
    rolls = list(fight.initiative)
    has_rolled = {roll.name for roll in rolls}
    for name, fighter in fight.fighters.items():
        if name not in has_rolled and fight.rules.is_up(fighter):
            rolls.append(_roll_for(fighter, fight, rule, dice))
    return fight.with_initiative(tuple(_rank(rolls, 0, fight, rule, dice)))


def _roll_for(fighter: AnyFighter, fight: AnyFight, rule: Initiative, dice: Dice) -> InitiativeRoll:
    is_secret = rule.is_private or fighter.sheet.hidden or (rule.uses_numbers and fighter.is_npc)
    expression = fight.rules.initiative_dice(fighter, fight)
    roll = dice.roll(f"{fighter.name}/initiative", expression, secret=is_secret)
    return _add_bonuses(fighter.name, roll, *fighter.lasting("initiative"))


# A simulation meets the same rolls again and again, and they are slow to put into words.
@lru_cache(maxsize=4096)
def _add_bonuses(name: str, roll: Roll, *bonuses: tuple[int, str]) -> InitiativeRoll:
    total = roll.total + sum(amount for amount, _ in bonuses)
    return InitiativeRoll(name, total, arithmetic(roll.working, bonuses, total))


def _rank(
    rolls: list[InitiativeRoll], depth: int, fight: AnyFight, rule: Initiative, dice: Dice
) -> list[InitiativeRoll]:
    """Sorts by the total at depth 0, and after that by each roll-off in turn."""
    by_score: dict[int, list[InitiativeRoll]] = {}
    for roll in rolls:
        by_score.setdefault(roll.roll_offs[depth - 1] if depth else roll.total, []).append(roll)
    ranked = []
    for score in sorted(by_score, reverse=rule.high_first):
        tied = by_score[score]
        if len(tied) > 1:
            rolled = _roll_off(tied, depth + 1, fight, rule, dice)
            tied = _rank(rolled, depth + 1, fight, rule, dice)
        ranked += tied
    return ranked


def _roll_off(
    tied: list[InitiativeRoll], count: int, fight: AnyFight, rule: Initiative, dice: Dice
) -> list[InitiativeRoll]:
    """Gives each of the tied their `count`th roll-off, unless they have it from an earlier tie."""
    # A roll-off that only a hidden fighter makes necessary would give that fighter away.
    in_sight = [roll.name for roll in tied if not fight.fighters[roll.name].sheet.hidden]
    rolled = []
    for roll in tied:
        is_open = len(in_sight) > 1 and roll.name in in_sight
        if len(roll.roll_offs) < count:
            key = f"{roll.name}/tiebreak/{count}"
            roll_off = dice.roll(key, rule.roll_off, secret=rule.is_private or not is_open)
            roll = roll._replace(roll_offs=(*roll.roll_offs, roll_off.total))
        if is_open:  # An earlier, secret roll-off becomes open when it is against a newcomer.
            roll = roll._replace(open_roll_offs=max(roll.open_roll_offs, count))
        rolled.append(roll)
    return rolled


def initiative_events(fight: AnyFight) -> tuple[Event, ...]:
    """One event for each fighter who is up, first to last."""
    rule = fight.rules.initiative(fight)
    standing = (roll for roll in fight.initiative if fight.rules.is_up(fight.fighters[roll.name]))
    return tuple(_initiative_event(roll, fight, rule) for roll in standing)


def _initiative_event(roll: InitiativeRoll, fight: AnyFight, rule: Initiative) -> Event:
    fighter = fight.fighters[roll.name]
    if rule.is_private:
        audience = only(roll.name)
    else:
        audience = fight.numbers_of(fighter) if rule.uses_numbers else EVERYONE
    public, private = roll.roll_offs[: roll.open_roll_offs], roll.roll_offs[roll.open_roll_offs :]
    roll_off_words = Secret(GM_ALONE, _format_roll_offs(roll.roll_offs), _format_roll_offs(public))
    text = (roll.name, secret(audience, (f": {roll.working}", roll_off_words)))
    facts = {
        "total": secret(audience, roll.total),
        "roll_offs": secret(audience, [*public, *(Secret(GM_ALONE, total) for total in private)]),
    }
    return Event("initiative", fighter.audience, text, actor=roll.name, facts=facts)


def _format_roll_offs(roll_offs: tuple[int, ...]) -> str:
    return f" (roll-off {', then '.join(map(str, roll_offs))})" if roll_offs else ""
