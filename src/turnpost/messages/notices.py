"""What each kind of letter says to its own reader. Every channel and the web show these words."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from turnpost.engine.events import end_sentence
from turnpost.engine.narration import ig_post, oog_post
from turnpost.engine.reports import ReportView
from turnpost.errors import RulesetError, counted, listed
from turnpost.markup import Block, Heading, Item, Items, Link, Paragraph, Quote
from turnpost.messages.status import describe_orders, describe_status, title_with_mission
from turnpost.table.accounts.invitations import find_open_invitation
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.boards.reading import demote_headings, report_document
from turnpost.table.boards.roll_calls import calls_on
from turnpost.table.boards.scenes import current_scene
from turnpost.table.boards.visibility import may_see
from turnpost.table.links import PASSWORD_LINK, link, with_whole_links
from turnpost.table.models import Board, Image, Letter, Member, Post, Role, Round, Stage
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.models.rounds import LIVE
from turnpost.table.outbox import notices
from turnpost.table.permissions import is_in_thread, viewer_of
from turnpost.table.play import load_play_for
from turnpost.table.rounds.history import results_of, talk_before


class Notice(NamedTuple):
    """A letter's words."""

    subject: str
    blocks: list[Block]
    is_overtaken: bool = False
    """What it was about has passed, so it is not worth sending."""


@dataclass(frozen=True, slots=True)
class PictureLink(Link):
    """A link like any other, to every markup. A channel may send `image` in its place."""

    image: Image = field(kw_only=True, compare=False)


UNDONE_SINCE = "The GM has since undone this."
_WITHDRAWN = Notice("Withdrawn", [Paragraph("This is no longer there to be read.")], True)


def write_notice(letter: Letter) -> Notice:
    """Words a letter from how things stand now, so it shows only what its reader may still see."""
    member = letter.member
    if member is None:
        return _TO_AN_ADDRESS[letter.kind](letter)
    is_shut_out = letter.kind != LetterKind.ANSWER and not is_in_thread(member, letter.scene)
    if member.removed_at or is_shut_out:
        return _WITHDRAWN
    notice = _TO_A_MEMBER.get(letter.kind, _write_as_given)(letter, member)
    if notice.is_overtaken:
        return notice
    return Notice(
        letter.subject or notice.subject, notices.load_blocks(letter.blocks) + notice.blocks
    )


def _write_as_given(letter: Letter, member: Member) -> Notice:
    return Notice(f"{letter.round.title}: your order" if letter.round else "Your message", [])


def _write_welcome(letter: Letter, member: Member) -> Notice:
    return Notice("Welcome", [Paragraph(describe_seat(member))])


def describe_seat(member: Member) -> str:
    names = sorted(member.characters.values_list("name", flat=True))
    playing = f", playing {listed(names)}" if names else ""
    return f"You are in {member.campaign.name} as {_describe_role(member.role)}{playing}."


def _write_call(letter: Letter, member: Member) -> Notice:
    round = letter.round
    assert round
    if round.stage != Stage.OPEN:
        return Notice(call_subject(round, letter.kind), [describe_closed(round)], True)
    timing, *rest = describe_status(load_play_for(member), member)
    words, route = ("Go to the desk", "desk") if member.is_gm else ("Play on the web", "fight")
    return Notice(
        call_subject(round, letter.kind), [timing, *_web_link(letter, member, words, route), *rest]
    )


def _web_link(letter: Letter, member: Member, words: str, route: str) -> list[Link]:
    """None on Discord, which has a button for it, and whose players may have no way to the web."""
    is_on_discord = letter.channel == Channel.DISCORD
    return [] if is_on_discord else [Link(words, link(route, member.campaign.key))]


def call_subject(round: Round, kind: str) -> str:
    asks = "a reminder" if kind == LetterKind.REMINDER else "orders, please"
    return f"{title_with_mission(round) if round.stage == Stage.OPEN else round.title}: {asks}"


def describe_closed(round: Round) -> Paragraph:
    return Paragraph(f"{round.title} has closed.")


def _write_gm_needed(letter: Letter, member: Member) -> Notice:
    round = letter.round
    if not member.is_gm:
        return _WITHDRAWN
    if round is None:
        return Notice("The GM is needed", [])
    subject = f"{round.title} needs you"
    if round.stage not in LIVE:
        return Notice(subject, [Paragraph("This has been seen to.")], True)
    try:
        return Notice(subject, list(describe_orders(load_play_for(member))))
    except RulesetError:  # The letter may be the one that says that the rules have failed.
        return Notice(subject, [])


def _write_roll_called(letter: Letter, member: Member) -> Notice:
    if not (calls := calls_on([member])):
        return Notice("A roll, please", [Paragraph("This has been seen to.")], True)
    lines = Items([Item(end_sentence(call.summary)) for call in calls])
    how = _web_link(letter, member, "Roll on the web", "roll-calls")
    subject = f"Roll {listed(dict.fromkeys(call.skill for call in calls))}, please"
    return Notice(subject, [Paragraph("The GM calls for a roll."), lines, *how])


def _write_results(letter: Letter, member: Member) -> Notice:
    round = letter.round
    view = results_of(round, member) if round else None
    if round is None or view is None:
        return _WITHDRAWN
    blocks: list[Block] = []
    if round.stage == Stage.UNDONE:
        blocks.append(Paragraph(UNDONE_SINCE))
    if talk := talk_before(round):
        blocks += [Heading("Said beforehand", 2), *talk]
    return Notice(f"{title_with_mission(round)}: results", [*blocks, *describe_results(view)])


