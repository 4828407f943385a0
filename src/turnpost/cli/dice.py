"""`turnpost roll` and `turnpost odds`: one roll, and the exact odds of each total."""

import json
import math
from collections.abc import Iterator, Mapping
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

import typer

from turnpost import dice
from turnpost.cli.terminal import styled
from turnpost.dice.counting import as_fractions, percent
from turnpost.errors import TurnpostError, counted, quoted

# So that -1d4 is taken for dice, not for an option.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}

DiceArgument = Annotated[
    list[str],
    typer.Argument(metavar="EXPR", help="Dice such as 2d6+4, 1d4x10 or 4d6kh3, or - to read them."),
]


def read_expression(words: list[str]) -> str:
    """The dice that the arguments spell: ["2d6", "+", "4"] gives "2d6 + 4"."""
    if words == ["-"]:
        # Imported late, so that an ordinary roll starts quickly.
        from turnpost.cli.inputs import read_input
        from turnpost.text.decoding import decode

        return decode(read_input("-", limit=4096)).strip()
    for word in words:
        if word.startswith("--") and word[2:4].isalpha():
            raise TurnpostError(f"There is no option {quoted(word)}. --help lists the options.")
    return " ".join(words)


def roll(
    words: DiceArgument,
    seed: Annotated[
        str | None, typer.Option(help="Any text. The same seed gives the same dice.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the roll as JSON.")] = False,
) -> None:
    """Roll dice."""
    text = read_expression(words)
    result = dice.roll(text, seed=seed)
    if as_json:
        print(json.dumps(result.as_dict()))
        return
    working, total = result.working, str(result.total)
    steps = "" if working.replace("−", "-") == total else f"{working} = "
    asked = dice.parse(text).full_text
    print(f"{asked}: {steps}{styled(total, 'green', bold=True)}{result.verdict()}")


MAX_ROWS = 120
BAR_WIDTH = 36
MAX_EXACT = 10**12  # A longer denominator would crowd out the histogram.


def odds(
    words: DiceArgument,
    every: Annotated[
        bool, typer.Option("--all", help="Give every total a row, however many there are.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print exact fractions as JSON.")] = False,
) -> None:
    """Show the exact odds of each total."""
    expression = dice.parse(read_expression(words))
    ways, against = expression.ways(), expression.against
    enough = sum(count for total, count in ways.items() if against is None or total >= against)
    success = Fraction(enough, sum(ways.values()))
    if as_json:
        chances = {total: str(chance) for total, chance in as_fractions(ways).items()}
        compared = {} if against is None else {"against": against, "success": str(success)}
        print(json.dumps({"expression": expression.text, "odds": chances, **compared}))
        return
    print(styled(_summary(expression.text, ways), bold=True), end="\n\n")
    if against is not None:
        print(f"Chance to reach {against}: {percent(success, 2)}", end="\n\n")
    print("\n".join(_table(_rows(ways, len(ways) if every else MAX_ROWS))))
    if len(ways) > MAX_ROWS and not every:
        print(f"\nThe {len(ways):,} totals are grouped. --all gives each its own row.")
    for pool, depth in expression.cut_offs().items():
        print(f"\nCut-off: each die of {pool} is followed for {counted(depth, 'explosion')}.")


def _summary(text: str, ways: Mapping[int, int]) -> str:
    whole = sum(ways.values())
    weighted = sum(total * count for total, count in ways.items())
    with localcontext(prec=1000):  # A total can be too large for a float.
        mean = f"{Decimal(round(Fraction(weighted * 1000, whole))) / 1000:f}"
    so_far = zip(ways, accumulate(ways.values()), strict=True)
    median = next(total for total, count in so_far if 2 * count >= whole)
    return f"{text}: from {min(ways)} to {max(ways)}, mean {mean}, median {median}"


def _rows(ways: Mapping[int, int], most: int) -> list[tuple[str, int]]:
    """A row for each total, or for each band of a round width if the totals are too many."""
    if len(ways) <= most:
        return [(str(total), count) for total, count in ways.items()]
    low = min(ways)
    span = max(ways) - low + 1
    widths = (step * 10**power for power in range(len(str(span))) for step in (1, 2, 5))
    width = next(width for width in widths if width * (most // 2) >= span)
    bands: dict[int, list[int]] = {}
    for total in ways:
        bands.setdefault((total - low) // width, []).append(total)
    return [
        (f"{band[0]} to {band[-1]}" if band[1:] else str(band[0]), sum(map(ways.__getitem__, band)))
        for band in bands.values()
    ]


def _table(rows: list[tuple[str, int]]) -> Iterator[str]:
    whole = at_least = sum(count for _, count in rows)
    tallest = max(count for _, count in rows)
    left = max(len("Total"), *(len(totals) for totals, _ in rows))
    exact = max(len("Exactly"), 2 * len(str(whole)) + 1) if whole <= MAX_EXACT else 0

    def line(totals: str, fraction: str, chance: str, or_more: str) -> str:
        middle = f"  {fraction:>{exact}}" if exact else ""
        return f"{totals:>{left}}{middle}  {chance:>7}  {or_more:>8}"

    yield line("Total", "Exactly", "Chance", "At least")
    for totals, count in rows:
        fraction = str(Fraction(count, whole)) if exact else ""
        chance, or_more = (percent(Fraction(n, whole), 2) for n in (count, at_least))
        figures = line(totals, fraction, chance, or_more)
        bar = "█" * math.floor(BAR_WIDTH * count / tallest + 0.5)
        yield f"{figures}  {styled(bar, 'cyan')}" if bar else figures
        at_least -= count
