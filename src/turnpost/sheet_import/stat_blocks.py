"""Reads stat blocks: finds the labelled values in a text, and which character each belongs to."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from turnpost.engine.sheet import Imported
from turnpost.errors import TurnpostError
from turnpost.sheet_import.drafts import UNNAMED, import_each
from turnpost.sheet_import.keeping import is_secret
from turnpost.sheet_import.labels import COMMON_LABELS, Label, LabelledValue, Vocabulary
from turnpost.sheet_import.layout import plain_lines, plain_text, tidy_cell
from turnpost.sheet_import.phrases import SheetText, pattern, trim
from turnpost.sheet_import.sums import add_up, mend_number

_Line = list[LabelledValue]
_NOT_A_TITLE = pattern(r":\s?\S|[%;=]|(?<!\w)[+-]\d|\b\d{0,3}d\d|\b\dd\b|[!?]$")
_CHATTER = pattern(r"^(?:here|hi|hello|hey|ok|thanks|my|this|these)\b|\bwrote\b")
_GENERAL_HEADING = pattern(
    r"(?:(?:basic|personal|general|character|vital|physical|combat|other|main|the) ){0,2}"
    r"(?:details|information|info|data|attributes|statistics|stats|profile|record|sheet|basics|"
    r"overview|identity|summary|(?:player )?characters|n?pcs|enemies|opponents|bestiary|vitals):?"
)
_COLON = re.compile(r"(?: ?\([^()\d]{1,30}\)| ?\[-?\d{1,4}\](?=:))?(?:\s?[:=]|\t|\s-\s)\s?")
_HEADING_END = pattern(r"(?:\s?[(\[]-?\d{1,4}(?: ?(?:points|pts|cp))?[)\]])?:?$")
_NUMBER_NEXT = pattern(rf" ?(?:-(?=\d)|of |is )?(?=\+?\d|\(\d{{1,4}}\)|{SheetText.NUMBER})")
_NUMBER_BEFORE = pattern(rf"(?<![\w+.-])(?<!\+ )({SheetText.NUMBER})\s?$")
_CLAUSE_START = pattern(r"(?:^|[,;:.\t/]|\s-|\b(?:and|with|has))\s?$")
_UNKNOWN_LABEL = re.compile(r"\t[^\t:]{1,30}:|[ ,;][^\W\d][\w.]{0,20}:")
_ONE_NUMBER = re.compile(r"\d{1,9} ?[,;\t] ?[^\W\d][\w.]{0,20}:")
_IN_BRACKETS = re.compile(r"([^():]{1,60})\(((?:[^()]|\([^()]{0,100}\)){1,400}+)\)?(.*)")
_NAME_WITHOUT_COLON = re.compile(r"(?i:(?:character )?name|player)(?= [A-Z][a-z][^:\d\t]{0,50}$)")
_AS_WRITTEN = ("prose", "unused", "title")


class StatBlockImporter:
    """An importer for sheets that are labels and values, in a post or in a roster's row.

    `read_sheet` turns one character's fields into a sheet, and `vital` is the key of the number
    that every sheet has. The other arguments help to tell lines apart: `item_details` are keys that
    show the line above to name an item, and the patterns fit a line about an item (`item_line`),
    one that is no character's name (`not_a_title`), and one that only seems to run on to the next
    (`complete_line`).
    """

    def __init__(
        self,
        labels: Iterable[Label],
        read_sheet: Callable[[list[LabelledValue]], Imported],
        *,
        vital: str,
        item_details: Collection[str] = (),
        item_line: str = "",
        not_a_title: str = "",
        complete_line: str = "",
    ) -> None:
        self._read_sheet = read_sheet
        self._vocabulary = Vocabulary(
            [*COMMON_LABELS, *labels], vital, item_details, item_line, not_a_title, complete_line
        )

    def read(self, text: str) -> Imported:
        if own := self.own_layout(plain_text(text)):
            return import_each(own)
        if is_json(text):
            return self.read_json(text)
        vocabulary = self._vocabulary
        lines = list(_find_fields(plain_lines(text, vocabulary), vocabulary))
        blocks = (_mark_title(block, vocabulary) for block in _split_characters(lines, vocabulary))
        readings = [partial(self._read_fields, fields) for fields in blocks if fields]
        if not readings:
            raise TurnpostError("There is nothing to import: the text has no words in it.")
        return import_each(readings)

    def own_layout(self, text: str) -> list[Callable[[], Imported]]:
        """Override this for sheets that labels cannot describe. The text has lost its markup.

        It returns a function that reads each character, or none if the text is in another layout.
        """
        return []

    def read_json(self, text: str) -> Imported:
        """Override this to import the files of a character program."""
        raise TurnpostError(
            "This is JSON, which these rules do not import. If a character program saved it, "
            "choose the rules of that program's game, or paste the sheet as text."
        )

    def read_row(self, cells: Mapping[str, str]) -> Imported:
        fields = [self._cell_field(header, cell) for header, cell in cells.items() if cell]
        return self._read_fields(self._items_before_details(fields))

    def knows(self, header: str) -> bool:
        return self._vocabulary.column_label(header) is not None

    def _read_fields(self, fields: list[LabelledValue]) -> Imported:
        notes: list[str] = []
        imported = self._read_sheet([self._mend_numbers(field, notes.append) for field in fields])
        name = imported.sheets[0].get("name", UNNAMED) if imported.sheets else UNNAMED
        return Imported(imported.sheets, [*(f"{name}: {note}" for note in notes), *imported.notes])

    def _mend_numbers(self, field: LabelledValue, note: Callable[[str], None]) -> LabelledValue:
        label = self._vocabulary.label(field.label)
        takes = label.takes if label else ""
        if takes == "words" or (field.key or field.section) in _AS_WRITTEN:
            return field
        value = mend_number(field.value, note) if takes == "number" else field.value
        return replace(field, value=add_up(value, note) if value == field.value else value)

    def _cell_field(self, header: str, cell: str) -> LabelledValue:
        label = self._vocabulary.column_label(header)
        if label is None:
            return LabelledValue("column", header, tidy_cell(cell))
        value = cell if label.takes == "words" else tidy_cell(cell)
        spelled = header if self._vocabulary.label(header) else label.spellings.split(",")[0]
        field = LabelledValue(label.key, header if label.key in _AS_WRITTEN else spelled, value)
        return (
            LabelledValue("unused", header, value)
            if label.means_something_else(str(field))
            else field
        )

    def _items_before_details(self, fields: list[LabelledValue]) -> list[LabelledValue]:
        """A `Damage` column may stand to the left of its `Weapon`."""
        ordered: list[LabelledValue] = []
        while fields:
            label = self._vocabulary.label(fields[0].label)
            thing = label.of if label and all(label.of != f.key for f in ordered) else None
            at = next((n for n, field in enumerate(fields) if field.key == thing), 0)
            ordered.append(fields.pop(at))
        return ordered


def is_json(text: str) -> bool:
    """Whether a text sets out as JSON does, and not as a wiki's `{{` or a forum's `[b]`."""
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*["}]', text))


# Finding the labels in a line


@dataclass(frozen=True)
class _Mention:
    """A label where it stands in a line."""

    label: Label
    text: str
    start: int
    end: int
    has_colon: bool
    # The number that stands before the label, as in `12 HP`.
    number: str = ""


def _find_fields(lines: Iterable[str], vocabulary: Vocabulary) -> Iterator[_Line]:
    """Each line's fields: `HP 12, Spd: 9` gives one for `hp` and one for `speed`.

    A list runs on until a blank line or another label ends it. Prose keeps its heading for longer,
    since it may have paragraphs.
    """
    section, heading, awaited = "", "", False
    for line in lines:
        if not line and not awaited:
            section = ""
        if _GENERAL_HEADING.fullmatch(line):
            section = heading = ""
            yield [LabelledValue("heading", line, "")]
            continue
        title, line = ("", line) if section else _unwrap_brackets(line, vocabulary)
        if bare := _NAME_WITHOUT_COLON.match(line):
            line = line if vocabulary.label(line) else f"{bare[0]}:{line[bare.end() :]}"
        own, words = SheetText(line).split_label()
        if is_secret(own):  # Nothing in it may reach a part of the sheet that others see.
            section, heading = "prose", own
            yield [LabelledValue("prose", own, words, section)]
            continue
        mentions = _find_mentions(line, section, vocabulary)
        lead = line[: mentions[0].start] if mentions else line
        if own and not is_secret(heading) and not (heading and awaited):
            heading = ""
        texts = filter(trim, (title, lead))
        fields = [LabelledValue("", "", text.strip(), section, heading) for text in texts]
        heading = own if own and not words and not heading else heading
        awaited = awaited and not line
        for mention, end in zip(mentions, [m.start for m in mentions[1:]] + [None], strict=False):
            value, label = line[mention.end : end].strip(), mention.label
            ends_prose = section == "prose" and label.takes == "number" and not mention.start
            if label.takes == "list":
                section, awaited = label.key, not value
            elif label.takes == "nothing" or label.once or ends_prose:
                section = ""
            heading = mention.text if label.key == "prose" else ""
            fields += _mention_fields(mention, value, section)
        yield fields


def _unwrap_brackets(line: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """`Guard (HP 12, SDC 10)` gives `Guard` and `HP 12, SDC 10`, even if it is left open."""
    whole = _IN_BRACKETS.fullmatch(line)
    if whole and not vocabulary.mention.match(line):
        inner = _find_mentions(whole[2], "", vocabulary)
        if any(mention.label.key == vocabulary.vital for mention in inner):
            after = whole[3].lstrip(".,; ")
            return whole[1], whole[2] + (f". {after}" if after else "")
    return "", line


def _mention_fields(mention: _Mention, value: str, section: str) -> list[LabelledValue]:
    """The field that a label makes. `Name: Wren, Motto: run` has a second, with no known label."""
    label = mention.label
    if label.takes == "nothing":
        return [LabelledValue(label.key, mention.text, value)]
    ends_at_a_label = label.takes == "words" or (label.key == "unused" and _ONE_NUMBER.match(value))
    if ends_at_a_label and (next_label := _UNKNOWN_LABEL.search(value)):
        cut = next_label.start()
        return [
            LabelledValue(label.key, mention.text, value[:cut]),
            LabelledValue("", "", value[cut + 1 :]),
        ]
    value = f"{mention.number} {value}".strip()
    if label.means_something_else(f"{mention.text}: {value}"):
        return [LabelledValue("unused", mention.text, value, section)]
    return [LabelledValue(label.key, mention.text, value, section)]


def _find_mentions(line: str, section: str, vocabulary: Vocabulary) -> list[_Mention]:
    """The labels in a line that are meant as labels, and not as words of some value."""
    candidates = list(_possible_mentions(line, vocabulary))
    numbers = [m.label.key for m in candidates if m.label.takes == "number"]
    opens_a_sheet = vocabulary.vital in numbers and (len(numbers) > 1 or not section)
    in_list = bool(section or vocabulary.item_line.search(line))
    kept: list[_Mention] = []
    for mention in candidates:
        before = line[max(0, mention.start - 8) : mention.start]
        if mention.start == 0:
            keep = True
        elif kept:
            keep = _ends_previous_value(mention, kept[-1], before, vocabulary)
        elif opens_a_sheet and mention.label.takes == "number":
            keep = len(numbers) > 1 or bool(_CLAUSE_START.search(before)) or not mention.has_colon
        else:
            apart = bool(_CLAUSE_START.search(before))
            keep = not in_list and apart and mention.has_colon and mention.label.takes != "detail"
        if keep:
            kept.append(mention)
    return kept


def _ends_previous_value(
    mention: _Mention, previous: _Mention, before: str, vocabulary: Vocabulary
) -> bool:
    """Whether a label in mid-line ends the value of the one before it."""
    label = mention.label
    if mention.start < previous.end or label.takes == "detail":
        return False
    if previous.label.takes in ("list", "detail"):
        if label.takes != "number":
            return mention.has_colon and bool(re.search(r"[\d%).,;]\s$|\t$", before))
        stands_apart = bool(re.search(r"[;.]\s$|\t$", before))
        return stands_apart and (label.key == vocabulary.vital or label.key == previous.label.key)
    if previous.label.takes == "words":
        return mention.has_colon or mention.start > previous.end
    # `Shell SDC: 40` is not the SDC.
    qualified = re.search(r"[^\W\d] $", before) and not _CLAUSE_START.search(before)
    after_a_blank = re.search(r"(?i)\b(?:n/a|none|no) $", before)
    opens_a_list = label.takes == "list" and mention.text.istitle() and before[-4:].islower()
    apart = mention.start <= previous.end + 1 or bool(after_a_blank) or opens_a_list
    return label.once or apart or not qualified


def _possible_mentions(line: str, vocabulary: Vocabulary) -> Iterator[_Mention]:
    """Every word in a line that spells a label and has a value to go with it."""
    last: _Mention | None = None
    for found in vocabulary.mention.finditer(SheetText(line).outside_brackets):
        label = vocabulary.label(found[0])
        if label and (mention := _as_mention(line, found, label, last, vocabulary)):
            last = mention
            yield mention


def _as_mention(
    line: str, found: re.Match[str], label: Label, last: _Mention | None, vocabulary: Vocabulary
) -> _Mention | None:
    """A word is a label only where a colon, a number or the line's end goes with it."""
    start, end = found.span()
    colon = _COLON.match(line, end)
    number_next = _NUMBER_NEXT.match(line, end)
    if label.takes == "number" and not (colon and colon[0].strip()):
        number = _number_before(line, start, last, contested=bool(number_next or colon))
        if number:
            return _Mention(label, found[0], start - len(number), end, False, number.strip())
    if colon and (colon[0].strip() in (":", "=") or start == 0 or line[start - 1] == "\t"):
        text = line[start : colon.end()].rstrip(" \t:=-")
        return _Mention(vocabulary.label(text) or label, text, start, colon.end(), True)
    if colon and label.takes == "number":
        number_next = _NUMBER_NEXT.match(line, colon.end())
    if number_next and label.takes in ("number", "detail"):
        return _Mention(label, found[0], start, number_next.end(), bool(colon))
    is_heading = label.takes in ("list", "nothing") and _HEADING_END.match(line, end)
    if start == 0 and is_heading:
        return _Mention(label, found[0], start, len(line), False)
    return None


