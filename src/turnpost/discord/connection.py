"""Keeps the bot connected for as long as the worker runs, in a thread with its own event loop."""

import asyncio
import json
import logging
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256

import aiohttp
import discord
from discord.gateway import KeepAliveHandler

from turnpost.discord.boards.mirror import Mirror
from turnpost.discord.bot import Bot, db
from turnpost.discord.controls import add_controls
from turnpost.discord.faults import BAD_TOKEN, NO_INTENT, UNREACHABLE, asking_discord
from turnpost.discord.lease import LEASE, Lease, start_session, wait_for_session
from turnpost.discord.letters import send_direct_messages
from turnpost.discord.receiving import Receiver
from turnpost.messages.transport import ChannelDown
from turnpost.table.errors import OUTAGES, describe_outage
from turnpost.table.models import DiscordConnection

# All in seconds.
JOB_EVERY = 1.0
RENEW_EVERY = 10.0
FIRST_RETRY, LONGEST_RETRY = 1.0, 60.0
PAUSE_AFTER_FAILURE = 5.0
SOUND_AFTER = 15 * 60.0
TIME_TO_FINISH = 10.0

THREADS = 20
MOST_DROPS_A_MINUTE = 10
_KEEPS_DROPPING = (
    "The connection to Discord keeps dropping, so the bot waits before it tries again."
)
_FINAL_CLOSE_CODES = {4004: BAD_TOKEN, 4014: NO_INTENT}

log = logging.getLogger(__name__)


class GiveUp(Exception):
    """Trying again would not help. The text says what the server's keeper must do."""


class LeaseLost(Exception):
    """Another worker holds the connection, or may by now."""


@contextmanager
def running_bot(token: str) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(_run(token, stop)), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(TIME_TO_FINISH)


async def _run(token: str, stop: threading.Event) -> None:
    async def until_stopped() -> None:
        while not stop.is_set():
            await asyncio.sleep(0.1)

    # Looking up a host takes one of these too, and must not queue behind a busy database.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    lease, trouble = Lease(), ""
    try:
        await _first_of(until_stopped(), _hold_connection(token, lease))
        await db(lease.forgive)
    except GiveUp as why:
        log.error("%s", trouble := str(why))
    except OUTAGES:
        pass
    with suppress(*OUTAGES):  # Then it runs out by itself.
        await db(lease.release, trouble)


