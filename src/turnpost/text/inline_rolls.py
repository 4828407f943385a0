"""The rolls that people ask for in their text, as in "I vault the rail [[Climb: 1d20+3]]"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# One more level of brackets is allowed inside, for labels as in [[1d8[fire]]].
INLINE_ROLL = re.compile(r"\[\[((?:[^\[\]\n]|\[[^\[\]\n]{0,100}\]){1,600}+)\]\]")
_LABELLED = re.compile(r"([^\[\]]*):(.*)")
_MODIFIER = re.compile(r" ?(?:\bat )?\(?([+−–-]) ?([0-9]{1,3})%?\)?$")


class AskedRoll(NamedTuple):
    """What stands between double brackets: an expression, after any label and a colon."""

    source: str

    @property
    def label(self) -> str:
        found = _LABELLED.fullmatch(self.source)
        return found[1].strip() if found else ""

    @property
    def expression(self) -> str:
        found = _LABELLED.fullmatch(self.source)
        return (found[2] if found else self.source).strip()

    def skill_among(self, skills: Iterable[str]) -> tuple[str, int] | None:
        """Reads "hacking -2" as ("Hacking", -2), if that is one of the skills."""
        known = {skill.casefold(): skill for skill in skills}
        for text in (" ".join(self.source.split()), " ".join(self.expression.split())):
            for name, modifier in ((text, 0), split_modifier(text)):
                if name.casefold() in known:
                    return known[name.casefold()], modifier
        return None


def split_modifier(text: str) -> tuple[str, int]:
    """Splits "Hacking -2" or "Hacking at (-2)" into ("Hacking", -2)."""
    if found := _MODIFIER.search(text):
        return text[: found.start()], int(found[2]) * (1 if found[1] == "+" else -1)
    return text, 0


def split_at_rolls(text: str) -> tuple[list[str], list[AskedRoll]]:
    """Splits "I jump [[d20]] down" into ["I jump ", " down"] and the one roll between them."""
    parts = INLINE_ROLL.split(text)
    return parts[::2], [AskedRoll(source) for source in parts[1::2]]
