"""Parries, dodges and rolls with the punch: which meets which attack, and whether it wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from turnpost.ruleset import Dice, FighterName, Invalid, Positive, Ruling, listed
from turnpost.rulesets.narnia.attacks import Attack, Turn
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.rolls import (
    D20,
    HIGHEST_MISS,
    D20Roll,
    add_bonuses,
    beats,
    hits,
    rank,
)
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter


@dataclass(slots=True)
class Defence:
    roll: D20Roll
    wins: bool


@dataclass(slots=True)
class Blow:
    """One attack on one target, with the defences that met it. A spray makes several."""

    attack: Attack
    target: NarniaFighter
    parry: Defence | None = None
    dodge: Defence | None = None
    roll: Defence | None = None

    @property
    def outcome(self) -> str:
        if not hits(self.attack.strike):
            return "miss"
        if (self.target.conditions or self.target.position) and is_covered(
            self.target, self.attack
        ):
            return "covered"
        if self.parry and self.parry.wins:
            return "parried"
        return "dodged" if self.dodge and self.dodge.wins else "hit"

    @property
    def is_halved(self) -> bool:
        return self.roll is not None and self.roll.wins


def is_covered(target: NarniaFighter, attack: Attack) -> bool:
    """Cover adds to the die that a shot misses on, but never stops a 20 (NR38, NR52)."""
    strike, moment = attack.strike, attack.planned.moment
    cover = moment[target.name].cover_from(moment[attack.attacker.name]) if moment else target.cover
    is_low = strike.die <= HIGHEST_MISS + cover
    return is_low and not (attack.weapon.is_melee or strike.is_natural_20)


class PairDodges(Ruling):
    """Have one dodge meet the attack that you choose. The others are paired as usual."""

    key = "pair_dodges"
    title = "Pair a dodge with an attack"

    fighter: FighterName = Field(title="Who dodges")
    dodge: Positive = Field(title="Which dodge")
    """Its place in their order, from 1. Unspent actions take the places that follow."""
    attacker: FighterName
    attack: Positive = Field(1, title="Which attack")
    """Its place in the attacker's order, from 1."""


def defend(
    turn: Turn, attacks: Sequence[Attack], house: House, dice: Dice, ruled: Sequence[PairDodges]
) -> list[Blow]:
    """How a fighter who is up meets these attacks, which are in damage order."""
    target = turn.fighter
    blows = []
    left: dict[int, Attack] = {}  # The hits that can still be dodged, by index in `attacks`.
    for n, attack in enumerate(attacks):
        parry = None
        is_stopped = (target.conditions or target.position) and is_covered(target, attack)
        if hits(attack.strike) and not (attack.is_unseen or is_stopped):
            if attack.weapon.is_melee and target.sheet.parries:  # N12, NR9
                parry = _parry(target, attack, house, dice)
            if not (parry and parry.wins):
                left[n] = attack
        blows.append(Blow(attack, target, parry))
    fixed = _ruled_pairs(ruled, turn, left) if ruled else {}
    if not (left and turn.dodges):
        return blows
    dodges = _pair_dodges({n: a.strike for n, a in left.items()}, turn.dodges, house, fixed)
    # Only a blunt hit that no dodge stopped can be rolled with (N14).
    stopped = [n for n, dodge in dodges.items() if dodge.wins]
    blunt = {n: a.strike for n, a in left.items() if a.weapon.kind == "blunt" and n not in stopped}
    rolls = pair_defences(blunt, turn.rolls, house)
    return [
        Blow(b.attack, target, b.parry, dodges.get(n), rolls.get(n)) for n, b in enumerate(blows)
    ]


def _parry(target: NarniaFighter, attack: Attack, house: House, dice: Dice) -> Defence:
    die = dice.roll(f"{attack.key}/parry", D20, secret=target.sheet.hidden).total
    roll = add_bonuses(die, ((target.sheet.bonuses.parry, ""), *target.lasting("parry")))
    return Defence(roll, beats(roll, attack.strike, house))


def pair_defences(
    strikes: dict[int, D20Roll], defences: Sequence[D20Roll], house: House
) -> dict[int, Defence]:
    """Sets a defence against each strike, from the highest strike down (N13, NR10, NR12)."""
    if not strikes or not defences:
        return {}
    unused = sorted(defences, key=rank, reverse=True)
    met = {}
    for n, strike in sorted(strikes.items(), key=lambda item: rank(item[1]), reverse=True):
        if house.dodge_pairing == "best_fit":
            chosen = [defence for defence in unused if beats(defence, strike, house)][-1:]
        else:
            chosen = unused[:1]
        for defence in chosen:
            unused.remove(defence)
            met[n] = Defence(defence, beats(defence, strike, house))
    return met


def _pair_dodges(
    strikes: dict[int, D20Roll], dodges: Sequence[D20Roll], house: House, fixed: dict[int, D20Roll]
) -> dict[int, Defence]:
    """Pairs any that the GM has fixed, then the rest. A die of 20 may stop them all (NR11)."""
    if house.natural_20_dodge == "all":
        for dodge in dodges:
            if dodge.is_natural_20:
                return dict.fromkeys(strikes, Defence(dodge, True))
    if not fixed:
        return pair_defences(strikes, dodges, house)
    met = {n: Defence(dodge, beats(dodge, strikes[n], house)) for n, dodge in fixed.items()}
    others = {n: strike for n, strike in strikes.items() if n not in fixed}
    free = [dodge for dodge in dodges if dodge not in fixed.values()]
    return met | pair_defences(others, free, house)


def group_pairings(rulings: Sequence[Ruling], fight: NarniaFight) -> dict[str, list[PairDodges]]:
    """The GM's pairings by who dodges, with the names spelt as the sheets spell them."""
    found: dict[str, list[PairDodges]] = {}
    for ruling in rulings:
        if isinstance(ruling, PairDodges):
            dodger, attacker = fight.fighter(ruling.fighter), fight.fighter(ruling.attacker)
            if dodger.state.status != "up":
                raise Invalid(f"{dodger.name} is not up, and has no dodge to pair.")
            if not dodger.can_defend:
                raise Invalid(f"{dodger.name} has no defence, and so no dodge to pair.")
            spelt = ruling.model_copy(update={"fighter": dodger.name, "attacker": attacker.name})
            found.setdefault(dodger.name, []).append(spelt)
    return found


def _ruled_pairs(
    rulings: Sequence[PairDodges], turn: Turn, hits: dict[int, Attack]
) -> dict[int, D20Roll]:
    """The dodge that the GM sets against each of these hits."""
    dodges = {dodge.number: dodge for dodge in turn.dodges}
    attacks = {(a.attacker.name, a.planned.number): n for n, a in hits.items()}
    pairs = {}
    for ruling in rulings:
        if ruling.dodge not in dodges:
            raise Invalid(
                f"{ruling.fighter}'s action {ruling.dodge} is not a dodge that is free to pair. "
                f"Free: {listed(f'action {number}' for number in dodges) or 'none'}."
            )
        if (ruling.attacker, ruling.attack) not in attacks:
            free = listed(f"{name}'s action {number}" for name, number in attacks)
            raise Invalid(
                f"{ruling.attacker}'s action {ruling.attack} is not a hit that {ruling.fighter} "
                f"is left to dodge. Left: {free or 'none'}."
            )
        pairs[attacks.pop((ruling.attacker, ruling.attack))] = dodges.pop(ruling.dodge)
    return pairs
