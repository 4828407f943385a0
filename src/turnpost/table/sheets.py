"""Characters' sheets: who may read what of them, and adding and editing them."""

import json
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from turnpost.engine.common_steps import ChangeSheet, Join, Leave
from turnpost.engine.differences import keys_marked, merge_edits, sheet_differences
from turnpost.engine.models import NAME_LIMIT
from turnpost.engine.profile import Privacy, entries_of, profile_from, profile_of
from turnpost.engine.renames import Renames, names_under
from turnpost.engine.reports import SeenStatus, visible_statuses
from turnpost.engine.secrets import Viewer
from turnpost.engine.sheet import Sheet
from turnpost.engine.validation import validate
from turnpost.table import limits
from turnpost.table.accounts.members import check_can_be_played, check_present, gms_of
from turnpost.table.allowances import take_allowance
from turnpost.table.boards.posts import check_post_rate
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Character, Member, SheetRequest
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.outbox.notices import send_news
from turnpost.table.permissions import check_plays, viewer_among
from turnpost.table.play import Play, load_play
from turnpost.table.rounds.steps import take_steps, where_taken

MOST_CHARACTERS_A_PLAYER = 10
MOST_REQUESTS_A_PLAYER = 20
NO_PLAYER_YET = "nobody yet"
"""As a sheet's player, this makes it a PC that can be handed to somebody later."""
GM_ONLY_KEYS = ("player", "hidden")
KEYS_OPEN_IN_A_FIGHT = ("profile", "gear")


class SeenSheet(NamedTuple):
    """One character's sheet, as far as one member may read it."""

    character: Character
    status: SeenStatus
    sheet: Sheet | None
    """None for an NPC whose numbers are kept from this member."""
    privacy: Privacy
    """That of the most private parts that they may read. The others are not in `sheet`."""
    played_by: str
    """Who gives a PC's orders, in words."""

    @property
    def can_edit(self) -> bool:
        return self.privacy > Privacy.OPEN


class SheetEdit(NamedTuple):
    """A whole sheet as somebody wants it."""

    sheet: Mapping[str, Any]
    base: Mapping[str, Any] | None = None
    """The sheet that they began from. What others have changed since then is kept."""
    renames: Renames = {}


def sheets_of(play: Play, member: Member | None) -> list[SeenSheet]:
    fight = play.fight if play.is_apart else play.everyone  # Apart, it hides a private fight.
    viewer = viewer_among(play.characters.values(), member)
    members = play.campaign.members.values_list("user__name", flat=True)
    seen, member_names = [], {name.casefold() for name in members}
    for status in visible_statuses(fight, viewer):
        fighter, privacy = fight.fighters[status.name], _privacy_for(viewer, status.name)
        is_open = fight.numbers_of(fighter).includes(viewer)
        sheet = _without_secrets(fighter.sheet, privacy) if is_open else None
        character = play.characters[status.name]
        played_by = _describe_player(character, fighter.sheet.player, member_names)
        seen.append(SeenSheet(character, status, sheet, privacy, played_by))
    return seen


def _describe_player(character: Character, written: str | None, member_names: set[str]) -> str:
    """A sheet may name somebody who never signs in, or a member who has since lost the seat."""
    if character.member:
        return f"played by {character.member.name}"
    if written is None:
        return ""
    if written == NO_PLAYER_YET or written.casefold() in member_names:
        return "no player: the GM enters their orders"
    return f"played by {written}, whose orders the GM enters"


def _privacy_for(viewer: Viewer, name: str) -> Privacy:
    if viewer.is_gm:
        return Privacy.GM_ONLY
    return Privacy.PRIVATE if name in viewer.fighters else Privacy.OPEN


def _without_secrets(sheet: Sheet, privacy: Privacy) -> Sheet:
    entries = list(entries_of(profile_of(sheet)))
    shown = [entry for entry in entries if entry.privacy <= privacy]
    return sheet if shown == entries else sheet.model_copy(update={"profile": profile_from(shown)})


