"""Clauses, and what `grammar` makes them with: a cursor, the choice of senses, and free text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from turnpost.engine.orders import Action, OrderError, Takes, Verb, WeaponWords
from turnpost.engine.plain_form import sounds_like_an_order
from turnpost.engine.reader import questions
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import LIST_SEPARATORS, NAME_SENSES, SEPARATORS, Sense
from turnpost.engine.reader.terms import Term, split_terms
from turnpost.errors import quoted
from turnpost.text.names import NameMatch
from turnpost.text.rolls import PastedRoll

_LOOKAHEAD = 12
_LAST_RESORTS = (Sense.OWNER, Sense.WEAPON_NOUN, Sense.VERB_FILLER, Sense.REFEREE_ROLL)
_ACTION_ENDINGS = (*NAME_SENSES, Sense.COUNT, Sense.MODIFIER, Sense.ROLL, Sense.MARK)
_QUOTED = re.compile(r' *"((?:[^"\n]|"")++)"')
_FREE_TEXT_ENDING = re.compile(r"x\d+|rolled \d+|\([+-]\d.*", re.IGNORECASE)


class Mention(NamedTuple):
    """A name as it was written, and what it matched."""

    said: str
    found: NameMatch


@dataclass(slots=True)
class Clause:
    """What one stretch of an order says, before it is known to be an action."""

    separators: set[Sense] = field(default_factory=set)
    """What separates it from the clause before: a comma, "then", the end of a line."""
    said: str = ""
    """The verb as it was written."""
    verbs: list[Verb] = field(default_factory=list)
    """More than one if its words fit several."""
    is_hint: bool = False
    is_readying: bool = False
    weapon_words: list[tuple[str, WeaponWords]] = field(default_factory=list)
    targets: list[Mention] = field(default_factory=list)
    between: set[Sense] = field(default_factory=set)
    """What stands between the targets."""
    weapon: Mention | None = None
    skill: Mention | None = None
    text: str = ""
    movement: Action | None = None
    """With its destination."""
    count: int | None = None
    takes_the_rest: bool = False
    again: bool = False
    modifiers: list[tuple[int, str]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    rolls: list[PastedRoll] = field(default_factory=list)
    labels: list[Verb] = field(default_factory=list)
    """The verbs whose roll it may be the label of, without being an action itself."""
    strays: list[Term] = field(default_factory=list)
    """Words with no place in it."""
    stray_weapon: str = ""
    has_stray_before_name: bool = False
    """As in "shoot near Sarge", where the stray may mean that Sarge is not the target."""

    def takes(self, *kinds: Takes) -> bool:
        return any(verb.takes in kinds for verb in self.verbs)

    @property
    def takes_targets(self) -> bool:
        return self.takes(Takes.FOE, Takes.FOES, Takes.ALLY)

    @property
    def takes_a_weapon(self) -> bool:
        return self.takes(Takes.WEAPON) or any(verb.armed for verb in self.verbs)

    @property
    def looks_ahead(self) -> bool:
        return any(verb.talk.looks_ahead for verb in self.verbs)

    @property
    def stray_words(self) -> str:
        """The first of its strays that stand side by side."""
        words = [stray.said for stray in self.strays[:1]]
        for before, stray in pairwise(self.strays):
            if stray.start > before.end + 1:
                break
            words.append(" " * (stray.start - before.end) + stray.said)
        return "".join(words)

    @property
    def is_empty(self) -> bool:
        return self == Clause(self.separators)

    @property
    def is_set_apart(self) -> bool:
        """Whether its writer marked it as a further action."""
        return self.again or bool(self.separators & {Sense.THEN, Sense.AND, Sense.STEP})


class TermCursor:
    """A position among an order's terms, with ways to look ahead and back."""

    def __init__(self, text: str, terms: list[Term]) -> None:
        self.text, self.terms = text, terms
        self.index = -1
        self.last: Sense | None = None
        """The sense in which the term before was taken."""
        self.lead: Sense | None = None
        """The same, ignoring filler: at "maul" in "with my trusty maul", it is WITH."""
        self.lead_said = ""

    def advance(self) -> Term | None:
        self.index += 1
        return self.peek(0)

    def record(self, sense: Sense) -> None:
        """Notes the sense in which the present term was taken."""
        self.last = sense
        is_in_a_list = sense is Sense.TOWARDS and self.lead in LIST_SEPARATORS
        if sense is not Sense.FILLER and not is_in_a_list:
            self.lead, self.lead_said = sense, self.said(0)

    def peek(self, offset: int) -> Term | None:
        index = self.index + offset
        return self.terms[index] if 0 <= index < len(self.terms) else None

    def said(self, offset: int) -> str:
        term = self.peek(offset)
        return term.said.lower() if term else ""

    def ahead(self, *past: Sense) -> Term | None:
        """The next term that is neither filler nor any of these senses."""
        passed = (Sense.FILLER, Sense.TOWARDS, *past)
        coming = (t for t in self._coming() if t.is_exactly(Sense.FIGHTER) or not t.can_be(*passed))
        return next(coming, None)

    def next_is(self, *senses: Sense) -> bool:
        ahead = self.ahead()
        return bool(ahead and ahead.can_be(*senses))

    def skip_to(self, term: Term) -> list[Term]:
        """Moves to just before a later term, and returns those that were skipped."""
        skipped = self.terms[self.index + 1 : self.terms.index(term, self.index)]
        self.index += len(skipped)
        return skipped

    def labels_a_roll(self) -> bool:
        """Whether a roll comes next, as after "Strike" in "Strike #2: 17"."""
        is_ordinal = self.terms[self.index].can_be(Sense.ORDINAL)
        for offset, term in enumerate(self._coming()):
            is_number = term.can_be(Sense.NUMBER)
            if term.can_be(Sense.ROLL) or (is_number and self.said(offset) in (":", "=")):
                return True
            is_labelled = is_ordinal and term.can_be(Sense.VERB)
            if not (is_number or is_labelled or term.can_be(Sense.FILLER, Sense.TOWARDS)):
                return False
        return False

    def is_clause_over(self) -> bool:
        return self.said(1) != ":" and (self.ahead() is None or self.next_is(*SEPARATORS))

    def last_ends_an_action(self) -> bool:
        return self.last in _ACTION_ENDINGS or not self.said(-1)[-1:].isalnum()

    def rest_of_clause(self) -> str:
        words = [self.terms[self.index]]
        for term in self._coming():
            if term.can_be(*SEPARATORS):
                break
            words.append(term)
        return self.text[words[0].start : words[-1].end]

    def _coming(self) -> Iterator[Term]:
        return iter(self.terms[self.index + 1 : self.index + 1 + _LOOKAHEAD])


