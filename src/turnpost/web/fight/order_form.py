"""The form for one character's order: a box for the whole post, and its reading under it.

The reading is a list of actions, each of which can be changed or removed, and the description. The
server keeps none of this between requests. The form carries each action in its plain form, and a
digest of what the post last read as: what the player has corrected stays until that changes.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import NamedTuple

from django import forms
from django.http import QueryDict

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import can_go, is_going
from turnpost.engine.move_words import describe_move
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.order_checks import recheck_order
from turnpost.engine.orders import (
    ACTION_LIMIT,
    PASS,
    RIDER_LIMIT,
    Action,
    Order,
    OrderError,
    check_count,
    check_length,
    to_one_line,
)
from turnpost.engine.plain_form import plain_form, read_plain
from turnpost.engine.reader import Reading
from turnpost.engine.reader.approach import MovementContext, check_with_approach
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.round import read_order
from turnpost.engine.stunts import stunts_in, unrolled_notes
from turnpost.engine.surroundings import Distance, describe_position, fighters_around, places_around
from turnpost.engine.validation import named
from turnpost.errors import RulesetError, TurnpostError, listed, quoted
from turnpost.forecast.chances import own_odds
from turnpost.table import limits
from turnpost.table.cleaning import clean_text, storable
from turnpost.table.play import FightCacheKey
from turnpost.table.rounds.proposals import read_players_post
from turnpost.web.fight.action_menus import MenuChoice, Menus, menu_verbs, menus_for
from turnpost.web.fight.map_taps import TAPS, order_after_tap


@dataclass(frozen=True, slots=True)
class OrderFormContext:
    """Everything that an order form opens with. It is hashable, as the key of the rendered form."""

    fight_key: FightCacheKey
    campaign_key: str
    character_key: str
    name: str
    words: str = ""
    order: Order | None = None
    description: str = ""
    is_standing: bool = False
    is_gm: bool = False
    may_bring_dice: bool = False
    tap: str = ""
    """What was tapped on the map to open the form, as its button would say it."""

    @property
    def saved_digest(self) -> str:
        return _digest(self.words, self.order and self.order._replace(notes=()), self.description)


class ActionRow(NamedTuple):
    plain: str
    detail: str
    """Its odds, which rest on the fighter's own sheet alone, or a stunt's targets and rolls."""


class DescriptionForm(forms.Form):
    description = forms.CharField(
        required=False, widget=forms.Textarea({"rows": 3, "class": "writing"})
    )


class OrderForm(forms.Form):
    """With `data`, it has read the post again and done what the button named "edit" asked.

    Its template draws its controls by hand, since Django's widgets are too slow for each keystroke.
    """

    round = forms.CharField(required=False)

    def __init__(self, context: OrderFormContext, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.context, self.fight = context, context.fight_key.fight
        self.fighter = self.fight.fighters.get(context.name)
        self.is_up = self.fighter is not None and self.fight.rules.is_up(self.fighter)
        self.text = storable(data.get("text", "")).strip() if data else context.words
        self.reading = _read(context.fight_key, context.name, self.text if self.is_up else "")
        self.choice, self.changing, self.menu_error = MenuChoice(), -1, ""
        self.was = data.get("was", "") if data else context.saved_digest
        self.description = ""
        self.edit_notes: tuple[str, ...] = ()
        self.is_seen = True
        """Whether the page that was sent showed the order and the description as they are now."""
        if data is None:
            self._show(context.order)
            self.description = context.description
            if context.tap:
                self._edit(context.tap)
        else:
            self._restore(data)
            self._follow_post(data)
            self._edit(data.get("edit"))

    # What is in the form

    def _show(self, order: Order | None) -> None:
        self.actions = self._plain_forms(order)
        self.riders = "\n".join(order.riders) if order else ""

    def _plain_forms(self, order: Order | None) -> list[str]:
        rules = self.fight.rules
        if order is None:
            return []
        singles = [Order((action,)) for action in order.actions] or [PASS]
        if not rules.verbs:
            return list(map(rules.write_order, singles if len(singles) > 1 else [order]))
        return [plain_form(single, rules.verbs) for single in singles]

    def _restore(self, data: QueryDict) -> None:
        self.actions = [storable(plain) for plain in data.getlist("action")[: ACTION_LIMIT + 1]]
        self.riders = storable(data.get("riders", "")).strip()
        self.description = storable(data.get("description", "")).strip()
        self.choice = MenuChoice.from_form(data.dict(), data.getlist("foes"))  # type: ignore[arg-type]
        self.changing = _index(data.get("changing", ""), len(self.actions))

    def _follow_post(self, data: QueryDict) -> None:
        """Takes up whatever the post now says that it did not say when it was last read."""
        shown = self.actions, self.riders, self.description
        if data.get("read_as", _digest([], ())) != self.read_as:
            self._show(self.reading.order)
            if self.changing >= 0:
                self.choice, self.changing = MenuChoice(), -1
        if data.get("described_as", _digest("")) == _digest(self.description):
            self.description = self.story
        is_same = shown == (self.actions, self.riders, self.description)
        self.is_seen = is_same or (self.text == "; ".join(self.actions) and not self.story)

    @property
    def read_as(self) -> str:
        order = self.reading.order
        return _digest(self._plain_forms(order), order.riders if order else ())

    @property
    def story(self) -> str:
        return "" if self.context.is_standing else self.reading.description.strip()

    @property
    def described_as(self) -> str:
        return _digest(self.story)

    # Changing it

    def _edit(self, button: str | None) -> None:
        """Does what a button such as "remove 2" asks. None stands for saving or locking."""
        what, _, number = (button or "").partition(" ")
        if what == "cancel":
            self.choice, self.changing = MenuChoice(), -1
        elif what == "story":
            self.description = self.story
        elif what == "answer" and (at := _index(number, len(self.reading.answers))) >= 0:
            self._show(self.reading.answers[at].order)
        elif what in ("change", "remove") and (at := _index(number, len(self.actions))) >= 0:
            self._edit_row(at, is_removal=what == "remove")
        elif what in TAPS and self.is_up:
            self._tap(what, number)
        elif what == "approach" and (order := self._with_approach()):
            self._take(order)
        elif what in ("", "apply"):
            self._apply_choice()

    def _tap(self, kind: str, name: str) -> None:
        try:
            self._take(order_after_tap(kind, name, self._parsed_actions(), self._names))
        except OrderError as error:
            self.menu_error = str(error)

    def _with_approach(self) -> Order | None:
        """The order with the movement that it lacks, if that is all that is wrong with it."""
        with suppress(OrderError):
            if self.is_up and self._names.places and (actions := self._parsed_actions()):
                return check_with_approach(actions, self._names)
        return None

    def _take(self, order: Order) -> None:
        """Shows these actions, and keeps the notes to the GM and any words typed in the menus."""
        self.actions, self.edit_notes = self._plain_forms(order), order.notes
        if self.changing >= 0 or not (self.choice.words or self.choice.reason):
            self.choice, self.changing = MenuChoice(), -1

    def _edit_row(self, at: int, *, is_removal: bool) -> None:
        if is_removal:
            del self.actions[at]
            if self.changing == at:
                self.choice, self.changing = MenuChoice(), -1
            self.changing -= self.changing > at
        elif self._apply_choice():
            action = self._parse(self.actions[at])
            self.choice, self.changing = MenuChoice.of(action) if action else MenuChoice(), at

    def _apply_choice(self) -> bool:
        """Puts what the menus hold into the order. False if they do not make an action yet."""
        if not (self.choice.verb and self.is_up and self.fighter):
            return True
        verbs = {verb.name: verb for verb in menu_verbs(self.fighter, self.fight)}
        at = self.changing
        try:
            verb = verbs[named("action", self.choice.verb, verbs)]
            chosen = self.choice.actions(verb, self._parse(self.actions[at]) if at >= 0 else None)
        except TurnpostError as error:
            self.menu_error = str(error)
            return False
        end = 0 if is_going(chosen[0], self.fight) else len(self.actions)  # A `go` comes first.
        where = slice(at, at + 1) if at >= 0 else slice(end, end)
        self.actions[where] = self._plain_forms(Order(tuple(chosen[:1] if at >= 0 else chosen)))
        self.choice, self.changing = MenuChoice(), -1
        return True

    def _parse(self, plain: str) -> Action | None:
        """None if the action names somebody or something that is no longer there."""
        found = read_plain(plain, self._names)
        return found[0] if found and len(found) == 1 else None

    def _parsed_actions(self) -> list[Action]:
        actions: list[Action] = []
        for plain in self.actions:
            action = self._parse(plain)
            if action is None and self.fight.rules.verbs:
                raise OrderError(f"{quoted(plain)} can no longer be done. Change it or remove it.")
            actions += [action] if action else Order.from_prose(plain).actions
        return actions

    @cached_property
    def _names(self) -> OrderContext:
        assert self.fighter
        return MovementContext(self.fighter, self.fight)

    # The order

    def order(self) -> Order | None:
        """The order that the form shows, checked. None if the post's question is still open."""
        if self.fighter is None or not self.is_up:
            raise OrderError(f"{self.context.name} is not up, and can take no orders.")
        if self.menu_error:
            raise OrderError(self.menu_error)
        if self.actions:
            return self._checked_order()
        if not self.question:
            raise OrderError("Write your post, or choose an action.")
        return None

    def _checked_order(self) -> Order:
        assert self.fighter
        riders = tuple(filter(None, map(to_one_line, self.riders.split("\n"))))
        read = self.reading.order
        if read and (self._plain_forms(read), read.riders) == (self.actions, riders):
            return read
        check_count(len(self.actions))
        check_length("; ".join((*self.actions, *riders)))
        if len(riders) > RIDER_LIMIT:
            raise OrderError(f"An order holds at most {RIDER_LIMIT} notes to the GM.")
        if not self.fight.rules.verbs:
            order = read_order(self.fight, self.fighter.name, "; ".join(self.actions))
            return order._replace(riders=riders) if order.has_moves else order
        order = Order(tuple(self._parsed_actions()), riders=riders)
        order = recheck_order(order, self.fighter, self.fight)
        return order._replace(
            notes=(*order.notes, *unrolled_notes(order, self.fighter, self.fight))
        )

    # For the template

    @property
    def question(self) -> str:
        return "" if self.actions else self.reading.question

    @cached_property
    def _outcome(self) -> Order | str:
        """The checked order, or what is wrong with it."""
        try:
            return self._checked_order() if self.actions and self.is_up else ""
        except RulesetError:
            raise
        except TurnpostError as error:
            return str(error)

    @property
    def problem(self) -> str:
        return self.menu_error or (self._outcome if isinstance(self._outcome, str) else "")

    @property
    def notes(self) -> tuple[str, ...]:
        notes = () if isinstance(self._outcome, str) else self._outcome.notes
        return tuple(dict.fromkeys((*self.edit_notes, *notes)))

    @property
    def approach(self) -> bool:
        """Whether closing in first would mend the order."""
        return isinstance(self._outcome, str) and self._with_approach() is not None

    @property
    def position(self) -> str:
        if not (self.fighter and self.is_up and self._names.places):
            return ""
        return describe_position(self.fighter, self.fight)

    @cached_property
    def rows(self) -> list[ActionRow]:
        order = self._outcome
        if isinstance(order, str) or len(order.actions) != len(self.actions):
            return [ActionRow(plain, "") for plain in self.actions]
        details = (_detail(self.context.fight_key, self.context.name, a) for a in order.actions)
        return list(map(ActionRow, self._plain_forms(order), details))

    @cached_property
    def actions_left(self) -> int:
        if self.fighter is None or not self.is_up or not self.has_menus:
            return 0
        most = move_rules(self.fight).most_moves(self.fighter, self.fight)
        return max(most - len(self.actions) + self._free_goes, 0)

    @cached_property
    def _free_goes(self) -> int:
        """How many of the actions are a `go`, which does not count against their number."""
        parsed = filter(None, map(self._parse, self.actions)) if self._names.places else ()
        return sum(is_going(action, self.fight) for action in parsed)

    @cached_property
    def has_menus(self) -> bool:
        """False where an order can only be prose."""
        return bool(self.fighter and menu_verbs(self.fighter, self.fight))

    @cached_property
    def menus(self) -> Menus | None:
        if not self.is_up:
            return None
        may_go = can_go(self.fight) and bool(self._names.places) and not self._free_goes
        if not (self.actions_left or may_go or self.choice.verb or self.changing >= 0):
            return None
        after = () if isinstance(self._outcome, str) else self._outcome.actions
        after = after[: self.changing] if self.changing >= 0 else after
        return menus_for(self.context.fight_key, self.context.name, after, self.choice.verb)

    @property
    def takes_riders(self) -> bool:
        return bool(self.riders or (self.actions and self.fight.rules.verbs))

    @property
    def unused(self) -> list[str]:
        """Each stretch of words that the order leaves out."""
        return [self.text[start:end] for start, end in self.reading.unused]

    @property
    def help(self) -> str:
        return self.fight.rules.order_help(self.fighter, self.fight) if self.fighter else ""


