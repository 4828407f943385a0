"""Reads an order or a post that uses moves, in any game, even one whose orders are prose.

A clause that is nothing but a move, such as "cast flame fan at both raiders", is sure. A sentence
of story that names one, such as "Torvald swings his axe at the Chief", is only proposed.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from turnpost.engine.moves.orders import likely_targets
from turnpost.engine.orders import (
    READ_AS_A_MOVE,
    Action,
    Order,
    OrderError,
    Takes,
    check_count,
    check_length,
)
from turnpost.engine.plain_form import read_plain, split_riders
from turnpost.engine.reader.approach import MovementContext, check_with_approach
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.going import find_going
from turnpost.engine.reader.move_text import MoveText, Use
from turnpost.engine.reader.reading import Answer, Reading
from turnpost.engine.reader.told_movement import read_movement
from turnpost.text.forum_markup import PostSection
from turnpost.text.words import fold_case

OWN_WORDS = re.compile(r"\s*do\b", re.IGNORECASE)
"""A post that begins with "do" is left for the GM to judge."""
_JOINTS = re.compile(r"\A(?:[\s;,.!]|(?:and|then)\b)+|(?:[\s;,]|\b(?:and|then))++\Z")


def names_a_move(text: str, context: OrderContext) -> bool:
    return bool(context.moves) and MoveText(text, context).has_a_move


def read_with_moves(
    text: str, context: OrderContext, read_rest: Callable[[str], Order]
) -> Order | None:
    """Reads "cast bind on the chief, then dodge" as "use bind on Chief; dodge".

    None if no clause is a move, or in prose a `go`. `read_rest` is the game's own reader, for the
    other clauses.
    """
    if not (context.moves or (context.places and not context.verbs)):
        return None
    check_length(text)
    text, riders = split_riders(text.strip(), context.verbs)
    actions = read_plain(text.strip(), context)
    if actions is None:
        actions, at = [], 0
        if not (uses := _with_going(MoveText(text, context).stated(), text, context)):
            return None
        rest = []
        for use in (*uses, Use([], len(text), len(text))):
            if words := _JOINTS.sub("", text[at : use.start]):
                rest.append(words)
                if context.verbs:
                    actions += read_plain(words, context) or read_rest(words).actions
            actions, at = actions + use.actions, use.end
        if rest and not context.verbs:
            # "I go to the yard and bar the door" would read badly with its first half cut out.
            is_story = len(uses) == 1 and text[uses[0].start :].startswith("I go ")
            actions += read_rest(text if is_story else " ".join(rest)).actions
    if context.verbs and not any(action.move for action in actions):
        return None
    check_count(len(actions))
    return context.check(actions)._replace(riders=riders)


def _with_going(uses: Iterable[Use], text: str, context: OrderContext) -> list[Use]:
    """Adds the `go` of a game in prose, at its place among the moves."""
    return sorted(filter(None, [*uses, find_going(text, context)]), key=lambda use: use.start)


def read_moves_in_post(
    sections: Sequence[PostSection],
    context: OrderContext,
    read_rest: Callable[[Sequence[PostSection]], Reading],
) -> Reading | None:
    """The reading of a post that gives a move. `read_rest` reads what else it may give."""
    texts = [MoveText(section.text, context) for section in sections] if context.moves else []
    if not any(text.has_a_move for text in texts):
        return None
    try:
        found = [list(text.stated()) for text in texts]
    except OrderError as error:
        return Reading(question=str(error), words=_whole(sections))
    if not ((is_stated := any(found)) or _is_prose_for_the_gm(sections, context)):
        found = [list(text.narrated()) for text in texts]
    asks = bool(context.verbs)  # Prose may well tell of going to something that is no place.
    try:
        if is_stated:
            found = [_with_going(f, s.text, context) for f, s in zip(found, sections, strict=True)]
    except OrderError:
        asks = True
    pairs = list(zip(sections, found, strict=True))
    uses = [(section, use) for section, each in pairs for use in each]
    if not uses:
        return None
    actions = [action for _, use in uses for action in use.actions]
    actions = actions if is_stated else _one_of_each(actions)
    words = "\n".join(s.text[use.start : use.end].strip() for s, use in uses)
    rest = [s._replace(text=left) for s, each in pairs if (left := _without(s.text, each))]
    others, is_sure = _other_actions(rest, context, read_rest)
    story = others if is_stated else _story_of(sections)
    reading = replace(story, order=None, question="", answers=(), words=words, is_table_talk=False)
    is_sure = (
        is_stated and is_sure and not any(MoveText(s.text, context).has_doubts(s) for s in rest)
    )
    rest_of_order = _rest_of_order(others, len(actions), context)
    settled = _settle(reading, actions, rest_of_order, is_sure, context)
    has_going = not all(action.move for action in actions)
    if not has_going and (told := read_movement(sections, context, asks_if_unknown=asks)):
        whole = fold_case(_whole(sections))
        is_first = whole.find(told.said) < whole.find(fold_case(actions[0].move))
        standing = [action for action in rest_of_order if not context.is_movement(action)]
        joined = told.joined_to(reading, [*actions, *standing], is_first=is_first)
        is_same = joined.order and settled.order and joined.order.actions == settled.order.actions
        if not is_same and (joined.order or joined.answers or not settled.answers):
            settled = joined
    riders = others.order.riders if others.order else ()
    return replace(settled, order=settled.order and settled.order._replace(riders=riders))


def _is_prose_for_the_gm(sections: Sequence[PostSection], context: OrderContext) -> bool:
    """A post that makes rolls of its own, or begins with "do", is no move for naming one."""
    has_rolls = not context.verbs and any("[[" in section.text for section in sections)
    return has_rolls or any(OWN_WORDS.match(section.text) for section in sections)


def _whole(sections: Sequence[PostSection]) -> str:
    return "\n\n".join(section.text for section in sections)


def _without(text: str, uses: Sequence[Use]) -> str:
    starts, ends = [0, *(use.end for use in uses)], [*(use.start for use in uses), len(text)]
    pieces = (_JOINTS.sub("", text[a:b]) for a, b in zip(starts, ends, strict=True))
    return "\n".join(filter(None, pieces)) if uses else text


def _one_of_each(actions: Sequence[Action]) -> list[Action]:
    """A story may name a move twice. The last telling that has a target counts."""
    by_name: dict[str, Action] = {}
    for action in actions:
        if action.targets or action.move not in by_name:
            by_name[action.move] = action
    return list(by_name.values())


def _story_of(sections: Sequence[PostSection]) -> Reading:
    story = [section for section in sections if section.kind != "ooc"]
    return Reading(
        description=_whole(story),
        remarks=_whole([section for section in sections if section.kind == "ooc"]),
        is_marked_story=bool(story) and all(section.kind == "ic" for section in story),
    )


def _other_actions(
    rest: Sequence[PostSection],
    context: OrderContext,
    read_rest: Callable[[Sequence[PostSection]], Reading],
) -> tuple[Reading, bool]:
    """What the post gives besides its moves, and whether that is sure. Mere story is no action."""
    if not rest or not (context.verbs or _is_prose_for_the_gm(rest, context)):
        return _story_of(rest), True
    reading = read_rest(rest)
    free = {verb.name for verb in context.verbs if verb.takes is Takes.TEXT}
    if reading.order and (reading.sure or any(a.verb not in free for a in reading.order.actions)):
        return reading, reading.sure
    return _story_of(rest), reading.is_table_talk


def _rest_of_order(others: Reading, moves: int, context: OrderContext) -> list[Action]:
    rest = list(others.order.actions if others.order else ())
    if not (rest and context.verbs):
        return rest
    # It was read as a whole order, so it may have filled the actions that the moves take.
    room = max(context.actions - moves, 0)
    return read_plain(others.words.strip(" ."), context) or (rest if others.sure else rest[:room])


def _settle(
    reading: Reading, moves: list[Action], rest: list[Action], sure: bool, context: OrderContext
) -> Reading:
    """Checks the order. Where a move lacks its target, each likely one is an answer."""
    moving = MovementContext(context.fighter, context.fight)
    try:
        order = check_with_approach([*moves, *rest], moving)
    except OrderError as error:
        return replace(
            reading, sure=False, question=str(error), answers=_answers(moves, rest, moving)
        )
    if not (sure or context.verbs):
        order = order._replace(notes=(*order.notes, READ_AS_A_MOVE))
    return replace(reading, order=order, sure=sure and context.passes([*moves, *rest]))


def _answers(moves: list[Action], rest: list[Action], context: OrderContext) -> tuple[Answer, ...]:
    lacking = (context.moves[action.move] for action in moves if action.move and not action.targets)
    move = next((move for move in lacking if move.targets != "self"), None)
    answers = []
    for name in likely_targets(move, context.fighter, context.fight) if move else ():
        aimed = [
            one
            if one.targets or not one.move or context.moves[one.move].targets == "self"
            else one._replace(targets=(name,))
            for one in moves
        ]
        try:
            answers.append(Answer(name, check_with_approach([*aimed, *rest], context)))
        except OrderError:
            continue
    return tuple(answers)
