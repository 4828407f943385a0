"""The stand-in's web server, and the ways in which a test can make it go wrong."""

import asyncio
import json
import os
import re
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from aiohttp import web

from tests.discord.standin.gateway import BAD_TOKEN, Gateway, gateway_url
from tests.discord.standin.limits import LARGEST_FILE, Refusal
from tests.discord.standin.people import PATIENCE, Person
from tests.discord.standin.rest import ROUTES, Call
from tests.discord.standin.world import THREAD, Channel, User, World
from tests.server.processes import eventually

API = "/api/v10"
REQUESTS_A_SECOND = 50
# Codes which mean that the bot is written wrongly, and not that something happened to it.
MISTAKES = {50035, 50006, 40060, 50024, 50005}


@dataclass
class Fault:
    pattern: str
    refusal: Refusal
    times: float
    after_acting: bool
    meanwhile: Callable[[], object] = lambda: None


class FakeDiscord:
    """One server, with a bot in it.

        story, ann = fake.channel("story"), fake.person("Ann")
        ann.say(story, "Wren kicks the door.")
        box = ann.press(fake.wait_for(story, "Round 1"), "Post orders")
        reading = ann.submit(box, "Wren shoots Sarge.")

    `calls` holds the bot's requests, and `mistakes` those that broke a documented rule.
    """

    def __init__(self):
        self.gateway = Gateway()
        self.world = self.gateway.world = World(self.gateway.announce)
        self.token = self.world.token
        self.calls, self.mistakes = [], []
        self.is_reachable = True
        self.seconds_to_answer = 3
        self._faults, self._recent = [], deque(maxlen=REQUESTS_A_SECOND)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._start())

    def close(self):
        self.go_offline()
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def addresses(self):
        """What discord.py must take for its REST address and its gateway's."""
        return self.world.url + API, gateway_url(self.world.url)

    @property
    def env(self):
        """Makes `turnpost`, in a process of its own, connect here."""
        paths = [str(Path(__file__).parent / "redirect"), os.environ.get("PYTHONPATH")]
        return {
            "TURNPOST_DISCORD_TOKEN": self.token,
            "DISCORD_STAND_IN": " ".join(self.addresses),
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    def in_turn(self, function, *args, **options):
        """Runs it between two of the bot's requests, on the server's own thread."""

        async def call():
            return function(*args, **options)

        return self._run(call())

    # Who and what is there

    def person(self, name, manages_server=False):
        user = User(self.world.new_id(), name, manages_server=manages_server)
        self.world.users[user.id] = user
        return Person(self, user)

    def channel(self, name, inside=None):
        """A text channel, or a thread inside one."""
        thread = {"type": THREAD, "parent": inside} if inside else {}
        channel = Channel(self.world.new_id(), name, **thread)
        self.world.channels[channel.id] = channel
        self._announce(channel, "CREATE")
        return channel

    @property
    def is_connected(self):
        return bool(self.gateway.connections)

    def wait_until_connected(self):
        eventually(lambda: self.is_connected, lambda: "The bot did not connect", PATIENCE)

    def wait_for(self, channel, words):
        """The newest message there with these words, once there is one."""

        def found():
            return [message for message in channel.messages if words in message.text]

        return eventually(found, lambda: f"{channel.text}\nlacks: {words}", PATIENCE)[-1]

    # What can go wrong

    def fail(self, pattern, status, code=0, times=1, after_acting=False):
        """Refuses the next requests that match, such as `POST /channels/.*/messages`.

        With `after_acting` the request is carried out first, as when only the answer is lost.
        """
        refusal = Refusal(status, code, "Refused by the stand-in")
        self._faults.append(Fault(pattern, refusal, times, after_acting))

    def before_answering(self, pattern, do):
        """Carries out the next request that matches, and calls `do` while the bot still waits."""
        lost = Refusal(502, 0, "The answer was lost")
        self._faults.append(Fault(pattern, lost, 1, after_acting=True, meanwhile=do))

    def rate_limit(self, pattern, seconds, times=1):
        self._faults.append(Fault(pattern, _rate_limited(seconds), times, after_acting=False))

    def mend(self):
        self._faults.clear()

    def drop_connection(self):
        """The bot can resume, and is then told of what it missed."""
        self.in_turn(self.gateway.drop)

    def go_offline(self):
        """As when the bot's computer sleeps: its session expires, and it cannot get through."""
        self.is_reachable = False
        self.in_turn(self.gateway.drop, forget_sessions=True)

    def go_online(self):
        self.is_reachable = True

    def revoke_token(self):
        self.world.token = "another"
        self.in_turn(self.gateway.drop, BAD_TOKEN, forget_sessions=True)

    def deny(self, channel, **permissions):
        """`deny(story, manage_webhooks=True)` takes it from the bot, and False gives it back."""
        channel.denied.update(**permissions)
        self._announce(channel, "UPDATE")

    def archive(self, thread, locked=False):
        thread.is_archived, thread.is_locked = True, locked
        self._announce(thread, "UPDATE")

    def delete_channel(self, channel):
        del self.world.channels[channel.id]
        self.delete_webhooks(channel)
        self._announce(channel, "DELETE")

    def delete_webhooks(self, channel):
        webhooks = self.world.webhooks
        self.world.webhooks = {k: hook for k, hook in webhooks.items() if hook.channel != channel}

    # Serving

    def _announce(self, channel, change):
        event = f"{'THREAD' if channel.type == THREAD else 'CHANNEL'}_{change}"
        self.in_turn(self.world.announce, event, self.world.channel_payload(channel))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    async def _start(self):
        app = web.Application(client_max_size=11 * LARGEST_FILE, middlewares=[self._if_reachable])
        app.router.add_get("/gateway/", self.gateway.handle)
        app.router.add_get("/attachments/{message_id}/{name}", self._serve_file)
        for method, path, function in ROUTES:
            app.router.add_route(method, API + path, partial(self._answer, path, function))
        app.router.add_route("*", "/{anything:.*}", self._unknown_route)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.world.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    @web.middleware
    async def _if_reachable(self, request, handler):
        if self.is_reachable:
            return await handler(request)
        request.transport.abort()
        return web.Response()

    async def _unknown_route(self, request):
        self.mistakes.append(f"The stand-in has no {request.method} {request.path}")
        return _respond(404, {"code": 0, "message": "404: Not Found"})

    async def _serve_file(self, request):
        for channel in self.world.channels.values():
            for message in channel.all_messages:
                if str(message.id) == request.match_info["message_id"]:
                    return web.Response(body=message.files[request.match_info["name"]])
        return web.Response(status=404)

    async def _answer(self, route, function, request):
        path = request.path.removeprefix(API)
        call = Call(request.method, path, route, dict(request.query), *await _read(request))
        fault = self._take_fault(call)
        try:
            self._admit(request, call)
            if fault and not fault.after_acting:
                raise fault.refusal
            answer = function(self.world, call, **request.match_info)
            if fault:
                fault.meanwhile()
                raise fault.refusal
            call.status = 204 if answer is None else 200
        except Refusal as refusal:
            call.status, answer = refusal.status, refusal.body
            if answer.get("code") in MISTAKES and not fault:
                self.mistakes.append(f"{call.method} {route}: {refusal}")
        self.calls.append(call)
        return _respond(call.status, answer)

    def _take_fault(self, call):
        for fault in self._faults:
            if fault.times > 0 and re.match(fault.pattern, f"{call.method} {call.path}"):
                fault.times -= 1
                return fault
        return None

    def _admit(self, request, call):
        """The rules that hold for every route. One with a token in its path needs no other."""
        body = call.body if isinstance(call.body, dict) else {}
        message = body.get("data") or body
        if message.get("content") and "allowed_mentions" not in message:
            self.mistakes.append(f"{call.method} {call.route} has no allowed_mentions")
        if "_token}" in call.route:
            return
        if request.headers.get("Authorization") != f"Bot {self.world.token}":
            raise Refusal(401, 0, "401: Unauthorized")
        now = self._loop.time()
        if len(self._recent) == REQUESTS_A_SECOND and now - self._recent[0] < 1:
            raise _rate_limited(1 - (now - self._recent[0]), is_global=True)
        self._recent.append(now)


def _rate_limited(seconds, is_global=False):
    more = {"retry_after": seconds, "global": is_global}
    return Refusal(429, 0, "You are being rate limited.", **more)


async def _read(request):
    """The JSON body, and any files by name."""
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), {}
    form = await request.post()
    parts = [part for part in form.values() if isinstance(part, web.FileField)]
    files = {part.filename: part.file.read() for part in parts}
    for part in parts:
        part.file.close()
    return json.loads(form["payload_json"]), files


def _respond(status, answer):
    # discord.py takes a 429 with no Via for a ban, and JSON with a charset for plain text.
    headers = {"Via": "1.1 google"}
    if answer is None:
        return web.Response(status=status, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, headers=headers, body=json.dumps(answer).encode())
