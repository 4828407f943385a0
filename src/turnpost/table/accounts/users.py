"""User accounts: creating one, and changing its name, address, time zone and password."""

from functools import cache
from zoneinfo import available_timezones

from axes.utils import reset
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction

from turnpost.errors import quoted
from turnpost.table.cleaning import clean_line, storable
from turnpost.table.errors import Refused
from turnpost.table.models import Letter, User
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox.delivery import cancel_letters
from turnpost.table.outbox.notices import ask_to_confirm, notify_of_reset, send_welcome
from turnpost.table.outbox.second_addresses import confirm_second_address, forget_second_addresses


def find_user(email: str) -> User | None:
    return User.objects.filter(email=storable(email).strip().lower(), is_active=True).first()


def create_user(name: str, email: str, password: str | None = None, time_zone: str = "UTC") -> User:
    """Without a password the person plays by mail, until they ask for one."""
    user = User(
        name=clean_line(name, "A name", 60),
        email=clean_email(email),
        time_zone=_clean_zone(time_zone),
    )
    user.set_password(None if password is None else _clean_password(password))
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Refused(f"{user.email} already has an account. Sign in to it first.") from None
    return user


def update_profile(user: User, name: str, time_zone: str) -> None:
    user.name, user.time_zone = clean_line(name, "A name", 60), _clean_zone(time_zone)
    user.save(update_fields=["name", "time_zone"])


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """The new address must be confirmed. Unsent mail and links for the old one are cancelled."""
    address = clean_email(email)
    if address == user.email:
        return
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(email=address, email_confirmed=False)
    except IntegrityError:
        raise Refused(f"{address} already has an account.") from None
    user.email, user.email_confirmed = address, False
    user.letters.exclude(proof=None).update(proof=None)
    cancel_letters(user.letters.filter(channel=Channel.MAIL))
    forget_second_addresses(user)
    ask_to_confirm(user)


def confirm_email(user: User) -> None:
    """Call this when a token that was sent only to this address has come back."""
    user.email_confirmed = True
    user.save(update_fields=["email_confirmed"])


def set_password(user: User, password: str) -> None:
    """This also ends the person's sessions, and lifts any lock on signing in."""
    user.set_password(_clean_password(password))
    user.save(update_fields=["password"])
    reset(username=user.email)


def ask_for_new_password(email: str) -> None:
    """Mails a link, and gives no sign of whether the address has an account."""
    if user := find_user(email):
        notify_of_reset(user)


@cache
def time_zones() -> list[str]:
    return sorted({"UTC", *(zone for zone in available_timezones() if "/" in zone)})


def clean_email(email: str) -> str:
    """ " Ann@Example.org" gives "ann@example.org". Anything but an address is refused."""
    address = clean_line(email, "An email address", 254).lower()
    try:
        validate_email(address)
    except ValidationError:
        raise Refused(f"{quoted(email)} is not an email address.") from None
    return address


def confirm_by_letter(letter: Letter) -> None:
    """Confirms the address that this letter asked about."""
    assert letter.user
    if letter.second_address:
        confirm_second_address(letter.user, letter.second_address.email)
    else:
        confirm_address(letter.user)


@transaction.atomic
def confirm_address(user: User) -> None:
    """Acts on the link or the reply that confirms an address, and welcomes the person by mail."""
    confirm_email(user)
    user.letters.filter(kind=LetterKind.CONFIRMATION).update(proof=None)
    for member in user.memberships.filter(removed_at=None, campaign__closed_at=None):
        send_welcome(member)


def _clean_zone(zone: str) -> str:
    if zone not in time_zones():
        raise Refused(f"{quoted(zone)} is not a time zone. Name one like Europe/London.")
    return zone


def _clean_password(password: str) -> str:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refused(" ".join(error.messages)) from None
    return password