def describe_results(view: ReportView) -> list[Block]:
    """A round's two posts, without their titles."""
    story = ig_post(view)[1:]
    return [*([Heading("The story", 2), *story] if story else []), *oog_post(view)[1:]]


def _write_post(letter: Letter, member: Member) -> Notice:
    post = letter.post
    if post is None or post.hidden_at or not may_see(member, post):
        return _WITHDRAWN
    if post.report:
        report = [*report_document(post.report, post.board, viewer_of(member))]
        if report and isinstance(title := report[0], Heading) and title.level == 1:
            return Notice(title.text, [*report[1:]])
        return Notice(f"A roll by {post.author.name}" if post.author else "News", [*report])
    author = post.author.name if post.author else "The GM"
    speaker = f"{post.speaker} ({author})" if post.speaker else author
    blocks: list[Block] = [
        Quote(with_whole_links(wording_for(post, member).with_results()), speaker)
    ]
    if post.image:
        picture = f"With a picture. {post.image.description}".strip()
        address = link("post", member.campaign.key, post.key)
        blocks.append(PictureLink(picture, address, image=post.image))
    if post.mentions_member(member):
        blocks.append(Paragraph("This mentions you."))
    if post.needs_gm:
        blocks.append(Paragraph("This waits for the GM's answer."))
    return Notice(_post_subject(post, speaker), blocks)


def _post_subject(post: Post, speaker: str) -> str:
    if not post.is_whisper:
        scene = post.scene
        is_aside = scene and not scene.closed_at and scene != current_scene(post.campaign)
        thread = f", {scene.name}" if scene and (is_aside or scene.is_private) else ""
        return f"{Board(post.board).label}{thread}: {speaker}"
    listeners = sorted(post.recipients.values_list("user__name", flat=True))
    return f"A whisper from {speaker} to {listed(listeners) or 'the GM'}"


def _write_digest(letter: Letter, member: Member) -> Notice:
    parts = [
        notice
        for part in letter.contents.order_by("pk")
        if not (notice := write_notice(part)).is_overtaken
    ]
    blocks = [block for part in parts for block in (Heading(part.subject), *part.blocks)]
    return Notice(
        f"Your digest: {counted(len(parts), 'letter')}", demote_headings(blocks), not parts
    )


def _write_invitation(letter: Letter) -> Notice:
    invitation = find_open_invitation(letter.invitation.token) if letter.invitation else None
    if not (invitation and invitation.campaign and invitation.invited_by):
        return _WITHDRAWN
    campaign, host = invitation.campaign, invitation.invited_by.name
    playing = f", playing {character.name}" if (character := invitation.free_character) else ""
    return Notice(
        f"{host} invites you to play",
        [
            Paragraph(f"Join {campaign.name} as {_describe_role(invitation.role)}{playing}."),
            *([Paragraph(invitation.replacing)] if invitation.replaces else []),
            *([Quote(campaign.about, host)] if campaign.about else []),
            Link("Join on the web", link("join", invitation.token)),
        ],
    )


def _write_confirmation(letter: Letter) -> Notice:
    if letter.proof is None:
        return _WITHDRAWN
    why = "Somebody gave this address for an account. Once it is confirmed, game mail comes here."
    confirm = Link("Confirm this address", link("confirm-address", letter.proof))
    return Notice("Is this your address?", [Paragraph(why), confirm])


def _write_second_address(letter: Letter) -> Notice:
    if letter.proof is None or letter.second_address is None:
        return _WITHDRAWN
    address = letter.second_address.email
    why = (
        f"A message came from {address} with your key to a game, and nothing in it has been done. "
        "If you confirm that you write from there too, it is carried out, and so are later ones."
    )
    otherwise = (
        "If it was not you, somebody has seen your mail from that game. Do not confirm, "
        "and replace your address under the game's mail settings."
    )
    confirm = Link("Confirm this address", link("confirm-address", letter.proof))
    return Notice(f"Is {address} yours too?", [Paragraph(why), Paragraph(otherwise), confirm])


def _write_password_reset(letter: Letter) -> Notice:
    assert letter.user
    why = "Somebody asked for a new password for your account. This link works once, for a day."
    choose = Link("Choose a password", PASSWORD_LINK.to(letter.user))
    return Notice("A new password", [Paragraph(why), choose])


def _describe_role(role: str) -> str:
    return {Role.GM.value: "the GM", Role.CO_GM.value: "a co-GM"}.get(role, f"a {role}")


_TO_A_MEMBER: dict[str, Callable[[Letter, Member], Notice]] = {
    LetterKind.WELCOME: _write_welcome,
    LetterKind.ROUND_OPENED: _write_call,
    LetterKind.REMINDER: _write_call,
    LetterKind.GM_NEEDED: _write_gm_needed,
    LetterKind.RESULTS: _write_results,
    LetterKind.POST: _write_post,
    LetterKind.ROLL_CALLED: _write_roll_called,
    LetterKind.DIGEST: _write_digest,
}
_TO_AN_ADDRESS: dict[str, Callable[[Letter], Notice]] = {
    LetterKind.INVITATION: _write_invitation,
    LetterKind.CONFIRMATION: _write_confirmation,
    LetterKind.SECOND_ADDRESS: _write_second_address,
    LetterKind.PASSWORD_RESET: _write_password_reset,
}
