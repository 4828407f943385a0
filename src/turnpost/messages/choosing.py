"""Carries out a follow-up that somebody has chosen, by the text command that it stands for.

Some need words first. `open_box` says what to ask for, and the words come back as the message's
text. A button may be pressed twice, or days late, so each checks what it was offered for.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from turnpost.engine.orders import Order
from turnpost.errors import TurnpostError
from turnpost.markup import Block, Paragraph
from turnpost.messages import confirming, gm, orders, sheets
from turnpost.messages.answering import Answer, answer_message, read_command, read_message
from turnpost.messages.commands import COMMAND_NAMED
from turnpost.messages.exchange import Exchange, Instruction, Syntax, TextCommand, TextMessage
from turnpost.messages.follow_ups import (
    Choice,
    FollowUp,
    all_follow_ups,
    decision_digest,
    digest,
    draft_digest,
    follow_ups_after,
    gm_follow_ups,
    latest_post,
    order_digest,
)
from turnpost.messages.status import describe_status, quoted_back
from turnpost.table.accounts.members import playable_characters
from turnpost.table.errors import Refused, describe_refusal
from turnpost.table.locking import check_role, lock_campaign
from turnpost.table.models import Character, Member, Proposal
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.outbox.inbox import offered_talk
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds.desk import stunts_of
from turnpost.table.rounds.fight_view import fight_view
from turnpost.table.rounds.orders import make_receipt
from turnpost.table.rounds.resolution import given_orders, plan_orders
from turnpost.table.sheet_requests import NO_LONGER_WAITING, requests_for


class Box(NamedTuple):
    """A request for the words of a follow-up."""

    follow_up: FollowUp
    title: str
    label: str
    example: str = ""
    text: str = ""
    """What it holds to begin with."""
    may_be_empty: bool = False


BOXES = {
    choice: Box(FollowUp(choice), title, label, example)
    for choice, title, label, example in (
        (Choice.WRITE, "Your post", "What you do, with any story around it",
            "Write as you would on a forum. You see how it was read before any dice are rolled."),
        (Choice.DESCRIBE, "Your description", "How it looks, for the story", ""),
        (Choice.PASTE_SHEET, "Paste a sheet", "A stat block, as on a forum or a wiki", "Name: ..."),
        (Choice.COMMANDS, "Commands", "Start each on a line of its own", "help"),
        (Choice.NPC_ORDERS, "NPC orders", "A name, a colon and an order on each line", ""),
        (Choice.OUTCOME, "Judge a stunt", "What comes of it", ""),
        (Choice.STEPS, "Take steps", "One to a line", "NAME takes 12"),
        (Choice.STORY, "The story", "Your own account of the round", ""),
    )
}  # fmt: skip
"""The choices that need words, each with its box as it is when nothing is known of the game."""

_PLAIN_COMMANDS = {
    Choice.STATUS: "status",
    Choice.DESK: "status",
    Choice.WRITE: "order",
    Choice.DESCRIBE: "description",
    Choice.ROLL_IT: "roll it",
    Choice.START_FIGHT: "start fight",
    Choice.REPEAT: "repeat",
    Choice.PREVIEW: "preview",
    Choice.STORY: "story",
    Choice.PUBLISH: "publish",
    Choice.END_FIGHT: "end fight",
}
_FOR_PLAYERS = {
    Choice.STATUS, Choice.WRITE, Choice.CONFIRM, Choice.ANSWER, Choice.WITHDRAW, Choice.LOCK,
    Choice.DESCRIBE, Choice.POST_TALK, Choice.ROLL_IT, Choice.PASTE_SHEET, Choice.COMMANDS,
}  # fmt: skip
_PASTE_SHEET = TextCommand(
    "paste sheet", Syntax.TEXT, sheets.paste_sheet, read_ahead=sheets.read_pasted_sheet
)


class Overtaken(Refused):
    """What a follow-up was offered for has changed."""


def answer_with_follow_ups(exchange: Exchange) -> Answer:
    """`answer_message`, with follow-ups that are for just what the answer shows."""
    with lock_campaign(exchange.member.campaign):
        answer = answer_message(exchange)
        if answer.came_too_late:  # It shows the status.
            return answer._replace(follow_ups=all_follow_ups(exchange.load_play(), exchange.member))
        if answer.is_refusal:
            return answer
        return answer._replace(follow_ups=follow_ups_after(exchange))


def open_box(member: Member, follow_up: FollowUp) -> Box | Answer:
    """The box for one of `BOXES`, with what stands now in it, or else why there is none."""
    play = load_play_for(member)
    try:
        character = _check(play, member, follow_up)
    except TurnpostError as refusal:
        return _refuse(member, refusal)
    box = BOXES[follow_up.choice]._replace(follow_up=follow_up)
    match follow_up.choice:
        case Choice.WRITE:
            return _post_box(play, member, box, character)
        case Choice.DESCRIBE if character:
            post = latest_post(play, character)
            return box._replace(text=post.description if post else "", may_be_empty=True)
        case Choice.NPC_ORDERS:
            write, plans = play.rules.write_order, plan_orders(play)
            npcs = (plan for plan in plans if plan.character.is_npc)
            lines = (f"{plan.character.name}: {write(plan.order) or 'pass'}" for plan in npcs)
            return box._replace(text="\n".join(lines))
        case Choice.OUTCOME if character:
            wanted = character.name, follow_up.number
            [stunt] = (each for each in stunts_of(play) if (each.fighter, each.number) == wanted)
            return box._replace(example=stunt.name, text=stunt.outcome)
        case Choice.STORY if play.round:
            return box._replace(text=play.round.story, may_be_empty=True)
        case Choice.STEPS | Choice.COMMANDS:  # Their words are for the round in which they began.
            key = play.round.key if play.round else ""
            return box._replace(follow_up=follow_up._replace(round_key=key))
    return box


def _post_box(play: Play, member: Member, box: Box, character: Character | None) -> Box | Answer:
    """With no character named, it is for the only one who can act. Otherwise the status asks."""
    own = [each.character for each in fight_view(play, member).own if each.is_up]
    if play.round is None or not (character or len(own) == 1):
        why = "Choose whom to write for." if own else "You have nobody who can act in this round."
        lead: list[Block] = [Paragraph("", why)] if play.round else []
        return _with_status(lead, play, member)
    character = character or own[0]
    given, post = given_orders(play).get(character.pk), latest_post(play, character)
    if given and given.is_locked and not member.is_gm:
        return _refuse(member, Overtaken(f"{character.name}'s order is locked."))
    box = box._replace(
        follow_up=box.follow_up._replace(round_key=play.round.key, key=character.key),
        title=f"{play.round.title}: {character.name}",
    )
    if character.member_id == member.pk:
        return box._replace(text=(post.words or post.text) if post else "")
    return box._replace(
        label="The order, in plain words", example="pass", text=post.text if post else ""
    )


def choose(message: TextMessage, follow_up: FollowUp) -> Answer:
    """Carries out a follow-up. The message's text is what was written in its box, if it has one."""
    member = message.member
    try:
        play = load_play_for(member)
        character = _check(play, member, follow_up)
        exchange = _read(replace(message, round=play.round), follow_up, character)
        with lock_campaign(member.campaign):
            _check(load_play_for(member), member, follow_up)
            answer = answer_with_follow_ups(exchange)
            if answer.follow_ups or follow_up.choice in _FOR_PLAYERS:
                return answer
            if answer.is_refusal and follow_up.choice in BOXES:  # Its words are to be mended first.
                return answer
            return answer._replace(follow_ups=[*gm_follow_ups(load_play_for(member), member)])
    except Refused as refusal:
        return _refuse(member, refusal, message.text)


