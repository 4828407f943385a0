"""Runs deeds at the same moment, each in a thread with a database connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from turnpost.errors import TurnpostError

REFUSED = "refused"


def at_once(*deeds):
    """What each returned, or REFUSED. A deed is a function and its arguments.

    Any other error, such as a deadlock or a broken constraint, fails the test.
    """
    start = threading.Barrier(len(deeds))

    def do(deed):
        function, *arguments = deed
        try:
            arguments = [own_copy(argument) for argument in arguments]
            start.wait(timeout=120)
            return function(*arguments)
        except TurnpostError:
            return REFUSED
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as threads:
        return list(threads.map(do, deeds))


def own_copy(argument):
    """A row is read afresh, as each request would read it."""
    is_row = hasattr(argument, "refresh_from_db")
    return type(argument).objects.get(pk=argument.pk) if is_row else argument


def successes(*deeds):
    return sum(outcome is not REFUSED for outcome in at_once(*deeds))
