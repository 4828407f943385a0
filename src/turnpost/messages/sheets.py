"""The commands for sheets: asking for one, keeping gear and numbers, and the GM's approval."""

import re
from collections.abc import Iterator

from turnpost.engine.belongings import Award, adjustable_numbers
from turnpost.engine.fight import AnyFight
from turnpost.engine.gear import gear_of
from turnpost.engine.reports import ReportView
from turnpost.engine.secrets import GM
from turnpost.engine.sheet import Imported
from turnpost.engine.validation import describe_unknown, named, validate
from turnpost.errors import listed, quoted
from turnpost.files.pasted_sheets import read_sheets
from turnpost.markup import Block, Heading, Item, Items, Paragraph
from turnpost.messages.exchange import Exchange, Instruction
from turnpost.table import belongings
from turnpost.table.errors import Refused
from turnpost.table.models import SheetRequest
from turnpost.table.play import report_of
from turnpost.table.rounds.steps import take_agreed_steps
from turnpost.table.sheet_outline import Row, game_sections, profile_sections
from turnpost.table.sheet_requests import (
    approve_request,
    decline_request,
    requests_for,
    withdraw_request,
)
from turnpost.table.sheets import (
    SeenSheet,
    add_sheets,
    edit_sheet,
    needs_approval,
    party_side,
    sheets_of,
)

MOST_SHEETS_A_MESSAGE = 10
_AMOUNT_OF = re.compile(r"(?:(\d{1,3}(?:,\d{3})+|\d{1,7}) (?:[x×] )?)?(.+?)(?:; ?(.*))?")


