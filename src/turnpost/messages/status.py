"""The fight in words: a member's status, the orders so far, and the receipt for an order."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from django.contrib.humanize.templatetags.humanize import ordinal

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.move_words import describe_move
from turnpost.engine.moves.game import move_rules
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.narration import initiative_list
from turnpost.engine.order_checks import legal_actions, menu_of_verbs
from turnpost.engine.orders import Action, Order, Takes
from turnpost.engine.reader import Reading
from turnpost.engine.surroundings import describe_foes, describe_position, places_around
from turnpost.errors import counted, listed, offered, quoted
from turnpost.markup import Block, Heading, Item, Items, Paragraph, Quote
from turnpost.table.boards.scenes import current_scene, scene_word
from turnpost.table.models import Campaign, Member, Proposal, Round, Scene
from turnpost.table.play import Play
from turnpost.table.rounds.fight_view import FightView, OwnCharacter, fight_view
from turnpost.table.rounds.orders import Receipt
from turnpost.table.rounds.resolution import (
    given_orders,
    open_proposals,
    order_in_words,
    plan_orders,
)
from turnpost.table.sheet_requests import requests_for


def hint(text: str) -> Paragraph:
    """What to write in reply. Each hint needs a follow-up that does the same: see `follow_ups`."""
    return Paragraph(text, is_hint=True)


def quoted_back(text: str) -> list[Block]:
    """Words that were not acted on, so that their writer need not type them again."""
    return [Quote(text, "You wrote")] if text else []


def mission_of(campaign: Campaign, scene: Scene | None) -> int | None:
    """In a game that has missions, this thread's number, or else that of the main one."""
    scene = scene if scene and scene.number else current_scene(campaign)
    return scene.number if scene and scene_word(campaign) == "mission" else None


def title_with_mission(round: Round) -> str:
    if round.scene and round.scene.is_private:
        return f"{round.scene.name}, {round.title.lower()}"
    mission = mission_of(round.campaign, round.scene)
    return round.title if mission is None else f"Mission {mission}, {round.title.lower()}"


def time_in_words(moment: datetime, member: Member | None) -> str:
    """In the member's own zone, or else in UTC."""
    there = moment.astimezone(ZoneInfo(member.user.time_zone if member else "UTC"))
    return f"{there:%A} {there.day} {there:%B} at {there:%H:%M %Z}"


def with_time(before: str, moment: datetime, after: str, member: Member | None) -> Paragraph:
    """A sentence around a time, which Discord shows in each reader's own zone."""
    words = time_in_words(moment, member)
    return Paragraph(before + words + after, times=[(words, int(moment.timestamp()))])


def describe_status(play: Play, member: Member) -> Iterator[Block]:
    """All that a member needs in order to take their turn."""
    view = fight_view(play, member)
    yield describe_timing(view, member)
    for own in view.own:
        yield from _describe_own_character(play, view, own)
    if view.order:
        yield Heading("Who goes when", 2)
        yield initiative_list(view.order)
    if member.is_gm and view.round_key:
        yield from describe_orders(play)
    for request in requests_for(member) if member.is_gm else ():
        yield Paragraph("", f"{request.member.name} asks you to approve {request.name}'s sheet:")
        yield Items([Item(line) for line in request.lines])
    mine = {own.character.name for own in view.own}
    if others := [fighter for fighter in view.fighters if fighter.name not in mine]:
        yield Heading("The others" if mine else "The fighters", 2)
        yield Items([Item(f"{f.name} ({f.side}): {f.in_words}") for f in others])


def describe_public_status(play: Play) -> Iterator[Block]:
    """Where the fight stands, for everyone. Those who give orders come first."""
    play = play.seen_by(None)
    view = fight_view(play, None)
    yield Heading(f"Status: {title_with_mission(play.round)}" if play.round else "Status", 2)
    yield describe_timing(view, None)
    if not play.round:
        return
    turns = {place.actor: number for number, place in enumerate(view.order, 1)}
    items = []
    for fighter in sorted(view.fighters, key=lambda fighter: fighter.is_npc):
        name = fighter.name
        goes = f"goes {ordinal(turns[name])}" if name in turns else ""
        about = ", ".join(filter(None, [fighter.side, goes, view.progress.get(name)]))
        items.append(Item(f"{name} ({about}): {fighter.in_words}"))
    yield Items(items)


