"""What the loopback Discord knows and has seen, and its clock."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from discord.utils import DISCORD_EPOCH

from tools.loopback.protocol import BOT_ID, BOT_USER, OWNER_ID, TOKEN, Json, user_payload

if TYPE_CHECKING:
    from tools.loopback.channels import Channel
    from tools.loopback.interactions import Interaction
    from tools.loopback.messages import Message
    from tools.loopback.people import Person
    from tools.loopback.servers import Server

T = TypeVar("T")

# For conditions that change without a request, such as a row in the bot's database.
_POLL_SECONDS = 0.02


@dataclass
class Request:
    """A REST request. Its path has no version prefix, and its status is 0 until it is answered."""

    method: str
    path: str
    body: Any
    files: dict[str, bytes]
    time: float
    status: int = 0
    error_code: int | None = None

    @property
    def is_for_interaction(self) -> bool:
        return self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass(frozen=True)
class Notification:
    """A ping. `who` is the id of a user, of a role, or for @everyone of the server."""

    who: int
    text: str
    message: Message


@dataclass
class Team:
    owner: Person
    admins: list[Person] = field(default_factory=list)
    developers: list[Person] = field(default_factory=list)

    def payload(self) -> Json:
        roles = [("admin", each) for each in (self.owner, *self.admins)]
        roles += [("developer", each) for each in self.developers]
        members = [
            {"user": person.user_payload(), "role": role, "membership_state": 2, "team_id": "902"}
            for role, person in roles
        ]
        team = {"id": "902", "name": "Team", "icon": None, "members": members}
        return team | {"owner_user_id": str(self.owner.id)}


@dataclass
class Application:
    """What the Developer Portal holds."""

    token: str = TOKEN
    owner: Person | None = None
    team: Team | None = None
    bot_public: bool = True
    bot_require_code_grant: bool = False
    interactions_endpoint_url: str | None = None
    # None gives the number of servers that the bot is in.
    approximate_guild_count: int | None = None
    # The scopes that Discord's own Add App button asks for, if there is one.
    install_scopes: list[str] | None = None
    shards: int = 1
    session_starts_left: int = 1000
    commands: list[Json] = field(default_factory=list)

    def payload(self, servers: int) -> Json:
        owner = self.owner.user_payload() if self.owner else user_payload(OWNER_ID)
        count = self.approximate_guild_count
        install = {"oauth2_install_params": {"scopes": self.install_scopes, "permissions": "0"}}
        return {
            "id": str(BOT_ID),
            "name": BOT_USER["username"],
            "description": "",
            "icon": None,
            "verify_key": "",
            "bot": BOT_USER,
            "integration_types_config": {"0": install} if self.install_scopes else {},
            "bot_public": self.bot_public,
            "bot_require_code_grant": self.bot_require_code_grant,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "approximate_guild_count": servers if count is None else count,
            # A team's application is owned by a user that stands for the team.
            "owner": user_payload(902, "team902") if self.team else owner,
            "team": self.team.payload() if self.team else None,
        }


class State:
    def __init__(self) -> None:
        self.port = 0
        self.application = Application()
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.people: dict[int, Person] = {}
        self.interactions: dict[int, Interaction] = {}
        self.cdn: dict[int, bytes] = {}
        self.requests: list[Request] = []
        self.notifications: list[Notification] = []
        # Called with a message each time that it is created or edited.
        self.on_message: Callable[[Message], None] = lambda message: None
        # A long bench turns this off, and every file is then recorded as empty.
        self.keeps_files = True
        self._skipped = 0.0
        self._last_id = 0
        self._changed = asyncio.Event()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def joined_servers(self) -> list[Server]:
        return [server for server in self.servers.values() if server.has_bot]

    def now(self) -> float:
        return time.monotonic() + self._skipped

    def skip(self, seconds: float) -> None:
        """Move Discord's clock on. The bot's own clock stays as it is."""
        self._skipped += seconds

    def new_id(self) -> int:
        snowflake = (int(time.time() * 1000) - DISCORD_EPOCH) << 22
        self._last_id = max(self._last_id + 1, snowflake)
        return self._last_id

    def note_change(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, predicate: Callable[[], T | None], seconds: float = 30) -> T:
        """Wait for the predicate to give something true, and return that."""
        deadline = time.monotonic() + seconds
        while not (result := predicate()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still false after {seconds} s: {predicate}")
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._changed.wait()
        return result
