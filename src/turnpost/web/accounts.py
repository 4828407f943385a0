"""Signing in, joining by invitation, and one's own account.

A one-time link changes nothing on GET, since mail scanners open links.
"""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from turnpost.table.accounts import deletion, invitations, users
from turnpost.table.accounts.campaigns import memberships_of
from turnpost.table.accounts.invitations import find_open_invitation, membership_for_invitation
from turnpost.table.accounts.members import losses_of
from turnpost.table.links import PASSWORD_LINK, SIGN_IN_LINK
from turnpost.table.models import User
from turnpost.table.outbox.addresses import sends_mail
from turnpost.table.outbox.notices import UNASKED_LETTERS_A_DAY
from turnpost.web.access import account_page, signed_in_user
from turnpost.web.form_handling import form_data, form_page, time_zone_choices
from turnpost.web.held_forms import HeldForm, offer_to_send
from turnpost.web.merging import merge_or_ask

LINK_EXPIRED = "This link has been used, or is more than a day old. Ask for a new one."
# It gives no sign of whether the address has an account.
LINK_MAY_BE_MAILED = (
    "If that address has an account and has been confirmed, it is mailed a link, up to "
    f"{UNASKED_LETTERS_A_DAY} times a day. If none comes, ask whoever runs this server for one."
)


def _password_field(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, max_length=1000, strip=False, widget=widget, help_text=help_text
    )


def _new_password_field(label: str) -> forms.CharField:
    return _password_field(
        label, "new-password", "At least 8 characters. A few odd words work well."
    )


class SignInForm(AuthenticationForm):
    username = forms.EmailField(
        label="Email", widget=forms.EmailInput({"autocomplete": "username", "autofocus": True})
    )
    error_messages = {"invalid_login": "That email and password do not match an account."}

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()


class ProfileForm(forms.Form):
    name = forms.CharField(
        label="Your name", max_length=60, help_text="What the others at the table call you."
    )
    time_zone = forms.ChoiceField(
        choices=time_zone_choices,
        initial="UTC",
        help_text="Posts and deadlines are shown in this time.",
    )


