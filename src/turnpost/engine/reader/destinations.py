"""Settles where each movement in a post leads, or asks."""

from dataclasses import replace

from turnpost.engine.orders import Action, Takes
from turnpost.engine.reader import questions
from turnpost.engine.reader.cues import StoryContext, Weight
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.movement import Movement
from turnpost.engine.reader.movement_words import Gait
from turnpost.engine.reader.weighing import count_unknown

_STAY = "nowhere"
"""The answer that leaves a movement out, for one that was only colour."""


def settle_movement(intents: list[Intent], context: StoryContext) -> list[Intent]:
    """Gives a charge its blow, and a bare "runs" the destination that the post implies."""
    settled: list[Intent] = []
    for index, intent in enumerate(intents):
        later = intents[index + 1 :]
        if intent.takes is not Takes.PLACE:
            settled.append(intent)
        elif intent.follows:
            settled += _closing_with(intent, later, context)
        elif intent.movement:
            settled.append(intent)
        elif told := next((one for one in intents if one.movement and one.is_like(intent)), None):
            settled.append(replace(intent, movement=told.movement, targets=told.targets))
        elif _stands_alone(intent, later):
            settled.append(intent)
    return settled or intents


def _stands_alone(run: Intent, later: list[Intent]) -> bool:
    """Whether a run to nowhere is worth a question. A later blow gets the run that it needs."""
    is_plain = run.weight > Weight.WEAK and not count_unknown(run.clause)
    return is_plain and not any(one.targets for one in later)


def _closing_with(intent: Intent, later: list[Intent], context: StoryContext) -> list[Intent]:
    assert intent.movement
    names = intent.targets[0] if intent.targets else ()
    is_charge = intent.movement.gait is Gait.CHARGES and all(map(context.is_foe, names))
    is_beside = bool(names) and all(context.yards_to(context.known[n]) == 0 for n in names)
    if is_beside and later and intent.movement.gait is not Gait.CHASES:
        return []
    if not (is_charge and context.plain_attack) or any(one.is_attack for one in later):
        return [intent]
    blow = replace(intent, verbs=(context.plain_attack,), topic="attack", movement=None)
    if is_beside:
        return [blow]
    return [replace(intent, rolls=[], weight=Weight.STRONG), replace(blow, weight=Weight.LIKELY)]


def movement_action(intent: Intent) -> Action:
    if intent.follows:
        return Action(intent.verbs[0].name, tuple(names[0] for names in intent.targets[:1]))
    return Action(intent.verbs[0].name, place=intent.places[0] if intent.places else "")


def ask_where(
    intents: list[Intent], context: StoryContext
) -> tuple[str, list[tuple[str, list[Intent]]]] | None:
    """The question on the first movement with no one destination, and each answer's intents."""
    for intent in intents:
        if intent.takes is not Takes.PLACE:
            continue
        movement = intent.movement or Movement(intent.verbs[0], Gait.TRAVELS)
        # On the way somewhere, a game may take a bare "run" to mean "go on".
        goes_on = not intent.movement and context.passes([movement_action(intent)])
        if goes_on or (problem := movement.problem(context)) is None:
            continue
        places = movement.choices(context)
        alike = [one for one in intents if one.is_like(intent) and one.movement == intent.movement]
        options = [
            (name, [_sent_to(name, one) if one in alike else one for one in intents])
            for name in places
        ]
        question = questions.ask_where(intent.verbs[0], places, problem)
        others = [one for one in intents if one not in alike]
        if others and _STAY not in map(str.casefold, places):
            options.append((_STAY, others))
            question += f' Answer "{_STAY}" to do only the rest.'
        return question, options
    return None


def _sent_to(place: str, intent: Intent) -> Intent:
    movement = Movement(intent.verbs[0], Gait.TRAVELS, places=(place,))
    return replace(intent, movement=movement, weight=Weight.STRONG)


def movement_notes(meant: list[Intent], kept: list[Intent], context: StoryContext) -> list[str]:
    """Says how a place was chosen, and which destination had to be left out."""
    notes = [one.movement.note for one in kept if one.movement and one.movement.note]
    dropped = (one.places for one in meant if all(k.places != one.places for k in kept))
    notes += [
        f"The way to {places[0]} was left out, since the rest could not be done with it."
        for places in dropped
        if places and context.yards_to(places[0])
    ]
    return list(dict.fromkeys(notes))
