"""Gives each of an order's terms a place in a clause.

There is one `_take` method for each sense. It returns False if the term does not fit where it
stands, and the term is then kept as a stray, to be asked about.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from turnpost.engine.orders import OrderError, Takes, Verb, WeaponWords
from turnpost.engine.reader import english, questions
from turnpost.engine.reader.clauses import Clause, Mention, TermCursor, choose_sense, read_free_text
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.english import DOUBTS, LIST_SEPARATORS, SEPARATORS, Sense
from turnpost.engine.reader.movement_words import Gait
from turnpost.engine.reader.terms import Term
from turnpost.errors import offered, quoted
from turnpost.text.names import NameFit, NameMatch
from turnpost.text.rolls import NumberChain, PastedRoll
from turnpost.text.words import fold_case


def parse_clauses(
    text: str, terms: list[Term], context: OrderContext
) -> tuple[list[Clause], list[str]]:
    """The clauses, and notes for the writer. "Hit Sarge twice, then dodge" has two clauses."""
    parser = _ClauseParser(context, TermCursor(text, terms))
    parser.parse()
    return [clause for clause in parser.clauses if not clause.is_empty], parser.notes


@dataclass(slots=True)
class _ClauseParser:
    """Holds the clauses so far, and what must be remembered from one term to the next."""

    context: OrderContext
    cursor: TermCursor
    clauses: list[Clause] = field(default_factory=lambda: [Clause()])
    notes: list[str] = field(default_factory=list)
    sense: Sense = Sense.FILLER
    """The sense in which the present term is taken."""
    verbs_seen: int = 0
    last_step: int = 0
    has_named_another: bool = False

    @property
    def clause(self) -> Clause:
        return self.clauses[-1]

    def parse(self) -> None:
        cursor, handlers = self.cursor, self._handlers()
        while term := cursor.advance():
            sense = self.sense = choose_sense(term, self.clause, cursor)
            if sense is Sense.CONDITION:
                raise self._ask_about_condition(cursor.rest_of_clause())
            if sense in DOUBTS:
                raise questions.ask_about_doubt(self.context, sense, term.said, _mentioned(cursor))
            if not handlers.get(sense, self._take_detail)(term):
                self.clause.strays.append(term)
                if cursor.lead is Sense.WITH and sense is Sense.UNKNOWN:
                    self.clause.stray_weapon = term.said
            cursor.record(self.sense)

    def _handlers(self) -> dict[Sense, Callable[[Term], bool]]:
        return {
            **dict.fromkeys((Sense.FILLER, Sense.TOWARDS, Sense.FOR), lambda _: True),
            **dict.fromkeys(SEPARATORS, self._take_separator),
            **dict.fromkeys((Sense.VERB, Sense.HINT, Sense.READYING), self._take_verb),
            **dict.fromkeys((Sense.WEAPON, Sense.SKILL), self._take_weapon_or_skill),
            Sense.WITH: lambda _: self.cursor.peek(1) is not None,
            Sense.HEADING: lambda _: not self.verbs_seen,
            Sense.COUNT: lambda term: self._set_count(term.value(Sense.COUNT)),
            Sense.VERB_FILLER: self._take_verb_filler,
            Sense.MOVEMENT: self._take_movement,
            Sense.FIGHTER: self._take_fighter,
            Sense.OWNER: self._take_owner,
            Sense.SELF: self._take_self,
            Sense.SUBJECT: self._take_subject,
            Sense.OR: self._take_or,
            Sense.IF_DOWN: self._take_if_down,
            Sense.NUMBER: self._take_number,
            Sense.ORDINAL: self._take_ordinal,
            Sense.STEP: self._take_step,
            Sense.REFEREE_ROLL: self._take_referee_roll,
        }

    def _ask_about_condition(self, said: str) -> OrderError:
        return questions.ask_about_doubt(self.context, Sense.CONDITION, said)

    def _begin_clause(self, separator: Sense) -> None:
        if not self.clause.is_empty:
            self.clauses.append(Clause())
        self.clause.separators.add(separator)

    def _reopen_clause(self) -> None:
        """Returns to the clause before, if nothing has been said since it."""
        is_blank = self.clause.is_empty and Sense.STEP not in self.clause.separators
        if is_blank and len(self.clauses) > 1:
            self.clauses.pop()

    # Verbs

    def _take_verb(self, term: Term) -> bool:
        verbs, clause, cursor = term.values(self.sense), self.clause, self.cursor
        if verbs[0].takes is Takes.TEXT and self.sense is Sense.VERB:
            if clause.verbs or clause.targets:
                return False
            read_free_text(clause, cursor, self.context)
        elif clause.verbs and not self._merge_verbs(term):
            # With nothing between them, only "attack Guard dodge" is two actions. "Attack the Guard
            # running away" is not, and nor is "help Wren attack Guard".
            is_bare = fold_case(term.said) == verbs[0].name and cursor.last_ends_an_action()
            if not ((is_bare and not clause.is_hint) or cursor.labels_a_roll()):
                return False
            self._begin_clause(Sense.COMMA)
            clause = self.clause
        elif clause.targets and not clause.verbs and not self._is_given(verbs):
            name = self.context.fighter.name
            raise OrderError(
                f"This reads as something that {clause.targets[0].said} does, but it is {name}'s "
                f"order. What does {name} do? Put the action first, then its target."
            )
        if not clause.verbs:
            self.verbs_seen += 1
            clause.said, clause.verbs = term.said, verbs
            clause.is_hint = self.sense is Sense.HINT
            clause.is_readying = self.sense is Sense.READYING
        clause.weapon_words += _weapon_words(term)
        return True

    def _take_movement(self, term: Term) -> bool:
        clause, movement = self.clause, term.value(Sense.MOVEMENT)
        if clause.verbs or clause.targets:
            return False
        if (problem := movement.problem(self.context)) is not None:
            places = movement.choices(self.context)
            raise OrderError(questions.ask_where(movement.verb, places, problem))
        if movement.action is None:
            return False
        self.verbs_seen += 1
        clause.takes_the_rest |= movement.gait is Gait.FLEES
        self.has_named_another |= movement.follows
        clause.said, clause.verbs, clause.movement = term.said, [movement.verb], movement.action
        return True

    def _take_verb_filler(self, term: Term) -> bool:
        verbs, clause, cursor = term.values(Sense.VERB_FILLER), self.clause, self.cursor
        if clause.verbs:
            return any(verb in clause.verbs for verb in verbs)
        clause.labels += verbs
        if clause.skill:
            return any(verb.takes is Takes.SKILL for verb in verbs)
        return cursor.labels_a_roll() or cursor.next_is(Sense.VERB, Sense.SKILL, Sense.WEAPON)

    def _is_given(self, verbs: list[Verb]) -> bool:
        """Whether the target comes before the verb as it does in "give Wren first aid"."""
        return verbs[0].takes is Takes.ALLY and self.cursor.said(-2) in english.GIVING

    def _merge_verbs(self, term: Term) -> bool:
        """Makes one verb of two, as in "fire a short burst" and "spray them with a long burst"."""
        clause, cursor = self.clause, self.cursor
        if self.sense is not Sense.VERB or clause.is_readying:
            return False
        after = cursor.peek(1)
        describes_a_weapon = after and after.can_be(Sense.WEAPON, Sense.WEAPON_NOUN)
        is_aside = cursor.lead is Sense.WITH and not describes_a_weapon
        is_aside |= cursor.said(-1) in ("(", "[") or self._only_qualifies(term)
        is_label = cursor.labels_a_roll() and not clause.rolls
        is_complete = clause.targets or not clause.takes_targets
        verbs = [] if is_complete and not (is_aside or is_label) else self._combined_verbs(term)
        if verbs and verbs != clause.verbs:
            is_still_a_hint = clause.is_hint and verbs[0] in clause.verbs
            clause.said, clause.verbs, clause.is_hint = term.said, verbs, is_still_a_hint
        return bool(verbs)

    def _only_qualifies(self, term: Term) -> bool:
        """As in "shoot Sarge long burst", where the second verb has no target of its own."""
        plain = self.context.plain_attack
        is_special = all(verb.armed and verb != plain for verb in term.values(Sense.VERB))
        return self.clause.verbs == [plain] and is_special and self.cursor.is_clause_over()

    def _combined_verbs(self, term: Term) -> list[Verb]:
        clause, verbs, context = self.clause, term.values(Sense.VERB), self.context
        for phrase in (f"{clause.said} {term.said}", f"{term.said} {clause.said}"):
            meanings = context.phrasebook.meanings(phrase)
            if both := [meaning.value for meaning in meanings if meaning.sense is Sense.VERB]:
                return list(dict.fromkeys(both))
        if all(verb.armed for verb in (*verbs, *clause.verbs)):
            if clause.verbs == [context.plain_attack]:
                return verbs
            if verbs == [context.plain_attack]:
                return clause.verbs
        return [verb for verb in verbs if verb in clause.verbs]

    # Fighters: whose order it is, its targets, and what stands between them

    def _take_fighter(self, term: Term) -> bool:
        return self._add_target(Mention(term.said, term.value(Sense.FIGHTER)))

    def _take_owner(self, term: Term) -> bool:
        """Takes "Wren's wounds" for Wren. "Guard's head" is asked about."""
        mention, clause = Mention(term.said, term.value(Sense.OWNER)), self.clause
        is_care = clause.takes(Takes.ALLY) and self.cursor.next_is(Sense.VERB_FILLER)
        if not is_care and mention.found.names == (self.context.fighter.name,):
            return True
        return clause.takes_targets and self._add_target(mention) and is_care

    def _take_self(self, term: Term) -> bool:
        mention = Mention(term.said, NameMatch((self.context.fighter.name,), NameFit.EXACT, 0))
        return self.clause.takes(Takes.ALLY) and self._add_target(mention)

    def _take_subject(self, term: Term) -> bool:
        """A pronoun is the fighter whose order it is, unless it can be the one just named."""
        is_unambiguous = not self.has_named_another or Sense.THEN in self.clause.separators
        return is_unambiguous and not self.clause.verbs

    def _take_separator(self, term: Term) -> bool:
        """Ends the clause, unless it is the "and" or the comma in a list of targets."""
        if self.sense in LIST_SEPARATORS and self.clause.targets and self._target_follows():
            self.clause.between.add(Sense.AND)
        else:
            self._begin_clause(self.sense)
        return True

    def _take_or(self, term: Term) -> bool:
        """Accepts "or" between targets. Any other is a condition, and is asked about."""
        self._reopen_clause()
        clause, ahead = self.clause, self.cursor.ahead(Sense.IF_DOWN, Sense.COMMA)
        if clause.targets and clause.verbs and ahead and ahead.can_be(Sense.UNKNOWN):
            problem = f"Nobody here is called {quoted(ahead.said)}."
            raise questions.ask_whom(self.context, self.clause.verbs[0], problem)
        if not (self.clause.targets and ahead and ahead.can_be(Sense.FIGHTER)):
            raise self._ask_about_condition(self.cursor.rest_of_clause())
        self.clause.between.add(Sense.OR)
        for skipped in self.cursor.skip_to(ahead):
            if skipped.can_be(Sense.IF_DOWN):
                self._check_is_first_target(skipped)
        return True

    def _take_if_down(self, term: Term) -> bool:
        """Reads "attack Guard, if he's down Sarge" as "attack Guard or Sarge"."""
        self._reopen_clause()
        clause, cursor = self.clause, self.cursor
        self._check_is_first_target(term)
        if Sense.OR in clause.between and not self._target_follows(Sense.THEN):
            return True
        ahead = cursor.ahead(Sense.COMMA, Sense.THEN)
        # With actions to spare, "if he's down, attack Sarge" may be a further one.
        if ahead and self.context.actions == 1 and ahead.values(Sense.VERB) == clause.verbs:
            cursor.skip_to(ahead)
            cursor.advance()
            ahead = cursor.ahead()
        if not (ahead and ahead.can_be(Sense.FIGHTER)):
            raise self._ask_about_condition(term.said)
        cursor.skip_to(ahead)
        clause.between.add(Sense.OR)
        self.sense = Sense.OR
        return True

    def _check_is_first_target(self, condition: Term) -> None:
        who, targets = fold_case(condition.value(Sense.IF_DOWN)), self.clause.targets
        first = {fold_case(name) for t in targets[:1] for name in (t.said, *t.found.names)}
        if not targets or not {who, who.removeprefix("the ")} & {*english.TARGET_PRONOUNS, *first}:
            raise self._ask_about_condition(condition.said)

    def _target_follows(self, *past: Sense) -> bool:
        """Whether another fighter is named next, and not as the one who does something."""
        term = self.cursor.ahead(Sense.AND, Sense.COMMA, *past)
        if not term or not term.can_be(Sense.FIGHTER):
            return False
        if term.can_be(Sense.VERB) and not self.clause.takes(Takes.FOES):
            return False
        return self.context.fighter.name not in term.fighters

    def _add_target(self, mention: Mention) -> bool:
        clause, lead = self.clause, self.cursor.lead
        is_own_name = mention.found.names == (self.context.fighter.name,)
        if is_own_name and not clause.verbs and lead is not Sense.TOWARDS:
            is_signature = clause.separators == {Sense.STOP}
            is_subject = self.cursor.ahead() and not self.cursor.next_is(*SEPARATORS)
            return bool(not self.verbs_seen or is_subject or is_signature)
        may_be_for = clause.takes(Takes.ALLY) or clause.looks_ahead
        if lead is Sense.WITH or (lead is Sense.FOR and not may_be_for):
            return False
        if clause.verbs and not (clause.takes_targets or clause.looks_ahead):
            return False
        if clause.targets and lead not in LIST_SEPARATORS:
            return False
        self._check_is_not_numbering(mention)
        clause.targets.append(mention)
        clause.has_stray_before_name |= bool(clause.strays)
        self.has_named_another = True
        return True

    def _check_is_not_numbering(self, mention: Mention) -> None:
        """In "1. attack Guard 2. dodge", the 2 may belong to the name or to the list."""
        stem, _, number = fold_case(mention.said).rpartition(" ")
        is_next_step = self.last_step and number == str(self.last_step + 1)
        if is_next_step and self.cursor.said(1) in (".", ")") and self.cursor.said(2).strip():
            others = [name for name in self.context.known if fold_case(name) == stem]
            if others:
                both = offered([*others, *mention.found.names])
                raise OrderError(f"Is that {both}? Put each action on a line of its own.")

    # Numbers

    def _take_step(self, term: Term) -> bool:
        first, last = term.value(Sense.STEP)
        if first <= self.last_step or last < first:
            raise OrderError(
                f"{quoted(term.said)} is out of turn. In what order do the actions come? "
                "Number them from 1, each once."
            )
        self.last_step = last
        # Numbering begins a clause, unless it comes last, as in "dodge with my second action".
        if not (self.clause.verbs and term.said[0].isalpha() and self.cursor.is_clause_over()):
            self._begin_clause(Sense.STEP)
        return last == first or self._set_count(last - first + 1)

    def _take_ordinal(self, term: Term) -> bool:
        """Accepts "first" or "second" only if the action does come in that position."""
        has_verb = bool(self.clause.verbs)
        if has_verb and self.cursor.next_is(Sense.FIGHTER):
            return False
        if not has_verb and self.cursor.labels_a_roll():
            return True
        return bool(term.value(Sense.ORDINAL) == self.verbs_seen + (not has_verb))

    def _take_number(self, term: Term) -> bool:
        """A bare number may be a count, list numbering or a roll. Any other is asked about."""
        value: int = term.value(Sense.NUMBER)
        cursor, clause, context = self.cursor, self.clause, self.context
        after = cursor.peek(1)
        if after and after.can_be(Sense.VERB, Sense.HINT) and not clause.targets:
            if cursor.said(1).endswith("s") != (value == 1):
                return self._set_count(value)  # "2 dodges"
            return clause.is_empty and value == self.verbs_seen + 1  # "2 dodge", in a list
        if cursor.said(1) == ":" and cursor.lead is Sense.VERB:
            return value <= context.actions  # "Attack #2: ..."
        is_set_off = cursor.said(-1) in (":", "[", "(", "=")
        is_in_a_name = any(str(value) in name.split() for name in context.known)
        if is_set_off and value > context.actions and not is_in_a_name:
            clause.rolls.append(PastedRoll(term.said, chains=[NumberChain([value], [False])]))
            return True
        return False

    def _set_count(self, times: int) -> bool:
        if self.clause.count is not None:
            return False
        self.clause.count = times
        return True

    # Weapons, skills, rolls, modifiers and marks

    def _take_detail(self, term: Term) -> bool:
        clause = self.clause
        match self.sense:
            case Sense.ROLL:
                clause.rolls.append(term.value(Sense.ROLL))
            case Sense.MODIFIER:
                clause.modifiers.append(term.value(Sense.MODIFIER))
            case Sense.MARK:
                clause.marks.append(term.value(Sense.MARK))
            case Sense.WEAPON_NOUN:
                clause.weapon_words += _weapon_words(term)
            case Sense.REST:
                clause.takes_the_rest = True
            case Sense.AGAIN:
                clause.again = True
            case _:
                return False
        return True

    def _take_referee_roll(self, term: Term) -> bool:
        """Drops a pasted roll that is the referee's to make, such as damage, and notes it."""
        roll = self.cursor.ahead(Sense.COMMA)
        if not roll or not roll.can_be(Sense.ROLL):
            return False
        self.cursor.skip_to(roll)
        self.cursor.advance()
        self.notes.append(f"The roll for {quoted(term.said)} was left out: the referee makes it.")
        return True

    def _take_weapon_or_skill(self, term: Term) -> bool:
        clause, mention = self.clause, Mention(term.said, term.value(self.sense))
        if not clause.verbs:
            return self._take_before_verb(term)
        if self.sense is Sense.SKILL:
            has_room = clause.takes(Takes.SKILL) and _can_hold(clause.skill, mention)
            clause.skill = mention if has_room else clause.skill
        else:
            is_swap = clause.takes(Takes.WEAPON) and any(verb.link for verb in clause.verbs)
            if is_swap and self.cursor.lead_said == "from":
                return True  # It is the one that is put away.
            # In "swap the maul for the pistol", the second is the one that counts.
            is_exchange = is_swap and self.cursor.lead in (Sense.TOWARDS, Sense.FOR, Sense.WITH)
            clause.has_stray_before_name |= is_swap and bool(clause.strays)
            has_room = clause.takes_a_weapon and (is_exchange or _can_hold(clause.weapon, mention))
            clause.weapon = mention if has_room else clause.weapon
        return has_room

    def _take_before_verb(self, term: Term) -> bool:
        """A blaster may be a weapon or a skill, until it is seen whether a target follows."""
        clause = self.clause
        if clause.weapon or clause.skill:
            return False
        clause.labels += term.values(Sense.VERB_FILLER)
        if term.can_be(Sense.SKILL):
            clause.skill = Mention(term.said, term.value(Sense.SKILL))
        if term.can_be(Sense.WEAPON):
            clause.weapon = Mention(term.said, term.value(Sense.WEAPON))
        return True


def _can_hold(held: Mention | None, mention: Mention) -> bool:
    return held is None or held.found.names == mention.found.names


def _weapon_words(term: Term) -> list[tuple[str, WeaponWords]]:
    return [(term.said, meaning.weapon_words) for meaning in term.meanings if meaning.weapon_words]


def _mentioned(cursor: TermCursor) -> set[str]:
    """The names of all the fighters and verbs in the order."""
    verbs = {verb.name for term in cursor.terms for verb in term.values(Sense.VERB)}
    matches = (found for term in cursor.terms for found in term.values(Sense.FIGHTER))
    return verbs.union(*(found.names for found in matches))