def _number_before(line: str, start: int, last: _Mention | None, *, contested: bool) -> str:
    """The number that stands before its label, as in `12 HP`.

    In `SDC 12 HP 20` the 12 is not the HP, and in `12 HP 20 SDC` it is.
    """
    number = _NUMBER_BEFORE.search(line, max(0, start - 14), start)
    if not number:
        return ""
    before = line[max(0, number.start() - 8) : number.start()]
    after_last = last is not None and number.start() <= last.end + 1
    if last and after_last and last.label.takes == "number":
        return number[0] if last.number else ""
    if contested and not re.search(r"^$|[,;] ?$", before):
        label_next = re.match(r"\S{1,12} \d{1,4} [^\W\d]\S{0,12}(?:$|[,;])", line[start:][:40])
        return number[0] if label_next and _CLAUSE_START.search(before) else ""
    return number[0] if _CLAUSE_START.search(before) else ""


# Telling characters apart


def _split_characters(lines: list[_Line], vocabulary: Vocabulary) -> Iterator[list[_Line]]:
    """The lines of each character. The next one starts by repeating a label that comes `once`."""
    start = last_said = 0
    said: dict[str, str] = {}
    for at, line in enumerate(lines):
        says = _once_only_values(line, vocabulary)
        if "name" in says and _names_an_item(lines, at, vocabulary):
            lines[at] = [replace(line[0], key=lines[at - 1][-1].section), *line[1:]]
            continue
        repeats = says.keys() & said.keys()
        if repeats or ("name" in says and vocabulary.vital in said and not lines[at - 1]):
            surely_new = "name" not in said or any(says[key] != said[key] for key in repeats)
            cut = _start_of_next(lines, last_said + 1, at, surely_new, vocabulary)
            if cut is not None:
                yield lines[start:cut]
                start, said = cut, {}
        if says:
            said, last_said = says | said, at
    yield lines[start:]