def editable_values(sheet: Sheet) -> dict[str, Any]:
    """A sheet in play as JSON data, without what counted only as its fighter joined."""
    return sheet.model_dump(mode="json", exclude=set(keys_marked(type(sheet), "only_at_start")))


def fallen_npcs(play: Play) -> list[str]:
    """The NPCs whom the last fight left down or dead. For the GM: it names hidden ones."""
    npcs = (fighter for fighter in play.fight.fighters.values() if fighter.is_npc)
    return [] if play.round else [npc.name for npc in npcs if not play.rules.is_up(npc)]


def party_side(play: Play, member: Member | None) -> str:
    """The side on which a player's new character most likely belongs."""
    sides = (seen.status.side for seen in sheets_of(play, member) if not seen.status.is_npc)
    return next(sides, "party")


def foe_side(play: Play) -> str:
    """The side on which a new NPC most likely belongs: the latest that has no PC."""
    fighters = play.fight.fighters.values()
    party = {fighter.sheet.side for fighter in fighters if not fighter.is_npc}
    return next((f.sheet.side for f in reversed([*fighters]) if f.sheet.side not in party), "foes")


def needs_approval(play: Play, member: Member) -> bool:
    return play.game.approves_sheets and not member.is_gm


def add_sheets(
    member: Member, sheets: Sequence[Mapping[str, Any]], player: Member | None = None
) -> list[Character]:
    """Brings characters into play. A player adds their own, between fights; the GM adds anyone's.

    Without `player`, each goes to the member whom its sheet names, if just one has that name.
    It returns nobody if the sheets have to wait for the GM's approval.
    """
    with write_as(member, PLAYING_ROLES, "add a sheet"):
        play = load_play(member.campaign).seen_by(member)
        if not sheets:
            raise Refused("There is no sheet to add.")
        if member.is_gm:
            return join_sheets(play, sheets, player, by=member)
        checked = [validate(play.rules.sheet, {**s, "player": member.name}) for s in sheets]
        _check_player_may_add(play, member, checked)
        if not needs_approval(play, member):
            return join_sheets(play, sheets, member, by=member)
        for sheet in checked:
            _ask_approval(member, None, SheetEdit(sheet.model_dump(mode="json")), None, sheet)
        return []


def join_sheets(
    play: Play,
    sheets: Sequence[Mapping[str, Any]],
    player: Member | None,
    by: Member,
    cause: str = "",
) -> list[Character]:
    """`add_sheets` once it is allowed. Needs the campaign's lock."""
    named = {"player": player.name} if player else {}
    # Players know of no places between fights, and an imported sheet may name another map's.
    if play.rules.sheet.uses_common_field("at") and not (by.is_gm and play.fight.places):
        sheets = [{key: value for key, value in sheet.items() if key != "at"} for sheet in sheets]
    steps = [Join(sheet={**sheet, **named}) for sheet in sheets]
    play = where_taken(play, steps)
    if not by.is_gm:
        _claim_names(play, by, [validate(play.rules.sheet, sheet).name for sheet in sheets])
    known = set(play.fight.fighters)
    take_steps(play, steps, by, cause)
    joined = [play.characters[name] for name in play.fight.fighters if name not in known]
    if player:
        check_present(play.campaign, player)
        for character in joined:
            check_can_be_played(play.campaign, character, player.role)
            character.member = player
            character.save(update_fields=["member"])
    return joined


def edit_sheet(
    member: Member,
    character: Character,
    sheet: Mapping[str, Any],
    base: Mapping[str, Any] | None = None,
    renames: Renames | None = None,
) -> bool:
    """Replaces a whole sheet, as a `SheetEdit` says; wounds carry over.

    A player edits their own, and in a fight only its profile and gear. False if the edit has to
    wait for the GM's approval.
    """
    with write_as(member, PLAYING_ROLES, "edit a sheet"):
        check_plays(member, character)
        play = load_play(member.campaign).around(character.name)
        edit = SheetEdit(sheet, base, renames or {})
        if not member.is_gm:
            old = _without_secrets(play.fighter_of(character).sheet, Privacy.PRIVATE)
            new = _edited(old, edit, member)
            _check_player_may_edit(play, member, old, new)
            if needs_approval(play, member) and sheet_differences(old, new):
                wish = SheetEdit(editable_values(new), editable_values(old), edit.renames)
                _ask_approval(member, character, wish, old, new)
                return False
        apply_edit(play, member, character, edit)
        return True


