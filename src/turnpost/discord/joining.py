"""Getting a seat from Discord, and giving it up. The GM decides who gets in.

There are three ways: the GM's invitation, asking the GM, and a code for a seat that exists already.
"""

from functools import partial

import discord
from discord import ButtonStyle, app_commands
from django.core.signing import Signer
from django.db import transaction
from django.utils import timezone

from turnpost.discord.buttons import button, follow_up_buttons, shortened
from turnpost.discord.interactions import Caller, Screen, answer
from turnpost.discord.slash import Commands, suggesting
from turnpost.engine.validation import named
from turnpost.errors import listed
from turnpost.markup import Block, Paragraph, Quote
from turnpost.messages.follow_ups import MY_STATUS, first_sheet
from turnpost.messages.notices import describe_seat
from turnpost.table.accounts import invitations
from turnpost.table.accounts.deletion import delete_account
from turnpost.table.accounts.members import gms_of, unplayed_characters
from turnpost.table.allowances import take_allowance
from turnpost.table.discord import seats
from turnpost.table.errors import Refused
from turnpost.table.locking import check_open, check_role, submit_once
from turnpost.table.models import Campaign, Invitation, Member
from turnpost.table.models.accounts import GM_ROLES, INVITATION_LIFETIME

CODES_A_DAY = 10
REQUESTS_A_DAY = 3
LONGEST_NAME = 32  # Discord's own limit, which keeps a name short enough for a button's id

_LINK_INSTEAD = Paragraph("If you already play it on the web or by mail, use /link instead.")


def welcome(member: Member) -> Screen:
    """Where a member stands, and what is left for them to set up."""
    blocks: list[Block] = [Paragraph(describe_seat(member))]
    key, follow_ups = member.campaign.key, [MY_STATUS]
    if member.is_gm:
        steps = "Use /bind in a channel for the story and in one for table talk, then /invite."
        blocks += [] if member.campaign.discord_channels.exists() else [Paragraph(steps)]
    elif paste := [*first_sheet(member)]:
        blocks.append(Paragraph("Paste your character's sheet, or ask the GM to offer you one."))
        follow_ups = paste + follow_ups
    blocks.append(Paragraph("/help lists what you can do."))
    asking = _ask_about_dms(member) if member.discord_link.allows_dms is None else Screen([])
    return Screen([*blocks, *asking.blocks], [*asking.buttons, *follow_up_buttons(key, follow_ups)])


async def get_started(interaction: discord.Interaction, campaign_key: str) -> None:
    await answer(interaction, lambda caller: welcome(caller.seat(campaign_key)))


# By a code


@app_commands.command(description="Link a seat that you already have, with its one-time code")
@app_commands.describe(code='From More, Discord on the web, or by mailing "link discord"')
async def link(interaction: discord.Interaction, code: str) -> None:
    await answer(interaction, lambda caller: welcome(link_by_code(code, caller.id, caller.name)))


def link_by_code(code: str, discord_id: int, name: str) -> Member:
    if not take_allowance(f"codes tried by {discord_id}", CODES_A_DAY):
        raise Refused(f"You can try {CODES_A_DAY} codes a day. Try tomorrow.")
    return seats.redeem_code(code, discord_id, name)


# By invitation


@suggesting
def _unplayed(caller: Caller) -> list[str]:
    return [character.name for character in unplayed_characters(caller.seat())]


@app_commands.command(description="For the GM: invite a player, or offer a character")
@app_commands.describe(
    player="Who may accept. Leave it out for whoever is first.",
    character="One that nobody plays, to come with it",
)
@app_commands.autocomplete(character=_unplayed)
@app_commands.guild_only()
async def invite(
    interaction: discord.Interaction, player: discord.User | None = None, character: str = ""
) -> None:
    await answer(interaction, partial(_invite, player.id if player else 0, character))


