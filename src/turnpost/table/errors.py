"""The errors with which the table refuses a request, and those that mean an outage."""

from django.db import InterfaceError, OperationalError

from turnpost.errors import TurnpostError

OUTAGES = (OperationalError, InterfaceError)
"""The database is locked, full or away. That is nobody's fault, and the work can be tried again."""
NOT_SAVED = "The database is busy or full, so nothing was saved. Send this again in a moment."


class Refused(TurnpostError):
    """This cannot be done as asked. The message says why, and nothing was changed."""


class Forbidden(Refused):
    """This is not for this person to do."""


def describe_refusal(refusal: TurnpostError) -> str:
    """Its message, and what became of any dice that had been rolled: see `if_refused`."""
    return " ".join([str(refusal), *dict.fromkeys(getattr(refusal, "__notes__", ()))])


def describe_outage(outage: BaseException) -> str:
    """The database's message on one line, for the log."""
    return " ".join(str(outage).split())
