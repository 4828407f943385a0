"""What a member is likely to do next, for a channel that can show it as buttons.

A follow-up is small and holds all that it needs, so a channel can put it in a button and keep
nothing. It names its round, and has a digest of what its reader was shown. It gives no right to
anything: `choosing` carries it out as whoever chose it.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import sha256
from typing import NamedTuple

from turnpost.engine.stunts import StuntOutcome
from turnpost.errors import RulesetError
from turnpost.messages.exchange import Exchange
from turnpost.table.boards.roll_calls import calls_on
from turnpost.table.models import Character, GivenOrder, Letter, Member, Proposal, Stage
from turnpost.table.models.outbox import CALLS_FOR_ORDERS, LetterKind
from turnpost.table.outbox.inbox import offered_talk
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds.desk import describe_draft, desk_entries, last_orders, stunts_of
from turnpost.table.rounds.fight_view import OwnCharacter, fight_view
from turnpost.table.rounds.resolution import given_orders, open_proposals, plan_orders
from turnpost.table.sheet_requests import requests_for


class Choice(StrEnum):
    """Buttons that were sent long ago hold these values, so they never change."""

    STATUS = auto()
    WRITE = auto()
    CONFIRM = auto()
    ANSWER = auto()
    WITHDRAW = auto()
    LOCK = auto()
    DESCRIBE = auto()
    POST_TALK = auto()
    ROLL_IT = auto()
    PASTE_SHEET = auto()
    COMMANDS = auto()

    DESK = auto()
    START_FIGHT = auto()
    ACCEPT = auto()
    DECLINE = auto()
    NPC_ORDERS = auto()
    REPEAT = auto()
    PREVIEW = auto()
    OUTCOME = auto()
    STEPS = auto()
    REMOVE = auto()
    STORY = auto()
    PUBLISH = auto()
    END_FIGHT = auto()
    APPROVE = auto()
    REJECT = auto()


class FollowUp(NamedTuple):
    choice: Choice
    round_key: str = ""
    key: str = ""
    """Of the character that it is about, or of the request for a sheet."""
    number: int = 0
    """Which answer to a question, which stunt, or which step of the draft."""
    seen: str = ""
    """A digest of what it would act on. It does nothing once that has changed."""
    label: str = ""


MY_STATUS = FollowUp(Choice.STATUS, label="My status")
WRITE_MY_POST = "Write my post"


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:10]


def latest_post(play: Play, character: Character) -> Proposal | GivenOrder | None:
    """What the character's player last sent in this round."""
    places = open_proposals(play), given_orders(play, late=True), given_orders(play)
    return next((place[character.pk] for place in places if character.pk in place), None)


def order_digest(play: Play, character: Character) -> str:
    """Confirming a post does not change this, so its reading can still be locked afterwards."""
    post = latest_post(play, character)
    return digest(post.text, post.words) if post else ""


def decision_digest(play: Play, character: Character) -> str:
    """Each verdict changes this, so that a second "Accept" does not accept the next thing too."""
    post = latest_post(play, character)
    state = (post.is_late, post.claim) if isinstance(post, GivenOrder) else None
    return digest(order_digest(play, character), state)


def draft_digest(play: Play) -> str:
    assert play.round
    orders = [(plan.character.pk, plan.order.actions) for plan in plan_orders(play)]
    return digest(play.game.latest_id, orders, play.round.decisions, play.round.story)


def follow_ups_after(exchange: Exchange) -> list[FollowUp]:
    """For the answer to a message. Call it in the transaction that made the answer."""
    member, play = exchange.member, exchange.load_play()
    commands = [instruction.command for instruction in exchange.instructions]
    if any(command.name == "status" for command in commands):
        return all_follow_ups(play, member)
    touched = [*exchange.receipts, *exchange.proposals]
    found = list(_for_player(play, member, touched))
    is_for_others = any(character.member_id != member.pk for character in touched)
    if is_for_others or any(command.is_for_gm for command in commands):
        found += gm_follow_ups(play, member)
    if text := offered_talk(member):
        found.append(FollowUp(Choice.POST_TALK, seen=digest(text), label="Post as table talk"))
    return found


def follow_ups_of_letter(letter: Letter) -> list[FollowUp]:
    """For a letter that is about to be sent. An answer has those that it was written with."""
    if letter.member is None or letter.follow_ups:
        return [FollowUp(Choice(choice), *rest) for choice, *rest in letter.follow_ups]
    if letter.kind == LetterKind.ROLL_CALLED:
        return list(_called_rolls(letter.member))
    if letter.kind in (*CALLS_FOR_ORDERS, LetterKind.GM_NEEDED):
        with suppress(RulesetError):  # The letter may be the one that says the rules have failed.
            return all_follow_ups(load_play_for(letter.member), letter.member)
    return []


def all_follow_ups(play: Play, member: Member) -> list[FollowUp]:
    """For under a member's status."""
    found = [*_for_player(play, member), *_called_rolls(member), *gm_follow_ups(play, member)]
    return found if play.round else [*first_sheet(member), *found]


