"""The People page: invitations, roles, who plays each character, and portraits."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from turnpost.table.accounts import invitations, members
from turnpost.table.accounts.invitations import invitations_for
from turnpost.table.accounts.members import (
    assign_character,
    cast_of,
    members_of,
    playable_characters,
)
from turnpost.table.boards.images import read_portrait, set_portrait
from turnpost.table.links import link, links_are_local
from turnpost.table.models import Character, Member, Role
from turnpost.table.models.accounts import INVITATION_LIFETIME, Colour
from turnpost.table.outbox.addresses import sends_mail
from turnpost.table.outbox.delivery import describe_mailing
from turnpost.web.access import Access, Visit, campaign_page, or_404
from turnpost.web.form_handling import (
    PictureField,
    choose_one_field,
    confirmation_page,
    form_data,
    form_page,
    submit_button,
)

ROLES = {
    Role.PLAYER: "Player: posts, rolls and gives orders",
    Role.SPECTATOR: "Spectator: reads along",
    Role.CO_GM: "Co-GM: sees every secret and helps run the game",
}


class RoleForm(forms.Form):
    def __init__(self, actor: Member, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        roles = [pair for pair in ROLES.items() if pair[0] != Role.CO_GM or actor.role == Role.GM]
        self.fields["role"] = forms.ChoiceField(
            choices=roles, initial=Role.PLAYER, widget=forms.RadioSelect
        )


class ChangeRoleForm(RoleForm):
    """A change that takes something away says what, and must then be sent again."""

    def __init__(self, actor: Member, person: Member, *args: Any) -> None:
        super().__init__(actor, *args, initial={"role": person.role})
        self.person, self.warned_of = person, ""

    def clean_role(self) -> str:
        role = str(self.cleaned_data["role"])
        self.warned_of = " ".join(members.losses_of(self.person, role))
        if self.warned_of != self.data.get("warned-of", "") and self.warned_of:
            raise forms.ValidationError(f"{self.warned_of} If you mean that, confirm it below.")
        return role


class AddressForm(forms.Form):
    email = forms.EmailField(
        required=False,
        max_length=254,
        help_text="To have it mailed. Either way, you get a link to pass on yourself.",
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if not sends_mail():
            self.fields["email"].help_text = "This server sends no mail. You get a link to pass on."


class InviteForm(RoleForm, AddressForm):
    def __init__(self, actor: Member, characters: list[Character], *args: Any) -> None:
        super().__init__(actor, *args)
        if characters:
            self.fields["character"] = choose_one_field(
                characters,
                "Nobody yet",
                label="To play",
                help_text="They get this character as they join. You can also hand one over later.",
            )


class PlayerForm(forms.Form):
    def __init__(self, players: list[Member], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["member"] = choose_one_field(
            players, "Nobody: the GM enters their orders", label="Played by"
        )


class PortraitForm(forms.Form):
    portrait = PictureField(read_portrait)


@require_safe
@campaign_page(Access.READERS)
def people_list(visit: Visit) -> HttpResponse:
    invited = invitations_for(visit.member) if visit.member else []
    mailing = describe_mailing(invited)
    return visit.render(
        "people/list.html",
        "people",
        members=members_of(visit.campaign),
        gone=members.former_members_of(visit.campaign) if visit.is_allowed(Access.GMS) else [],
        cast=cast_of(visit.campaign, visit.member),
        links_are_local=links_are_local(),
        invitations=[(one, link("join", one.token), mailing[one.pk]) for one in invited],
    )


@campaign_page(Access.GMS)
def invite(visit: Visit) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        invitations.invite(visit.actor, **data)
        return visit.url("people") + "#invitations"

    unplayed = [c for c in cast_of(visit.campaign, visit.actor) if not (c.is_npc or c.member)]
    return form_page(
        visit,
        InviteForm(visit.actor, unplayed, *form_data(visit.request)),
        act,
        tab="people",
        title="Invite someone",
        intro=f"An invitation lets one person in, within {INVITATION_LIFETIME.days} days.",
        button="Make the invitation",
    )


@campaign_page(Access.GMS)
def invite_back(visit: Visit, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        invitations.invite(visit.actor, email=data["email"], replaces=person)
        return visit.url("people") + "#invitations"

    person = _find_member(visit, key)
    return form_page(
        visit,
        AddressForm(*form_data(visit.request), initial={"email": person.former_email}),
        act,
        tab="people",
        title=f"Invite {person.name} back",
        intro="Whoever accepts it takes this place, with its posts, whispers and characters.",
        button="Make the invitation",
    )


@require_POST
@campaign_page(Access.GMS)
def withdraw_invitation(visit: Visit, key: str) -> HttpResponse:
    return submit_button(
        visit.request,
        lambda: invitations.withdraw_invitation(visit.actor, key),
        visit.url("people"),
        "That link no longer works.",
    )


@campaign_page(Access.GMS)
def change_role(visit: Visit, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        members.change_role(visit.actor, person, data["role"])
        return visit.url("people")

    person = _find_member(visit, key)
    form = ChangeRoleForm(visit.actor, person, *form_data(visit.request))
    return form_page(visit, form, act, template="people/member.html", tab="people", person=person)


@campaign_page(Access.GMS)
def remove_member(visit: Visit, key: str) -> HttpResponse:
    person = _find_member(visit, key)
    return confirmation_page(
        visit,
        lambda: members.remove_member(visit.actor, person),
        visit.url("people"),
        done=f"{person.name} is no longer in the campaign.",
        tab="people",
        title=f"Remove {person.name}?",
        intro=" ".join(
            (
                "Their posts stay, and a new invitation brings them back.",
                *members.losses_of(person, None),
            )
        ),
        button="Remove them",
    )


@campaign_page(Access.GMS)
def make_gm(visit: Visit, key: str) -> HttpResponse:
    person = _find_member(visit, key)
    return confirmation_page(
        visit,
        lambda: members.hand_over_chair(visit.actor, person),
        visit.url("people"),
        done=f"{person.name} is now the GM.",
        tab="people",
        title=f"Make {person.name} the GM?",
        intro="They will see every whisper and secret, past ones too. "
        "You stay on as a co-GM, and only they can make you the GM again.",
        button="Make them the GM",
    )


@campaign_page(Access.GMS)
def change_player(visit: Visit, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        assign_character(visit.actor, character, data["member"])
        return visit.url("people")

    character = _find_character(visit, key)
    players = [member for member in members_of(visit.campaign) if member.plays]
    current = next((m.key for m in players if m.pk == character.member_id), "")
    return form_page(
        visit,
        PlayerForm(players, *form_data(visit.request), initial={"member": current}),
        act,
        tab="people",
        title=f"Hand over {character.name}",
        intro="The new player learns what the rules have told this character. "
        "Whispers stay with the person they were sent to.",
        button="Hand over",
    )


@campaign_page(Access.PLAYERS)
def change_portrait(visit: Visit, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        set_portrait(visit.actor, character, data.get("portrait"))
        return visit.url("people")

    character = _find_character(visit, key)
    if "remove" in visit.request.POST:
        return submit_button(visit.request, lambda: act({}), visit.url("people"))
    form = PortraitForm(*form_data(visit.request))
    return form_page(
        visit,
        form,
        act,
        template="people/portrait.html",
        tab="people",
        character=character,
        colours=Colour.choices,
    )


@require_POST
@campaign_page(Access.PLAYERS)
def change_colour(visit: Visit, key: str) -> HttpResponse:
    character = _find_character(visit, key)
    colour = next((c for c in Colour.values if str(c) == visit.request.POST.get("colour")), None)
    return submit_button(
        visit.request,
        lambda: members.set_colour(visit.actor, character, colour),
        visit.url("portrait", key),
        "The colour is saved.",
    )


def _find_member(visit: Visit, key: str) -> Member:
    return or_404(next((m for m in members_of(visit.campaign) if m.key == key), None))


def _find_character(visit: Visit, key: str) -> Character:
    return or_404(next((c for c in playable_characters(visit.actor) if c.key == key), None))