def _once_only_values(line: _Line, vocabulary: Vocabulary) -> dict[str, str]:
    values = {}
    for field in line:
        label = vocabulary.label(field.label)
        if label and label.once and field.key == label.key and not field.is_blank:
            is_full = re.search("(?i)max|full|total", field.label)  # `Max HP` may be beside `HP`.
            values[f"full {field.key}" if is_full else field.key] = trim(field.value)
    return values


def _names_an_item(lines: list[_Line], at: int, vocabulary: Vocabulary) -> bool:
    """`Name: Uzi` inside a list, with `Damage: 2d6` under it."""
    above = lines[at - 1] if at else []
    return bool(above and above[-1].section and _has_details(lines, at, vocabulary))


def _has_details(lines: list[_Line], at: int, vocabulary: Vocabulary) -> bool:
    below = lines[at + 1] if at + 1 < len(lines) else []
    return bool(below) and below[0].key in vocabulary.item_details


def _start_of_next(
    lines: list[_Line], earliest: int, at: int, surely_new: bool, vocabulary: Vocabulary
) -> int | None:
    """Where the character begins whose first repeated value is on line `at`."""
    between = range(at, earliest - 1, -1)
    after_breaks = [n for n in between if lines[n] and not lines[n - 1]]
    if any(field.key == "name" for field in lines[at]):
        top = after_breaks[0] if after_breaks else at
        above = (field for line in lines[top:at] for field in line)
        return top if all(f.key in ("", "player", "side") and not f.section for f in above) else at
    if _is_title(lines[at], vocabulary):
        return at if surely_new else None  # Or it is a summary, as in `At a glance: HP 15`.
    titles = [
        n
        for n in after_breaks
        if _is_title(lines[n], vocabulary) and not _has_details(lines, n, vocabulary)
    ]
    if titles:
        return titles[0]
    for n in between[1:]:
        if _is_title(lines[n], vocabulary):
            return n
        if not lines[n] or lines[n][0].section:
            break
    if not surely_new:
        return None
    return after_breaks[0] if after_breaks else at


