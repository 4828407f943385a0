"""Reads forum posts: strips their markup, drops quotations, and finds their IC and OOC sections.

Only real BBCode, Markdown, wiki and HTML tags are stripped. `[16]`, `[Strike: 17]`,
`2d6*10 or 1d4*10` and `1d8[fire]` are words of the game. Every pattern here has bounded repeats,
so reading time is linear.
"""

import html
import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

# Stripping markup

_BBCODE_BREAKS = "br|hr|li|list|ol|ul|table|tr|center|left|right|justify|h[1-6]|heading"
_BBCODE_CELLS = "td|th"
_BBCODE_STYLES = (
    "b|i|u|s|strike|color|colour|size|font|url|email|quote|code|icode|spoiler|ispoiler|sblock|"
    "indent|align|highlight|sub|sup|tt|pre|noparse|plain|ooc|fieldset|user|mention|glow|shadow"
)
_HTML_BREAKS = "br|hr|p|div|li|ul|ol|dl|dt|table|tr|h[1-6]|blockquote|pre|center|summary|title"
_HTML_CELLS = "td|th|dd"
_HTML_STYLES = (
    "a|b|i|u|s|em|strong|span|font|code|tt|small|big|sub|sup|del|ins|strike|mark|img|nowiki|"
    "details|html|head|meta|link|body|thead|tbody|tfoot|caption|section|article|!doctype"
)


def _bbcode_tag(names: str) -> re.Pattern[str]:
    # An option is `=value` or ` key=value`, so that `[Strike 17]` and `[left arm]` are no tags.
    option = r"(?:=[^\[\]\n]{0,300}| [a-z]{1,20}=[^\[\]\n]{0,300}|:[0-9a-z]{8})?"
    return re.compile(rf"\[/?({names}){option}\]", re.IGNORECASE)


def _html_tag(names: str) -> re.Pattern[str]:
    attributes = r"(?: html[^<>]{0,200}|\s[a-z-]{1,30}=[^<>]{0,500})?"
    return re.compile(rf"</?(?:{names}){attributes} ?/?>", re.IGNORECASE)


def _emphasis(mark: str) -> re.Pattern[str]:
    """Matches `*word*`. A mark that touches a letter or digit outside is not emphasis."""
    char = re.escape(mark)
    words = rf"[^\s{char}](?:[^\n{char}]{{0,300}}[^\s{char}])?"
    return re.compile(rf"(?<![\w){char}])({char}{{1,3}})({words})\1(?![\w({char}])")


_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad\u200e\u200f", "")
)
_BBCODE_STYLE = _bbcode_tag(_BBCODE_STYLES)
_BBCODE_BREAK = _bbcode_tag(_BBCODE_BREAKS)
_TAGS_EVEN_IF_UNCLOSED = {"br", "hr", "b", "i", "u", "color", "size", "font", "list"}
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
# `[[1d20+3]]`, `[[@bow]]` and `[[Climb: d20]]` are rolls, not links.
_A_ROLL = r"\d|(?:[^\[\]|:\n]{0,100}:)?[ (]{0,5}(?:\d{0,4}[dD][\d%]|\d{1,4}[dD]|\d{0,4}[-+*x]?@)"
_REWRITES = [
    (re.compile(r"\[img(?:[= ][^\[\]\n]{0,300})?\][^\[\]\s]{0,500}\[/img\]", re.IGNORECASE), ""),
    (re.compile(r"\[/?\*\]"), "\n"),
    (_bbcode_tag(_BBCODE_CELLS), "\t"),
    (_html_tag(_HTML_STYLES), ""),
    (_html_tag(_HTML_BREAKS), "\n"),
    (_html_tag(_HTML_CELLS), "\t"),
    (re.compile(r"\[\[(?:File|Image|Category):[^\[\]\n]{0,300}\]\]", re.IGNORECASE), ""),
    (re.compile(rf"\[\[(?!{_A_ROLL})(?:[^\[\]|\n]{{1,200}}\|)?([^\[\]|\n]{{1,200}})\]\]"), r"\1"),
    (re.compile(r"\[https?://[^\s\[\]]{1,500} ([^\[\]\n]{1,200})\]"), r"\1"),
    (re.compile(r"!?\[([^\[\]\n]{0,200})\]\((?:https?://|/|#)[^\s()]{0,500}\)"), r"\1"),
    (re.compile(r"'{2,5}(?=[^\s'])((?:[^'\n]|'(?!')){1,300}?)'{2,5}"), r"\1"),
    (re.compile(r"^ {0,3}={1,6} ?([^=\n]{1,200}?) ?={1,6} {0,3}$", re.MULTILINE), r"\1"),
    (re.compile(r"^ {0,3}#{1,6} (?=\S)", re.MULTILINE), ""),
    (re.compile(r"^ {0,3}```\w{0,20}$", re.MULTILINE), ""),
    (re.compile(r"(?<!\*)\*\*(?=[^\s*])((?:[^*\n]|\*(?!\*)){1,300})\*\*"), r"\1"),
    *((_emphasis(mark), r"\2") for mark in "*_`"),
    (re.compile(r"\\([*_\[\]()#+.-])"), r"\1"),
]
_STRUCK = re.compile(
    r"(?<!~)~~[^~\s][^~\n]{0,300}(?<! )~~(?!~)"
    r"|\[(s|strike)\][^\n]{0,300}?\[/\1\]|<(s|del|strike)>[^\n]{0,300}?</\2>",
    re.IGNORECASE,
)


