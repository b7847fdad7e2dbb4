"""The HTTP server of the loopback Discord, which ties its parts together."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

from aiohttp import web

from tools.loopback.gateway import Gateway
from tools.loopback.interactions import Interaction
from tools.loopback.process import BotProcess
from tools.loopback.protocol import ApiError, Json
from tools.loopback.rate_limits import RateLimits
from tools.loopback.routes import BotRoutes
from tools.loopback.servers import Server
from tools.loopback.state import Request, State

_MOST_REQUEST_BYTES = 25 << 20


def _parts(content_type: str, body: bytes) -> Iterator[tuple[str | None, bytes]]:
    """A form's parts, with their file names.

    aiohttp's reader writes each to disk in a thread, and so would take the load bench's cores.
    """
    boundary = content_type.partition("boundary=")[2].strip('"').encode()
    for part in body.split(b"--" + boundary)[1:-1]:
        headers, _, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        named = re.search(r'filename="(.*)"', headers.decode())
        yield named[1] if named else None, data


class LoopbackDiscord(State):
    """Enter it to serve, then start `bot`, which works in `folder` and is killed on leaving.

    Every request takes `latency` seconds, half of them before it takes effect. One with files takes
    `upload_seconds` more, all of them before.
    """

    def __init__(self, folder: Path, upload_seconds: float = 0.0, latency: float = 0.0) -> None:
        super().__init__()
        self.upload_seconds, self.latency = upload_seconds, latency
        # May give an error with which to answer a request.
        self.refuse: Callable[[Request], ApiError | None] = lambda request: None
        self.gateway = Gateway(self)
        self.rate_limits = RateLimits(self.now)
        self.bot = BotProcess(self, folder)
        self._routes = BotRoutes(self)
        app = web.Application(client_max_size=_MOST_REQUEST_BYTES)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_get("/attachments/{channel}/{id}/{name}", self._serve_file)
        app.router.add_route("*", "/api/v10{path:/.*}", self._serve_api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.05, access_log=None)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.bot.is_running:
            await self.bot.kill()
        await self._runner.cleanup()

    def add_server(self, *, id: int | None = None, bot_scope: bool = True) -> Server:
        """A server with one channel. Without the `bot` scope it has only the commands."""
        server = Server(self, id or self.new_id(), has_bot=bot_scope)
        self.servers[server.id] = server
        if bot_scope:
            self.gateway.dispatch("GUILD_CREATE", server.payload())
        return server

    def refuse_next(self, method: str, path_part: str, error: ApiError, times: int = 1) -> None:
        """Answer the next requests whose path contains `path_part` with this error."""
        errors, earlier = [error] * times, self.refuse

        def refuse(request: Request) -> ApiError | None:
            matches = request.method == method and path_part in request.path
            return errors.pop() if matches and errors else earlier(request)

        self.refuse = refuse

    async def _serve_file(self, http: web.Request) -> web.Response:
        data = self.cdn.get(int(http.match_info["id"]))
        return web.Response(status=404 if data is None else 200, body=data)

    async def _read(self, http: web.Request) -> Request:
        request = Request(http.method, http.match_info["path"], None, {}, self.now())
        if (content_type := http.headers.get("Content-Type", "")).startswith("multipart/form-data"):
            for filename, data in _parts(content_type, await http.read()):
                if filename is None:
                    request.body = json.loads(data)
                else:
                    request.files[filename] = data if self.keeps_files else b""
        elif http.can_read_body:
            request.body = await http.json()
        return request

    async def _serve_api(self, http: web.Request) -> web.Response:
        try:
            request = await self._read(http)
        except ConnectionError:
            # The bot was killed while it was sending.
            return web.Response(status=400)
        self.requests.append(request)
        self.note_change()
        await asyncio.sleep(self.latency / 2 + (self.upload_seconds if request.files else 0))
        # discord.py wants exactly this content type, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        try:
            if not request.is_for_interaction:
                if http.headers.get("Authorization") != f"Bot {self.application.token}":
                    raise ApiError(401, detail="Unauthorized")
                headers |= self.rate_limits.admit(request.method, request.path)
            body = self._answer(request)
            request.status = 204 if body is None else 200
        except ApiError as error:
            body, request.status, request.error_code = error.body, error.status, error.body["code"]
            headers |= error.headers
        self.note_change()
        encoded = json.dumps(body).encode()
        await asyncio.sleep(self.latency / 2)
        if body is None:
            del headers["Content-Type"]
            return web.Response(status=request.status, headers=headers)
        return web.Response(body=encoded, status=request.status, headers=headers)

    def _interaction_of(self, request: Request) -> Interaction | None:
        match request.path.split("/")[1:]:
            case ["interactions" | "webhooks", _, token, *_]:
                number = token.removeprefix("token-")
                return self.interactions.get(int(number)) if number.isdecimal() else None
        return None

    def _answer(self, request: Request) -> Json | list[Json] | None:
        if error := self.refuse(request):
            raise error
        if not request.is_for_interaction:
            return self._routes.answer(request)
        interaction = self._interaction_of(request)
        is_callback = request.path.startswith("/interactions/")
        if interaction is None:
            raise ApiError(404, 10062 if is_callback else 10015)
        if is_callback:
            return interaction.callback(request)
        return interaction.webhook(request, request.path.split("/")[4:])