def _invite(player_id: int, name: str, caller: Caller) -> Screen:
    gm = caller.seat()
    check_role(gm, GM_ROLES, "invite people")
    campaign, free = gm.campaign, {each.name: each for each in unplayed_characters(gm)}
    character = free[named("character without a player", name, free)] if name else None
    seat = seats.seat_of(campaign, player_id)
    if seat and not character:
        raise Refused(f"{seat.name} is in {campaign.name} already. Name a character to offer.")
    invitation = invitations.invite(gm, character=character)
    # The channel is told nothing of a hidden character.
    who = character.name if character and not character.hidden else ""
    whom = "you" if player_id else "whoever is first"
    offer = f"{gm.name} invites {whom} to play {who + ' in ' if who else ''}{campaign.name}."
    accept = button(
        f"Play {who}" if who else "Join",
        *("join", invitation.key, player_id, _signature(invitation.key, player_id)),
        style=ButtonStyle.success,
    )
    to_newcomers: list[Block] = [] if seat else [Quote(campaign.about), _LINK_INSTEAD]
    public = Screen(
        [Paragraph(offer), *to_newcomers], [accept], pings=[player_id] if player_id else []
    )
    days = INVITATION_LIFETIME.days
    done = f"It works once, for {days} days. You can withdraw it under More, People, on the web."
    return Screen([Paragraph(done, "Invited.")], public=public)


def _signature(key: str, player_id: int | str) -> str:
    """An invitation is nothing but its button, so that must not be one which anybody can make."""
    return Signer(salt="turnpost.discord.invitation").signature(f"{key} {player_id}")[:22]


async def accept(interaction: discord.Interaction, key: str, player_id: str, signed: str) -> None:
    def work(caller: Caller) -> Screen:
        if signed != _signature(key, player_id) or int(player_id) not in (0, caller.id):
            raise Refused("That invitation is for somebody else. To ask the GM, use /join.")
        invitation = Invitation.objects.filter(key=key).first()
        if invitation is None or invitation.campaign is None:
            raise Refused(invitations.NO_LONGER_OPEN)
        member = seats.seat_of(invitation.campaign, caller.id)
        if member is None:
            member = seats.join_by_invitation(invitation, caller.id, caller.name)
        elif invitation.character and invitation.character.member != member:
            invitations.take_offered_character(member, invitation)
        else:
            return welcome(member)
        screen = welcome(member)
        screen.public = Screen([_announce(member)])
        return screen

    await answer(interaction, work)


def _announce(member: Member) -> Paragraph:
    names = listed(member.characters.filter(hidden=False).values_list("name", flat=True))
    return Paragraph(f"{member.name} is in {member.campaign.name}{names and f', playing {names}'}.")


# By asking


@app_commands.command(description="Ask the GM to let you into this channel's game")
@app_commands.guild_only()
async def join(interaction: discord.Interaction) -> None:
    await answer(interaction, partial(_ask_to_join, interaction.id))


def _ask_to_join(request_id: int, caller: Caller) -> Screen:
    channel = caller.bound_channel()
    if channel is None:
        raise Refused("No game is played in this channel. Use /join in one of the game's own.")
    campaign = channel.campaign
    if member := seats.seat_of(campaign, caller.id):
        return welcome(member)
    check_open(campaign)
    if not take_allowance(f"requests to join {campaign.pk} by {caller.id}", REQUESTS_A_DAY):
        raise Refused("You have asked already. The GM has yet to answer.")
    name = shortened(caller.name, LONGEST_NAME)
    admit = button(
        f"Let {name} in", "admit", campaign.key, caller.id, request_id, name,
        style=ButtonStyle.success,
    )  # fmt: skip
    asks = Paragraph(f"{name} asks to join {campaign.name}.")
    public = Screen([asks], [admit], pings=_gm_ids(campaign))
    return Screen([Paragraph("The GM has been asked."), _LINK_INSTEAD], public=public)


def _gm_ids(campaign: Campaign) -> list[int]:
    links = campaign.discord_links.filter(member__in=gms_of(campaign))
    return list(links.values_list("discord_id", flat=True))


