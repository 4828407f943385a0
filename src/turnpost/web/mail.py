"""A person's letters and mail settings, and the GM's list of what did not get through."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from turnpost.errors import TurnpostError
from turnpost.markup import Format, write
from turnpost.messages import notices
from turnpost.table.accounts import users
from turnpost.table.boards.reading import demote_headings
from turnpost.table.discord.troubles import discord_troubles, uses_discord
from turnpost.table.models import Letter, User
from turnpost.table.models.outbox import Channel, Wants
from turnpost.table.outbox import addresses, delivery, inbox
from turnpost.table.outbox.delivery import letters_to, undelivered_letters
from turnpost.table.outbox.discord import takes_letters
from turnpost.table.outbox.routing import wants_of
from turnpost.table.outbox.second_addresses import confirm_second_address, forget_second_addresses
from turnpost.web.access import Access, Visit, account_page, campaign_page, or_404
from turnpost.web.form_handling import confirmation_page, form_data, form_page, submit_button

LETTERS_A_PAGE = 10
MOST_FAILURES_SHOWN = 50

MAIL_CHOICES = {
    Wants.EVERYTHING: "Everything: each post, whisper, call for orders and result",
    Wants.MY_TURN: "Only my turn: calls for orders, reminders, results and whispers",
    Wants.DIGEST: "A daily digest: all of it in one mail, with reminders at once",
    Wants.NOTHING: "Nothing: only answers to mail that I send",
}


class MailSettingsForm(forms.Form):
    wants = forms.ChoiceField(label="Mail me", choices=MAIL_CHOICES, widget=forms.RadioSelect)


@require_safe
@account_page
def mailbox(request: HttpRequest, user: User) -> HttpResponse:
    page = Paginator(letters_to(user), LETTERS_A_PAGE).get_page(request.GET.get("page"))
    letters = [(letter, *_subject_and_html(letter)) for letter in page]
    context = {
        "page": page,
        "letters": letters,
        "sends_mail": addresses.sends_mail(),
        "second_addresses": user.second_addresses.order_by("email"),
    }
    return render(request, "mail/mailbox.html", context)


def _subject_and_html(letter: Letter) -> tuple[str, str]:
    try:
        notice = notices.write_notice(letter)
    except TurnpostError as error:  # Its campaign's ruleset is missing.
        return str(error), ""
    return notice.subject, write(demote_headings(notice.blocks), Format.HTML)


@require_POST
@account_page
def ask_to_confirm(request: HttpRequest, user: User) -> HttpResponse:
    done = f"A link is on its way to {user.email}."
    return submit_button(
        request, lambda: addresses.resend_confirmation(user), reverse("mailbox"), done
    )


def confirm_address(request: HttpRequest, proof: str) -> HttpResponse:
    letter = addresses.find_letter_by_proof([proof])
    user = or_404(letter.user if letter else None)
    assert letter
    second = letter.second_address
    intro = f"Mail from {user.name}'s games will go to {user.email}."
    if second:
        intro = f"Replies from {second.email} will count as {user.name}'s."
    return confirmation_page(
        request,
        lambda: users.confirm_by_letter(letter),
        reverse("home"),
        done=f"{(second or user).email} is confirmed.",
        title="Is this yours?",
        intro=intro,
        button="Confirm",
    )


@require_POST
@account_page
def decide_second_address(request: HttpRequest, user: User, key: str) -> HttpResponse:
    email = or_404(user.second_addresses.filter(key=key).first()).email
    if "confirm" in request.POST:
        act, done = partial(confirm_second_address, user, email), f"{email} is confirmed."
    else:
        act = partial(forget_second_addresses, user, email=email)
        done = f"Mail from {email} is not acted on."
    return submit_button(request, act, reverse("mailbox"), done)


@csrf_exempt  # A mail provider posts here with no cookie (RFC 8058). The link is the proof.
def unsubscribe(request: HttpRequest, signed: str) -> HttpResponse:
    member = or_404(addresses.find_unsubscriber(signed))
    if request.method == "POST":
        addresses.choose_mail(member, Wants.NOTHING)
    context = {
        "mailing_campaign": member.campaign,
        "done": wants_of(member) == Wants.NOTHING,
    }
    return render(request, "mail/unsubscribe.html", context)


@campaign_page(Access.MEMBERS)
def preferences(visit: Visit) -> HttpResponse:
    member = visit.actor

    def act(data: dict[str, Any]) -> str:
        addresses.choose_mail(member, Wants(data["wants"]))
        messages.success(visit.request, "Saved.")
        return visit.url("mail-settings")

    token = addresses.find_token(member) if addresses.takes_mail() else None
    return form_page(
        visit,
        MailSettingsForm(*form_data(visit.request), initial={"wants": wants_of(member)}),
        act,
        template="mail/preferences.html",
        tab="settings",
        title="Mail",
        button="Save",
        sends_mail=addresses.sends_mail(),
        takes_mail=addresses.takes_mail(),
        is_on_discord=takes_letters(member),
        address=token and addresses.reply_address(token),
        subject_tag=token and addresses.subject_tag(token),
    )


@require_POST
@campaign_page(Access.MEMBERS)
def replace_reply_address(visit: Visit) -> HttpResponse:
    done = "You have a new address. Replies to earlier mail now do nothing."
    back = visit.url("mail-settings")
    return submit_button(visit.request, lambda: addresses.renew_token(visit.actor), back, done)


@require_safe
@campaign_page(Access.GMS)
def outbox(visit: Visit) -> HttpResponse:
    letters = undelivered_letters(visit.actor)[:MOST_FAILURES_SHOWN]
    return visit.render(
        "mail/outbox.html",
        "settings",
        letters=[(letter, _recipient(letter)) for letter in letters],
        arrivals=inbox.unread_arrivals(visit.actor)[:MOST_FAILURES_SHOWN],
        unreached=addresses.unreached_members(visit.campaign),
        mailbox_trouble=inbox.mailbox_trouble(),
        sends_mail=addresses.sends_mail(),
        uses_discord=uses_discord(visit.campaign),
        discord_troubles=discord_troubles(visit.actor),
    )


def _recipient(letter: Letter) -> str:
    if letter.channel == Channel.DISCORD and letter.user:
        return f"{letter.user.name}, on Discord"
    return addresses.address_of(letter)


@require_POST
@campaign_page(Access.GMS)
def send_again(visit: Visit) -> HttpResponse:
    done = "They will be tried again in a moment."
    back = visit.url("outbox")
    return submit_button(visit.request, lambda: delivery.send_again(visit.actor), back, done)
