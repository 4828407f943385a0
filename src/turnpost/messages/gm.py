"""The GM's commands: running a round from initiative to publishing."""

import re
from collections.abc import Sequence

from turnpost.engine.common_steps import EndFight
from turnpost.engine.fight import Step
from turnpost.engine.narration import oog_post
from turnpost.engine.steps import read_step
from turnpost.engine.stunts import Stunt, StuntOutcome, has_stunts
from turnpost.errors import counted, listed, quoted
from turnpost.markup import Block, Heading, Item, Items, Paragraph
from turnpost.messages.exchange import Exchange, Instruction
from turnpost.messages.notices import describe_results
from turnpost.messages.status import describe_orders, hint, with_time
from turnpost.table.errors import Refused
from turnpost.table.locking import check_role
from turnpost.table.models import LogEntry, Stage, Undo
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.permissions import viewer_of
from turnpost.table.play import report_of
from turnpost.table.rounds import desk, history, lifecycle, pace, proposals, publishing, steps, undo
from turnpost.table.rounds.desk import stunts_of
from turnpost.table.rounds.resolution import given_orders, open_proposals
from turnpost.table.rounds.written_steps import describe_decision, read_decisions, read_steps

_LENGTH = re.compile(r"(\d{1,5}) ?(?:h|hours?|(?P<days>d|days?))?\.?", re.I)
_ROLLED = Paragraph("Initiative is rolled, and the call for orders has gone out.")


def start_fight(exchange: Exchange, instruction: Instruction) -> list[Block]:
    fighters = exchange.find_characters(instruction.text) or None
    exchange.round_meant = lifecycle.start_fight(exchange.member, exchange.thread(), fighters)
    return [_ROLLED]


def bring_in(exchange: Exchange, instruction: Instruction) -> list[Block]:
    exchange.current_round()
    coming = exchange.find_characters(instruction.text)
    steps.bring_in(exchange.member, coming)
    return [Paragraph(f"{listed(each.name for each in coming)}.", "Now in the fight:")]


def call_initiative(exchange: Exchange, instruction: Instruction) -> list[Block]:
    if exchange.load_play().round is None:
        exchange.round_meant = lifecycle.start_fight(exchange.member, exchange.thread())
    else:
        exchange.current_round()
        steps.take_gm_step(exchange.member, "call_initiative")
    return [_ROLLED]


def decide(exchange: Exchange, instruction: Instruction, *, accept: bool) -> list[Block]:
    """Decides on a character's unconfirmed post, or else their late order, or else their claim."""
    key = exchange.current_round().key
    character = exchange.find_character(instruction.text.rstrip("."), "Accept: {}")
    if proposal := open_proposals(exchange.load_play()).get(character.pk):
        post, what = (exchange.member, key, character, proposal.key), "post"
        if not accept:
            proposals.dismiss_proposal(*post)
        else:
            exchange.receipts[character] = proposals.confirm_proposal(*post)
    elif character.pk in given_orders(exchange.load_play(), late=True):
        desk.decide_late_order(exchange.member, key, character, accept)
        what = "late order"
    else:
        desk.decide_claim(exchange.member, key, character, accept)
        what = "claim"
    return [Paragraph(f"{character.name}'s {what} is {'accepted' if accept else 'declined'}.")]


def extend_deadline(exchange: Exchange, instruction: Instruction) -> list[Block]:
    length = _LENGTH.fullmatch(instruction.text)
    if not length:
        raise Refused('Say by how long, as in "Extend: 24 hours" or "Extend: 2 days".')
    hours = int(length[1]) * (24 if length["days"] else 1)
    deadline = pace.extend_deadline(exchange.member, exchange.current_round().key, hours)
    return [with_time("The deadline is now ", deadline, ".", exchange.member)]


def repeat_orders(exchange: Exchange, instruction: Instruction) -> list[Block]:
    said = desk.repeat_orders(exchange.member, exchange.current_round().key)
    return [Paragraph(said), *describe_orders(exchange.load_play())]


