"""Turns what somebody wrote on Discord into the text of a post, which looks the same on the web."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from turnpost.messages.status import time_in_words
from turnpost.text.inline_rolls import INLINE_ROLL

_DISCORDS_OWN = re.compile(
    rf"""
      (?P<kept>\\. | ```.*?``` | `[^`]+` | {INLINE_ROLL.pattern} | https?://[^\s|]+)
    | <(?P<sign>@&|@|\#)!?(?P<id>\d+)>
    | <a?(?P<emoji>:\w+:)\d+>
    | <(?P<command>/[\w -]+):\d+>
    | <t:(?P<seconds>\d{{1,10}})(?::[A-Za-z])?>
    | \|\|(?P<spoiler>.+?)\|\|
    | (?<!\w)__(?P<underlined>[^\n]+?)__(?!\w)
    | (?P<small_print>^-\#[ ])
    """,
    re.M | re.S | re.X,
)
_UNKNOWN = {"@": "someone", "@&": "role", "#": "channel"}
_QUOTE_THE_REST = re.compile(r"^>>> (.*)", re.M | re.S)
_END_OF_A_QUOTE = re.compile(r"^(> .*\n)(?=[^>\n])", re.M)


def as_post_text(message: str, names: Mapping[str, str]) -> str:
    """ "||Hi|| <@12> <:wave:34>" gives "[spoiler]Hi[/spoiler] @Ann :wave:".

    `names` has those of users, roles and channels, by id.
    """

    def translate(found: re.Match[str]) -> str:
        if sign := found["sign"]:
            return sign[0] + as_plain_text(names.get(found["id"], _UNKNOWN[sign]))
        if found["seconds"]:
            return time_in_words(datetime.fromtimestamp(int(found["seconds"]), UTC), None)
        if found["spoiler"]:
            return f"[spoiler]{_DISCORDS_OWN.sub(translate, found['spoiler'])}[/spoiler]"
        if found["underlined"]:
            return f"[u]{_DISCORDS_OWN.sub(translate, found['underlined'])}[/u]"
        return found["kept"] or found["emoji"] or found["command"] or ""

    # On Discord a quotation ends with its line, and ">>>" quotes all that follows.
    text = _QUOTE_THE_REST.sub(lambda rest: re.sub("(?m)^", "> ", rest[1]), message)
    return _DISCORDS_OWN.sub(translate, _END_OF_A_QUOTE.sub("\\1\n", text))


def as_plain_text(words: str) -> str:
    """Keeps a name or a quotation from being read as markup, a roll or a private line."""
    return re.sub(r"[\\`*~\[\]<|]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", words)
