"""A plug-in that offers narration and exact odds, with nothing but `turnpost.ruleset`."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from turnpost import ruleset as tp

STARTER = """\
fighters:
  - {name: Wren, side: us, player: Ana, hp: 9}
  - {name: Moss, side: us, player: Ben, hp: 9}
  - {name: Orc, side: them, hp: 3}
  - {name: Imp, side: them, hp: 9}
steps:
  - orders: {Wren: attack Orc}
"""
DAMAGE = "1d4"
THROWS = ("{who} lets fly at {target}.", "{who} flicks a dart at {target}.")


class DartsSheet(tp.Sheet):
    hp: tp.Positive


class Wounds(NamedTuple):
    taken: int = 0


def throw(thrower, target, dice):
    """A 5 or 6 on 1d6 hits. The round and the odds both use this rule."""
    key, secret = f"{thrower.name}/throw", thrower.sheet.hidden or target.sheet.hidden
    if dice.roll(key, "1d6", secret=secret).total < 5:
        return tp.AttackResult("missed")
    damage = dice.roll(f"{key}/damage", DAMAGE, secret=secret).total
    return tp.AttackResult("hit", damage, Wounds(target.state.taken + damage))


class DartsOdds(tp.OddsCalculator):
    def attacks(self, order, fighter, fight, branches):
        for action in order.actions:
            if target := fight.first_up(action.targets):
                results = branches.of(partial(throw, fighter, target))
                yield tp.AttackOdds(action, target.name, "", results)

    def unopposed(self, order, fighter, house):
        if order.actions and order.actions[-1].verb == "attack":
            return Fraction(1, 3), tp.DiceFormula(DAMAGE).ways()
        return None


class Darts(tp.Ruleset):
    name = "darts"
    title = "Darts"
    starter = STARTER
    sheet = DartsSheet
    state = Wounds
    verbs = (tp.common_verb("attack", tp.phrases("pelt, let fly at")), tp.common_verb("pass"))
    tactics = tp.Tactics
    odds = DartsOdds()

    def fresh(self, sheet, house):
        return Wounds()

    def is_up(self, fighter):
        return fighter.state.taken < fighter.sheet.hp

    def status(self, fighter, fight):
        hp = tp.Gauge("HP", fighter.sheet.hp - fighter.state.taken, fighter.sheet.hp)
        return tp.Status("up" if self.is_up(fighter) else "down", gauges=(hp,))

    def check_order(self, order, fighter, fight):
        for action in order.actions:
            fault = fight.target_fault(action.targets, fighter)
            if fault and action.verb == "attack":
                raise tp.OrderError(f"No throw: {fault.kind}.")
        return super().check_order(order, fighter, fight)

    def suggest(self, fighter, fight):
        own, foes, _ = tp.Tactics.line_up(fighter.sheet.side, fight)
        place = next(place for place, ally in own if ally.name == fighter.name)
        return (
            tp.Order((tp.Action("attack", (foes[place % len(foes)].name,)),)) if foes else tp.PASS
        )

    def resolve(self, fight, orders, dice, rulings):
        narrator, events = tp.Narrator.of(fight), []
        for name, order in orders.items():
            thrower = fight.fighters[name]
            target = fight.first_up(order.actions[0].targets) if order.actions else None
            if target is None or not self.is_up(thrower):
                continue
            result = throw(thrower, target, dice)
            if result.after is not None:
                fight = fight.with_fighters([target.with_state(result.after)])
            parts = {"who": thrower.called, "target": target.called}
            text = tp.say("{who} against {target}: {outcome}.", outcome=result.outcome, **parts)
            story = narrator.about(thrower, target).tell(THROWS, **parts)
            events.append(tp.Event("throw", thrower.audience, text, (), story, thrower.actor))
        return tp.Outcome(fight, events)