def describe_timing(view: FightView, member: Member | None) -> Paragraph:
    if not view.round_key:
        return Paragraph("No fight is on.")
    if view.publishes_at:
        after = ", or once the last to lock has described their action."
        before = f"{view.title} has closed. It publishes itself on "
        return with_time(before, view.publishes_at, after, member)
    if not view.is_open:
        return Paragraph(f"{view.title} has closed, and its results are to come.")
    waiting = f" Yet to post: {listed(view.yet_to_post)}." if view.yet_to_post else ""
    if view.is_paused:
        return Paragraph(f"{view.title} is open, and the clock is paused.{waiting}")
    if view.deadline:
        return with_time(f"{view.title} closes on ", view.deadline, f".{waiting}", member)
    return Paragraph(f"{view.title} is open, with no deadline.{waiting}")


def describe_orders(play: Play) -> Iterator[Block]:
    """Every fighter's order, for the GM alone."""
    items, waiting = [], open_proposals(play)
    for plan in plan_orders(play):
        notes = [problem for problem in (plan.problem, plan.standing_problem) if problem]
        if plan.given and plan.given.has_open_claim:
            notes.append("It claims something, for you to accept or decline.")
        if proposal := waiting.get(plan.character.pk):
            notes.append(f"A post waits for you: {' '.join(proposal.words.split())}")
            notes.append(proposal.question or f'It reads as "{proposal.text}".')
        source = "locked" if plan.given and plan.given.is_locked else plan.source
        items.append(
            Item(
                f"{plan.character.name}: {order_in_words(plan.order, play.rules)} ({source})", notes
            )
        )
    for late in given_orders(play, late=True).values():
        note = "It came late, for you to accept or decline."
        items.append(Item(f"{late.character.name}: {late.text}", [note]))
    yield Heading("Orders as they stand", 2)
    yield Items(items)
    yield from (hint(_explain_settling(proposal)) for proposal in waiting.values())


def _explain_settling(proposal: Proposal) -> str:
    name = proposal.character.name
    if proposal.question:
        otherwise = f'"{name}:" and an order settles it, and "Decline: {name}" sets it aside.'
        answer = f'"{name}: {proposal.answers[0]}" answers it, ' if proposal.answers else ""
        return answer + otherwise
    return (
        f'"Accept: {name}" confirms how that post was read, "{name}:" and an order corrects it, '
        f'and "Decline: {name}" sets it aside.'
    )


def describe_proposal(
    play: Play, proposal: Proposal, details: Iterable[Block] = ()
) -> Iterator[Block]:
    """How a post was read, and what its writer can reply."""
    name = proposal.character.name
    if proposal.question:
        yield Paragraph(proposal.question, f"{name}'s post is kept, and needs an answer:")
    else:
        yield Paragraph(proposal.text, f"{name}'s post was read like this, and is not confirmed:")
    if proposal.notes:
        yield Items([Item(note) for note in proposal.notes])
    yield from details
    if proposal.description:
        yield Quote(proposal.description, f"{name}'s description, public once this is settled")
    if not proposal.question:
        reply = 'Reply with "yes" to confirm it, or "yes, lock" to see your dice too. Or else send'
    elif proposal.answers:
        reply = f"Reply with {offered(map(quoted, proposal.answers))}, or send"
    else:
        reply = "Reply with"
    given = given_orders(play).get(proposal.character_id)
    earlier = f' Reply with "no" to keep your earlier order, "{given.text}".' if given else ""
    yield hint(f"{reply} the order in plain words.{earlier}")
    yield Paragraph("If you do not reply, the GM settles it before any dice are rolled.")


def describe_reading(play: Play, text: str, reading: Reading) -> Iterator[Block]:
    """What each answer to a post's question would mean, and the words that were not used."""
    if reading.answers:
        write = play.rules.write_order
        yield Items([Item(f"{label}: {write(order)}") for label, order in reading.answers])
    if unused := [quoted(text[start:end]) for start, end in reading.unused]:
        yield Paragraph(f"{listed(unused)}.", "Not used in the order:")