def first_sheet(member: Member) -> Iterator[FollowUp]:
    if member.plays and not (member.is_gm or member.characters.exists()):
        yield FollowUp(Choice.PASTE_SHEET, label="Paste my sheet")


def _called_rolls(member: Member) -> Iterator[FollowUp]:
    if calls_on([member]):
        yield FollowUp(Choice.ROLL_IT, label="Make the called roll")


def _for_player(
    play: Play, member: Member, touched: Collection[Character] | None = None
) -> Iterator[FollowUp]:
    """For those just given orders and those who have none. Without `touched`, for all."""
    own = [each for each in fight_view(play, member).own if each.is_up] if play.round else []
    for each in own:
        if touched is None or each.character in touched or not (each.order or each.proposal):
            for follow_up in _for_character(play, each):
                label = f"{each.character.name}: {follow_up.label}" if own[1:] else follow_up.label
                yield follow_up._replace(label=label)


def _for_character(play: Play, own: OwnCharacter) -> Iterator[FollowUp]:
    assert play.round
    about = play.round.key, own.character.key
    seen, proposal, order = order_digest(play, own.character), own.proposal, own.order
    lock = FollowUp(Choice.LOCK, *about, seen=seen, label="Lock and roll")
    change = FollowUp(Choice.WRITE, *about, label="Change")
    if proposal:
        for number, answer in enumerate(proposal.answers):
            yield FollowUp(Choice.ANSWER, *about, number, seen, answer)
        if not proposal.question:
            yield FollowUp(Choice.CONFIRM, *about, seen=seen, label="Confirm")
        yield change
        if not (proposal.question or proposal.is_late):
            yield lock
        yield FollowUp(Choice.WITHDRAW, *about, seen=seen, label="Withdraw")
    elif own.late_order:
        yield change
    elif order:
        yield from () if order.is_locked else (change, lock)
        yield FollowUp(Choice.DESCRIBE, *about, label="Describe it")
    else:
        yield change._replace(label=WRITE_MY_POST)


def gm_follow_ups(play: Play, member: Member) -> Iterator[FollowUp]:
    if not member.is_gm:
        return
    for request in requests_for(member):
        yield FollowUp(Choice.APPROVE, key=request.key, label=f"Approve {request.name}'s sheet")
        yield FollowUp(Choice.REJECT, key=request.key, label=f"Reject {request.name}'s sheet")
    round = play.round
    if round is None:
        yield FollowUp(Choice.START_FIGHT, seen=digest(play.game.fights), label="Start a fight")
        yield FollowUp(Choice.STEPS, label="Take steps")
        yield FollowUp(Choice.PASTE_SHEET, label="Paste sheets")
        return
    yield from _verdicts(play, member)
    if any(fighter.is_npc for fighter in play.fight.standing()):
        yield FollowUp(Choice.NPC_ORDERS, round.key, label="NPC orders")
    if not round.was_previewed and last_orders(play):
        yield FollowUp(Choice.REPEAT, round.key, label="Repeat NPC orders")
    yield FollowUp(Choice.STEPS, round.key, label="Take steps")
    if round.was_previewed:
        for stunt in stunts_of(play):
            whose = play.characters[stunt.fighter].key
            yield FollowUp(
                Choice.OUTCOME, round.key, whose, stunt.number, digest(stunt.text),
                f"Judge {stunt.name}",
            )  # fmt: skip
        seen = digest(round.decisions)
        for number, (kind, words) in enumerate(describe_draft(play, round)):
            if kind != StuntOutcome.key:  # That is changed by judging it again.
                yield FollowUp(Choice.REMOVE, round.key, "", number, seen, f"Remove: {words}")
        yield FollowUp(Choice.STORY, round.key, label="Write the story")
    preview = "Close and preview" if round.stage == Stage.OPEN else "Preview"
    yield FollowUp(Choice.PREVIEW, round.key, label=preview)
    if round.was_previewed:
        yield FollowUp(Choice.PUBLISH, round.key, seen=draft_digest(play), label="Publish")
    elif len(play.fight.sides_standing()) < 2:
        yield FollowUp(Choice.END_FIGHT, round.key, label="End the fight")


def _verdicts(play: Play, gm: Member) -> Iterator[FollowUp]:
    """For each post, late order and claim that waits for the GM."""
    assert play.round
    for entry in desk_entries(play, gm):
        character, proposal = entry.character, entry.proposal
        # A GM's own post has a player's buttons.
        if not entry.is_undecided or (proposal and character.member_id == gm.pk):
            continue
        name, about = character.name, (play.round.key, character.key)
        what = f"{name}'s {'post' if proposal else 'late order' if entry.late else 'claim'}"
        seen = decision_digest(play, character)
        for number, answer in enumerate(proposal.answers if proposal else ()):
            label = f"{name}: {answer}"
            yield FollowUp(Choice.ANSWER, *about, number, order_digest(play, character), label)
        if not (proposal and proposal.question):
            yield FollowUp(Choice.ACCEPT, *about, seen=seen, label=f"Accept {what}")
        if proposal:
            yield FollowUp(Choice.WRITE, *about, label=f"Correct {what}")
        yield FollowUp(Choice.DECLINE, *about, seen=seen, label=f"Decline {what}")
