"""Finds a font for a name in a PNG.

Pillow's own font has only English letters. For others, the server's fonts are tried, then the name
without its accents, and last a stand-in, so that no name comes out as a row of empty boxes.
"""

import unicodedata
from functools import lru_cache

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

SYSTEM_FONTS = (
    *("NotoSans-Regular.ttf", "DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf"),
    *("NotoSansCJK-Regular.ttc", "msyh.ttc"),
)
"""Pillow looks for these where Linux, macOS and Windows keep their fonts."""

_OWN = ""
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐðÐı–—", "oOlLdDdDi--", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"}
)


def spell(text: str, stand_in: str, size: float) -> tuple[str, FreeTypeFont]:
    """The text as nearly as it can be written, and the font to write it in."""
    text = text.replace("×", "x")
    for name in (_OWN, *SYSTEM_FONTS):
        if all(_has_letter(name, letter) for letter in text):
            return text, _font(name, size)
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    plain = "".join(letter for letter in letters if _has_letter(_OWN, letter)).strip()
    is_readable = 2 * sum(map(str.isalpha, plain)) > sum(map(str.isalpha, text))
    return plain if is_readable else stand_in, _font(_OWN, size)


@lru_cache(maxsize=64)
def _font(name: str, size: float) -> FreeTypeFont:
    font = ImageFont.truetype(name, size) if name else ImageFont.load_default(size)
    assert isinstance(font, FreeTypeFont)
    return font


@lru_cache(maxsize=16)
def _is_installed(name: str) -> bool:
    try:
        _font(name, 16)
    except OSError:
        return False
    return True


@lru_cache(maxsize=4096)
def _has_letter(name: str, letter: str) -> bool:
    """A font draws a letter that it lacks as it draws U+FFFF, which is no letter."""
    if not _is_installed(name):
        return False
    drawn, missing = (_font(name, 16).getmask(one) for one in (letter, "\uffff"))
    return letter == " " or (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))
