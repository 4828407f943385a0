"""Lays a report out as its two posts: the numbers (OOG) and the story (IG)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from turnpost.engine.events import Event
from turnpost.engine.redaction import SeenEvent
from turnpost.engine.reports import Report, ReportView
from turnpost.maps.listing import list_map
from turnpost.markup.document import (
    Block,
    Document,
    Heading,
    Item,
    Items,
    Paragraph,
    Quote,
    Table,
    without_emphasis,
)


def oog_post(view: ReportView, fight_title: str = "") -> Document:
    """The out-of-game post: what changed and who is where, then every roll, and the status."""
    post = _heading(fight_title, view.title)
    if view.changes:
        post += [Heading("What changed", 2), Items([Item(line) for line in view.changes])]
    if view.map or view.whereabouts:
        where = list_map(view.map) if view.map else _whereabouts_list(view)
        post += [Heading("Who is where", 2), where]
    if view.order:
        post += [Heading("Initiative", 2), replace(initiative_list(view.order), fold="The rolls")]
    for phase, events in groupby((e for e in view.events if e.text), lambda event: event.phase):
        if phase or view.order or view.changes:
            post.append(Heading(phase or "Actions", 2))
        post.append(Items([Item(e.text, e.details, _has_working(e)) for e in events]))
    if view.status:
        post += [Heading("Status", 2), _status_table(view)]
    if view.next_order:
        post += [Heading(f"{view.next_title}: initiative", 2), initiative_list(view.next_order)]
    if view.footer:
        post.append(Paragraph("\n".join(view.footer), fold="Check these dice"))
    return post


def ig_post(view: ReportView, fight_title: str = "") -> Document:
    """The in-game post: the players' descriptions and the story. Empty if there is neither."""
    blocks: list[Block]
    if view.story:
        texts = filter(None, map(str.strip, view.story.split("\n\n")))
        story = [Paragraph(text, is_markdown=True) for text in texts]
        blocks = [*(_description(order) for order in view.orders if order.story), *story]
    else:
        blocks = list(_account(view))
    return [*_heading(fight_title, view.title), *blocks] if blocks else []


def story_part(report: Report) -> Report:
    """The report without what only the OOG post shows. It gives every viewer the same `ig_post`.

    The map stays, since a page shows it with both posts.
    """

    def bare(events: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(replace(event, text="", details=(), facts={}) for event in events)

    story = replace(report, status=(), status_before=(), whereabouts=(), next_order=(), footer=())
    return replace(story, order=bare(report.order), events=bare(report.events))


def account_text(view: ReportView) -> str:
    """The generated story without the players' descriptions, for the GM to edit."""
    return "\n\n".join(block.text for block in _account(view) if isinstance(block, Paragraph))


def initiative_list(order: tuple[SeenEvent, ...]) -> Items:
    return Items([Item(event.text) for event in order], numbered=True)


def _heading(*titles: str) -> list[Block]:
    return [Heading(": ".join(filter(None, titles)))] if any(titles) else []


def _whereabouts_list(view: ReportView) -> Items:
    names: dict[str, list[str]] = {}
    for where, name in view.whereabouts:
        names.setdefault(where[:1].upper() + where[1:], []).append(name)
    return Items([Item(f"{where}: {', '.join(there)}") for where, there in names.items()])


def _has_working(event: SeenEvent) -> bool:
    """Whether the lines under an action are its sums. Under a stunt they say what came of it."""
    has_numbers = any(letter.isdigit() for line in event.details for letter in line)
    return has_numbers and event.actor is not None and event.kind != "do"


def _status_table(view: ReportView) -> Table:
    found = dict.fromkeys(column for row in view.status for column in row)
    columns = sorted(found, key=lambda column: column == "Condition")
    return Table(columns, [[row.get(column, "") for column in columns] for row in view.status])


def _description(order: SeenEvent) -> Quote:
    return Quote(order.story, order.actor or "", is_markdown=True)


def _account(view: ReportView) -> Iterator[Quote | Paragraph]:
    """Yields a paragraph for each fighter's actions, after their player's own description."""
    ranks = {event.actor: number for number, event in enumerate(view.order)}
    waiting = [order for order in view.orders if order.story]
    stories = [event for event in view.events if event.story]
    for (phase, actor), events in groupby(stories, lambda event: (event.phase, event.actor)):
        # An unseen actor has no rank, and so brings nobody's description forward.
        reached = ranks.get(actor, -1) if phase == stories[0].phase else len(ranks)
        while waiting and ranks.get(waiting[0].actor, len(ranks)) <= reached:
            yield _description(waiting.pop(0))
        yield _paragraph([*events])
    yield from map(_description, waiting)


def _paragraph(events: list[SeenEvent]) -> Paragraph:
    """Our own words are plain text, but a stunt and its outcome may have bold and italics."""
    stunts = (event.story for event in events if event.kind == "do")
    has_emphasis = any(story != without_emphasis(story) for story in stunts)
    return Paragraph(" ".join(event.story for event in events), is_markdown=has_emphasis)
