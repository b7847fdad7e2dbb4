"""A Discord server, with the bot's role in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from discord import ChannelType, Permissions

from tools.loopback.channels import Channel
from tools.loopback.people import Person
from tools.loopback.protocol import BOT_USER, LONG_AGO, OWNER_ID, Json

if TYPE_CHECKING:
    from tools.loopback.server import LoopbackDiscord

# What the invite link asks for.
_INVITED_WITH = 309237763072


class Server:
    """Its first channel has the server's own id, as in Discord's oldest servers."""

    def __init__(self, discord: LoopbackDiscord, id: int, *, has_bot: bool) -> None:
        self.discord, self.id, self.has_bot = discord, id, has_bot
        self.locale = "en-US"
        self.uploads_limited = False
        # Without a bot user there is no role, and an answer may still carry links and files.
        without_role = Permissions(embed_links=True, attach_files=True)
        self.permissions = Permissions(_INVITED_WITH) if has_bot else without_role
        self.channel = Channel(discord, id, "games", ChannelType.text, self)
        self._role_id = discord.new_id()

    def person(
        self, name: str, *, id: int | None = None, manager: bool = False, locale: str = "en-US"
    ) -> Person:
        """A new member. A manager has the Manage Server permission."""
        person = Person(self, id or self.discord.new_id(), name, manager, locale)
        self.discord.people[person.id] = person
        return person

    def add_channel(self, name: str = "channel", *, forum: bool = False) -> Channel:
        kind = ChannelType.forum if forum else ChannelType.text
        channel = Channel(self.discord, self.discord.new_id(), name, kind, self)
        channel.announce("CHANNEL_CREATE")
        return channel

    def set_permissions(self, **changes: bool) -> None:
        """Change the bot's role, by discord.py's names for permissions."""
        self.permissions.update(**changes)
        update = {"guild_id": str(self.id), "role": self._role_payload()}
        self.discord.gateway.dispatch("GUILD_ROLE_UPDATE", update)

    def remove_bot(self) -> None:
        self.has_bot = False
        self.discord.gateway.dispatch("GUILD_DELETE", {"id": str(self.id)})

    def _role_payload(self) -> Json:
        granted = str(self.permissions.value)
        return {"id": str(self._role_id), "name": "Bot", "permissions": granted, "position": 1}

    def payload(self) -> Json:
        channels = [each for each in self.discord.channels.values() if each.server is self]
        threads = [each for each in channels if each.parent and not each.archived]
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": "0"}
        me = {"user": BOT_USER, "roles": [str(self._role_id)], "joined_at": LONG_AGO, "flags": 0}
        return {
            "id": str(self.id),
            "name": f"Server {self.id}",
            "owner_id": str(OWNER_ID),
            "preferred_locale": self.locale,
            "roles": [everyone, self._role_payload()],
            "members": [me],
            "channels": [each.payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in threads if each.is_visible],
        }