def describe_receipt(receipt: Receipt) -> Iterator[Block]:
    state = "late" if receipt.is_late else "locked" if receipt.is_locked else "saved"
    lead = f"{receipt.fighter}'s order for {receipt.round_title.lower()}, {state}:"
    yield Paragraph(receipt.understood, lead)
    if lines := [*(dice.text for dice in receipt.dice), *receipt.notes]:
        yield Items([Item(line) for line in lines])
    if receipt.description:
        yield Quote(receipt.description, f"{receipt.fighter}'s description")


def _describe_own_character(play: Play, view: FightView, own: OwnCharacter) -> Iterator[Block]:
    name = own.character.name
    yield Heading(name, 2)
    yield Paragraph(f"{own.status.in_words}.", "Status:")
    if view.round_key and own.is_up:
        yield from _describe_surroundings(play.fight.fighters[name], play.fight)
    for number, place in enumerate(view.order, 1):
        if place.actor == name:
            roll = place.text.removeprefix(f"{name}: ")
            yield Paragraph(f"{roll}. You go number {number} of {len(view.order)}.", "Initiative:")
    for receipt in filter(None, (own.order, own.late_order)):
        yield from describe_receipt(receipt)
    if own.proposal:
        yield from describe_proposal(play, own.proposal)
    if own.standing_problem:
        why = f"{own.standing_order}. {own.standing_problem}"
        yield Paragraph(why, "Your standing order cannot be followed now:")
    elif own.standing_order:
        yield Paragraph(own.standing_order, "If you are silent:")
    if view.is_open and own.is_up and not (own.order and own.order.is_locked):
        yield from _describe_choices(play, name)


def _describe_surroundings(fighter: AnyFighter, fight: AnyFight) -> Iterator[Block]:
    if not (places := places_around(fighter, fight)):
        return
    yield Paragraph(f"{fighter.name} is {describe_position(fighter, fight)}.", "Where:")
    if foes := describe_foes(fighter, fight):
        yield Paragraph(f"{foes}.", "Foes:")
    if others := [str(place) for place in places if place.yards]:
        yield Paragraph(f"{'; '.join(others)}.", "Places:")


def _describe_choices(play: Play, name: str) -> Iterator[Block]:
    rules = play.rules
    actions = legal_actions(play.fight, name)
    by_verb = groupby(actions, lambda action: (action.verb, action.move))
    moves = moves_of(play.fight.fighters[name], play.fight)
    forms = [
        Item(_describe_verb(play, list(alike)), [describe_move(moves[move])] if move else [])
        for (_, move), alike in by_verb
    ]
    usable = {action.move for action in actions}
    forms += [
        Item(f"use {move.name} (not as things stand)", [describe_move(move)])
        for key, move in moves.items()
        if key not in usable
    ]
    verbs = menu_of_verbs(play.fight.fighters[name], play.fight)
    forms += [Item(f"{v.name} toward (then a name)") for v in verbs if v.takes is Takes.PLACE]
    forms += [
        Item(f"{verb.name} (then your own words)")
        for verb in rules.verbs
        if verb.takes is Takes.TEXT
    ]
    if forms:
        most = move_rules(play.fight).most_moves(play.fight.fighters[name], play.fight)
        between = ' Put ";" between them.' if most > 1 else ""
        lead = f"{name} has {counted(most, 'action')}." if rules.verbs else f"{name}'s moves:"
        yield Paragraph(between.strip(), lead)
        yield Items(forms)
    if places_around(play.fight.fighters[name], play.fight):
        yield Paragraph("If you go for a foe who is out of reach, the way there is proposed too.")
    if how := rules.order_help(play.fight.fighters[name], play.fight):
        yield Paragraph(how)


def _describe_verb(play: Play, alike: list[Action]) -> str:
    """One order to copy, and its alternatives: "attack Guard with sword (or Sarge; or dagger)"."""
    alike = [action for action in alike if action.place] or alike  # Not a bare "run".
    first = alike[0]
    slots = (
        [", ".join(action.targets) or action.text or action.place for action in alike],
        [action.weapon or "" for action in alike],
    )
    others = [list(dict.fromkeys(slot))[1:] for slot in slots]
    asides = "; ".join(f"or {listed(names, 'or')}" for names in others if names)
    return play.rules.write_order(Order((first,))) + (f" ({asides})" if asides else "")
