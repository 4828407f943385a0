"""The exact odds of an attack: the stages of a round, each run over all of its rolls."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import product

from turnpost.ruleset import (
    AttackOdds,
    AttackResult,
    Branches,
    Dice,
    DiceFormula,
    OddsCalculator,
    Order,
    counted,
)
from turnpost.rulesets.narnia.actions import DODGE, plan_actions
from turnpost.rulesets.narnia.attacks import (
    Attack,
    Turn,
    damage_bonuses,
    means_of_attack,
    roll_attack,
    work_out_damage,
)
from turnpost.rulesets.narnia.defence import Blow, defend
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES
from turnpost.rulesets.narnia.reach import plan_in_places
from turnpost.rulesets.narnia.rolls import (
    BonusList,
    D20Roll,
    add_bonuses,
    beats,
    dodge_bonuses,
    hits,
    rank,
    roll_bonuses,
    total_bonus,
)
from turnpost.rulesets.narnia.runs import Movement
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter
from turnpost.rulesets.narnia.wounds import deal_damage

FACES = range(1, 21)
FEW_DODGES = 3
"""The odds are given against every number of dodges up to this, and against full defense."""


class NarniaOdds(OddsCalculator):
    def attacks(
        self, order: Order, fighter: NarniaFighter, fight: NarniaFight, branches: Branches
    ) -> Iterator[AttackOdds]:
        seen, plan = set(), plan_actions(fighter, order)
        if fight.places:  # Everyone else is taken to stand still.
            plan = plan_in_places(fighter, order, Movement(fight, {fighter.name: order}))
        for planned in plan:
            if not (means := means_of_attack(fighter, planned, fight)):
                continue
            roll = partial(roll_attack, fighter, planned, means, fight)
            attacks = list(branches.of(roll))
            first, _ = attacks[0]
            spot = planned.moment[fighter.name].position if planned.moment else None
            if (planned.action, first.strike.total, spot) in seen:
                continue  # The blows of "attack Guard x2" are alike.
            seen.add((planned.action, first.strike.total, spot))
            for name in first.targets:
                target = fight.fighters[name]
                for dodges, words in _dodge_choices(target, first):
                    results = _results(attacks, target, dodges, fight.house, branches)
                    yield AttackOdds(planned.action, name, words, results, planned.number)

    def unopposed(
        self, order: Order, fighter: NarniaFighter, house: House
    ) -> tuple[Fraction, Counter[int]] | None:
        if not order.actions or order.actions[-1].verb not in MANOEUVRES:
            return None
        action = order.actions[-1]
        weapon = fighter.sheet.weapon(action.weapon)
        manoeuvre = MANOEUVRES[action.verb]
        bonus = total_bonus(damage_bonuses(fighter, weapon, manoeuvre))
        return _unopposed(weapon.damage, manoeuvre.multiplier_under(house), bonus)


def _unopposed(dice: str, times: int, bonus: int) -> tuple[Fraction, Counter[int]]:
    """Bonuses to strike change nothing here: they count only against defences and armor (NR7)."""
    landing = [strike for face in FACES if hits(strike := add_bonuses(face, ()))]
    ways: Counter[int] = Counter()
    for critical, strikes in Counter(strike.is_natural_20 for strike in landing).items():
        for total, count in DiceFormula(dice).ways().items():
            ways[work_out_damage(total, times, bonus, critical, False).dealt] += strikes * count
    return Fraction(len(landing), len(FACES)), ways


def _dodge_choices(target: NarniaFighter, attack: Attack) -> list[tuple[int, str]]:
    """The numbers of dodges that the target might declare, each with its label."""
    if (
        target.state.status != "up"
        or attack.is_unseen
        or not (target.can_act and target.can_defend)
    ):
        return [(0, "")]
    most = target.sheet.actions
    counts = sorted({*range(1, min(most, FEW_DODGES) + 1), most})
    return [(0, "no dodge"), *((count, counted(count, "dodge")) for count in counts)]


def _results(
    attacks: list[tuple[Attack, Fraction]],
    target: NarniaFighter,
    dodges: int,
    house: House,
    branches: Branches,
) -> Iterator[tuple[AttackResult, Fraction]]:
    for attack, rolled in attacks:
        for blow, met in _possible_blows(attack, target, dodges, house, branches):
            for result, dealt in branches.of(partial(_result, blow, house)):
                yield result, rolled * met * dealt


def _result(blow: Blow, house: House, dice: Dice) -> AttackResult:
    [result] = deal_damage([blow], {blow.target.name: blow.target.state}, house, dice)
    if result.wound is None:
        return AttackResult("missed" if blow.outcome == "miss" else blow.outcome)
    return AttackResult(blow.outcome, result.wound.past_armor, result.wound.after)


def _possible_blows(
    attack: Attack, target: NarniaFighter, dodges: int, house: House, branches: Branches
) -> list[tuple[Blow, Fraction]]:
    """The ways to meet the attack, with their chances. Ways that take equal damage are merged."""
    if target.state.status != "up" or not target.can_defend:
        return [(Blow(attack, target), Fraction(1))]
    dodge_cases = _best_of(dodges, dodge_bonuses(target, DODGE), attack.strike, house)
    roll_cases = _best_of(dodges, roll_bonuses(target), attack.strike, house)
    alike: dict[tuple[str, bool], list[tuple[Blow, Fraction]]] = defaultdict(list)
    for (dodge, dodge_chance), (roll, roll_chance) in product(dodge_cases, roll_cases):
        turn, both_chance = Turn(target, [], [], dodge, roll), dodge_chance * roll_chance
        for [blow], chance in branches.of(partial(defend, turn, [attack], house, ruled=())):
            alike[blow.outcome, blow.is_halved].append((blow, both_chance * chance))
    return [(each[0][0], sum((c for _, c in each), Fraction())) for each in alike.values()]


def _best_of(
    count: int, bonuses: BonusList, strike: D20Roll, house: House
) -> list[tuple[list[D20Roll], Fraction]]:
    """A lone attack meets only the best of `count` dice, which either wins or loses.

    This gives one winning roll and one losing roll, each with the chance of all the rolls like it.
    """
    if not count:
        return [([], Fraction(1))]
    rolls = sorted((add_bonuses(face, bonuses) for face in FACES), key=rank)
    ways: Counter[bool] = Counter()
    for lower, roll in enumerate(rolls):
        ways[beats(roll, strike, house)] += (lower + 1) ** count - lower**count
    one_of = {beats(roll, strike, house): roll for roll in rolls}
    return [([roll], Fraction(ways[wins], len(rolls) ** count)) for wins, roll in one_of.items()]