def strip_markup(text: str) -> str:
    """Gives "attack Sarge" for "[b]attack[/b] **Sarge**", with straight quotes and plain spaces.

    Block tags become line breaks and table cells become tabs. Struck-out words go, since their
    writer took them back.
    """
    text = _STRUCK.sub("", text.replace("\r\n", "\n").translate(_TYPOGRAPHY))
    text = _without_bbcode(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).translate(_TYPOGRAPHY)


def _without_bbcode(text: str) -> str:
    """`[strike]` or `[left]` alone labels a roll; it is a tag only where it is also closed."""
    closed = {name.lower() for name in re.findall(r"\[/([a-zA-Z1-6]{1,10})[\]:]", text)}
    tags = closed | _TAGS_EVEN_IF_UNCLOSED
    text = _BBCODE_STYLE.sub(lambda tag: "" if tag[1].lower() in tags else tag[0], text)
    return _BBCODE_BREAK.sub(lambda tag: "\n" if tag[1].lower() in tags else tag[0], text)


# Dropping quotations and struck-out words

QUOTATION = ">"
"""The line that is left in place of a quotation."""

_QUOTE_OR_STRIKE_TAG = re.compile(
    r"[\[<](?P<closes>/?)(?P<name>quote|blockquote|s|strike|del)"
    r"(?:[= ](?![^\]]{0,20}\d\])[^\[\]<>\n]{0,300}|:[0-9a-z]{8}(?:=[^\]\n]{0,300})?)?[\]>]",
    re.IGNORECASE,
)
_ATTRIBUTED_QUOTE = re.compile(r"\[quote[= ][^\]\n]{0,300}\]", re.IGNORECASE)
_QUOTED_LINE = re.compile(r"^[ \t]{0,8}(?:>|&gt;).*", re.MULTILINE)
_TILDES = re.compile(r"~~[^~]+~~")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# While markup is stripped, the punctuation in a name is swapped for private-use characters.
_PRIVATE_USE = 0xF0000
_PROTECT = {code: _PRIVATE_USE + code for code in range(33, 127) if not chr(code).isalnum()}
_UNPROTECT = {aside: code for code, aside in _PROTECT.items()}


def own_words(text: str, names: Iterable[str] = (), *, mark_quotations: bool = False) -> str:
    """The writer's own text: "[quote]flee[/quote]~~run~~[b]dodge[/b]" leaves only "dodge".

    Any of `names` that looks like markup is left as it is. With `mark_quotations`, a QUOTATION line
    stays where each quotation was.
    """
    text = _TERMINAL_COLOUR.sub("", text.replace("\r\n", "\n"))
    for name in sorted(names, key=len, reverse=True):
        if not name.replace(" ", "").isalnum() and (name[0] == ">" or strip_markup(name) != name):
            spelt = re.compile(re.escape(name), re.IGNORECASE)
            text = spelt.sub(lambda found: found[0].translate(_PROTECT), text)
    text = _without_blocks(_ATTRIBUTED_QUOTE.sub("[quote]", text))
    text = strip_markup(_QUOTED_LINE.sub(QUOTATION, _TILDES.sub("", text)))
    return (text if mark_quotations else _QUOTED_LINE.sub("", text)).translate(_UNPROTECT)


def _without_blocks(text: str) -> str:
    """Drops quoted and struck-out blocks, which may nest. An unclosed one runs to the end."""
    strikes_out = "[/strike]" in text.lower() or "</strike>" in text.lower()
    kept, depth, at = [], 0, 0
    for tag in _QUOTE_OR_STRIKE_TAG.finditer(text):
        name = tag["name"].lower()
        if name == "strike" and not strikes_out:
            continue
        if depth == 0:
            kept += [text[at : tag.start()], f"\n{QUOTATION}\n" if name.endswith("quote") else ""]
        depth, at = max(0, depth + (-1 if tag["closes"] else 1)), tag.end()
    return "".join(kept) + ("" if depth else text[at:])


# In-character (IC) and out-of-character (OOC) sections

SectionKind = Literal["ic", "ooc", ""]