def choose_sense(term: Term, clause: Clause, cursor: TermCursor) -> Sense:
    """The sense that fits here, since "Dodge" may be a verb, a fighter or a skill.

    An exact name wins where a name is expected. Elsewhere the game's and the language's words do.
    """
    expected = _expected_names(clause, cursor)
    is_with_weapon = cursor.lead is Sense.WITH and term.can_be(Sense.WEAPON)
    for sense in expected:
        if term.is_exactly(sense):
            return sense
    if any(verb in clause.verbs for verb in term.values(Sense.VERB_FILLER)):
        names_it = is_with_weapon and clause.takes_a_weapon
        if not (names_it or (term.can_be(Sense.VERB) and cursor.labels_a_roll())):
            return Sense.VERB_FILLER
    if not clause.verbs and term.is_exactly(Sense.FIGHTER):
        ahead = cursor.ahead()
        if ahead and ahead.can_be(Sense.VERB) and not ahead.is_exactly(Sense.FIGHTER):
            return Sense.FIGHTER
    if term.can_be(Sense.COUNT) and term.can_be(Sense.PRONOUN):
        return Sense.COUNT  # "Both attacks on Sarge"
    if term.can_be(Sense.REFEREE_ROLL) and cursor.labels_a_roll():
        return Sense.REFEREE_ROLL
    late = (*expected, *NAME_SENSES, *_LAST_RESORTS)
    if Sense.WEAPON in expected and is_with_weapon:
        return Sense.WEAPON
    if term.can_be(Sense.HINT) and term.can_be(Sense.SKILL) and not clause.verbs:
        return Sense.SKILL
    senses = [meaning.sense for meaning in term.meanings]
    if early := [sense for sense in senses if sense not in late]:
        return Sense.VERB if Sense.VERB in early else early[0]
    return next(sense for sense in late if sense in senses)


