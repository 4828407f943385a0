"""What suggested orders do about places: whom to close on, when to take cover, when to flee.

They make for no hidden place, which is the GM's to use.
"""

from collections.abc import Iterable, Sequence
from math import inf

from turnpost.ruleset import Action, MoveTactics, Order, moves_of
from turnpost.rulesets.narnia.actions import sheet_at_hand, yards_run
from turnpost.rulesets.narnia.aid import aid_order, possible_aid
from turnpost.rulesets.narnia.place_checks import check_places
from turnpost.rulesets.narnia.reach import runs_needed, with_runs
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter


def within_runs(
    fighter: NarniaFighter, others: Iterable[NarniaFighter], most: float, fight: NarniaFight
) -> list[NarniaFighter]:
    """Those whom the fighter could touch after fewer than so many runs."""
    return [other for other in others if runs_needed(fighter, other, 0, fight) < most]


def nearest_foes(
    fighter: NarniaFighter, foes: Sequence[NarniaFighter], reach: int | None, fight: NarniaFight
) -> list[NarniaFighter]:
    """Those whom the fewest runs bring within this reach."""
    runs = [runs_needed(fighter, foe, reach, fight) for foe in foes]
    fewest = min(runs, default=inf)
    return [foe for foe, needed in zip(foes, runs, strict=True) if needed == fewest]


def fleeing_order(fighter: NarniaFighter, fight: NarniaFight) -> Order | None:
    """Runs to the nearest exit, if there is one that they can reach."""
    exits = [place.name for place in fight.places.values() if place.exit and not place.hidden]
    nearest = min(exits, key=lambda name: fight.distance(fighter, name), default=None)
    if nearest is None or (runs := runs_needed(fighter, nearest, 0, fight)) == inf:
        return None
    count = max(1, min(int(runs), fighter.sheet.actions))
    return check_places(Order((Action("run", place=nearest),) * count), fighter, fight)


def run_to_cover(
    fighter: NarniaFighter,
    target: NarniaFighter,
    reach: int | None,
    foes: Sequence[NarniaFighter],
    fight: NarniaFight,
) -> Action | None:
    """One run to the best cover that no foe holds, from which the target is still in range."""
    if fighter.cover or reach == 0 or any(fight.together(fighter, foe) for foe in foes):
        return None
    found = [
        (-place.cover, yards, place.name)
        for place in fight.places.values()
        if place.cover
        and not (place.hidden or place.exit)
        and 0 < (yards := fight.distance(fighter, place.name)) <= yards_run(fighter.sheet)
        and all(fight.distance(foe, place.name) for foe in foes)
        and fight.in_reach(fight.advance(fighter, place.name, int(yards)), target, reach)
    ]
    if found and any(not w.is_melee for foe in foes for w in sheet_at_hand(foe).weapons):
        return Action("run", place=min(found)[2])
    return None


def healing_order(healer: NarniaFighter, fight: NarniaFight) -> Order | None:
    """Runs to the nearest ally whom a move would heal, unless somebody in range needs it."""
    if not moves_of(healer, fight) or MoveTactics.best_moves(healer, (), fight):
        return None
    allies = (f for f in fight.fighters.values() if f.sheet.side == healer.sheet.side)
    for ally in MoveTactics.nearest_first(healer, within_runs(healer, allies, inf, fight), fight):
        for move in MoveTactics.best_moves(healer.with_position(ally.position), (), fight):
            if ally.name in move.targets:
                alone = move._replace(targets=(ally.name,), has_fallbacks=False)
                return with_runs([alone], healer, fight)
    return None


def tending_order(
    medic: NarniaFighter, patients: Sequence[NarniaFighter], fight: NarniaFight
) -> Order:
    """Every action on aid, for the most pressing patient and those beside them, after any runs."""
    if medic.position is None:
        return aid_order(medic, patients)
    patients = within_runs(medic, patients, inf, fight)
    for first in possible_aid(medic, patients)[:1]:
        beside = within_runs(fight.fighters[first.targets[0]], patients, 1, fight)
        return with_runs(aid_order(medic, beside).actions, medic, fight)
    return Order()
