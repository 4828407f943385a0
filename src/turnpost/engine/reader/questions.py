"""The questions that the reader asks in place of guessing. Each is an OrderError to raise."""

from collections.abc import Collection, Sequence

from turnpost.engine.orders import Action, Order, OrderError, Takes, Verb
from turnpost.engine.plain_form import plain_form
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import Sense
from turnpost.errors import offered, quoted

_SPEECH = "Words in quotes are speech, not orders."


def offer(context: OrderContext, *orders: Sequence[Action]) -> str:
    """The orders in plain form, as alternatives: `"dodge" or "attack Sarge"`."""
    return offered(quoted(plain_form(Order(tuple(order)), context.verbs), 200) for order in orders)


def ask_what(context: OrderContext, problem: str, without: Collection[str] = ()) -> OrderError:
    """Asks what the fighter does. The examples avoid `without`, which may have been ruled out."""
    simple = (v.name for v in context.verbs if v.takes is Takes.NOTHING and not v.needs_places)
    examples = [Action(name) for name in simple if name not in without][:2]
    choices = ""
    if attack := context.plain_attack:
        foes = context.likely_targets(attack)
        target = next((name for name in foes if name not in without), None)
        examples.insert(0, Action(attack.name, (target or "TARGET",)))
        choices = f" TARGET is {offered(foes)}." if foes and not target else ""
    if free := context.verb_that_takes(Takes.TEXT):
        examples.append(Action(free.name, text="ANYTHING ELSE"))
    such_as = f" For example, {offer(context, *([one] for one in examples))}." if examples else ""
    return OrderError(f"{problem} What does {context.fighter.name} do?{such_as}{choices}")


def ask_whom(
    context: OrderContext, verb: Verb, problem: str = "", among: Sequence[str] = ()
) -> OrderError:
    link = "toward" if verb.takes is Takes.PLACE else verb.link
    asked = " ".join(filter(None, [verb.name, link, "whom"])).capitalize()
    likely = among or context.likely_targets(verb)
    question = f"{asked}: {offered(likely)}?" if likely else f"{asked}? There is nobody to name."
    return OrderError(f"{problem} {question}".strip())


def ask_where(verb: Verb, places: Sequence[str], problem: str = "") -> str:
    asked = f"{verb.name.capitalize()} where"
    question = f"{asked}: {offered(places)}?" if places else f"{asked}? There is nowhere else."
    return f"{problem} {question}".strip()


def ask_which(
    context: OrderContext, thing: str, names: Sequence[str], said: str = ""
) -> OrderError:
    name = context.fighter.name
    if not names:
        return OrderError(f"{name} has no {thing}s.")
    problem = f"{name} has no {thing} {quoted(said)}. " if said else ""
    return OrderError(f"{problem}Which {thing}: {offered(names)}?")


def ask_about_doubt(
    context: OrderContext, sense: Sense, said: str, mentioned: Collection[str] = ()
) -> OrderError:
    """For a word such as "not", "maybe", "instead" or "if"."""
    name = context.fighter.name
    if sense is Sense.NEGATION:
        problem = f"An order cannot hold {quoted(said)}: it says what is done."
        return ask_what(context, problem, without=mentioned)
    if sense is Sense.QUESTION:
        return OrderError(
            f"With {quoted(said)}, this reads as a question or a maybe. Is it {name}'s order? "
            "If so, send it as a statement. Questions go to the GM."
        )
    if sense is Sense.CHANGE:
        return OrderError(
            f"With {quoted(said)}, it is unclear what still stands. What is {name}'s whole order?"
        )
    return OrderError(
        f"An order cannot depend on {quoted(said)}. What does {name} do in any case?"
        + _fallback_hint(context)
    )


def _fallback_hint(context: OrderContext) -> str:
    if not context.plain_attack:
        return ""
    first, second, *_ = *context.likely_targets(context.plain_attack), "TARGET", "TARGET"
    example = offer(context, [Action(context.plain_attack.name, (first, second))])
    return f" Only a second target can be left open, for when the first is down: {example}."


def ask_about_unclear(context: OrderContext, said: str) -> OrderError:
    """For unknown words, when it is not safe to offer the rest of the order without them."""
    problem = _SPEECH if said.startswith('"') else f"{quoted(said)} was not understood."
    return ask_what(context, problem, without=context.known)


def ask_about_leftover(context: OrderContext, said: str, actions: Sequence[Action]) -> OrderError:
    """For unknown words in an order that was otherwise understood. Offers that order."""
    free = context.verb_that_takes(Takes.TEXT)
    hint = f' For the GM to judge something else, begin it with "{free.name}".' if free else ""
    if said.lstrip("+-−– ").isdecimal():
        hint = (
            ' Write "x2" to repeat an action, "rolled 14" for a die, '
            'or "(+2 high ground)" for a modifier that is not on the sheet.'
        )
    guess = offer(context, actions)
    if said.startswith('"'):
        return OrderError(f"{_SPEECH} Is the order {guess}?")
    return OrderError(f"{quoted(said)} was not understood. Did you mean just {guess}?{hint}")