def _expected_names(clause: Clause, cursor: TermCursor) -> list[Sense]:
    """The sorts of name that may come next, likeliest first."""
    if cursor.lead is Sense.WITH and clause.takes_a_weapon:
        return [Sense.WEAPON]
    expected = []
    is_listing = cursor.lead in LIST_SEPARATORS
    if clause.takes_targets and (not clause.targets or is_listing):
        expected.append(Sense.FIGHTER)
    if clause.takes(Takes.SKILL) and not clause.skill:
        expected.append(Sense.SKILL)
    if clause.takes(Takes.WEAPON) and not clause.weapon:
        expected.append(Sense.WEAPON)
    return expected


# Free text, which runs to the end of its line or to a semicolon, and is the GM's to judge


def read_free_text(clause: Clause, cursor: TermCursor, context: OrderContext) -> None:
    """Takes the text after "do" into the clause, and leaves the cursor at its last word."""
    verb = cursor.terms[cursor.index]
    words: list[Term] = []
    while (term := cursor.peek(len(words) + 1)) and not _ends_free_text(term, cursor, verb):
        words.append(term)
    while words and _FREE_TEXT_ENDING.fullmatch(words[-1].said):
        words.pop()
    cursor.index += len(words)
    text = cursor.text[verb.end : words[-1].end].lstrip(" :") if words else ""
    if found := _QUOTED.fullmatch(text):
        text = found[1].replace('""', '"')
    elif re.match(sounds_like_an_order(context.verbs), text) and _is_an_action(words):
        as_text = questions.offer(context, [Action(verb.value(Sense.VERB).name, text=text)])
        raise OrderError(
            f"Is {quoted(text)} the game's own action? Then leave out {quoted(verb.said)}. "
            f"If it is for the GM to judge, write {as_text[1:-1]}."
        )
    clause.text = " ".join(text.split())


def free_text_notes(action: Action, context: OrderContext) -> list[str]:
    """Warns if free text holds one of the game's own actions: "do a flip and dodge"."""
    clauses: list[list[Term]] = [[]]
    for term in split_terms(action.text, context):
        if term.can_be(*SEPARATORS):
            clauses.append([])
        else:
            clauses[-1].append(term)
    swallowed = [action.text[c[0].start : c[-1].end] for c in clauses if _is_an_action(c)]
    return [
        f"{quoted(words)} is part of the free text, so the rules do not carry it out. "
        "To have them do so, put it on a line of its own."
        for words in swallowed[:1]
    ]


def _ends_free_text(term: Term, cursor: TermCursor, verb: Term) -> bool:
    if term.said == ";":
        in_quotes = _QUOTED.match(cursor.text, verb.end)
        return not in_quotes or in_quotes.end() <= term.start
    return term.said == "\n" or (term.can_be(Sense.STEP) and term.said[-1] in ".):")


def _is_an_action(terms: list[Term]) -> bool:
    verbs = [verb for term in terms for verb in term.values(Sense.VERB)]
    if not verbs or any(term.can_be(Sense.UNKNOWN) for term in terms):
        return False
    needs_a_target = verbs[0].takes in (Takes.FOE, Takes.FOES, Takes.ALLY)
    has_a_target = any(term.can_be(Sense.FIGHTER, Sense.SELF, Sense.PRONOUN) for term in terms)
    return verbs[0].takes is not Takes.TEXT and needs_a_target == has_a_target
