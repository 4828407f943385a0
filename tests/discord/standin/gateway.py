"""The gateway: a websocket that announces events, and replays them to a session that resumes."""

import asyncio
import json
import secrets
import zlib
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from discord import Intents

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, BAD_TOKEN, DISALLOWED_INTENT = 4000, 4004, 4014


class Connection:
    """One websocket. What is put in its queue is sent in order, and a number closes it."""

    def __init__(self, socket, compression):
        self.socket, self.queue = socket, asyncio.Queue()
        self._packer = zlib.compressobj() if compression == "zlib-stream" else None

    def send(self, op, data=None, **more):
        self.queue.put_nowait(json.dumps({"op": op, "d": data, **more}))

    def close(self, code):
        self.queue.put_nowait(code)

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(text := await self.queue.get(), str):
                if self._packer:
                    packed = self._packer.compress(text.encode())
                    await self.socket.send_bytes(packed + self._packer.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(text)
            await self.socket.close(code=text)


@dataclass
class Session:
    intents: Intents
    connection: Connection | None
    events: list = field(default_factory=list)

    def dispatch(self, event, data):
        self.events.append((event, data))
        if self.connection:
            self.connection.send(DISPATCH, data, t=event, s=len(self.events))

    def wants(self, event, data):
        if event.startswith("MESSAGE_"):
            return self.intents.guild_messages if "guild_id" in data else self.intents.dm_messages
        return event == "INTERACTION_CREATE" or self.intents.guilds


class Gateway:
    """Only `handle` and the properties may be used outside the server's own thread."""

    def __init__(self):
        self.world, self.sessions = None, {}
        self.identifies = self.resumes = 0

    @property
    def connections(self):
        return [each.connection for each in list(self.sessions.values()) if each.connection]

    def announce(self, event, data):
        for session in self.sessions.values():
            if session.wants(event, data):
                session.dispatch(event, data)

    def drop(self, code=UNKNOWN_ERROR, forget_sessions=False):
        for session in self.sessions.values():
            if session.connection:
                session.connection.close(code)
                session.connection = None
        if forget_sessions:
            self.sessions.clear()

    async def handle(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.query.get("compress"))
        writing = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, frame.json())
        finally:
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
            connection.close(1000)
            await writing
        return socket

    def _receive(self, connection, packet):
        op, data = packet["op"], packet["d"]
        if op == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        world, intents = self.world, Intents._from_value(data["intents"])
        switched_off = Intents(members=True, presences=True)
        switched_off.message_content = not world.has_message_intent
        self.identifies += 1
        if data["token"] != world.token:
            connection.close(BAD_TOKEN)
        elif switched_off.value & intents.value:
            connection.close(DISALLOWED_INTENT)
        else:
            session_id, session = secrets.token_hex(16), Session(intents, connection)
            ready = {
                "v": 10,
                "user": world.bot.payload(),
                "guilds": [{"id": str(world.guild_id), "unavailable": True}],
                "session_id": session_id,
                "resume_gateway_url": gateway_url(world.url),
                "application": world.application_payload(),
            }
            session.dispatch("READY", ready)
            session.dispatch("GUILD_CREATE", world.guild_payload())
            self.sessions[session_id] = session

    def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        if data["token"] != self.world.token:
            connection.close(BAD_TOKEN)
        elif session is None:
            connection.send(INVALID_SESSION, False)
        else:
            self.resumes += 1
            seen = data["seq"] or 0
            for number, (event, missed) in enumerate(session.events[seen:], seen + 1):
                connection.send(DISPATCH, missed, t=event, s=number)
            session.connection = connection
            session.dispatch("RESUMED", {})


def gateway_url(url):
    return url.replace("http", "ws", 1) + "/gateway/"