async def admit(
    interaction: discord.Interaction, campaign_key: str, player: str, request_id: str, *name: str
) -> None:
    """A name may hold colons, and so come in several fields."""

    def work(caller: Caller) -> Screen:
        gm = next((s for s in seats.seats_of(caller.id) if s.campaign.key == campaign_key), None)
        if not (gm and gm.is_gm):
            raise Refused("Only the GM or a co-GM can let somebody in.")
        if member := seats.seat_of(gm.campaign, int(player)):
            raise Refused(f"{member.name} is in already.")

        def let_in() -> str:
            return seats.join_by_invitation(invitations.invite(gm), int(player), ":".join(name)).key

        age = timezone.now() - discord.utils.snowflake_time(int(request_id))
        if age > INVITATION_LIFETIME or submit_once(f"join {request_id}", let_in).is_repeat:
            raise Refused("That request is old, or has been answered. They can use /join again.")
        member = seats.seat_of(gm.campaign, int(player))
        assert member
        start = button("Get started", "start", campaign_key, style=ButtonStyle.primary)
        done = f"{member.name} can paste a sheet now, or you can offer a character with /invite."
        public = Screen([_announce(member)], [start], pings=[int(player)])
        return Screen([Paragraph(done)], public=public)

    await answer(interaction, work)


# Direct messages


@app_commands.command(description="Choose whether this game may send you direct messages")
async def dms(interaction: discord.Interaction) -> None:
    await answer(interaction, lambda caller: _ask_about_dms(caller.seat()))


def _ask_about_dms(member: Member) -> Screen:
    key, allows = member.campaign.key, member.discord_link.allows_dms
    now = {None: "", True: " For now, it may.", False: " For now, it may not."}[allows]
    instead = ", in place of mail" if member.user.has_address else ""
    why = f"Whispers, private threads and all else for your eyes alone come that way{instead}.{now}"
    return Screen(
        [Paragraph(why, f"May {member.campaign.name} send you direct messages?")],
        [
            button("Allow direct messages", "dms", key, "yes", style=ButtonStyle.success),
            button("No direct messages", "dms", key, "no"),
        ],
    )


async def choose_dms(interaction: discord.Interaction, campaign_key: str, choice: str) -> None:
    def work(caller: Caller) -> Screen:
        member = caller.seat(campaign_key)
        seats.allow_dms(member, choice == "yes")
        if choice == "yes":
            done = "may send you direct messages, and you can send your orders that way too."
        elif member.user.has_address:
            done = "sends you no direct messages. What is private is on the web, and in your mail."
        else:
            done = "sends you no direct messages, so whispers and private threads cannot reach you."
        return Screen([Paragraph(f"{member.campaign.name} {done} /dms changes this.")])

    await answer(interaction, work)


# Leaving


@app_commands.command(description="Unlink your Discord account from this game")
async def unlink(interaction: discord.Interaction) -> None:
    await answer(interaction, lambda caller: _ask_to_unlink(caller.seat()))


def _ask_to_unlink(member: Member) -> Screen:
    campaign = member.campaign
    confirm = partial(button, style=ButtonStyle.danger)
    fields = "unlink", campaign.key, member.discord_link.pk
    if member.user.has_address:
        kept = f"You keep your seat in {campaign.name}, on the web and by mail."
        return Screen([Paragraph(kept)], [confirm("Unlink", *fields, "named")])
    lost = (
        f"Discord is your only way into {campaign.name}, so this leaves the game and deletes your "
        "account. Your posts stay, and your characters wait for a new player."
    )
    buttons = [
        confirm("Leave, and keep my name on my posts", *fields, "named"),
        confirm("Leave, and remove my name", *fields, "nameless"),
    ]
    return Screen([Paragraph(lost)], buttons)


async def confirm_unlinking(
    interaction: discord.Interaction, campaign_key: str, link_id: str, posts: str
) -> None:
    @transaction.atomic
    def work(caller: Caller) -> Screen:
        member = caller.seat(campaign_key)
        if member.discord_link.pk != int(link_id):  # They have been linked anew since.
            return _ask_to_unlink(member)
        seats.unlink_seat(member)
        if not member.user.has_address:
            delete_account(member.user, keep_name=posts == "named")
        return Screen([Paragraph(f"You are no longer linked to {member.campaign.name}.")])

    await answer(interaction, work)


JOINING_COMMANDS: Commands = (join, link, dms, unlink, invite)
