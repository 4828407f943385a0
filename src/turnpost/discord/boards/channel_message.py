"""A message that somebody has written in a bound channel, and where in the game it belongs."""

from collections.abc import Callable
from dataclasses import dataclass

from turnpost.discord.boards.replies import Remark
from turnpost.markup import Paragraph
from turnpost.messages.exchange import TextMessage
from turnpost.table.boards.images import Picture
from turnpost.table.discord.copies import note_original
from turnpost.table.models import (
    DiscordArrival,
    DiscordChannel,
    Member,
    Post,
    Round,
    Scene,
)
from turnpost.table.play import live_round

Save = Callable[[], Remark | None]
"""Saves what a message does, inside its transaction, and gives the bot's reply."""

STILL_SEEN = "Everyone here can read your message. Secrets are safe in a direct message to me."
SEEN_BY_ALL = Remark(
    Paragraph(f"{STILL_SEEN} Delete this one: the game keeps it.", "That has gone to its readers."),
    pings=True,
    is_to_a_secret=True,
)


@dataclass(frozen=True)
class ChannelMessage:
    arrival: DiscordArrival
    channel: DiscordChannel
    member: Member | None
    text: str
    """In the boards' own markup."""
    quotation: str = ""
    """Of the post that it answers."""
    picture: Picture | None = None
    answered: Post | None = None

    @property
    def thread(self) -> Scene | None:
        """The channel's own. In the main thread's channel, a reply stays in an open side thread."""
        aside = self.answered.scene if self.answered else None
        return self.channel.scene or (aside if aside and not aside.closed_at else None)

    def open_round(self) -> Round | None:
        """The live round, unless it is private: no reply in a channel may tell that one is on."""
        round = live_round(self.channel.campaign)
        return round if round and not round.is_private else None

    def as_text_message(self, member: Member, text: str = "") -> TextMessage:
        """It is for the round in which it was first written, however late it is edited.

        An edit that was made before the bot first read it does not put it after later messages.
        """
        arrival, round = self.arrival, self.open_round()
        edited_at = arrival.edited_at if arrival.was_acted_on else None
        return TextMessage(
            member=member,
            text=text,
            round=round if round and round.opened_at <= arrival.written_at else None,
            written_at=edited_at or arrival.written_at,
            scene=self.thread,
            vouches_for_account=False,
        )

    def note_posts(self, made: list[Post]) -> None:
        for post in made:
            # Dated by its writing, so that an evening's posts fetched at once count as no flood.
            post.created_at = min(post.created_at, self.arrival.written_at)
            post.save(update_fields=["created_at"])
            note_original(post, self.channel, self.arrival.message_id)