async def _first_of(*work: Awaitable[None]) -> None:
    """Runs these together until one returns or raises, and then stops the others."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    next(task for task in tasks if task in done).result()


async def _hold_connection(token: str, lease: Lease) -> None:
    while True:
        try:
            if await db(lease.take):
                await _first_of(_renew(lease), _reconnect(token, lease))
        except LeaseLost:
            log.warning("This worker no longer holds the connection to Discord.")
        except OUTAGES as error:
            log.error("The Discord bot cannot use the database: %s", describe_outage(error))
        except GiveUp:
            raise
        except Exception:
            log.exception("The Discord bot failed, and will be started again")
        await asyncio.sleep(RENEW_EVERY)


async def _renew(lease: Lease) -> None:
    renewed = time.monotonic()
    while time.monotonic() - renewed < LEASE.total_seconds():
        await asyncio.sleep(RENEW_EVERY)
        with suppress(*OUTAGES):
            if not await db(lease.take):
                break
            renewed = time.monotonic()
    raise LeaseLost


async def _reconnect(token: str, lease: Lease) -> None:
    """Runs one session after another. Reaching Discord at all is tried at least once a minute."""
    retry, last_trouble = FIRST_RETRY, ""
    while True:
        await asyncio.sleep(await db(wait_for_session))
        session = Session(lease)
        trouble, is_final = await session.run(token)
        if is_final:
            raise GiveUp(trouble)
        await db(lease.note, is_connected=False, trouble=trouble)
        if session.was_ready:
            retry, last_trouble = FIRST_RETRY, ""
        if last_trouble != (last_trouble := trouble):
            log.warning("%s The bot keeps trying.", trouble)
        await asyncio.sleep(retry)
        retry = min(2 * retry, LONGEST_RETRY)


class Session:
    """One client, from signing in until it fails. The library resumes after a short drop."""

    def __init__(self, lease: Lease) -> None:
        self.was_ready = False
        self._lease, self._bot = lease, Bot()
        add_controls(self._bot)
        self._receiver = Receiver(self._bot)
        self._drops: deque[float] = deque(maxlen=MOST_DROPS_A_MINUTE)
        self._has_commands = False
        for hook in (self.before_identify_hook, self.on_connect, self.on_disconnect):
            self._bot.event(hook)

    async def run(self, token: str) -> tuple[str, bool]:
        """Returns why it ended, and whether that is final."""
        bot = self._bot
        try:
            async with bot:
                await _first_of(bot.start(token, reconnect=False), self._watch(), self._work())
        except (discord.LoginFailure, GiveUp):
            return BAD_TOKEN, True
        except discord.ConnectionClosed as closed:
            is_final = closed.code == 4004 or 4010 <= closed.code <= 4014
            closing = f"Discord closed the connection, with the code {closed.code}."
            return _FINAL_CLOSE_CODES.get(closed.code, closing), is_final
        except ChannelDown as fault:
            return str(fault), False
        except (discord.DiscordException, aiohttp.ClientError, OSError):
            pass
        finally:
            _stop_heartbeats()
        return UNREACHABLE, False

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """The library starts new sessions by itself too, and every one passes through here."""
        if not await db(start_session):
            raise ChannelDown(_KEEPS_DROPPING)

    async def on_connect(self) -> None:
        self._receiver.note_gap()
        self.was_ready = True
        log.info("Connected to Discord as %s", self._bot.user)

    async def on_disconnect(self) -> None:
        self._drops.append(time.monotonic())

    async def _watch(self) -> None:
        while not self._bot.token_was_refused:
            await asyncio.sleep(JOB_EVERY)
            now = time.monotonic()
            if len(self._drops) == MOST_DROPS_A_MINUTE and now - self._drops[0] < 60:
                raise ChannelDown(_KEEPS_DROPPING)  # The library resumes with no pause at all.
        raise GiveUp

    async def _work(self) -> None:
        bot = self._bot
        await bot.wait_until_ready()
        if bot.application_id and not bot.guilds:
            log.warning(
                "The bot is in no server yet. `turnpost doctor` prints a link to invite it."
            )
        jobs = [
            self._note_progress,
            self._register_commands,
            self._receiver.work,
            send_direct_messages,
            Mirror().start_what_is_due,
        ]
        await _first_of(*map(self._repeat, jobs))

    async def _repeat(self, job: Callable[[Bot], Awaitable[None]]) -> None:
        name, last_fault, pause = getattr(job, "__name__", "A job"), "", JOB_EVERY
        while True:
            try:
                await job(self._bot)
                last_fault, pause = "", JOB_EVERY
            except Exception as error:
                if last_fault != (last_fault := describe_outage(error) or repr(error)):
                    is_bug = not isinstance(error, (ChannelDown, *OUTAGES))
                    log.error("%s will be tried again: %s", name, last_fault, exc_info=is_bug)
                pause = min(max(2 * pause, PAUSE_AFTER_FAILURE), LONGEST_RETRY)
            await asyncio.sleep(pause)

    async def _note_progress(self, bot: Bot) -> None:
        await db(self._lease.note, is_connected=True)
        await asyncio.sleep(SOUND_AFTER)
        await db(self._lease.forgive)

    async def _register_commands(self, bot: Bot) -> None:
        """Tells Discord the commands only if they have changed, since it limits how often."""
        if self._has_commands:
            return
        commands = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
        digest = sha256(json.dumps([bot.application_id, commands]).encode()).hexdigest()
        if not await db(DiscordConnection.objects.filter(commands_digest=digest).exists):
            async with asking_discord(bot):
                await bot.tree.sync()
            await db(DiscordConnection.objects.update, commands_digest=digest)
        self._has_commands = True


def _stop_heartbeats() -> None:
    """The library leaves this thread running if a session ends in the middle of its handshake."""
    for thread in threading.enumerate():
        if isinstance(thread, KeepAliveHandler) and thread.ws.loop is asyncio.get_running_loop():
            thread.stop()