@lru_cache(maxsize=64)
def _read(key: FightCacheKey, name: str, text: str) -> Reading:
    """Cached, since a post is sent again with each correction, and once more to be saved."""
    if not text:
        return Reading()
    try:
        post = clean_text(text, "A post", limits.POST_CHARACTERS)
        return read_players_post(post, key.fight.fighters[name], key.fight)
    except RulesetError:
        raise
    except TurnpostError as error:
        return Reading(question=str(error))


@lru_cache(maxsize=256)
def _detail(key: FightCacheKey, name: str, action: Action) -> str:
    fight, order = key.fight, Order((action,))
    if move := moves_of(fight.fighters[name], fight).get(action.move):
        return describe_move(move)
    if goal := _goal_of(action, fight.fighters[name], fight):
        return ", ".join([f"{goal.how_far} away" if goal.yards else "Here", *goal.remarks])
    for stunt in stunts_in(order, fight.fighters[name], fight):
        aimed = f" on {listed(stunt.targets)}" if stunt.targets else ""
        rolls = f" It rolls {listed(roll.label for roll in stunt.rolls)}." if stunt.rolls else ""
        return f"A stunt{aimed}, for the GM to judge.{rolls}"
    return own_odds(fight, name, order)


def _goal_of(action: Action, fighter: AnyFighter, fight: AnyFight) -> Distance | None:
    if not MovementContext(fighter, fight).is_movement(action):
        return None
    around = (places_around if action.place else fighters_around)(fighter, fight)
    goals = (one for one in around if one.name in (action.place, *action.targets[:1]))
    return next((goal for goal in goals if goal.is_reachable), None)


def _digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:16]


def _index(typed: str, length: int) -> int:
    """A place in a list of this length, or -1."""
    return int(typed) if typed in map(str, range(length)) else -1
