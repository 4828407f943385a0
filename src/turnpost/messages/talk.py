"""The commands that write on the boards: posts, whispers and skill checks."""

from dataclasses import replace

from turnpost.engine.validation import named
from turnpost.errors import listed, quoted
from turnpost.markup import Block, Paragraph, Quote
from turnpost.messages.exchange import BETWEEN_NAMES, Exchange, Instruction
from turnpost.table.accounts.members import cast_of, members_of
from turnpost.table.boards import roll_calls
from turnpost.table.boards.posts import NewPost, render_ahead, write_post
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.boards.reading import demote_headings, report_document
from turnpost.table.boards.rolls import post_check, post_roll
from turnpost.table.boards.scenes import current_scene, open_or_main
from turnpost.table.boards.visibility import whisper_participants
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Character, Member, Post
from turnpost.table.permissions import is_in_thread, viewer_of
from turnpost.text.inline_rolls import split_modifier


def read_post(exchange: Exchange, instruction: Instruction) -> None:
    render_ahead(exchange.member, instruction.text)


def read_post_in_game(exchange: Exchange, instruction: Instruction) -> None:
    render_ahead(exchange.member, instruction.text, _find_speaker(exchange, instruction.who))


def post_in_game(
    exchange: Exchange, instruction: Instruction, *, needs_gm: bool = False
) -> list[Block]:
    new = NewPost(instruction.text, _find_speaker(exchange, instruction.who), needs_gm=needs_gm)
    return _write(exchange, Board.IG, new)


def post_table_talk(exchange: Exchange, instruction: Instruction) -> list[Block]:
    if instruction.who:
        raise Refused(
            f'Table talk is open to all. For a secret, write "Whisper to {instruction.who}:".'
        )
    return _write(exchange, Board.OOG, NewPost(instruction.text))


def whisper(exchange: Exchange, instruction: Instruction) -> list[Block]:
    names = [name for name in BETWEEN_NAMES.split(instruction.who) if name]
    listeners = [
        _find_listener(exchange.member, name)
        for name in names
        if name.lower() not in ("gm", "the gm")
    ]
    return _write(exchange, Board.OOG, NewPost(instruction.text, whisper_to=listeners))


def reply_to_post(exchange: Exchange, post: Post, text: str) -> list[Block]:
    """Posts on the same board. A reply to a whisper goes only to those who heard it."""
    listeners = None
    if post.is_whisper:
        listeners = [member for member in whisper_participants(post) if member != exchange.member]
    speaker = _find_speaker(exchange, "") if post.board == Board.IG else None
    return _write(exchange, post.board, NewPost(text, speaker, listeners))


def check_skill(
    exchange: Exchange, instruction: Instruction, *, secret: bool = False
) -> list[Block]:
    """Rolls a check. "Hacking -2" and "Hacking at (-2)" give that skill, with a modifier of -2."""
    character = exchange.find_character(instruction.who, "Check for {}: SKILL")
    skill, modifier = split_modifier(instruction.text)
    post = post_check(
        exchange.member, [character], skill, modifier, secret, scene=exchange.thread()
    )
    assert post.report
    exchange.posts.append(post)
    lead = "Checked, for you and the GM alone:" if secret else "Checked, and posted:"
    return [
        Paragraph("", lead),
        *report_document(post.report, post.board, viewer_of(exchange.member)),
    ]


def roll_dice(exchange: Exchange, instruction: Instruction, *, secret: bool = False) -> list[Block]:
    """Reads "2d6+1 # the climb". It is the writer's character who rolls, if they have just one."""
    dice, _, label = (part.strip() for part in instruction.text.partition("#"))
    own = exchange.own_characters()
    if instruction.who:
        own = [exchange.find_character(instruction.who, "")]
    scene = open_or_main(exchange.scene) if secret else exchange.thread()
    post = post_roll(exchange.member, [] if own[1:] else own, dice, label, secret, scene)
    lead = "Rolled, for you and the GM alone" if secret else "Rolled, and posted"
    exchange.posts.append(post)
    return [Quote(wording_for(post, exchange.member).with_results(), lead)]


def call_for_roll(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Reads "Prowl -2 from Wren, Moss # past the dog". With no names, it calls on every PC."""
    asked, _, reason = instruction.text.partition("#")
    what, _, who = asked.strip().partition(" from ")
    skill, modifier = split_modifier(what)
    scene = exchange.thread()
    pcs = roll_calls.callable_characters(exchange.member)
    party = {pc.name: pc for pc in pcs if is_in_thread(pc.member, scene)}
    names = [named("character", name, party) for name in BETWEEN_NAMES.split(who) if name]
    called = [party[name] for name in names or party]
    is_secret = instruction.command.name.endswith("secret roll")
    calls = roll_calls.call_for_roll(
        exchange.member, called, skill, modifier, reason, is_secret, scene
    )
    return [Paragraph(f"{calls[0].check_text} from {listed(c.name for c in called)}.", "Called:")]


def answer_calls(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Makes every roll that the GM has asked of the writer's characters."""
    member, blocks = exchange.member, list[Block]()
    if not (calls := roll_calls.calls_on([member])):
        raise Refused('No roll is waiting on you. To make one anyway, write "Check: SKILL".')
    for call in calls:
        post = roll_calls.answer_call(member, call.key)
        assert post.report
        exchange.posts.append(post)
        blocks += demote_headings(report_document(post.report, post.board, viewer_of(member)))
    return [Paragraph("", "Rolled:"), *blocks]


def _find_speaker(exchange: Exchange, who: str) -> Character | None:
    """With no character of their own, a member narrates."""
    if not who and exchange.scene and exchange.scene.is_private:
        inside = list(exchange.scene.characters.filter(member=exchange.member))
        who = inside[0].name if len(inside) == 1 else ""
    return (
        exchange.find_character(who, "IG as {}: ...") if who or exchange.own_characters() else None
    )


def _find_listener(speaker: Member, name: str) -> Member:
    """Finds a member by their own name or their character's."""
    known = [(member.name, member) for member in members_of(speaker.campaign)]
    known += [
        (character.name, character.member)
        for character in cast_of(speaker.campaign, speaker)
        if character.member
    ]
    meant = named("person", name, dict(known)).casefold()
    fitting = {member for called, member in known if called.casefold() == meant}
    if len(fitting) > 1:
        raise Refused(f"{quoted(name)} could be more than one person. Use another of their names.")
    return fitting.pop()


def _write(exchange: Exchange, board: str, new: NewPost) -> list[Block]:
    scene = exchange.thread() if new.whisper_to is None else open_or_main(exchange.scene)
    post = write_post(exchange.member, board, replace(new, scene=scene))
    exchange.posts.append(post)
    if not post.is_whisper:
        where = "in the story" if board == Board.IG else "as table talk"
        done = f"Posted {where}{', for the GM to answer' if new.needs_gm else ''}"
    else:
        players = [member.name for member in post.recipients.order_by("pk") if not member.is_gm]
        done = f"Whispered to {listed([*players, 'the GM'])}"
    speaker = f", as {post.speaker}" if post.speaker else ""
    thread = f", in {scene.name}" if scene and scene != current_scene(post.campaign) else ""
    return [Quote(wording_for(post, exchange.member).with_results(), done + speaker + thread)]
