"""The exact odds of an order's attacks, and how they are written."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from turnpost.dice import Branches, DiceError
from turnpost.dice.counting import percent
from turnpost.engine.fight import AnyFight
from turnpost.engine.going import after_going, without_going
from turnpost.engine.moves.kit import has_moves, moves_of
from turnpost.engine.moves.odds import order_odds
from turnpost.engine.moves.round import order_for_game
from turnpost.engine.odds import AttackOdds
from turnpost.engine.orders import Order
from turnpost.engine.round import rolled_elsewhere
from turnpost.engine.validation import blame_ruleset
from turnpost.errors import TurnpostError
from turnpost.forecast.figures import tenths
from turnpost.markup import Block, Heading, Paragraph, Table

HIT = "hit"
_WORKING = "working out the odds"
CAVEAT = (
    "Each attack is taken by itself, against its target as they are now. Hurts: damage gets past "
    "any armor. Damage: what gets past, when any does. Drops: a target who was up is left down or "
    "dead. Kills: outright, leaving aside bleeding and what follows."
)


@dataclass(frozen=True, slots=True)
class Chances:
    """The odds of one attack on one target. They reveal the target's secrets: for the GM only."""

    attack: str
    action_number: int
    target: str
    defence: str
    outcomes: Mapping[str, Fraction]
    damage: Mapping[int, Fraction]
    """The chance of each amount getting past the armor. An attack that is stopped deals 0."""
    drops: Fraction
    kills: Fraction

    @property
    def hits(self) -> Fraction:
        return self.outcomes.get(HIT, Fraction())

    @property
    def hurts(self) -> Fraction:
        return 1 - self.damage.get(0, Fraction())

    @property
    def mean_damage(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.damage.items()), Fraction())

    def as_dict(self) -> dict[str, Any]:
        figures = ("hits", "hurts", "drops", "kills", "mean_damage")
        return {
            "attack": self.attack,
            "action": self.action_number,
            "target": self.target,
            "defence": self.defence,
            **{name: str(getattr(self, name)) for name in figures},
            "outcomes": {outcome: str(chance) for outcome, chance in self.outcomes.items()},
            "damage": {str(amount): str(chance) for amount, chance in self.damage.items()},
        }


def chances_of(fight: AnyFight, name: str, order: Order) -> list[Chances]:
    """The odds of each attack in a checked order, against each way its target may defend."""
    rules = fight.rules
    if rules.odds is None and not order.has_moves:
        if moves_of(fight.fighters[name], fight):
            raise TurnpostError(f"That order holds no move: {rules.write_order(order)}.")
        raise TurnpostError(f"{rules.title} does not give the odds of an attack.")
    branches = Branches(rolled_elsewhere(fight, name, order))
    with blame_ruleset(rules.name, _WORKING):
        fighter, own = fight.fighters[name], order_for_game(order, fight)
        attacks = [*(rules.odds.attacks(own, fighter, fight, branches) if rules.odds else ())]
        attacks += order_odds(order, fighter, fight, branches)
        found = [_sum_up(attack, fight) for attack in attacks]
    if not found:
        raise TurnpostError(f"That order holds no attack: {rules.write_order(order)}.")
    return found


def gives_odds(fight: AnyFight) -> bool:
    return fight.rules.odds is not None or has_moves(fight)


def _sum_up(attack: AttackOdds, fight: AnyFight) -> Chances:
    rules, target = fight.rules, fight.fighters[attack.target]
    outcomes: dict[str, Fraction] = defaultdict(Fraction)
    damage: dict[int, Fraction] = defaultdict(Fraction)
    drops = kills = Fraction()
    for result, chance in attack.results:
        outcomes[result.outcome] += chance
        damage[result.damage] += chance
        if result.after is not None:
            after = target.with_state(result.after)
            if rules.is_up(target) and not rules.is_up(after):
                drops += chance
            if rules.is_dead(after):
                kills += chance
    return Chances(
        rules.write_order(Order((attack.action,))),
        attack.action_number,
        attack.target,
        attack.defence,
        dict(sorted(outcomes.items(), key=lambda item: (item[0] != HIT, item[0]))),
        dict(sorted(damage.items())),
        drops,
        kills,
    )


def own_odds(fight: AnyFight, name: str, order: Order) -> str:
    """What a player may be told of an order's last action: "75% to hit, 2–12 damage"."""
    if fight.rules.odds is None or (order.actions and order.actions[-1].move):
        return ""
    fighter = fight.fighters[name]
    if after_going(fighter, order.actions, fight) is fighter:
        # The game is not given the places, so it would count a `go` that leads nowhere.
        order = order._replace(actions=without_going(order.actions, fight) or order.actions)
    try:
        with blame_ruleset(fight.rules.name, _WORKING):
            odds = fight.rules.odds.unopposed(order, fighter, fight.house)
    except DiceError:
        return ""
    if odds is None:
        return ""
    chance, ways = odds
    damage = f"{min(ways)}–{max(ways)}" if len(ways) > 1 else min(ways)
    return f"{percent(chance, 0)} to hit, {damage} damage"


def by_attack(found: Sequence[Chances]) -> dict[str, list[Chances]]:
    """Groups the odds under each attack's words, and its number if the order has several."""
    has_several = len({chances.action_number for chances in found}) > 1
    groups = defaultdict(list)
    for chances in found:
        groups[chances.attack + f" (action {chances.action_number})" * has_several].append(chances)
    return dict(groups)


def against(chances: Chances) -> str:
    return ", ".join(filter(None, (chances.target, chances.defence)))


def stop_words(chances: Chances) -> str:
    """Gives a sentence such as "Dodged: 20.0%." for each thing that may stop the attack."""
    stops = ((word, chance) for word, chance in chances.outcomes.items() if word != HIT)
    return " ".join(f"{word.capitalize()}: {percent(chance)}." for word, chance in stops)


def damage_words(chances: Chances) -> str:
    """The damage of those attacks that hurt: "2 to 12, mean 7"."""
    amounts = [amount for amount in chances.damage if amount]
    if len(amounts) < 2:
        return str(amounts[0]) if amounts else "none"
    return f"{amounts[0]} to {amounts[-1]}, mean {tenths(chances.mean_damage / chances.hurts)}"


def document(name: str, found: Sequence[Chances]) -> Iterator[Block]:
    for attack, group in by_attack(found).items():
        yield Heading(f"{name}: {attack}", 2)
        stops = list(dict.fromkeys(key for c in group for key in c.outcomes if key != HIT))
        header = ["Against", *map(str.capitalize, stops), "Hits", "Hurts", "Drops", "Kills"]
        rows = [
            [
                against(c),
                *(percent(c.outcomes.get(stop, 0)) for stop in stops),
                *map(percent, (c.hits, c.hurts, c.drops, c.kills)),
                damage_words(c),
            ]
            for c in group
        ]
        yield Table([*header, "Damage"], rows)
    yield Paragraph(CAVEAT)
