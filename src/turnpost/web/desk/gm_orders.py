"""The GM's form of everyone's orders, whether typed on the desk or read from a thread."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django import forms

from turnpost.engine.orders import PASS, Order, OrderError
from turnpost.engine.reader import read_post
from turnpost.engine.reader.context import OrderContext
from turnpost.engine.reader.threads import FighterPost
from turnpost.errors import TurnpostError, quoted
from turnpost.table.models import Claim, GivenOrder, Member, Proposal
from turnpost.table.play import Play
from turnpost.table.rounds import desk, orders, proposals
from turnpost.table.rounds.desk import DeskEntry
from turnpost.table.rounds.resolution import OrderSource
from turnpost.web.form_handling import same_text

ACCEPT, DECLINE = Claim.ACCEPTED.value, Claim.DECLINED.value
WITHOUT_CLAIM = "unclaimed"
ANSWER = "answer:"


@dataclass(frozen=True)
class OrderRow:
    """A character's row on the desk, with whichever fields it needs."""

    entry: DeskEntry
    post: FighterPost | None
    was: str
    was_description: str
    """These two are as they are stored. Only a change from what the page showed is saved."""
    order: forms.BoundField | None = None
    description: forms.BoundField | None = None
    claim: forms.BoundField | None = None
    late: forms.BoundField | None = None
    proposal: forms.BoundField | None = None
    repeat: forms.BoundField | None = None
    replace: forms.BoundField | None = None

    @property
    def is_kept(self) -> bool:
        """A pasted thread leaves a locked order be, if the GM saw its box and did not tick it."""
        box = self.replace
        return box is not None and not box.data and f"was-{box.name}" in box.form.data

    @property
    def displaced_order(self) -> str:
        """The order that is saved now, if the one in its box would replace it."""
        return _displaced(self.order, self.entry.given.text if self.entry.given else "")

    @property
    def displaced_description(self) -> str:
        return _displaced(self.description, self.entry.description)


def _displaced(field: forms.BoundField | None, stored: str) -> str:
    return stored if field is not None and not same_text(field.value() or "", stored) else ""


class GmOrdersForm(forms.Form):
    """On the desk, only characters with no player get boxes. With a thread's `posts`, all do."""

    def __init__(
        self,
        entries: list[DeskEntry],
        data: Any,
        posts: Iterable[FighterPost] | None = None,
        last_orders: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(data.copy() if data else None)
        self.at_desk, self.last_orders = posts is None, last_orders or {}
        found = {post.name: post for post in posts or ()}
        self.rows = [self._row(entry, found.get(entry.character.name)) for entry in entries]

    def changed(self, field: forms.BoundField | None) -> str | None:
        """What was typed in a field, if it is not what the page was showing."""
        if field is None or field.name not in self.data:
            return None
        typed, was = field.data.strip(), self.data.get(f"was-{field.name}", "")
        return None if same_text(typed, was) else str(typed)

    def _row(self, entry: DeskEntry, post: FighterPost | None) -> OrderRow:
        key, name = entry.character.key, entry.character.name
        proposal = entry.proposal if self.at_desk else None
        was = "" if entry.source == OrderSource.DEFAULT else entry.text
        was = proposal.text if proposal else was
        told = (proposal and proposal.description) or entry.description
        fields: dict[str, forms.Field] = {}
        has_no_player = entry.character.member is None
        if has_no_player or proposal or not self.at_desk or f"order-{key}" in self.data:
            hint = "Their order" if proposal else entry.text if not was else "Empty: a pass"
            fields["order"] = forms.CharField(
                label=f"{name}'s order",
                initial=post.orders if post and post.orders else was,
                widget=forms.Textarea({"rows": 1, "placeholder": hint, "class": "order"}),
            )
            fields["description"] = forms.CharField(
                label=f"{name}'s description",
                initial=post.description if post and post.description else told,
                widget=forms.Textarea({"rows": 2, "class": "writing"}),
            )
        if self.at_desk:
            fields |= self._verdict_fields(entry, was)
        elif entry.given and entry.given.is_locked:
            fields["replace"] = forms.BooleanField(
                label=f"Change {name}'s locked order or its description"
            )
        for kind, field in fields.items():
            field.required = False
            self.fields[f"{kind}-{key}"] = field
        row = OrderRow(entry, post, was, told, **{kind: self[f"{kind}-{key}"] for kind in fields})
        self._catch_up(row.order, was)
        self._catch_up(row.description, told)
        return row

    def _verdict_fields(self, entry: DeskEntry, was: str) -> dict[str, forms.Field]:
        name, fields = entry.character.name, dict[str, forms.Field]()
        if entry.given and entry.given.claim:
            choices = [(ACCEPT, "Accept"), (DECLINE, "Decline")]
            fields["claim"] = _radios(f"{name}'s claim", choices, entry.given.claim)
        if entry.late:
            choices = [*_ways_to_take("Accept", entry.late), (DECLINE, "Decline")]
            fields["late"] = _radios(f"{name}'s late order", choices)
        if proposal := entry.proposal:
            answers = [(f"{ANSWER}{label}", label) for label in proposal.answers]
            choices = answers if proposal.question else _ways_to_take("Confirm", proposal)
            fields["proposal"] = _radios(f"{name}'s post", [*choices, (DECLINE, "Set it aside")])
        if (last := self.last_orders.get(name, was)) != was:
            fields["repeat"] = forms.BooleanField(label=f"Repeat: {last}")
        return fields

    def _catch_up(self, field: forms.BoundField | None, stored: str) -> None:
        """A box that was left alone shows what is stored now, should the form be sent back."""
        if field is not None and self.is_bound and self.changed(field) is None:
            self.data[field.name] = self.data[f"was-{field.name}"] = stored  # type: ignore[index]


def _radios(label: str, choices: list[tuple[str, str]], initial: str = "") -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=choices,
        initial=initial,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "It changed while you were reading it. Look again."},
    )


