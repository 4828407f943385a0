"""All that a ruleset's author needs. These names stay; whatever else is in Turnpost may change.

docs/write-a-ruleset.md is the guide, and says what later releases may add.
"""

from turnpost.dice import Branches, Dice, PrefixedDice, Roll, parse_plain
from turnpost.dice.branches import highest_total, mean_total, totals
from turnpost.engine.common_steps import EndFight
from turnpost.engine.common_verbs import common_verb
from turnpost.engine.condition_steps import Disarm, Guard, TakeCover
from turnpost.engine.conditions import (
    check_not_dropped,
    count_down,
    guard_of,
    hindrance,
    up_or_out_words,
)
from turnpost.engine.events import (
    Event,
    arithmetic,
    end_sentence,
    format_number,
    format_signed,
    say,
)
from turnpost.engine.fight import Fight, Initiative, Outcome, Ruling, Step
from turnpost.engine.fighter import Condition, Fighter, FigurePart, Gauge, Modifier, Status
from turnpost.engine.formulas import (
    fill_in_stats,
    fold_name,
    stat_reference,
    substitute_stat,
    uses_stats,
)
from turnpost.engine.gear import count_gear, spend_for_attack, spend_gear
from turnpost.engine.going import Going, go, going_event
from turnpost.engine.models import (
    FOLLOWS_HOUSE,
    ONLY_AT_START,
    OPEN_TO_PLAYERS,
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
    picks,
    refuse_duplicate_names,
)
from turnpost.engine.move import Move, move_range
from turnpost.engine.moves.events import move_events
from turnpost.engine.moves.game import Harm, MoveRules
from turnpost.engine.moves.kit import moves_of, own_notation
from turnpost.engine.moves.playing import PlayedMove, play_move
from turnpost.engine.moves.tactics import MoveTactics, suggest_moves
from turnpost.engine.moves.targets import move_targets
from turnpost.engine.narrator import Narrator, place_in_prose
from turnpost.engine.odds import AttackOdds, AttackResult, OddsCalculator, UnopposedOdds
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
from turnpost.engine.reach import out_of_reach_event, suggest_going
from turnpost.engine.redaction import hide_names
from turnpost.engine.secrets import EVERYONE, GM_ALONE, Audience, Words, only, secret
from turnpost.engine.sheet import HouseRules, Imported, Importer, Sheet
from turnpost.engine.tactics import Tactics, find_target_fault
from turnpost.engine.validation import Invalid, describe_unknown, named
from turnpost.errors import TurnpostError, counted, listed, offered, quoted
from turnpost.sheet_import.drafts import SheetDraft, import_each
from turnpost.sheet_import.keeping import split_count, split_label
from turnpost.sheet_import.labels import Label, LabelledValue
from turnpost.sheet_import.layout import plain_text
from turnpost.sheet_import.phrases import NUMBER_PATTERN, SheetText, is_body_part, read_number, trim
from turnpost.sheet_import.stat_blocks import StatBlockImporter
from turnpost.text.rolls import split_at_rolls

__all__ = [
    "EVERYONE",
    "FOLLOWS_HOUSE",
    "GM_ALONE",
    "NUMBER_PATTERN",
    "ONLY_AT_START",
    "OPEN_TO_PLAYERS",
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
    "EndFight",
    "Event",
    "Fight",
    "Fighter",
    "FighterName",
    "FigurePart",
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
    "Move",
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
    "PrefixedDice",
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
    "UnopposedOdds",
    "Verb",
    "WeaponWords",
    "Words",
    "arithmetic",
    "asks",
    "check_not_dropped",
    "common_verb",
    "count_down",
    "count_gear",
    "counted",
    "describe_unknown",
    "end_sentence",
    "fill_in_stats",
    "find_target_fault",
    "fold_name",
    "format_number",
    "format_signed",
    "go",
    "going_event",
    "guard_of",
    "hide_names",
    "hindrance",
    "import_each",
    "is_body_part",
    "listed",
    "move_events",
    "move_range",
    "move_targets",
    "moves_of",
    "named",
    "offered",
    "only",
    "out_of_reach_event",
    "own_notation",
    "phrases",
    "picks",
    "place_in_prose",
    "plain_text",
    "play_move",
    "quoted",
    "read_number",
    "refuse_duplicate_names",
    "say",
    "secret",
    "spend_for_attack",
    "spend_gear",
    "split_at_rolls",
    "split_count",
    "split_label",
    "stat_reference",
    "substitute_stat",
    "suggest_going",
    "suggest_moves",
    "trim",
    "up_or_out_words",
    "uses_stats",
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
