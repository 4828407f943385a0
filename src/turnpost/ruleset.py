"""All that a ruleset's author needs. These names stay; whatever else is in Turnpost may change.

docs/write-a-ruleset.md is the guide, and says what later releases may add.
"""

from turnpost.dice import Branches, Dice, Roll, parse_plain
from turnpost.dice.branches import highest_total, mean_total, totals
from turnpost.engine.common_verbs import common_verb
from turnpost.engine.condition_steps import Disarm, Guard, TakeCover
from turnpost.engine.events import Event, arithmetic, end_sentence, format_number, say
from turnpost.engine.fight import Fight, Initiative, Outcome, Ruling, Step
from turnpost.engine.fighter import Condition, Fighter, Gauge, Modifier, Status
from turnpost.engine.formulas import fill_in_stats, fold_name
from turnpost.engine.going import Going
from turnpost.engine.models import (
    Amount,
    DiceText,
    FighterName,
    Model,
    Name,
    NonBlankLine,
    Number,
    OneLine,
    Positive,
    asks,
    marked,
    picks,
)
from turnpost.engine.moves.events import move_events
from turnpost.engine.moves.game import Harm, MoveRules
from turnpost.engine.moves.kit import moves_of, own_notation
from turnpost.engine.moves.playing import PlayedMove, play_move
from turnpost.engine.moves.tactics import MoveTactics
from turnpost.engine.moves.targets import move_targets
from turnpost.engine.narrator import Narrator
from turnpost.engine.odds import AttackOdds, AttackResult, OddsCalculator
from turnpost.engine.orders import (
    PASS,
    Action,
    Order,
    OrderError,
    OwnRoll,
    PlayerTalk,
    Takes,
    Verb,
    WeaponWords,
    phrases,
)
from turnpost.engine.plugins import Ruleset
from turnpost.engine.secrets import EVERYONE, GM_ALONE, Audience, Words, only, secret
from turnpost.engine.sheet import HouseRules, Imported, Importer, Sheet
from turnpost.engine.tactics import Tactics
from turnpost.engine.validation import Invalid, describe_unknown, named
from turnpost.errors import TurnpostError, counted, listed, quoted
from turnpost.sheet_import.drafts import SheetDraft
from turnpost.sheet_import.labels import Label, LabelledValue
from turnpost.sheet_import.phrases import SheetText, trim
from turnpost.sheet_import.stat_blocks import StatBlockImporter

__all__ = [
    "EVERYONE",
    "GM_ALONE",
    "PASS",
    "Action",
    "Amount",
    "AttackOdds",
    "AttackResult",
    "Audience",
    "Branches",
    "Condition",
    "Dice",
    "DiceFormula",
    "DiceText",
    "Disarm",
    "Event",
    "Fight",
    "Fighter",
    "FighterName",
    "Gauge",
    "Going",
    "Guard",
    "Harm",
    "HouseRules",
    "Imported",
    "Importer",
    "Initiative",
    "Invalid",
    "Label",
    "LabelledValue",
    "Model",
    "Modifier",
    "MoveRules",
    "MoveTactics",
    "Name",
    "Narrator",
    "NonBlankLine",
    "Number",
    "OddsCalculator",
    "OneLine",
    "Order",
    "OrderError",
    "Outcome",
    "OwnRoll",
    "PlayedMove",
    "PlayerTalk",
    "Positive",
    "Roll",
    "Ruleset",
    "Ruling",
    "Sheet",
    "SheetDraft",
    "SheetText",
    "StatBlockImporter",
    "Status",
    "Step",
    "Tactics",
    "TakeCover",
    "Takes",
    "TurnpostError",
    "Verb",
    "WeaponWords",
    "Words",
    "arithmetic",
    "asks",
    "common_verb",
    "counted",
    "describe_unknown",
    "end_sentence",
    "fill_in_stats",
    "fold_name",
    "format_number",
    "listed",
    "marked",
    "move_events",
    "move_targets",
    "moves_of",
    "named",
    "only",
    "own_notation",
    "phrases",
    "picks",
    "play_move",
    "quoted",
    "say",
    "secret",
    "trim",
]


class DiceFormula:
    """What can be known of dice notation without rolling it. Bad notation is a TurnpostError."""

    def __init__(self, text: str) -> None:
        expression = parse_plain(text, may_compare=True)
        self.text = expression.text
        """Its standard spelling: "2D6 + 1" becomes "2d6+1"."""
        self.has_dice = bool(expression.pools)
        """False for a fixed number."""

    @property
    def mean(self) -> float:
        """The average total, or an estimate for dice that are too costly to count."""
        return mean_total(self.text)

    @property
    def highest(self) -> float:
        """The greatest total: infinity for dice that explode, or are too costly to count."""
        return highest_total(self.text)

    def ways(self) -> dict[int, int]:
        """Each total, lowest first, with the ways to roll it: "2d2" gives {2: 1, 3: 2, 4: 1}."""
        return dict(totals(self.text).ways)
