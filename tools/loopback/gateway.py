"""The gateway: the WebSocket over which Discord sends events to the bot."""

import asyncio
import json
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tools.loopback.protocol import BOT_ID, BOT_USER, Json
from tools.loopback.state import State

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT = 0, 1, 2, 6, 7
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11
_BAD_TOKEN, _MUST_SHARD = 4004, 4011
_MOST_SERVERS = 2500
# discord.py notes the time after it has sent a heartbeat, and takes a quicker answer for a lag.
_HEARTBEAT_ACK_SECONDS = 0.2


@dataclass
class _Session:
    id: str
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=1000))


class _Connection:
    """One socket. Its queue keeps packets in order and lets plain functions send them."""

    def __init__(self, request: web.Request) -> None:
        self.request, self.socket = request, web.WebSocketResponse(timeout=1)
        # A number stands for a close with that code.
        self.queue: asyncio.Queue[str | int] = asyncio.Queue()

    def send(self, op: int, data: object = None) -> None:
        self.queue.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self) -> None:
        is_compressed = self.request.query.get("compress") == "zlib-stream"
        stream = zlib.compressobj(1)
        with suppress(ConnectionError):
            while isinstance(packet := await self.queue.get(), str):
                if is_compressed:
                    packed = stream.compress(packet.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                    await self.socket.send_bytes(packed)
                else:
                    await self.socket.send_str(packet)
            await self.socket.close(code=packet)


class Gateway:
    def __init__(self, state: State) -> None:
        # While it is down, new connections get a 503.
        self.is_up = True
        # A code with which to close the socket of every attempt to identify.
        self.rejects_with: int | None = None
        self.attempts = self.identifies = self.resumes = 0
        self._state = state
        self._session: _Session | None = None
        self._live: _Connection | None = None

    @property
    def url(self) -> str:
        return f"ws://127.0.0.1:{self._state.port}/"

    @property
    def is_ready(self) -> bool:
        return self._live is not None

    def dispatch(self, event: str, data: Json) -> None:
        """Send an event. If the bot is away, it gets the event when it resumes."""
        if session := self._session:
            session.sequence += 1
            text = json.dumps({"op": _DISPATCH, "t": event, "s": session.sequence, "d": data})
            session.recent.append((session.sequence, text))
            if self._live:
                self._live.queue.put_nowait(text)

    def ask_to_reconnect(self) -> None:
        self._detach().send(_RECONNECT)

    def invalidate_session(self) -> None:
        self._detach().send(_INVALID_SESSION, data=False)
        self._session = None

    def close(self, code: int) -> None:
        self._detach().queue.put_nowait(code)

    def drop(self) -> None:
        """Cut the connection without a word, as a failing network does."""
        if transport := self._detach().request.transport:
            transport.abort()

    def forget_session(self) -> None:
        self._live = self._session = None

    def _detach(self) -> _Connection:
        connection, self._live = self._live, None
        assert connection is not None, "the bot is not connected"
        return connection

    async def serve(self, request: web.Request) -> web.StreamResponse:
        self.attempts += 1
        if not self.is_up:
            return web.Response(status=503)
        connection = _Connection(request)
        await connection.socket.prepare(request)
        writer = asyncio.create_task(connection.write())
        connection.send(_HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, frame.json())
                    self._state.note_change()
        finally:
            writer.cancel()
            if self._live is connection:
                self._live = None
        return connection.socket

    def _receive(self, connection: _Connection, packet: Json) -> None:
        op, data = packet["op"], packet["d"]
        if op == _HEARTBEAT:
            loop = asyncio.get_running_loop()
            loop.call_later(_HEARTBEAT_ACK_SECONDS, connection.send, _HEARTBEAT_ACK)
        elif op in (_IDENTIFY, _RESUME) and data["token"] != self._state.application.token:
            connection.queue.put_nowait(_BAD_TOKEN)
        elif op == _IDENTIFY:
            self._identify(connection)
        elif op == _RESUME:
            self._resume(connection, data)

    def _identify(self, connection: _Connection) -> None:
        application, servers = self._state.application, self._state.joined_servers
        if self.rejects_with or (application.approximate_guild_count or 0) > _MOST_SERVERS:
            connection.queue.put_nowait(self.rejects_with or _MUST_SHARD)
            return
        self.identifies += 1
        application.session_starts_left -= 1
        self._live, self._session = connection, _Session(str(self._state.new_id()))
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": self._session.id,
            "resume_gateway_url": self.url,
        }
        self.dispatch("READY", ready)
        for server in servers:
            self.dispatch("GUILD_CREATE", server.payload() | {"unavailable": False})

    def _resume(self, connection: _Connection, data: Json) -> None:
        session, seen = self._session, data["seq"] or 0
        if (
            session is None
            or session.id != data["session_id"]
            or session.sequence - seen > len(session.recent)
        ):
            connection.send(_INVALID_SESSION, data=False)
            return
        self.resumes += 1
        self._live = connection
        for sequence, text in session.recent:
            if sequence > seen:
                connection.queue.put_nowait(text)
        self.dispatch("RESUMED", {})
