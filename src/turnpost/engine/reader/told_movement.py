"""Reads only the movement in a post, to go with a move or with prose, which are read otherwise."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from turnpost.engine.orders import Action, Order, OrderError
from turnpost.engine.reader.approach import MovementContext, check_with_approach
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.intents import Intent
from turnpost.engine.reader.merging import merge_intents
from turnpost.engine.reader.proposals import Proposer
from turnpost.engine.reader.reading import Answer, Reading
from turnpost.engine.reader.scanning import Scan, scan_post
from turnpost.engine.reader.sentences import split_sentences
from turnpost.text.forum_markup import PostSection


class ToldMovement(NamedTuple):
    """The movement alone, as an order or a question, and the first words that tell of it."""

    reading: Reading
    said: str
    context: MovementContext

    def joined_to(self, reading: Reading, actions: Sequence[Action], *, is_first: bool) -> Reading:
        """`reading`, with the order that the movement and these other actions make together."""

        def whole(going: Order) -> Order:
            steps = list(filter(self.context.is_movement, going.actions))
            both = [*steps, *actions] if is_first else [*actions, *steps]
            order = check_with_approach(both, self.context)
            return order._replace(notes=tuple(dict.fromkeys((*going.notes, *order.notes))))

        if self.reading.order is not None:
            try:
                return replace(reading, order=whole(self.reading.order), sure=False, question="")
            except OrderError as error:
                return replace(reading, order=None, sure=False, question=str(error))
        answers = []
        for label, going in self.reading.answers:
            with suppress(OrderError):
                answers.append(Answer(label, whole(going)))
        asked = replace(reading, order=None, sure=False, question=self.reading.question)
        return replace(asked, answers=tuple(answers))


def _is_known(intent: Intent) -> bool:
    return bool(intent.targets or intent.last_named if intent.follows else intent.places)


def read_movement(
    sections: Sequence[PostSection], context: OrderContext, *, asks_if_unknown: bool
) -> ToldMovement | None:
    """Finds the van in "I sprint for the van, and pray". None if the fighter goes nowhere."""
    if not context.places:
        return None
    moving = MovementContext(context.fighter, context.fight)
    scan = scan_post(split_sentences(sections, moving), moving)
    intents = [
        replace(intent, takes_the_rest=False)
        for intent in merge_intents(scan, moving)
        if intent.movement and (asks_if_unknown or _is_known(intent))
    ]
    if not (intents and intents[0].cue):
        return None
    reading = Proposer(Scan(named=scan.named), moving, lambda _: ()).propose(intents)
    if not reading.answers and not (reading.order and reading.order.actions):
        return None  # They are there already, so it was only colour.
    return ToldMovement(reading, intents[0].cue.said, moving)
