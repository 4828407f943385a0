"""The checks that every game makes of an order, and the list of actions that would pass them."""

from collections.abc import Iterator
from dataclasses import replace

from turnpost.engine.conditions import takes_orders, why_no_orders
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.moves.orders import candidate_moves
from turnpost.engine.moves.targets import is_helpful
from turnpost.engine.orders import GO, PASS, Action, Order, OrderError, Takes, Verb
from turnpost.engine.validation import named
from turnpost.errors import counted


def verbs_for(fighter: AnyFighter, fight: AnyFight) -> tuple[Verb, ...]:
    """The game's verbs. For somebody who knows of no place, none of them takes or needs one."""
    if fight.places_known_to(fighter):
        return tuple(fight.rules.verbs)
    return tuple(
        replace(verb, takes=Takes.NOTHING, link="") if verb.takes is Takes.PLACE else verb
        for verb in fight.rules.verbs
        if not verb.needs_places
    )


def menu_of_verbs(fighter: AnyFighter, fight: AnyFight) -> tuple[Verb, ...]:
    """The verbs to offer. A game whose orders are prose has `go`, wherever there are places."""
    if not fight.rules.verbs and fight.places_known_to(fighter):
        return (GO,)
    return verbs_for(fighter, fight)


def check_basics(order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
    """Checks the number of actions and their targets, and fills in the fighter's first weapon."""
    check_has_actions(len(order.actions), fighter, fight)
    verbs = {verb.name: verb for verb in fight.rules.verbs}
    actions = (
        _check_action(action, verbs.get(action.verb), fighter, fight) for action in order.actions
    )
    return order._replace(actions=tuple(actions))


def check_has_actions(count: int, fighter: AnyFighter, fight: AnyFight) -> None:
    if count > (most := fight.rules.actions(fighter)):
        raise OrderError(
            f"{fighter.name} has {counted(most, 'action')} a {fight.rules.round_word}, "
            f"and this order has {count}."
        )


def _check_action(
    action: Action, verb: Verb | None, fighter: AnyFighter, fight: AnyFight
) -> Action:
    if action.move:
        return action
    if verb is None:
        raise OrderError(f'This game has no action "{action.verb}".')
    if verb.takes in (Takes.FOE, Takes.FOES):
        if fighter.name in action.targets:
            raise OrderError(f"{fighter.name} cannot be their own target.")
        if not action.targets:
            raise OrderError(f'"{verb.name}" needs a target.')
    if action.place:
        action = action._replace(place=fight.check_destination(fighter, action.place))
    if action.weapon is None and (verb.armed or verb.takes is Takes.WEAPON):
        weapons = fight.rules.choices("weapon", fighter, fight)
        return action._replace(weapon=next(iter(weapons), None))
    return action


def check_can_act(order: Order, fighter: AnyFighter, fight: AnyFight) -> None:
    """Refuses any order but a pass from a fighter whose actions a condition has taken."""
    if fighter.can_act or not order.actions:
        return
    if order.actions != fight.rules.check_order(PASS, fighter, fight).actions:
        raise OrderError(why_no_orders(fighter, fight))


def recheck_order(
    order: Order, fighter: AnyFighter, fight: AnyFight, *, spare_the_fallen: bool = False
) -> Order:
    """Checks an earlier order against the fight as it is now, and drops targets who have gone.

    With `spare_the_fallen`, a foe who is down counts as gone: only a fresh order strikes them.
    """
    actions = recheck_actions(order, fighter, fight, spare_the_fallen=spare_the_fallen)
    checked = fight.rules.check_order(Order(actions), fighter, fight)
    notes = tuple(dict.fromkeys((*order.notes, *checked.notes)))
    return checked._replace(notes=notes, riders=order.riders)


def recheck_actions(
    order: Order, fighter: AnyFighter, fight: AnyFight, *, spare_the_fallen: bool
) -> tuple[Action, ...]:
    """The first half of `recheck_order`: whatever it names is still there. No rule is checked."""
    check_can_act(order, fighter, fight)
    takes = {verb.name: verb.takes for verb in fight.rules.verbs}
    return tuple(
        _recheck_action(action, takes.get(action.verb), fighter, fight, spare_the_fallen)
        for action in order.actions
    )


def _recheck_action(
    action: Action, takes: Takes | None, fighter: AnyFighter, fight: AnyFight, spare: bool
) -> Action:
    rules = fight.rules
    if action.weapon:
        named("weapon", action.weapon, rules.choices("weapon", fighter, fight))
    if takes is Takes.SKILL:
        named("skill", action.text, rules.choices("skill", fighter, fight))
    if action.place:
        fight.check_destination(fighter, action.place)
    move = moves_of(fighter, fight).get(action.move)
    must_be_up = spare and (
        not is_helpful(move, fight) if move else takes in (Takes.FOE, Takes.FOES)
    )
    targets = tuple(
        name
        for name in action.targets
        if (target := fight.fighters.get(name))
        and fighter.knows_of(target)
        and (rules.is_up(target) or not must_be_up)
    )
    if action.targets and not targets:
        raise OrderError(f"{action.targets[0]} is no longer there to be a target.")
    return action._replace(targets=targets)


def without_claims(order: Order) -> Order:
    """The order without its bonuses and marks, for when the GM declines them."""
    actions = (
        action._replace(marks=(), modifier=0, reason="")
        if action.modifier > 0
        else action._replace(marks=())
        for action in order.actions
    )
    return order._replace(actions=tuple(actions))


def legal_actions(fight: AnyFight, name: str, after: tuple[Action, ...] = ()) -> list[Action]:
    """The actions that can come next in an order that begins with `after`, free text aside.

    Each candidate is put to the game's own `check_order`, so the list cannot disagree with it.
    """
    fighter = fight.fighters[name]
    if not takes_orders(fighter, fight):
        return []
    verbs = menu_of_verbs(fighter, fight)
    usual = (action for verb in verbs for action in _candidate_actions(verb, fighter, fight))
    candidates = (*usual, *candidate_moves(fighter, fight))
    return [action for action in candidates if _is_allowed((*after, action), fighter, fight)]


def _is_allowed(actions: tuple[Action, ...], fighter: AnyFighter, fight: AnyFight) -> bool:
    try:
        fight.rules.check_order(Order(actions), fighter, fight)
    except OrderError:
        return False
    return True


def can_come_next(
    verb: Verb, fighter: AnyFighter, fight: AnyFight, after: tuple[Action, ...]
) -> bool:
    """Whether some action with this verb can follow `after`.

    It tries each weapon on one target and one weapon on each target, since all pairs are too many.
    Where there are places, it tries each weapon on one target in each.
    """
    is_free = verb.takes is Takes.TEXT
    found = [Action(verb.name, text="something")] if is_free else []
    found += _candidate_actions(verb, fighter, fight)
    aimed_at = (action.targets[0] for action in found if action.targets)
    one_in_each = {group[0] for group in fight.grouped_by_spot(aimed_at)}
    return any(
        _is_allowed((*after, action), fighter, fight)
        for action in found
        if action.weapon == found[0].weapon or one_in_each.issuperset(action.targets[:1])
    )


def move_can_come_next(
    name: str, fighter: AnyFighter, fight: AnyFight, after: tuple[Action, ...]
) -> bool:
    """Whether this move can follow `after`. Without places, any one target would do."""
    uses = [action for action in candidate_moves(fighter, fight) if action.move == name]
    tried = uses if fight.places else uses[:1]
    return any(_is_allowed((*after, action), fighter, fight) for action in tried)


def _candidate_actions(verb: Verb, fighter: AnyFighter, fight: AnyFight) -> Iterator[Action]:
    rules = fight.rules
    known = [f for f in fight.fighters.values() if fighter.knows_of(f) and not rules.is_dead(f)]
    foes = [f for f in known if f.sheet.side != fighter.sheet.side]
    targets: list[tuple[str, ...]] = [()]
    match verb.takes:
        case Takes.FOE:
            targets = [(foe.name,) for foe in foes]
        case Takes.FOES:
            targets = fight.grouped_by_spot(foe.name for foe in foes if rules.is_up(foe))
        case Takes.ALLY:
            targets = [(f.name,) for f in known if f not in foes or not rules.is_up(f)]
        case Takes.SKILL:
            skills = rules.choices("skill", fighter, fight)
            yield from (Action(verb.name, text=skill) for skill in skills)
            return
        case Takes.PLACE:
            here = fight.place_of(fighter)
            others = (p for p in fight.places_known_to(fighter) if not here or p != here.name)
            yield from (Action(verb.name, place=place) for place in ("", *others))
            return
        case Takes.TEXT:
            return
    is_armed = verb.armed or verb.takes is Takes.WEAPON
    weapons = rules.choices("weapon", fighter, fight) if is_armed else ()
    for weapon in weapons or (None,):
        yield from (Action(verb.name, aimed_at, weapon) for aimed_at in targets)