def _ways_to_take(word: str, waiting: GivenOrder | Proposal) -> list[tuple[str, str]]:
    """An order is taken and its claim decided in one go, so that no dice are seen in between."""
    if not waiting.order.makes_claims:
        return [(ACCEPT, word)]
    return [(ACCEPT, f"{word}, with its claim"), (WITHOUT_CLAIM, f"{word}, without its claim")]


def read_orders(gm: Member, play: Play, form: GmOrdersForm) -> dict[str, Order]:
    """Parses each order that is to be saved, by character's name. Errors go on their fields."""
    parsed = {}
    for row in form.rows:
        if row.order is not None and not row.is_kept:
            with _errors_shown_on(row.order):
                if (order := _read_row(gm, play, form, row)) is not None:
                    parsed[row.entry.character.name] = order
    return parsed


def _read_row(gm: Member, play: Play, form: GmOrdersForm, row: OrderRow) -> Order | None:
    entry, text = row.entry, form.changed(row.order)
    if not text and row.repeat is not None and row.repeat.data:
        text = form.last_orders[entry.character.name]
    if text:
        try:
            return orders.read_order(gm, entry.character, text)
        except OrderError:
            _offer_movement(play, form, row, text)
            raise
    if row.proposal is not None and entry.proposal:
        answer = (row.proposal.data or "").partition(ANSWER)[2]
        return proposals.read_answer(play, entry.proposal, answer) if answer else None
    if text == "" and form.at_desk:
        return PASS
    # A description needs an order to hang on, so it fixes the one that was only suggested.
    return entry.order if form.changed(row.description) and not entry.given else None


def _offer_movement(play: Play, form: GmOrdersForm, row: OrderRow, text: str) -> None:
    """Puts the proposal for "charges Wren", or for a blow out of reach, in the box to check."""
    assert row.order is not None
    context = OrderContext(play.fighter_of(row.entry.character), play.fight)
    order = read_post(text, context.fighter, play.fight).order if context.places else None
    if order and any(map(context.is_movement, order.actions)):
        form.data[row.order.name] = play.rules.write_order(order)  # type: ignore[index]
        said = f"{quoted(text, 200)} was read as the order now in the box."
        raise OrderError(" ".join([said, *order.notes, "Check it, and save again."]))


