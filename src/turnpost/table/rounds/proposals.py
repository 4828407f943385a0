"""Posts whose order is not sure: keeping them, and confirming, answering or setting them aside.

A proposal stands beside the character's order and takes its place only once it is confirmed, by its
player or the GM. Until then it has no dice, and the round can be neither previewed nor published.
To correct one is to give another order: `orders.save_order` removes the proposal that it replaces.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.orders import Order
from turnpost.engine.reader import Reading, answer_question, read_post
from turnpost.table import limits
from turnpost.table.boards.private_lines import has_private_lines
from turnpost.table.cleaning import clean_text
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Character, Member, Proposal, Round, Stage
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.play import Play
from turnpost.table.rounds import orders
from turnpost.table.rounds.announcing import alert_gms, tell_player
from turnpost.table.rounds.lifecycle import review_round
from turnpost.table.rounds.orders import Receipt


def read_players_post(text: str, fighter: AnyFighter, fight: AnyFight) -> Reading:
    """Reads a post, and takes nothing public from one that has a private line.

    The reader drops such a line's tags, so it cannot say which of the words were open.
    """
    reading = read_post(text, fighter, fight)
    if not has_private_lines(text):
        return reading
    possible = filter(None, [reading.order, *(answer.order for answer in reading.answers)])
    if any(action.verb == "do" for order in possible for action in order.actions):
        return Reading(
            question="What is tried is read by everyone, so this post cannot hold a private line. "
            "Put that part in a whisper."
        )
    remarks = f"{reading.description}\n\n{reading.remarks}".strip()
    return replace(reading, description="", remarks=remarks)


def save_proposal(
    member: Member,
    round_key: str,
    character: Character,
    words: str,
    order: Order | None,
    *,
    question: str = "",
    answers: Sequence[str] = (),
    description: str = "",
    written_at: datetime | None = None,
) -> Proposal:
    """Keeps a post with its likeliest order, or with a question, in place of the last such post."""
    with write_as(member, PLAYING_ROLES, "give orders"):
        play, round = orders.load_round(member, round_key, character)
        orders.check_can_order(play, round, member, character)
        round.proposals.filter(character=character).delete()
        proposal = Proposal(
            round=round,
            character=character,
            author=member,
            words=clean_text(words, "A post", limits.POST_CHARACTERS),
            description=orders.clean_description(description),
            question=question,
            answers=list(answers),
            is_late=round.stage == Stage.CLOSED and not member.is_gm,
            written_at=written_at or timezone.now(),
        )
        if order is not None:
            proposal.set_order(order, play.rules.write_order(order))
        proposal.save()
        review_round(play)
        if round.stage == Stage.CLOSED and not member.is_gm:
            alert_gms(round, f"{character.name} has a post for you to confirm or correct.")
        return proposal


def read_answer(play: Play, proposal: Proposal, answer: str) -> Order | None:
    """The order that this answer settles the post's question as, or None if it does not.

    It reads the post again, so call it before the write transaction begins.
    """
    fighter = play.fighter_of(proposal.character)
    if not proposal.answers:
        return None
    return answer_question(proposal.words, answer, fighter, play.fight).order


def confirm_proposal(
    member: Member,
    round_key: str,
    character: Character,
    proposal_key: str,
    answered: Order | None = None,
    *,
    lock: bool = False,
) -> Receipt:
    """Makes the proposal its character's order. `answered` is what its question was settled as.

    It stays its writer's order, so what it claims is still for the GM to decide. One that was
    written in time is not late, however late it is confirmed.
    """
    with write_as(member, PLAYING_ROLES, "confirm an order"):
        play, round = orders.load_round(member, round_key, character)
        proposal = _find_proposal(round, character, proposal_key)
        if answered is None and proposal.question:
            raise Refused(f"{character.name}'s post needs an answer first. {proposal.question}")
        given = orders.store_order(
            play,
            round,
            member,
            character,
            proposal.order if answered is None else answered,
            description=proposal.description or None,
            words=proposal.words,
            author=proposal.author,
            is_late=proposal.is_late and not member.is_gm,
            lock=lock,
        )
        news = f'The GM has confirmed {character.name}\'s order as "{given.text}".'
        tell_player(round, character, member, news)
        return orders.make_receipt(play, round, given)


def describe_proposal(
    member: Member, round_key: str, character: Character, description: str
) -> Proposal:
    """Sets the description that the post's order will have once it is confirmed."""
    with write_as(member, PLAYING_ROLES, "describe an action"):
        _, round = orders.load_round(member, round_key, character)
        if (proposal := round.proposals.filter(character=character).first()) is None:
            raise Refused(f"{character.name}'s post has just been confirmed or set aside.")
        proposal.description = orders.clean_description(description)
        proposal.save(update_fields=["description"])
        return proposal


def dismiss_proposal(
    member: Member, round_key: str, character: Character, proposal_key: str
) -> None:
    """Sets the post aside, so that the character does what they would have done without it."""
    with write_as(member, PLAYING_ROLES, "set a post aside"):
        play, round = orders.load_round(member, round_key, character)
        proposal = _find_proposal(round, character, proposal_key)
        proposal.delete()
        review_round(play)
        news = f"The GM has not taken this as {character.name}'s order:\n\n{proposal.words}"
        tell_player(round, character, member, news)


def _find_proposal(round: Round, character: Character, key: str) -> Proposal:
    """Each new post has a new key, so a verdict holds only for the post that its giver saw."""
    proposal = round.proposals.filter(character=character).first()
    if proposal is None:
        raise Refused(f"{character.name} has no post waiting to be confirmed.")
    if proposal.key != key:
        raise Refused(f"{character.name} has a newer post than the one you saw. Look again.")
    return proposal