def _refuse(member: Member, refusal: TurnpostError, text: str = "") -> Answer:
    blocks = [Paragraph(describe_refusal(refusal), "Nothing was done."), *quoted_back(text)]
    if isinstance(refusal, Overtaken):
        return _with_status(blocks, load_play_for(member), member)._replace(is_refusal=True)
    return Answer(blocks, is_refusal=True)


def _with_status(blocks: list[Block], play: Play, member: Member) -> Answer:
    status = describe_status(play, member)
    return Answer([*blocks, *status], follow_ups=all_follow_ups(play, member))


def _check(play: Play, member: Member, follow_up: FollowUp) -> Character | None:
    """Refuses a follow-up that is not this member's or is out of date. Returns its character."""
    choice, character = follow_up.choice, None
    if choice not in _FOR_PLAYERS:
        check_role(member, GM_ROLES, "do that")
    if follow_up.key and choice not in (Choice.APPROVE, Choice.REJECT):
        character = next((c for c in playable_characters(member) if c.key == follow_up.key), None)
        if character is None:
            raise Refused("That is not one of your characters.")
    if follow_up.round_key and follow_up.round_key != (play.round and play.round.key):
        raise Overtaken("That was for a round which is over. This is how things stand now.")
    if follow_up.seen and follow_up.seen != _digest_now(play, member, follow_up, character):
        raise Overtaken("That has been done or changed since. This is how things stand now.")
    return character


