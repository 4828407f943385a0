"""Puts letters in the outbox. Call these inside the transaction that makes the news."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, get_args

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from turnpost.maps.listing import MapList
from turnpost.markup import Block, Item, Items, Paragraph
from turnpost.table.allowances import take_allowance
from turnpost.table.models import (
    Invitation,
    Letter,
    Member,
    Post,
    Round,
    Scene,
    SecondAddress,
    User,
)
from turnpost.table.models.accounts import NO_ADDRESS
from turnpost.table.models.outbox import Channel, Delivery, LetterKind, new_mail_token
from turnpost.table.models.rounds import LIVE
from turnpost.table.outbox.routing import route
from turnpost.table.permissions import is_in_thread
from turnpost.table.prepared import prepared

UNASKED_LETTERS_A_DAY = 3
"""Invitations, confirmations and password resets: how many of each one address can be sent."""

_BLOCK_TYPES = {kind.__name__.lower(): kind for kind in get_args(Block)}


def notify(
    members: Iterable[Member],
    kind: LetterKind,
    *,
    round: Round | None = None,
    post: Post | None = None,
    scene: Scene | None = None,
    text: str = "",
    subject: str = "",
    blocks: Sequence[Block] = (),
    follow_ups: Sequence[tuple[object, ...]] = (),
    in_reply_to: str = "",
    channel: Channel | None = None,
) -> None:
    """Queues a letter for each of these members of one campaign who wants it.

    `text` or `blocks` go to all of them as they are. The rest is worded later, from each one's own
    view, by `messages.notices`. Nobody hears of a thread that they are not in. Each letter takes
    its reader's own channel, unless it belongs to one `channel`, as an answer does.
    """
    campaigns = {member.pk: member.campaign_id for member in members}
    recipients = [
        member
        for campaign_id in set(campaigns.values())
        for member in _present_members(campaign_id)
        if member.pk in campaigns
    ]
    scene = scene or (post.scene if post else round.scene if round else None)
    if kind != LetterKind.ANSWER:
        recipients = [member for member in recipients if is_in_thread(member, scene)]
    if not recipients:
        return
    last_over = (
        round.pk if round and kind == LetterKind.RESULTS else _last_round_over(recipients[0])
    )
    words = dump_blocks([Paragraph(text), *blocks] if text else blocks)
    letters = [
        Letter(
            kind=kind,
            user=member.user,
            member=member,
            round=round,
            post=post,
            scene=scene,
            subject=subject,
            blocks=words,
            follow_ups=list(follow_ups),
            in_reply_to=in_reply_to,
            last_round_over=last_over,
        )
        for member in recipients
    ]
    Letter.objects.bulk_create(
        letter
        for letter, member in zip(letters, recipients, strict=True)
        if route(letter, member, channel)
    )


@prepared
def _present_members(campaign_id: int) -> QuerySet[Member]:
    """As they are now, with all that decides where their letters go."""
    members = Member.objects.filter(campaign=campaign_id, removed_at=None).order_by("pk")
    return members.select_related("user", "mail_seat", "discord_link")


def was_told(round: Round, words: str) -> bool:
    """Whether a notice to this round's GMs has said these words."""
    letters = Letter.objects.filter(round=round, kind=LetterKind.GM_NEEDED)
    return any(words in str(blocks) for blocks in letters.values_list("blocks", flat=True))


def send_news(
    members: Iterable[Member], subject: str, lines: Sequence[str], then: str = ""
) -> None:
    """Tells these members of something outside any round or post. `then` says what to do."""
    blocks: list[Block] = [Items([Item(line) for line in lines]), Paragraph(then)]
    notify(members, LetterKind.NEWS, subject=subject, text=f"{subject}.", blocks=blocks)


def _last_round_over(member: Member) -> int:
    return max(_latest_round_over(member.campaign_id), default=0)


@prepared
def _latest_round_over(campaign_id: int) -> QuerySet[Round, int]:
    over = Round.objects.filter(campaign=campaign_id).exclude(stage__in=LIVE)
    return over.order_by("-pk").values_list("pk", flat=True)[:1]


def send_welcome(member: Member) -> None:
    """Tells a new member how to play by mail, or first asks whether the address is theirs."""
    if member.user.email_confirmed:
        notify([member], LetterKind.WELCOME, channel=Channel.MAIL)
    elif member.user.has_address:
        ask_to_confirm(member.user)


def notify_invited(invitation: Invitation) -> bool:
    """Mails an invitation. False if it has no address, or that address has had enough today."""
    return bool(invitation.email) and _queue_unasked(
        LetterKind.INVITATION, invitation.email, invitation=invitation
    )


def ask_to_confirm(user: User) -> bool:
    """One account can ask only so often too, however many addresses it tries."""
    may_ask = take_allowance(f"confirmations asked by {user.pk}", UNASKED_LETTERS_A_DAY)
    return may_ask and _queue_unasked(LetterKind.CONFIRMATION, user.email, user=user)


def ask_about_second_address(address: SecondAddress) -> bool:
    """Asks at the person's confirmed address whether this one is theirs too."""
    user = address.user
    return _queue_unasked(LetterKind.SECOND_ADDRESS, user.email, user=user, second_address=address)


def notify_of_reset(user: User) -> bool:
    """Mails a link for a new password, to a confirmed address only. It is made as it is sent."""
    return user.email_confirmed and _queue_unasked(LetterKind.PASSWORD_RESET, user.email, user=user)


def mailbox_of(address: str) -> str:
    """Where many providers would deliver it: "a.nn+rpg@example.org" gives "ann@example.org"."""
    name, _, domain = address.rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _queue_unasked(kind: LetterKind, address: str, **about: Any) -> bool:
    mailbox = mailbox_of(address)
    now, most = timezone.now(), UNASKED_LETTERS_A_DAY
    can_go = settings.TURNPOST_SMTP and not address.endswith(NO_ADDRESS)
    if not (can_go and take_allowance(f"{kind} to {mailbox}", most)):
        return False
    Letter.objects.create(
        kind=kind, proof=new_mail_token(), delivery=Delivery.WAITING, due_at=now, **about
    )
    return True


def dump_blocks(blocks: Iterable[Block]) -> list[dict[str, Any]]:
    """Blocks as the JSON that `Letter.blocks` holds. Of a map, only its list is kept."""
    plain = (Items(b.items, b.numbered) if isinstance(b, MapList) else b for b in blocks)
    return [{"kind": type(block).__name__.lower(), **asdict(block)} for block in plain]


def load_blocks(blocks: Iterable[dict[str, Any]]) -> list[Block]:
    return [_load_block(**block) for block in blocks]


def _load_block(kind: str, **fields: Any) -> Block:
    if "items" in fields:
        fields["items"] = [Item(**item) for item in fields["items"]]
    block: Block = _BLOCK_TYPES[kind](**fields)
    return block