def save_orders(
    gm: Member, round_key: str, form: GmOrdersForm, parsed: dict[str, Order], *, must_decide: bool
) -> None:
    """Saves every change or none, as `submit` runs it in a transaction. Errors go on fields."""
    for row in form.rows:
        entry, claim, late = row.entry, row.claim, row.late
        order = parsed.get(entry.character.name)
        if row.order is not None and not row.order.errors and not row.is_kept:
            with _errors_shown_on(row.order if row.proposal is None else row.proposal):
                if row.proposal is not None:
                    _settle_proposal(gm, round_key, form, row, order, must_decide=must_decide)
                else:
                    _save_order(gm, round_key, form, row, order)
        taken = (v is not None and v.data in (ACCEPT, WITHOUT_CLAIM) for v in (late, row.proposal))
        if claim is not None and entry.given and order is None and not any(taken):
            with _errors_shown_on(claim):
                if claim.data and claim.data != entry.given.claim:
                    _check_unchanged(claim, entry.given.text)
                    desk.decide_claim(gm, round_key, entry.character, claim.data == ACCEPT)
                elif must_decide and entry.has_open_claim:
                    raise TurnpostError("Accept or decline it before you see the dice.")
        if late is not None and late.data and entry.late:
            with _errors_shown_on(late):
                _check_unchanged(late, entry.late.text)
                desk.decide_late_order(gm, round_key, entry.character, late.data != DECLINE)
                if late.data != DECLINE and entry.late.has_open_claim:
                    desk.decide_claim(gm, round_key, entry.character, late.data == ACCEPT)
    if form.errors:
        raise TurnpostError("Nothing was saved yet.")


def _save_order(
    gm: Member, round_key: str, form: GmOrdersForm, row: OrderRow, order: Order | None
) -> None:
    entry, description = row.entry, form.changed(row.description)
    if order is None and description is None:
        return
    if entry.given and row.order is not None and row.description is not None:
        _check_unchanged(row.order, row.was)
        _check_unchanged(row.description, row.was_description)
    if row.replace is not None and not row.replace.data:
        raise TurnpostError("It was locked while you were reading it. Look again.")
    if order is not None:
        orders.save_order(gm, round_key, entry.character, order, description)
    elif description is not None and entry.given:
        orders.describe_order(gm, round_key, entry.character, description)


def _settle_proposal(
    gm: Member,
    round_key: str,
    form: GmOrdersForm,
    row: OrderRow,
    order: Order | None,
    *,
    must_decide: bool,
) -> None:
    """Confirms the post, sets it aside, or takes the GM's own order or answer for it."""
    character, proposal = row.entry.character, row.entry.proposal
    assert proposal
    assert row.proposal is not None
    verdict, description = row.proposal.data, form.changed(row.description)
    if order is None and not verdict:
        if must_decide or description is not None:
            raise TurnpostError("Confirm it, correct it or set it aside first.")
        return
    _check_unchanged(row.proposal, proposal.key)
    if form.changed(row.order) and order is not None:
        orders.save_order(gm, round_key, character, order, description)
    elif verdict == DECLINE:
        proposals.dismiss_proposal(gm, round_key, character, proposal.key)
    else:
        proposals.confirm_proposal(gm, round_key, character, proposal.key, order)
        if order is None and proposal.order.makes_claims and not proposal.author.is_gm:
            desk.decide_claim(gm, round_key, character, verdict == ACCEPT)
        if description is not None:
            orders.describe_order(gm, round_key, character, description)


def _check_unchanged(field: forms.BoundField, now: str) -> None:
    """A verdict or a replacement holds only for what the GM had in front of them."""
    if not same_text(field.form.data.get(f"was-{field.name}", ""), now):
        raise TurnpostError("It changed while you were reading it. Look again.")


@contextmanager
def _errors_shown_on(field: forms.BoundField) -> Iterator[None]:
    try:
        yield
    except TurnpostError as error:
        field.form.add_error(field.name, str(error))