def _digest_now(
    play: Play, member: Member, follow_up: FollowUp, character: Character | None
) -> str:
    match follow_up.choice:
        case Choice.POST_TALK:
            return digest(offered_talk(member))
        case Choice.START_FIGHT:
            return digest(play.game.fights)
        case Choice.PUBLISH:
            return draft_digest(play)
        case Choice.REMOVE if play.round:
            return digest(play.round.decisions)
        case Choice.ACCEPT | Choice.DECLINE if character:
            return decision_digest(play, character)
        case Choice.OUTCOME if character:
            tried = {(stunt.fighter, stunt.number): stunt.text for stunt in stunts_of(play)}
            return digest(tried.get((character.name, follow_up.number)))
    return order_digest(play, character) if character else ""


def _read(message: TextMessage, follow_up: FollowUp, character: Character | None) -> Exchange:
    choice, name = follow_up.choice, character.name if character else ""
    if choice in _PLAIN_COMMANDS:
        return read_command(message, COMMAND_NAMED[_PLAIN_COMMANDS[choice]], name)
    match choice:
        case Choice.COMMANDS | Choice.NPC_ORDERS:
            return read_message(message)
        case Choice.STEPS:  # As a whole message, so that "do it anyway" can follow them.
            return read_message(replace(message, text=f"Steps:\n{message.text}"))
        case Choice.PASTE_SHEET:
            return read_command(message, _PASTE_SHEET)
        case Choice.OUTCOME:
            stunt = f"{name}, stunt {follow_up.number}"
            return read_command(message, COMMAND_NAMED["outcome"], stunt)
        case Choice.ACCEPT | Choice.DECLINE:
            return read_command(replace(message, text=name), COMMAND_NAMED[choice])
    run = partial(_OWN_COMMANDS[choice], follow_up)
    read_ahead = partial(_read_answer, follow_up) if choice is Choice.ANSWER else None
    return read_command(message, TextCommand(choice, Syntax.WORD, run, read_ahead=read_ahead), name)


# These do what "yes", "no" and the like do, without the guessing that such words need.


def _read_answer(follow_up: FollowUp, exchange: Exchange, instruction: Instruction) -> Order | None:
    character = exchange.find_character(instruction.who, "{}")
    proposal = confirming.waiting_posts(exchange, [character]).get(character)
    if proposal is None or follow_up.number >= len(proposal.answers):
        return None
    return confirming.read_reply(exchange, character, proposal, proposal.answers[follow_up.number])


def _settle(follow_up: FollowUp, exchange: Exchange, instruction: Instruction) -> list[Block]:
    character = exchange.find_character(instruction.who, "{}")
    lock = follow_up.choice is Choice.LOCK
    play, round = exchange.load_play(), exchange.current_round()
    post = latest_post(play, character)
    if isinstance(post, Proposal):
        if follow_up.choice is Choice.WITHDRAW:
            return [confirming.withdraw(exchange, character, post)]
        answered = _read_answer(follow_up, exchange, instruction)
        confirming.confirm(exchange, character, post, answered, lock=lock)
    elif post is None or follow_up.choice is Choice.WITHDRAW:
        raise Refused(f"{character.name} has no post waiting. A new order replaces a saved one.")
    elif lock and not post.is_late:
        orders.lock_order(exchange, character)
    else:
        exchange.receipts[character] = make_receipt(play, round, post)
    return []


def _post_talk(follow_up: FollowUp, exchange: Exchange, instruction: Instruction) -> list[Block]:
    return confirming.post_offered_talk(exchange)


def _remove(follow_up: FollowUp, exchange: Exchange, instruction: Instruction) -> list[Block]:
    return gm.take_out_of_draft(exchange, follow_up.number)


def _decide_sheet(follow_up: FollowUp, exchange: Exchange, instruction: Instruction) -> list[Block]:
    for request in requests_for(exchange.member):
        if request.key == follow_up.key:
            return sheets.decide_request(exchange, request, follow_up.choice is Choice.APPROVE)
    raise Refused(NO_LONGER_WAITING)


_OWN_COMMANDS: dict[Choice, Callable[[FollowUp, Exchange, Instruction], list[Block]]] = {
    **dict.fromkeys((Choice.CONFIRM, Choice.ANSWER, Choice.WITHDRAW, Choice.LOCK), _settle),
    **dict.fromkeys((Choice.APPROVE, Choice.REJECT), _decide_sheet),
    Choice.POST_TALK: _post_talk,
    Choice.REMOVE: _remove,
}