class JoinForm(ProfileForm):
    email = forms.EmailField(
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "username"}),
        help_text="You sign in with it. The GMs of your campaigns can see it; players cannot.",
    )
    password = _new_password_field("Password")
    field_order = ["name", "email", "password", "time_zone"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["time_zone"].widget.attrs["data-guess-zone"] = not self.is_bound


class ForgotPasswordForm(forms.Form):
    email = forms.EmailField(max_length=254)


class NewPasswordForm(forms.Form):
    password = _new_password_field("New password")


class _CurrentPasswordForm(forms.Form):
    """Asks for the password, so that finding the browser open is not enough to make a change."""

    old_password = _password_field("Current password", "current-password")

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user
        if not user.has_usable_password():
            del self.fields["old_password"]

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError("That is not your current password.")


class ChangePasswordForm(_CurrentPasswordForm, NewPasswordForm):
    field_order = ["old_password", "password"]


class ChangeEmailForm(_CurrentPasswordForm):
    email = forms.EmailField(
        label="New address",
        max_length=254,
        help_text="You sign in with it from now on. Game mail goes to it once you confirm it.",
    )


class DeleteAccountForm(_CurrentPasswordForm):
    keep_name = forms.BooleanField(
        label="Leave my name on my posts",
        required=False,
        initial=True,
        help_text=f'Otherwise they are by "{deletion.NO_NAME}". Either way it stays wherever it '
        "has been written out: in posts, on sheets and in the dice record.",
    )
    field_order = ["keep_name", "old_password"]


class SignInView(LoginView):
    """Signs in, and then offers to send the form that an ended session had held up, if any."""

    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        onward = super().form_valid(form)
        held = HeldForm.from_signed(self.request.POST.get("held", ""))
        return offer_to_send(self.request, held) if held else onward


sign_in = SignInView.as_view()


def join(request: HttpRequest, token: str) -> HttpResponse:
    """Accepts an invitation, making an account for anyone who is not signed in."""
    invitation = find_open_invitation(token)
    user = signed_in_user(request)
    if invitation is None:
        # People keep the link that they came by, and use it to come back.
        if user and (member := membership_for_invitation(token, user)):
            return redirect("campaign", member.campaign.key)
        return _expired_link_page(request, invitations.NO_LONGER_OPEN)
    if invitation.campaign is None:
        user = None  # the first link makes an account even for somebody who is trying the demo

    def act(data: dict[str, Any]) -> str:
        if user:
            member = invitations.accept_invitation(token, user)
        else:
            newcomer, member = invitations.join_as_new(token, **data)
            _start_session(request, newcomer)
        return reverse("campaign", args=[member.campaign.key]) if member else reverse("home")

    form_class = forms.Form if user else JoinForm
    form = form_class(*form_data(request), initial={"email": invitation.email})
    return form_page(request, form, act, template="accounts/join.html", invitation=invitation)


def sign_in_by_link(request: HttpRequest, key: str, token: str) -> HttpResponse:
    user = SIGN_IN_LINK.holder(key, token)
    if user is None:
        return _expired_link_page(request, LINK_EXPIRED)

    def act(_: object) -> str:
        _start_session(request, user)
        page = request.GET.get("next", "")
        return page if url_has_allowed_host_and_scheme(page, None) else reverse("home")

    form = forms.Form(*form_data(request))
    return form_page(request, form, act, title="Welcome", button=f"Sign in as {user.name}")


def forgot_password(request: HttpRequest) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        users.ask_for_new_password(data["email"])
        if not sends_mail():
            return reverse("forgot-password")
        messages.success(request, LINK_MAY_BE_MAILED)
        return reverse("sign-in")

    form = ForgotPasswordForm(*form_data(request))
    return form_page(request, form, act, template="accounts/forgot.html", sends_mail=sends_mail())


def new_password(request: HttpRequest, key: str, token: str) -> HttpResponse:
    user = PASSWORD_LINK.holder(key, token)
    if user is None:
        return _expired_link_page(request, LINK_EXPIRED)

    def act(data: dict[str, Any]) -> str:
        users.set_password(user, data["password"])
        _start_session(request, user)
        messages.success(request, "Your new password is set.")
        return reverse("home")

    form = NewPasswordForm(*form_data(request))
    intro = f"For {user.email}."
    return form_page(request, form, act, title="Choose a password", intro=intro, button="Save")


@account_page
def account(request: HttpRequest, user: User) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        users.update_profile(user, data["name"], data["time_zone"])
        messages.success(request, "Saved.")
        return reverse("account")

    form = ProfileForm(
        *form_data(request), initial={"name": user.name, "time_zone": user.time_zone}
    )
    return form_page(request, merge_or_ask(form), act, template="accounts/account.html")


@account_page
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        users.set_password(user, data["password"])
        update_session_auth_hash(request, user)
        messages.success(request, "Your password is changed, and other devices are signed out.")
        return reverse("account")

    form = ChangePasswordForm(user, *form_data(request))
    return form_page(request, form, act, title="Change your password", button="Change it")


@account_page
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        users.change_email(user, data["email"])
        messages.success(request, f"Your address is now {user.email}.")
        return reverse("mailbox" if sends_mail() else "account")

    form = ChangeEmailForm(user, *form_data(request))
    return form_page(request, form, act, title="Change your address", button="Change it")


@account_page
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        deletion.delete_account(user, data["keep_name"])
        logout(request)
        messages.success(request, "Your account is deleted.")
        return reverse("sign-in")

    return form_page(
        request,
        DeleteAccountForm(user, *form_data(request)),
        act,
        template="accounts/delete.html",
        title="Delete your account?",
        obstacle=deletion.reason_to_keep_account(user),
        places=[(member.campaign, losses_of(member, None)) for member in memberships_of(user)],
    )


def _start_session(request: HttpRequest, user: User) -> None:
    login(request, user, "django.contrib.auth.backends.ModelBackend")


def _expired_link_page(request: HttpRequest, reason: str) -> HttpResponse:
    context = {"title": "This link no longer works", "reason": reason}
    return render(request, "problem.html", context, status=404)
