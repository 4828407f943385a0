"""What a simulation found, and its layout as tables for a page or for the command line."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from turnpost.dice.counting import percent
from turnpost.engine.fighter import AnyFighter
from turnpost.errors import counted, listed
from turnpost.forecast.figures import CONFIDENCE, Length, Share, plural, tenths
from turnpost.forecast.scenario import Scenario, sides_of
from turnpost.forecast.simulator import Tally
from turnpost.markup import Block, Heading, Item, Items, Paragraph, Table

FORMAT = 1
LETTERS = "AB"
"""The labels of two simulations that are compared."""


class Fate(BaseModel, frozen=True):
    """How often one fighter goes down, dies or escapes."""

    side: str
    player: str | None
    down: Share
    """In the fight or its aftermath. The dead count as down."""
    dead_in_fight: Share
    dead: Share
    escaped: Share | None = None
    """By an exit, if the fight has one."""


class Party(BaseModel, frozen=True):
    anyone_dead: Share
    everyone_down: Share


class Assumed(BaseModel, frozen=True):
    temperaments: dict[str, str]
    hidden_rounds: int
    round_limit: int
    days_a_round: float
    aftermath: bool
    """Whether wounds go on after the fight, so that `dead` can exceed `dead_in_fight`."""


class Findings(BaseModel, frozen=True):
    """This is the JSON that is printed and stored, so fields may be added but never removed."""

    format: int = FORMAT
    label: str
    rules: str
    seed: str
    fights: int
    confidence: float = CONFIDENCE
    wins: dict[str, Share]
    nobody_up: Share
    stalemates: Share
    party: Party | None
    """The PCs together, if there are any."""
    fighters: dict[str, Fate]
    rounds: Length | None
    days: Length | None
    """Of the fights that ended, if any did."""
    lengths: dict[int, int]
    """How many fights took each number of rounds."""
    assumed: Assumed
    notes: list[str]
    """The assumptions in words."""


def findings_of(scenario: Scenario, tally: Tally, label: str) -> Findings:
    def share(count: int) -> Share:
        return Share.of(count, tally.fights)

    def fate(name: str, fighter: AnyFighter) -> Fate:
        return Fate(
            side=fighter.sheet.side,
            player=fighter.sheet.player,
            down=share(tally.down[name]),
            dead_in_fight=share(tally.dead_in_fight[name]),
            dead=share(tally.dead[name]),
            escaped=share(tally.escaped[name]) if _has_exit(scenario) else None,
        )

    fight, tactics = scenario.fight, scenario.tactics()
    party = Party(anyone_dead=share(tally.any_pc_dead), everyone_down=share(tally.every_pc_down))
    return Findings(
        label=label,
        rules=fight.rules.name,
        seed=scenario.seed,
        fights=tally.fights,
        wins={side: share(tally.wins[side]) for side in sides_of(fight)},
        nobody_up=share(tally.wins[None]),
        stalemates=share(tally.stalemates),
        party=None if all(fighter.is_npc for fighter in fight.fighters.values()) else party,
        fighters={name: fate(name, fighter) for name, fighter in fight.fighters.items()},
        rounds=Length.of(tally.rounds) if tally.rounds else None,
        days=Length.of(tally.rounds, scenario.days_a_round) if tally.rounds else None,
        lengths=dict(sorted(tally.rounds.items())),
        assumed=Assumed(
            temperaments=dict(tactics.chosen),
            hidden_rounds=scenario.hidden_rounds,
            round_limit=scenario.round_limit,
            days_a_round=scenario.days_a_round,
            aftermath=bool(tactics.aftercare),
        ),
        notes=list(_assumption_notes(scenario)),
    )


def _has_exit(scenario: Scenario) -> bool:
    return any(place.exit for place in scenario.fight.places.values())


def _assumption_notes(scenario: Scenario) -> Iterator[str]:
    fight, tactics, word = scenario.fight, scenario.tactics(), scenario.fight.rules.round_word
    if len(sides := fight.sides_standing()) < 2:
        who = f"only one side is up ({min(sides)})" if sides else "nobody is up"
        yield f"There is no fight left to play: {who}."
    for name, meaning in tactics.temperaments.items():
        if whose := [side for side, chosen in tactics.chosen.items() if chosen == name]:
            yield f"The temperament of {listed(whose)} is {name}. {meaning}"
    if fight.places:
        yield "Everyone starts where they are, and distance counts."
    if _has_exit(scenario):
        yield (
            "Every side fights every other, and the last one left in the fight wins. The badly "
            "hurt may flee by an exit, which does not count as going down. Nobody surrenders or "
            "has a clever idea."
        )
    else:
        yield (
            "Every side fights every other to the end. Nobody flees, surrenders or has a clever "
            "idea."
        )
    if hidden := [name for name, fighter in fight.fighters.items() if fighter.sheet.hidden]:
        rounds = scenario.hidden_rounds
        when = f"after {counted(rounds, word)}" if rounds else "at once"
        yield f"Hidden fighters are revealed {when}: {listed(hidden)}."
    if tactics.aftercare:
        yield tactics.aftercare
    yield (
        f"A fight is a stalemate after {counted(scenario.round_limit, word)}, or once nobody can "
        "be hurt. Stalemates are left out of the lengths."
    )
    yield f"A {word} takes {plural(f'{scenario.days_a_round:g}', 'real day')}."


class ShareRow(NamedTuple):
    label: str
    shares: list[Share | None]
    """One for each of the findings, or None where it has no such side or fighter."""


class ShareTable(NamedTuple):
    title: str
    rows: list[ShareRow]


def headline(found: Findings, round_word: str) -> str:
    """The gist, in a sentence or three."""
    side, wins = max(found.wins.items(), key=lambda item: item[1].count)
    sentences = [f"Likeliest to win: {side}, {percent(wins.chance, 0)}."] if wins.count else []
    if found.stalemates.count > wins.count:
        sentences = [f"Stalemate: {percent(found.stalemates.chance, 0)}."]
    if found.party:
        sentences.append(f"At least one PC dies: {percent(found.party.anyone_dead.chance, 0)}.")
    if found.rounds and found.days and found.rounds.mean:
        rounds, days = plural(tenths(found.rounds.mean), round_word), tenths(found.days.mean)
        sentences.append(f"Expect about {rounds}, or {plural(days, 'real day')}.")
    return " ".join(sentences)


def sections(findings: Sequence[Findings]) -> Iterator[ShareTable]:
    """Yields the tables of chances, with a column for each of the findings."""
    sides = dict.fromkeys(side for found in findings for side in found.wins)
    wins = [ShareRow(side, [found.wins.get(side) for found in findings]) for side in sides]
    draws = [
        ShareRow("Nobody is left up", [found.nobody_up for found in findings]),
        ShareRow("Stalemate", [found.stalemates for found in findings]),
    ]
    yield ShareTable(
        "Who wins", wins + [row for row in draws if any(s and s.count for s in row.shares)]
    )
    if any(parties := [found.party for found in findings]):
        dead = ShareRow("At least one PC dies", [p.anyone_dead if p else None for p in parties])
        down = ShareRow("Every PC goes down", [p.everyone_down if p else None for p in parties])
        yield ShareTable("The party", [dead, down])
    yield ShareTable("Goes down", _fates(findings, lambda fate: fate.down))
    if has_aftermath := any(found.assumed.aftermath for found in findings):
        yield ShareTable("Dies in the fight", _fates(findings, lambda fate: fate.dead_in_fight))
    title = "Dies, in the fight or after it" if has_aftermath else "Dies"
    yield ShareTable(title, _fates(findings, lambda fate: fate.dead))
    # NPCs are listed too, since a GM will want to know whether the villain gets away.
    escapes = _fates(findings, lambda fate: fate.escaped, npcs_too=True)
    if escapes := [row for row in escapes if any(share and share.count for share in row.shares)]:
        yield ShareTable("Escapes", escapes)


def _fates(
    findings: Sequence[Findings],
    share_of: Callable[[Fate], Share | None],
    *,
    npcs_too: bool = False,
) -> list[ShareRow]:
    """A row for each PC, or for everyone if the fight has no PCs."""
    fates = {name: fate for found in findings for name, fate in found.fighters.items()}
    names = [name for name, fate in fates.items() if fate.player or npcs_too] or list(fates)
    return [
        ShareRow(
            name, [share_of(f.fighters[name]) if name in f.fighters else None for f in findings]
        )
        for name in names
    ]


def lengths(findings: Sequence[Findings], round_word: str) -> list[list[str]]:
    """The table of how long fights take: a label, then a cell for each of the findings.

    It has no rows if no fight ever ended.
    """
    rounds, days = [found.rounds for found in findings], [found.days for found in findings]
    if not any(rounds):
        return []
    return [
        row
        for unit, each in ((f"{round_word.capitalize()}s", rounds), ("Real days", days))
        for row in (
            [f"{unit}, on average", *(_mean(one) if one else "–" for one in each)],
            [f"{unit}, half end within", *(tenths(one.median) if one else "–" for one in each)],
            [f"{unit}, 9 in 10 within", *(tenths(one.nine_in_ten) if one else "–" for one in each)],
        )
    ]


def _mean(length: Length) -> str:
    if length.low is None or length.high is None:
        return tenths(length.mean)
    return f"{tenths(length.mean)} ({tenths(length.low)} to {tenths(length.high)})"


def interval(share: Share) -> str:
    return f"{percent(share.low)} to {percent(share.high)}"


def assumptions(findings: Sequence[Findings]) -> list[str]:
    """Lists each note once. A note that holds for only one of the findings says which."""
    lines = []
    for note in dict.fromkeys(note for found in findings for note in found.notes):
        holders = [n for n, found in enumerate(findings) if note in found.notes]
        lines.append(note if len(holders) == len(findings) else f"{LETTERS[holders[0]]}: {note}")
    return lines


def document(findings: Sequence[Findings], round_word: str) -> Iterator[Block]:
    first, is_lone = findings[0], len(findings) == 1
    columns = [""] if is_lone else list(LETTERS)
    yield Heading("How dangerous is this?")
    for letter, found in zip(LETTERS, findings, strict=False):
        lead = f"{found.label}." if is_lone else f"{letter}: {found.label}."
        yield Paragraph(headline(found, round_word), lead)
    yield Paragraph(
        f"{counted(first.fights, 'fight')}{'' if is_lone else ' each'}, with seed {first.seed}. "
        f"In brackets are {first.confidence:.0%} confidence intervals."
    )
    for title, rows in sections(findings):
        cells = [[row.label, *map(_cell, row.shares)] for row in rows]
        yield Table([title, *(column or "Chance" for column in columns)], cells)
    if cells := lengths(findings, round_word):
        yield Table(["How long", *(column or "From now" for column in columns)], cells)
    yield Heading("Assumed", 2)
    yield Items([Item(line) for line in assumptions(findings)])


def _cell(share: Share | None) -> str:
    return f"{percent(share.chance)} ({interval(share)})" if share else "–"
