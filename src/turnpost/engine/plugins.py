"""The class that every game subclasses, and the guard that makes a game's code safe to call.

Whatever a guarded ruleset raises or wrongly returns is reported under the ruleset's name.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import UnionType
from typing import Any, ClassVar

from turnpost.engine.conditions import USUAL_CONDITIONS
from turnpost.engine.events import Event, check_events
from turnpost.engine.fight import AnyRuleset, BaseRuleset, Fight, HouseT, Initiative, Outcome
from turnpost.engine.fighter import Condition, Fighter, SheetT, StateT, Status
from turnpost.engine.moves.game import MoveRules
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.moves.tactics import MoveTactics
from turnpost.engine.order_checks import check_basics
from turnpost.engine.orders import PASS, Action, Order, check_length, is_pass
from turnpost.engine.orders_with_moves import OrdersWithMoves
from turnpost.engine.plain_form import plain_form, split_riders
from turnpost.engine.reach import closing_actions
from turnpost.engine.reader.pipeline import read_words
from turnpost.engine.sheet import HouseRules, Sheet
from turnpost.engine.validation import MODEL_OWNERS, blame_ruleset, ruleset_failure
from turnpost.errors import TurnpostError


class Ruleset(BaseRuleset[SheetT, StateT, HouseT]):
    """The class that a game subclasses. `BaseRuleset` describes all its members.

    It adds the defaults that come from modules which themselves need `Fight`.
    """

    move_rules: ClassVar[MoveRules] = MoveRules()

    def usual_conditions(self, house: HouseT) -> Sequence[Condition]:
        """Stunned, prone and the like."""
        return USUAL_CONDITIONS

    def read_order(
        self, text: str, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """Reads an order by the game's verbs, and passes it through `check_order`."""
        check_length(text)
        text, riders = split_riders(text, self.verbs)
        if is_pass(text) and all(verb.name != "pass" for verb in self.verbs):
            return PASS._replace(riders=riders)
        order = read_words(text, fighter, fight)
        return order._replace(riders=(*order.riders, *riders))

    def write_order(self, order: Order) -> str:
        """Writes the plain form, such as "attack Orc with knife; dodge"."""
        return plain_form(order, self.verbs)

    def check_order(
        self, order: Order, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """Checks the number of actions and their targets, and fills in the first weapon."""
        return check_basics(order, fighter, fight)

    def reach_of(
        self, action: Action, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> int | None:
        """A move's range. Any other action reaches any distance."""
        move = moves_of(fighter, fight).get(action.move)
        return move.reach if move else None

    def closing_actions(
        self, action: Action, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Sequence[Action]:
        """`go toward` its target, in a game that has that order."""
        return closing_actions(action, fighter, fight)

    def suggest(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """Their best moves, or a pass if they have none."""
        return MoveTactics.suggest(fighter, fight)


_PLAYING = "playing a round"
# What each method is doing, and what it must return.
_METHODS: dict[str, tuple[str, type | UnionType]] = {
    "blank_sheet": ("drawing a new sheet", dict),
    "fresh": ("bringing a fighter in", object),
    "refit": ("changing a sheet", object),
    "follow_renames": ("renaming a fighter's things", Fighter),
    "player_counters": ("listing a fighter's counters", Mapping),
    "add_to_counter": ("changing a counter", object),
    "is_up": ("telling who is up", object),
    "is_dead": ("telling who is dead", object),
    "status": ("drawing a status", Status),
    "set_gauge": ("changing a gauge", dict),
    "summary": ("summing up a fighter", dict),
    "choices": ("listing a fighter's things", Iterable),
    "usual_conditions": ("listing conditions", Iterable),
    "upgrade_saved": ("opening a saved fighter", Mapping),
    "initiative": ("rolling initiative", Initiative),
    "initiative_dice": ("rolling initiative", str),
    "actions": ("counting a fighter's actions", int),
    "order_help": ("explaining orders", str),
    "read_order": ("reading an order", Order),
    "write_order": ("writing an order out", str),
    "check_order": ("reading an order", Order),
    "reach_of": ("measuring an action's reach", int | None),
    "closing_actions": ("closing the distance", Iterable),
    "own_dice": ("naming an order's dice", Iterable),
    "suggest": ("choosing an NPC's order", Order),
    "resolve": (_PLAYING, Outcome),
    "check_skill": ("checking a skill", Event),
}


def guard_ruleset(kind: object) -> AnyRuleset:
    """Makes an instance of a Ruleset class, with every method guarded.

    Raises a TypeError if the class is not a complete ruleset.
    """
    if not (isinstance(kind, type) and issubclass(kind, Ruleset)):
        raise TypeError(f"{kind!r} is no subclass of turnpost.ruleset.Ruleset")
    rules: AnyRuleset = kind()
    _check_attributes(rules)
    for model in (rules.sheet, rules.house_rules, *rules.steps, *rules.rulings):
        MODEL_OWNERS[model] = rules.name
    for method, (doing, returns) in _METHODS.items():
        call = _guard_events(rules) if method == "resolve" else getattr(rules, method)
        returns = rules.state if method in ("fresh", "refit", "add_to_counter") else returns
        setattr(rules, method, _guard(call, rules.name, doing, returns))
    with_moves = OrdersWithMoves(rules)
    for method in ("read_order", "write_order", "check_order", "own_dice"):
        setattr(rules, method, _guard(getattr(with_moves, method), rules.name, *_METHODS[method]))
    return rules


def _check_attributes(rules: AnyRuleset) -> None:
    for name in ("name", "title", "starter"):
        if not isinstance(getattr(rules, name, None), str):
            raise TypeError(f"its `{name}` should be text")
    for name, base in (("sheet", Sheet), ("state", object), ("house_rules", HouseRules)):
        model = getattr(rules, name, None)
        if not (isinstance(model, type) and issubclass(model, base)):
            raise TypeError(f"its `{name}` should be a subclass of {base.__name__}")
    if any(field.is_required() for field in rules.house_rules.model_fields.values()):
        raise TypeError("each of its house rules needs a default")
    for decision in (*rules.steps, *rules.rulings):
        if not (hasattr(decision, "key") and hasattr(decision, "title")):
            raise TypeError(f"{decision!r} needs a `key` and a `title`")


def _guard(call: Callable[..., Any], ruleset: str, doing: str, returns: type | UnionType) -> Any:
    # `blame_ruleset` would say this more briefly, but doubles the time to list legal actions.
    def guarded(*args: Any, **named: Any) -> Any:
        try:
            result = call(*args, **named)
            if not isinstance(result, returns):
                expected = getattr(returns, "__name__", returns)
                raise TypeError(f"It should return {expected}, not {result!r}.")
        except TurnpostError:
            raise
        except (Exception, SystemExit) as fault:
            raise ruleset_failure(ruleset, doing, fault) from fault
        return result

    return guarded


def _guard_events(rules: AnyRuleset) -> Callable[..., Outcome]:
    """Wraps `resolve` to guard its events too, since a generator runs only after it returns."""
    resolve = rules.resolve

    def checked(events: Iterable[Event]) -> Iterator[Event]:
        with blame_ruleset(rules.name, _PLAYING):
            found = check_events(events)
        yield from found

    def guarded_resolve(*args: Any, **named: Any) -> Outcome:
        after, events = resolve(*args, **named)
        if not isinstance(after, Fight):
            raise TypeError(f"An Outcome begins with the Fight, not with {after!r}.")
        return Outcome(after, checked(events))

    return guarded_resolve
