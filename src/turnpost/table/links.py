"""Absolute URLs for messages and the terminal, including one-time sign-in links."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse

from turnpost.table.models import User


def link(route: str, *args: object) -> str:
    return f"{settings.TURNPOST_URL}{reverse(route, args=args)}"


def links_are_local() -> bool:
    """Whether links lead to this computer, and so work for nobody else."""
    return urlsplit(settings.TURNPOST_URL).hostname in ("127.0.0.1", "localhost", "::1")


def with_whole_links(markdown: str) -> str:
    """Makes the links to a campaign's pages work away from the site."""
    return markdown.replace("](/c/", f"]({settings.TURNPOST_URL}/c/")


@dataclass(frozen=True)
class OneTimeLink:
    """A link that stands in for a password, for a day.

    It stops working at the user's next sign-in or change of password.
    """

    route: str

    def to(self, user: User) -> str:
        return link(self.route, user.key, self._tokens().make_token(user))

    def holder(self, key: str, token: str) -> User | None:
        """The user whom the link was made for, if it is still valid."""
        user = User.objects.filter(key=key).first()
        return user if self._tokens().check_token(user, token) else None

    def _tokens(self) -> PasswordResetTokenGenerator:
        tokens = PasswordResetTokenGenerator()
        tokens.key_salt = f"turnpost.{self.route}"
        return tokens


PASSWORD_LINK = OneTimeLink("new-password")
SIGN_IN_LINK = OneTimeLink("sign-in-by-link")