def _is_title(line: _Line, vocabulary: Vocabulary) -> bool:
    """Whether a line could be a name: `Dock Thug` could, and `Here is my sheet!` could not."""
    if not line or line[0].key:
        return False
    text = line[0].value
    words = SheetText(text).outside_brackets.replace("\0", "").split()
    sentence = text.endswith(".") and (len(words) > 3 or (len(words) > 1 and words[-1].islower()))
    signs = (_NOT_A_TITLE, _CHATTER, vocabulary.not_a_title)
    return len(words) <= 7 and not (sentence or any(sign.search(text) for sign in signs))


def _mark_title(lines: list[_Line], vocabulary: Vocabulary) -> list[LabelledValue]:
    """One character's fields. With no `Name:`, the line that heads them gets the key `title`.

    That is the first likely line of the last paragraph before the labels begin.
    """
    if not any(field.key == "name" for line in lines for field in line):
        title, fresh = None, True
        for line in lines:
            if _is_title(line, vocabulary) and (fresh or len(line) > 1):
                title, fresh = line, False
            fresh = fresh or not line
            if any(field.key and re.search(r"\d", field.value) for field in line):
                break
            if title and any(field.key for field in line):
                break
        if title:
            title[0] = LabelledValue("title", "", title[0].value)
    return [field for line in lines for field in line]
