"""Splits a message's text into instructions, by the commands that start its lines."""

import re
from collections.abc import Collection, Iterator, Sequence

from rapidfuzz.distance import OSA

from turnpost.errors import TurnpostError, quoted
from turnpost.messages.exchange import Instruction, Syntax, TextCommand
from turnpost.table import limits
from turnpost.text.inline_rolls import INLINE_ROLL

MOST_ORDERS = 25
MOST_OTHER_COMMANDS = 10

_LONGEST_LABEL = 200
_TAKE_ORDERS = ("unlabelled", "order", "standing")
_ABOUT_ORDERS = (*_TAKE_ORDERS, "pass", "description")

_Commands = dict[str, TextCommand]


def read_instructions(
    text: str, commands: Sequence[TextCommand], names: Collection[str]
) -> list[Instruction]:
    """The instructions in a message, in the order of `commands`.

    "OOG: brb", "lock" and "Wren: dodge", on three lines, give an order for Wren with the text
    "dodge", then table talk, then a lock. `names` are the characters whose name can start an order.
    """
    by_name = {command.name: command for command in commands}
    # "Help!" asks for help only as a whole message. Within a post it is a cry.
    if text.lower().rstrip("!?") in ("help", "status"):
        text = text.rstrip("!?")
    lines, formats = text.split("\n"), []
    for command in commands:
        if command.syntax is Syntax.OWN_FORMAT and any(map(command.pattern.match, lines)):
            lines = [line for line in lines if not command.pattern.match(line)]
            formats.append(Instruction(command))
    found = [each for one in _split(lines, by_name, names) for each in _tidy(one, by_name)]
    _check_size(found := _without_repeats(found))
    _place_unlabelled(found, formats, by_name)
    return sorted(found + formats, key=lambda instruction: commands.index(instruction.command))


def _without_repeats(found: list[Instruction]) -> list[Instruction]:
    """A bare word such as "status" is carried out once. A second "pass" is a second order."""
    kept: dict[object, Instruction] = {}
    for place, each in enumerate(found):
        is_word = each.command.syntax is Syntax.WORD and each.command.name != "pass"
        kept.setdefault(each.command if is_word else place, each)
    return list(kept.values())


def _check_size(found: list[Instruction]) -> None:
    """A message is one transaction, so these bound how long everyone else waits for it."""
    about_orders = sum(each.command.name in _ABOUT_ORDERS for each in found)
    if about_orders > MOST_ORDERS or len(found) - about_orders > MOST_OTHER_COMMANDS:
        raise TurnpostError(
            f"One message can have {MOST_ORDERS} orders and descriptions, and ask for "
            f"{MOST_OTHER_COMMANDS} other things at most. Send the rest in another."
        )
    posted = (each.text for each in found if each.command.name not in _ABOUT_ORDERS)
    if sum(len(INLINE_ROLL.findall(text)) for text in posted) > limits.ROLLS_A_POST:
        raise TurnpostError(f"One message can have {limits.ROLLS_A_POST} rolls in its posts.")


def _split(lines: list[str], commands: _Commands, names: Collection[str]) -> list[Instruction]:
    """The first instruction gathers all the text that has no label."""
    characters = {name.casefold(): name for name in names}
    current = unlabelled = Instruction(commands["unlabelled"])
    found = [unlabelled]
    for line in lines:
        new = _read_line(line, commands, characters)
        if new and not (new.command.name == "pass" and current.command.name in _TAKE_ORDERS):
            found.append(new)
            current = new if new.command.syntax is Syntax.TEXT else unlabelled
            continue
        # A lone "help" or "back" ends a whisper, and the rest of it must not go anywhere else.
        if line.strip() and current is unlabelled and _count(found, "whisper"):
            raise TurnpostError(
                f"It is not clear whether {quoted(line.strip())} is part of your whisper. "
                "Put the whisper last."
            )
        current.text += f"\n{line}"
    return found


def _read_line(line: str, commands: _Commands, characters: dict[str, str]) -> Instruction | None:
    """The instruction that a line starts: "**IG as Wren:** Hello" gives "ig", "Wren", "Hello"."""
    label, colon, rest = line.partition(":")
    label = " ".join(label[:_LONGEST_LABEL].strip(" \t*_").split())
    if not colon:
        return _read_bare_line(label, commands)
    rest = rest.removeprefix("*" * (len(line) - len(line.lstrip("*")))).strip()
    for command in commands.values():
        if command.syntax in (Syntax.LINE, Syntax.TEXT) and (m := command.pattern.fullmatch(label)):
            return Instruction(command, m["who"] or "", rest)
    if label.casefold() in characters:
        return Instruction(commands["order"], characters[label.casefold()], rest)
    _refuse_misspelt_whisper(label, line)
    return None


def _read_bare_line(words: str, commands: _Commands) -> Instruction | None:
    """A line with no colon: "Lock it, please" gives "lock", and "extend 24" gives "extend"."""
    first, _, rest = words.partition(" ")
    command = commands.get(first.lower())
    if command and re.match(command.needs_no_colon_before, rest, re.I):
        return Instruction(command, text=rest)
    if words.lower().startswith("whisper to "):
        _refuse_misspelt_whisper(words, words)
    for command in commands.values():
        if command.syntax is Syntax.WORD and command.pattern.fullmatch(words):
            return Instruction(command, text=command.name)
    return None


def _refuse_misspelt_whisper(label: str, line: str) -> None:
    """It would otherwise be taken for part of an open post."""
    first = label.lower().lstrip("([").partition(" ")[0]
    if first in ("whispering", "whispered") or OSA.distance(first, "whisper") <= 1:
        raise TurnpostError(
            f'{quoted(line.strip())} looks like a whisper. Start one with "Whisper to NAME:", '
            'or with "Whisper:" for the GM alone.'
        )


def _tidy(instruction: Instruction, commands: _Commands) -> Iterator[Instruction]:
    """Drops empty unlabelled text, and splits "dodge; lock" into an order and a lock."""
    name, text = instruction.command.name, instruction.text.strip()
    # "I slam the door, and lock it." locks no order.
    ending = rf"[;,.] ?(?:and |then )?(?!lock it\.?$)(?:{commands['lock'].spelling})\.?$"
    is_one_order = name in ("unlabelled", "order") and "\n" not in text
    if is_one_order and (lock := re.search(ending, text, re.I)):
        yield Instruction(instruction.command, instruction.who, text[: lock.start()])
        yield Instruction(commands["lock"])
    elif text or name != "unlabelled":
        yield Instruction(instruction.command, instruction.who, text)


def _place_unlabelled(
    found: list[Instruction], formats: list[Instruction], commands: _Commands
) -> None:
    """Unlabelled text is chat beside a dice request, and a description beside a labelled order."""
    if not (_count(found, "unlabelled") and found[0].text):
        return
    if formats:
        formats[0].text = found.pop(0).text
    elif orders := _count(found, "order"):
        if orders > 1 or _count(found, "description"):
            raise TurnpostError(
                'Part of this message has no label. Leave it out, or start it with "OOG:" or "IG:".'
            )
        found[0].command, found[0].label_is_guessed = commands["description"], True


def _count(instructions: list[Instruction], name: str) -> int:
    return sum(instruction.command.name == name for instruction in instructions)