def apply_edit(
    play: Play, member: Member, character: Character, edit: SheetEdit, cause: str = ""
) -> None:
    """`edit_sheet` once it is allowed. The parts that the member cannot read stay as they are."""
    play = play.around(character.name)
    old = play.fighter_of(character).sheet
    shown = _without_secrets(old, Privacy.GM_ONLY if member.is_gm else Privacy.PRIVATE)
    new = _edited(shown, edit, member)
    before, after = editable_values(old), editable_values(new)
    if shown is not old:
        unseen = [e for e in entries_of(old.profile) if e.privacy is Privacy.GM_ONLY]
        is_same = json.dumps(new.profile) == json.dumps(shown.profile)
        after["profile"] = (
            old.profile if is_same else profile_from([*entries_of(new.profile), *unseen])
        )
    changes = _diff_sheets(before, after)
    if old.uses_common_field("profile") and _labels(before["profile"]) != _labels(after["profile"]):
        changes["profile"] = _diff_sheets(before["profile"], after["profile"], in_full=True)
    if not changes:
        return
    if not member.is_gm and new.name.casefold() != old.name.casefold():
        _claim_names(play, member, [new.name], character)
    # What counted only at the start could now be more than the sheet allows.
    at_start = set(keys_marked(type(old), "only_at_start"))
    changes |= dict.fromkeys(at_start & old.model_dump(exclude_defaults=True).keys())
    step = ChangeSheet(fighter=old.name, changes=changes, renames=_renames_kept(edit, old, new))
    take_steps(play, [step], member, cause)


def _renames_kept(edit: SheetEdit, old: Sheet, new: Sheet) -> dict[str, dict[str, str]]:
    """The edit's renames, less any that somebody else's changes have overtaken."""
    renames = {}
    for key, names in edit.renames.items():
        before, after = names_under(old, key), names_under(new, key)
        if kept := {was: now for was, now in names.items() if was in before and now in after}:
            renames[key] = kept
    return renames


def _edited(old: Sheet, edit: SheetEdit, member: Member) -> Sheet:
    wanted = editable_values(validate(type(old), edit.sheet))
    if edit.base is not None:
        wanted = merge_edits(edit.base, wanted, editable_values(old)).value
    kept = {} if member.is_gm else {key: getattr(old, key) for key in GM_ONLY_KEYS}
    return validate(type(old), wanted | kept)


def _labels(profile: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(entry.section, entry.label) for entry in entries_of(profile)]


def _diff_sheets(
    old: Mapping[str, Any], new: Mapping[str, Any], in_full: bool = False
) -> dict[str, Any]:
    """The `changes` of a `sheet` step that turns the old sheet into the new.

    With `in_full` they name every key, which is how a step gives a profile's order.
    """
    changes: dict[str, Any] = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        if in_full or key not in old or value != old[key]:
            are_mappings = isinstance(value, dict) and isinstance(old.get(key), dict)
            changes[key] = _diff_sheets(old[key], value, in_full) if are_mappings else value
    return changes


def clear_the_fallen(member: Member) -> None:
    """Takes every NPC who is down out of play, as one step that can be undone."""
    with write_as(member, GM_ROLES, "clear away the fallen"):
        play = load_play(member.campaign)
        if not (fallen := fallen_npcs(play)):
            raise Refused("There are no fallen NPCs to clear away, or a fight is on.")
        take_steps(play, [Leave(fighter=name) for name in fallen], member)


# What a player may do


def check_change_rate(member: Member) -> None:
    if not take_allowance(f"sheet changes by {member.user_id}", limits.SHEET_CHANGES_A_DAY):
        raise Refused(f"You can change sheets {limits.SHEET_CHANGES_A_DAY} times a day.")
    check_post_rate(member)