def show_sheets(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """The sheet that is named, or else the writer's own."""
    play, own = exchange.load_play(), exchange.own_characters()
    known = {seen.status.name.casefold(): seen for seen in sheets_of(play, exchange.member)}
    name = "" if instruction.command.name == "my sheet" else instruction.text or instruction.who
    if name and name.casefold() not in known:
        # Not a refusal: "Sheet: https://..." may be only a line of somebody's signature.
        return [Paragraph(describe_unknown("sheet", name, (s.status.name for s in known.values())))]
    wanted = [name] if name else [character.name for character in own[:MOST_SHEETS_A_MESSAGE]]
    if not wanted:
        return [Paragraph('You have no character. To read anybody\'s sheet, write "Sheet: NAME".')]
    return [block for one in wanted for block in _describe_sheet(known[one.casefold()], play.fight)]


def _describe_sheet(seen: SeenSheet, fight: AnyFight) -> Iterator[Block]:
    status = seen.status
    yield Heading(status.name, 2)
    yield Paragraph(", ".join(filter(None, (status.side, seen.played_by))), "Side:")
    gauges = [
        gauge.text if gauge.label else f"{gauge.column} {gauge.text}" for gauge in status.gauges
    ]
    yield Paragraph(", ".join((status.condition, *status.notes, *gauges)), "Now:")
    if seen.sheet is None:
        return
    if gear := gear_of(seen.sheet):
        yield Heading("Gear", 3)
        yield Items([Item(f"{item.count:,} × {item.name}") for item in gear])
    for section in (*game_sections(seen.sheet, fight), *profile_sections(seen.sheet)):
        yield Heading(_marked(section.title, section.mark), 3)
        yield Items(list(map(_row_item, section.rows)))


def _row_item(row: Row) -> Item:
    label, lines = _marked(row.label, row.mark), row.text.splitlines()
    return (
        Item(f"{label}:", lines)
        if len(lines) > 1
        else Item(": ".join(filter(None, (label, row.text))))
    )


def _marked(label: str, mark: str) -> str:
    return f"{label} ({mark})" if mark else label


def paste_sheet(exchange: Exchange, instruction: Instruction) -> list[Block]:
    """Adds the characters in a stat block. A player corrects theirs by pasting it again."""
    member, play = exchange.member, exchange.load_play()
    read = read_pasted_sheet(exchange, instruction)
    own = {} if member.is_gm else {c.name.casefold(): c for c in exchange.own_characters()}
    names = [sheet["name"] for sheet in read.sheets]
    for request in [] if member.is_gm else requests_for(member):
        if request.character_id is None and request.name in names:
            withdraw_request(member, request.key)
    for sheet in read.sheets:
        if character := own.get(sheet["name"].casefold()):
            edit_sheet(member, character, sheet)
    if new := [sheet for sheet in read.sheets if sheet["name"].casefold() not in own]:
        add_sheets(member, new)
    notes: list[Block] = [Items([Item(note) for note in read.notes])]
    if not member.is_gm:
        notes.append(Paragraph("To correct a sheet, paste it again under the same name."))
    if needs_approval(play, member):
        return [Paragraph(f"{listed(names)}.", "With the GM, for approval:"), *notes]
    play = exchange.load_play()
    saved = [seen for seen in sheets_of(play, member) if seen.status.name in names]
    shown = [block for seen in saved for block in _describe_sheet(seen, play.fight)]
    return [Paragraph(f"{listed(names)}.", "Saved:"), *notes, *shown]


def read_pasted_sheet(exchange: Exchange, instruction: Instruction) -> Imported:
    if exchange.pasted_sheets is None:
        play, member = exchange.load_play(), exchange.member
        side = "" if member.is_gm else party_side(play, member)
        exchange.pasted_sheets = read_sheets(instruction.text, play.rules, side=side)
    if len(exchange.pasted_sheets.sheets) > MOST_SHEETS_A_MESSAGE:
        raise Refused(f"Paste {MOST_SHEETS_A_MESSAGE} sheets at a time, at most.")
    return exchange.pasted_sheets


def gain(exchange: Exchange, instruction: Instruction, sign: int = 1) -> list[Block]:
    """Changes the counter or number of that name if there is one, and otherwise gear."""
    character = exchange.find_character(
        instruction.who, f"{instruction.command.name.capitalize()} as {{}}: 2 arrows"
    )
    count, name, reason = _read_amount(instruction.text)
    play = exchange.load_play().around(character.name)
    fighter = play.fighter_of(character)
    numbers = map(str.casefold, adjustable_numbers(fighter, play.fight))
    is_number = name.casefold() in numbers and not fighter.sheet.find_gear(name)
    change = belongings.adjust_number if is_number else belongings.adjust_gear
    return _told(change(exchange.member, character, name, sign * count, reason))


def give(exchange: Exchange, instruction: Instruction) -> list[Block]:
    character = exchange.find_character(instruction.who, "Give as {}: 2 arrows to NAME")
    count, words, reason = _read_amount(instruction.text)
    item, _, taker = words.rpartition(" to ")
    if not item:
        raise Refused('Say who gets it, as in "Give: 2 arrows to NAME".')
    return _told(belongings.give_gear(exchange.member, character, taker, item, count, reason))


def award(exchange: Exchange, instruction: Instruction) -> list[Block]:
    if not instruction.text[:1].isdecimal():
        raise Refused('Say how much of what, as in "Award: 250 Experience; for the dock".')
    count, name, reason = _read_amount(instruction.text)
    step = {
        "number": name,
        "by": count,
        "reason": reason,
        "fighters": [instruction.who] if instruction.who else [],
    }
    entries = take_agreed_steps(exchange.member, [validate(Award, step)])
    return [block for e in entries for block in _told(report_of(e).view(GM))]


def answer_request(exchange: Exchange, instruction: Instruction, approve: bool) -> list[Block]:
    """Answers the oldest request for the sheet that is named."""
    waiting = {request.name: request for request in reversed(requests_for(exchange.member))}
    request = waiting[named("sheet waiting for approval called", instruction.text, waiting)]
    return decide_request(exchange, request, approve)


def decide_request(exchange: Exchange, request: SheetRequest, approve: bool) -> list[Block]:
    (approve_request if approve else decline_request)(exchange.member, request.key)
    lead = f"{'Approved' if approve else 'Declined'}, for {request.name}:"
    return [Paragraph("", lead), Items([Item(line) for line in request.lines])]


def _read_amount(text: str) -> tuple[int, str, str]:
    """ "2 arrows; at the gate" gives 2, "arrows" and the reason "at the gate"."""
    if not (found := _AMOUNT_OF.fullmatch(" ".join(text[:1000].split()).rstrip("."))):
        raise Refused(f'{quoted(text)} does not say what. Write it like "2 arrows".')
    return int((found[1] or "1").replace(",", "")), found[2], found[3] or ""


def _told(view: ReportView) -> list[Block]:
    return [Items([Item(event.text) for event in view.events])]
