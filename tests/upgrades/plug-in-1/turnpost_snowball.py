"""A snowball fight. Each round you throw, pack or duck, and when you are cold you go in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from turnpost import ruleset as tp

STARTER = """\
fighters:
  - {name: Pip, player: Ana, side: hill, aim: 1}
  - {name: Odile, player: Ben, side: hill, warmth: 4}
  - {name: Big Tam, side: lane, aim: 2, warmth: 5}    # With no player, an NPC.
steps:
  - orders:                                           # throw at NAME, pack or duck
      Pip: throw at Big Tam
      Odile: duck
      Big Tam: throw at Odile or Pip
"""


class Sheet(tp.Sheet):
    warmth: tp.Positive = 3
    """How many hits it takes to send them indoors."""
    aim: tp.Number = 0
    """Added to every throw."""


class House(tp.HouseRules):
    to_hit: tp.Positive = 7
    """What a throw must reach on 2d6. Against someone who ducks, it is 3 more."""


@dataclass(frozen=True)
class State:
    hits: tp.Amount = 0
    snowballs: tp.Amount = 2


Kid = tp.Fighter[Sheet, State]
Fight = tp.Fight[Sheet, State, House]


class Snowball(tp.Ruleset[Sheet, State, House]):
    name = "snowball"
    title = "Snowball fight"
    starter = STARTER
    sheet = Sheet
    state = State
    house_rules = House
    verbs = (tp.Verb("throw", tp.Takes.FOE, link="at"), tp.Verb("pack"), tp.Verb("duck"))

    def fresh(self, sheet: Sheet, house: House) -> State:
        return State()

    def is_up(self, fighter: Kid) -> bool:
        return fighter.state.hits < fighter.sheet.warmth

    def status(self, fighter: Kid, fight: Fight) -> tp.Status:
        sheet, state = fighter.sheet, fighter.state
        words = "indoors" if not self.is_up(fighter) else "shivering" if state.hits else "warm"
        warmth = tp.Gauge("Warmth", sheet.warmth - state.hits, sheet.warmth)
        return tp.Status(words, gauges=(warmth, tp.Gauge("Snowballs", state.snowballs)))

    def check_order(self, order: tp.Order, fighter: Kid, fight: Fight) -> tp.Order:
        if verb_of(order) == "throw" and not fighter.state.snowballs:
            raise tp.OrderError(f'{fighter.name} has no snowballs. Make some with "pack".')
        return super().check_order(order, fighter, fight)

    def own_dice(self, order: tp.Order, fighter: Kid, fight: Fight) -> list[tp.OwnRoll]:
        return [throw_of(fighter, order.actions[0])] if verb_of(order) == "throw" else []

    def suggest(self, fighter: Kid, fight: Fight) -> tp.Order:
        foes = fight.foes_of(fighter)
        if foes and fighter.state.snowballs:
            return tp.Order((tp.Action("throw", (foes[0].name,)),))
        return tp.Order((tp.Action("pack"),))

    def resolve(
        self,
        fight: Fight,
        orders: Mapping[str, tp.Order],
        dice: tp.Dice,
        rulings: Sequence[tp.Ruling],
    ) -> tp.Outcome:
        events: list[tp.Event] = []
        ducking = {name for name, order in orders.items() if verb_of(order) == "duck"}
        for name, order in orders.items():
            kid = fight.fighters[name]
            if not self.is_up(kid):  # Sent indoors earlier in this round.
                continue
            if verb_of(order) == "throw":
                fight, told = throw(kid, order.actions[0], ducking, fight, dice)
            elif verb_of(order) == "pack":
                fight, told = changed(fight, kid, snowballs=2), [does(kid, "packs two snowballs")]
            else:
                told = [does(kid, "ducks")]
            events += told
        return tp.Outcome(fight, events)


def verb_of(order: tp.Order) -> str:
    """Whoever gives no order ducks."""
    return order.actions[0].verb if order.actions else "duck"


def throw_of(kid: Kid, action: tp.Action) -> tp.OwnRoll:
    bonus = kid.sheet.aim + action.modifier
    return tp.OwnRoll(f"{kid.name}/throw", "2d6", "Throw", action=0, bonus=bonus)


def throw(
    kid: Kid, action: tp.Action, ducking: set[str], fight: Fight, dice: tp.Dice
) -> tp.Outcome:
    target = fight.first_up(action.targets)
    if target is None:
        return tp.Outcome(fight, [does(kid, "has nobody left to throw at")])
    own = throw_of(kid, action)
    roll = kid.roll(own, dice)
    total = roll.total + own.bonus
    needed = fight.house.to_hit + (3 if target.name in ducking else 0)
    story = tp.say(
        "{kid} throws at {target} and {result}.",
        kid=kid.called,
        target=target.called,
        result="hits" if total >= needed else "misses",
    )
    numbers = f"{tp.arithmetic(roll.working, [(own.bonus, '')], total)}, needing {needed}."
    details = (tp.secret(kid.audience, numbers),)
    events = [tp.Event("throw", target.audience, story, details, story, kid.actor)]
    fight = changed(fight, kid, snowballs=-1)
    fight = changed(fight, target, hits=1 if total >= needed else 0)
    if not fight.rules.is_up(fight.fighters[target.name]):
        events.append(does(target, "goes indoors"))
    return tp.Outcome(fight, events)


def changed(fight: Fight, kid: Kid, hits: int = 0, snowballs: int = 0) -> Fight:
    was = kid.state
    now = replace(was, hits=was.hits + hits, snowballs=was.snowballs + snowballs)
    return fight.with_fighters([kid.with_state(now)])


def does(kid: Kid, deed: str) -> tp.Event:
    text = f"{kid.name} {deed}."
    return tp.Event("deed", kid.audience, text, story=text, actor=kid.actor)