_OOC, _IC, _END = "⟦ooc⟧", "⟦ic⟧", "⟦end⟧"
_BRACKETED_ASIDES = (
    r"\(\( ?(?![\d ])((?:[^()]|\([^()]{0,200}\)){1,1000}+)\)\)",
    r"\(oo[cg]\b:?((?:[^()]|\([^()]{0,200}\)){1,1000}+)\)",
    r"\[oo[cg]:((?:[^\[\]]|\[[^\[\]]{0,200}\]){1,1000}+)\]",
)
_SPOILER_TAGS = "spoiler|ispoiler|sblock|ooc|details"
_SECTION_TAGS = [
    (re.compile(r"<summary>[^<]{0,200}</summary>", re.IGNORECASE), ""),
    (
        re.compile(rf"[\[<](?:{_SPOILER_TAGS})(?:=[^\]>\n]{{0,100}})?[\]>]", re.IGNORECASE),
        f"\n{_OOC}\n",
    ),
    (re.compile(r"\[ic\]", re.IGNORECASE), f"\n{_IC}\n"),
    (re.compile(rf"[\[<]/(?:{_SPOILER_TAGS}|ic)[\]>]", re.IGNORECASE), f"\n{_END}\n"),
    *(
        (re.compile(pattern, re.IGNORECASE), rf"\n{_OOC}\n\1\n{_END}\n")
        for pattern in (r"\|\|([^|]{1,1000})\|\|", *_BRACKETED_ASIDES)
    ),
]
_IN_CHARACTER = "ic|ig|in[ -]character|in[ -]game|description|story"
_SECTION_LABEL = re.compile(
    rf"(?:(?P<ic>{_IN_CHARACTER})|oo[cg]|out[ -]of[ -](?:character|game)|(?:my )?orders?|"
    r"(?:my )?actions|mechanics|spoiler(?::? (?:ooc|show|rolls?|actions|orders))?)"
    r"(?: ?:|$| [-–—] )(?: ?show$)?",
    re.IGNORECASE,
)
_LABEL_MID_LINE = re.compile(r"(?<=[.!?\"] )(?=(?:OO[CG]|IC|Orders|Actions):)")
_BOLD = r"(?:\*\*|\[/?b\])?"
_ASIDE_LABEL = rf"{_BOLD}(?:oo[cg]|out[ -]of[ -]character){_BOLD} ?:{_BOLD}"
_ASIDE = re.compile(
    "|".join(
        (
            *_BRACKETED_ASIDES,
            r"\[ooc\]((?:(?!\[/?ooc\])[\s\S]){0,5000}+)\[/ooc\]",
            # To the end of its paragraph, or to the next line with a label.
            rf"(?:^|(?<=[.!?\"\]] )){_ASIDE_LABEL}"
            r"((?:.|\n(?!\w{1,20}:|[ \r]{0,20}$)){0,5000}+)",
        )
    ),
    re.IGNORECASE | re.MULTILINE,
)
_STORY_LABEL = re.compile(r"^(?:ic|ig|in[ -]character) ?: *", re.IGNORECASE | re.MULTILINE)


class PostSection(NamedTuple):
    """A stretch of a post. Its kind is empty if its writer did not mark it."""

    kind: SectionKind
    text: str


def mark_sections(text: str) -> str:
    """Turns `[spoiler]`, `((...))` and the like into marker lines that `strip_markup` keeps."""
    for pattern, marker in _SECTION_TAGS:
        text = pattern.sub(marker, text)
    return text


def split_asides(text: str, is_talk: Callable[[str], bool]) -> tuple[str, list[str]]:
    """Splits "IC: I duck. ((brb))" into "I duck." and ["brb"], with its markup kept.

    Only the out-of-character asides that `is_talk` accepts are taken out.
    """
    asides = []

    def take(found: re.Match[str]) -> str:
        aside = "".join(filter(None, found.groups())).strip()
        if not is_talk(aside):
            return found[0]
        asides.append(aside)
        return ""

    return _STORY_LABEL.sub("", _ASIDE.sub(take, text)).strip(), asides


def strip_section_markers(text: str) -> str:
    return re.sub(f"{_OOC}|{_IC}|{_END}", "", text)


def is_section_label(line: str) -> bool:
    """Whether the line begins with a label such as "OOC:" or "Orders:"."""
    return bool(_SECTION_LABEL.match(line))


def split_sections(text: str) -> list[PostSection]:
    """Splits "I duck. OOC: dodge" into an unmarked "I duck." and an OOC section "dodge".

    `text` has been through `mark_sections`. A label holds until the next one, or its tag's end.
    """
    found: list[tuple[SectionKind, list[str]]] = [("", [])]
    markers: dict[str, SectionKind] = {_OOC: "ooc", _IC: "ic", _END: ""}
    for line in _LABEL_MID_LINE.sub("\n", text).split("\n"):
        line = line.strip()
        if line in markers:
            found.append((markers[line], []))
        elif label := _SECTION_LABEL.match(line):
            found.append(("ic" if label["ic"] else "ooc", [line[label.end() :].strip()]))
        else:
            found[-1][1].append(line)
    return [PostSection(kind, "\n".join(lines).strip()) for kind, lines in found if any(lines)]
