"""Sends the letters that are due, on any channel. No transaction is open while one is sent."""

import logging
from contextlib import closing
from typing import Protocol

from turnpost.messages.notices import Notice, write_notice
from turnpost.table.models import Letter
from turnpost.table.models.outbox import Channel
from turnpost.table.outbox import delivery

LETTERS_A_CONNECTION = 50

log = logging.getLogger(__name__)


class ChannelDown(Exception):
    """Nothing can be sent just now. The text says why, for the GM to read."""


class LetterRefused(Exception):
    """This letter will never be taken, though others may be. The text says why, for the GM."""


class NotNeeded(Exception):
    """What it was about has passed, or the channel has shown all of it in another way."""


class Transport(Protocol):
    """How one channel delivers letters."""

    channel: Channel

    def send(self, letter: Letter, notice: Notice) -> None:
        """Connects if it has not yet, and delivers. Raises one of the three above."""

    def close(self) -> None:
        """Ends the connection, if there is one."""


def send_letters(transport: Transport) -> None:
    """Sends one batch of the channel's letters, and stops early if the channel is down."""
    with closing(transport):
        for _ in range(LETTERS_A_CONNECTION):
            letter = delivery.claim_letter(transport.channel)
            if letter is None or not _send(transport, letter):
                return


def _send(transport: Transport, letter: Letter) -> bool:
    """Whether it is worth going on to the next letter."""
    try:
        notice = write_notice(letter)
        if notice.is_overtaken:
            raise NotNeeded
        transport.send(letter, notice)
    except ChannelDown as fault:
        log.warning("%s will be tried again. %s", transport.channel.label, fault)
        delivery.try_later(letter, str(fault))
        return False
    except NotNeeded:
        delivery.mark_overtaken(letter)
    except LetterRefused as fault:
        delivery.mark_failed(letter, str(fault))
    except Exception as fault:  # One campaign's trouble must not hold up the others' letters.
        log.exception("A letter could not be written")
        delivery.try_later(letter, f"It could not be written ({type(fault).__name__}).")
    else:
        delivery.mark_sent(letter)
    return True