def _check_player_may_add(play: Play, member: Member, sheets: Sequence[Sheet]) -> None:
    if play.round:
        raise Forbidden("During a fight, only the GM can add a sheet.")
    check_change_rate(member)
    if member.characters.filter(present=True).count() + len(sheets) > MOST_CHARACTERS_A_PLAYER:
        raise Refused(f"A player can bring {MOST_CHARACTERS_A_PLAYER} characters. Ask the GM.")
    for sheet in sheets:
        if sheet.hidden:
            raise Forbidden("Only the GM can hide a fighter.")
        _refuse_gm_only_parts(sheet)


def _check_player_may_edit(play: Play, member: Member, old: Sheet, new: Sheet) -> None:
    changed = _diff_sheets(editable_values(old), editable_values(new))
    if play.round and not all(
        key in KEYS_OPEN_IN_A_FIGHT and old.uses_common_field(key) for key in changed
    ):
        raise Forbidden(
            "During a fight, only the GM can change more than the profile and the gear."
        )
    if (
        play.round
        and "gear" in changed
        and play.round.orders.filter(character__name=old.name, is_locked=True)
    ):
        raise Refused(f"{old.name}'s order is locked. Change the gear on the sheet's own page.")
    check_change_rate(member)
    _refuse_gm_only_parts(new)


def _refuse_gm_only_parts(sheet: Sheet) -> None:
    if any(entry.privacy is Privacy.GM_ONLY for entry in entries_of(profile_of(sheet))):
        raise Forbidden(
            f"{sheet.name}'s profile has a part marked (GM only), which only the GM can write. "
            "Mark it (private), and it is for you and the GM."
        )


def _claim_names(
    play: Play, member: Member, names: Sequence[str], own: Character | None = None
) -> None:
    """Refuses a name that this player knows to be taken. A hidden fighter gives theirs up.

    A refusal would tell the player that somebody of that name is there.
    """
    wanted = {name.casefold(): name for name in names}
    absent = {fighter.name for fighter in play.fight.absent}
    for other in list(play.characters.values()):
        used = (name.casefold() for name in (other.name, *other.former_names))
        clash = next((wanted[name] for name in used if name in wanted), None)
        if clash is None or other == own:
            continue
        if not other.hidden or other.member_id == member.pk or other.name in absent:
            raise Refused(f"The name {clash} is not free in this campaign.")
        if other.name.casefold() in wanted:
            _move_aside(play, other, {*wanted, *(name.casefold() for name in play.characters)})


def _move_aside(play: Play, character: Character, taken: set[str]) -> None:
    old = character.name
    spare = (f"{old[: NAME_LIMIT - 6]} ({number})" for number in count(2))
    new = next(name for name in spare if name.casefold() not in taken)
    if character.present:
        why = "A player has taken the name."
        take_steps(play, [ChangeSheet(fighter=old, changes={"name": new}, reason=why)])
        send_news(gms_of(play.campaign), f"{old}, who is hidden, is now called {new}", [why])
    else:
        play.characters[new] = play.characters.pop(old)
        character.rename(new)
        character.save(update_fields=["name", "former_names"])


def _ask_approval(
    member: Member, character: Character | None, edit: SheetEdit, old: Sheet | None, new: Sheet
) -> None:
    if member.sheet_requests.count() >= MOST_REQUESTS_A_PLAYER:
        raise Refused(f"You can have {MOST_REQUESTS_A_PLAYER} requests. Remove one under Sheets.")
    name, lines = (old or new).name, [line.text for line in sheet_differences(old, new, None)]
    SheetRequest.objects.create(
        member=member, character=character, name=name, edit=json.dumps(edit), lines=lines
    )
    subject = f"{member.name} asks you to approve {name}'s sheet"
    send_news(
        gms_of(member.campaign), subject, lines, f'Answer under Sheets, or with "Approve: {name}".'
    )