def take_steps(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Takes steps such as "Sarge takes 12": after the round if that has closed, or else now."""
    check_role(exchange.member, GM_ROLES, "take a step")
    play = exchange.load_play()
    round = exchange.current_round() if play.round else None
    if round and round.stage == Stage.CLOSED:
        decisions = read_decisions(instruction.text, play.fight)
        desk.add_decisions(exchange.member, round.key, decisions)
        lead = "In the draft, to follow the round:"
        return [Paragraph(describe_decision(decision), lead) for decision in decisions]
    entries = _take_at_once(exchange, read_steps(instruction.text, play))
    views = (report_of(entry).view(viewer_of(exchange.member)) for entry in entries)
    return [block for view in views for block in oog_post(view)[1:]]


def _take_at_once(exchange: Exchange, asked: Sequence[Step]) -> list[LogEntry]:
    insists = any(each.command.name == "do it anyway" for each in exchange.instructions)
    agreed = steps.what_would_go(exchange.load_play(), asked) if insists else ""
    try:
        return steps.take_agreed_steps(exchange.member, asked, agreed)
    except steps.NotAgreed as cost:
        raise Refused(
            f'{cost} To go ahead, send it again with "do it anyway" on a line of its own.'
        ) from None


def insist(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Does nothing by itself: `_take_at_once` looks for it."""
    return []


def give_outcome(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Reads "Outcome for Wren: ..." or "Outcome: Wren: ...". With no name, it is the story."""
    check_role(exchange.member, GM_ROLES, "say what comes of a round")
    round, play = exchange.current_round(), exchange.load_play()
    stunts = stunts_of(play)
    who, text = instruction.who, instruction.text
    label, colon, rest = text.partition(":")
    if not who and colon and _find_stunts(label, stunts):
        who, text = label, rest.strip()
    if not who or not has_stunts(play.rules):
        return write_story(exchange, instruction)
    found = _find_stunts(who, stunts)
    if len(found) != 1:
        ways = (f'"Outcome for {each.fighter}, stunt {each.number}:"' for each in found or stunts)
        raise Refused(
            f"Say which stunt: {listed(ways, 'or')}." if stunts else "This round has no stunts."
        )
    [stunt] = found
    outcome = {"fighter": stunt.fighter, "stunt": stunt.number, "text": text}
    desk.add_decision(exchange.member, round.key, StuntOutcome.key, outcome)
    return [Paragraph(text, f"In the draft, for {stunt.name}:")]


def _find_stunts(who: str, stunts: Sequence[Stunt]) -> list[Stunt]:
    """Reads "Wren" as all of Wren's stunts, and "Wren, stunt 2" as the second."""
    name, _, number = who.casefold().strip().partition(", stunt ")
    own = (stunt for stunt in stunts if stunt.fighter.casefold() == name)
    return [stunt for stunt in own if number in ("", str(stunt.number))]


def remove_from_draft(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """It goes by words and not by number, so that sending it twice takes out nothing else."""
    check_role(exchange.member, GM_ROLES, "rule on a round")
    round, wanted = exchange.current_round(), instruction.text.casefold().rstrip(".")
    draft = [words for _, words in desk.describe_draft(exchange.load_play(), round)]
    if not draft:
        raise Refused("The draft has no steps or rulings.")
    whole = {words for words in draft if words.casefold().rstrip(".") == wanted}
    found = whole or {words for words in draft if wanted and wanted in words.casefold()}
    if len(found) != 1:
        raise Refused(f"Say which one: {listed(map(quoted, dict.fromkeys(draft)), 'or')}.")
    return take_out_of_draft(exchange, draft.index(found.pop()))


def take_out_of_draft(exchange: Exchange, index: int) -> list[Block]:
    round = exchange.current_round()
    _, words = desk.describe_draft(exchange.load_play(), round)[index]
    desk.remove_decision(exchange.member, round.key, index)
    return [Paragraph(words, "Removed from the draft:")]


def write_story(exchange: Exchange, instruction: Instruction) -> list[Block]:
    desk.edit_story(exchange.member, exchange.current_round().key, instruction.text)
    if exchange.load_play().rules.needs_story:
        done = "The outcome is saved." if instruction.text else "The outcome is cleared."
    else:
        done = "Your account takes the place of ours." if instruction.text else "Ours is back."
    return [Paragraph(done)]


def close_round(exchange: Exchange, instruction: Instruction) -> list[Block]:
    round = exchange.current_round()
    lifecycle.close_round(exchange.member, round.key)
    done = [Paragraph(f"{round.title} is closed."), hint('Reply with "preview" or "publish".')]
    return [*done, *describe_orders(exchange.load_play())]


def preview_round(exchange: Exchange, instruction: Instruction) -> list[Block]:
    round = exchange.current_round()
    report = desk.preview_round(exchange.member, round.key).report
    view = report.view(viewer_of(exchange.member))
    lacks_story = report.needs_story and not view.story
    story = '"Story:" and the outcome, any "Step:" lines, and then ' if lacks_story else ""
    if unjudged := [f'"Outcome for {stunt.fighter}:"' for stunt in report.unjudged]:
        story = f"{listed(dict.fromkeys(unjudged))} and what comes of the stunt, and then {story}"
    draft = [Item(words) for _, words in desk.describe_draft(exchange.load_play(), round)]
    drafted: list[Block] = [Heading("In the draft", 2), Items(draft)] if draft else []
    return [
        Heading(f"{round.title}: a preview, for you alone"),
        hint(f'Reply with {story}"publish" to post it.'),
        Paragraph("An order that you change now is a ruling."),
        *describe_orders(exchange.load_play()),
        *drafted,
        *describe_results(view),
    ]


def play_ahead(exchange: Exchange, instruction: Instruction) -> None:
    """Whatever else a message asks for may well change the round, which would be played in vain."""
    if exchange.member.is_gm and len(exchange.instructions) == 1:
        exchange.played_ahead = publishing.play_ahead(exchange.load_play())


def publish_round(exchange: Exchange, instruction: Instruction) -> list[Block]:
    round = publishing.publish_round(
        exchange.member, exchange.current_round().key, ahead=exchange.played_ahead
    )
    exchange.round_meant = exchange.load_play().round
    return [Paragraph(f"{round.title} is published, and its results have gone out.")]


def undo_round(exchange: Exchange, instruction: Instruction, *, how: Undo) -> list[Block]:
    check_role(exchange.member, GM_ROLES, "undo a round")
    play = exchange.load_play()
    _refuse_undoing_the_unseen(exchange, play.game.latest)
    old = history.undoable_round(play)
    since = history.steps_since(play, old.result) if old and old.result else []
    round = exchange.round_meant = undo.undo_round(exchange.member, old.key if old else "", how)
    also = f" With it went {counted(len(since), 'step')} that you took since." if since else ""
    return [Paragraph(undo.WHAT_FOLLOWS[how] + also, f"{round.title} is undone.")]


def undo_step(exchange: Exchange, instruction: Instruction) -> list[Block]:
    check_role(exchange.member, GM_ROLES, "undo a step")
    entry = exchange.load_play().game.latest
    _refuse_undoing_the_unseen(exchange, entry)
    undo.undo_step(exchange.member, entry.key)
    events = report_of(entry).view(viewer_of(exchange.member)).events
    return [Paragraph("", "Undone:"), Items([Item(event.text) for event in events])]


def _refuse_undoing_the_unseen(exchange: Exchange, latest: LogEntry) -> None:
    """A message can be held up on its way. Some channels give its time in whole seconds."""
    if exchange.message.written_at < latest.created_at.replace(microsecond=0):
        raise Refused("More has happened since you wrote. If you still mean it, send it again.")


def end_fight(exchange: Exchange, instruction: Instruction) -> list[Block]:
    exchange.current_round()
    _take_at_once(exchange, [read_step(exchange.load_play().rules, EndFight.key, None)])
    return [Paragraph("The fight is over.")]
