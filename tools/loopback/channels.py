"""Text channels, forums, threads and DMs: what they hold, and what the bot may do in them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote

from discord import ChannelType, Permissions

from tools.loopback.messages import MOST_FILE_BYTES, Attachment, Message
from tools.loopback.protocol import BOT_ID, EPHEMERAL, LONG_AGO, SILENT, ApiError, Json
from tools.loopback.state import Notification

if TYPE_CHECKING:
    from tools.loopback.people import Person
    from tools.loopback.server import LoopbackDiscord
    from tools.loopback.servers import Server


@dataclass(eq=False, repr=False)
class Channel:
    discord: LoopbackDiscord
    id: int
    name: str
    type: ChannelType
    server: Server | None = None
    parent: Channel | None = None
    recipient: Person | None = None
    archived: bool = False
    locked: bool = False
    has_bot: bool = True
    denied: Permissions = field(default_factory=Permissions.none)
    # Private and deleted ones too.
    messages: dict[int, Message] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.discord.channels[self.id] = self

    def __repr__(self) -> str:
        return f"<{self.type.name} {self.name!r}>"

    @property
    def posts(self) -> list[Message]:
        """The messages that everybody here sees, oldest first."""
        return [each for each in self.messages.values() if not (each.private or each.deleted)]

    @property
    def threads(self) -> list[Channel]:
        return [each for each in self.discord.channels.values() if each.parent is self]

    @property
    def permissions(self) -> Permissions:
        """The bot's. A thread has those of its parent, even one that the bot has not joined."""
        if self.parent:
            return self.parent.permissions
        granted = self.server.permissions if self.server else Permissions.text()
        return Permissions.all() if granted.administrator else granted & ~self.denied

    @property
    def is_visible(self) -> bool:
        if self.server is None:
            return True
        return self.server.has_bot and self.has_bot and self.permissions.view_channel

    def deny(self, *names: str) -> None:
        """Deny the bot exactly these permissions here, by discord.py's names for them."""
        assert self.parent is None, "a thread has no permissions of its own"
        self.denied = Permissions(**dict.fromkeys(names, True))
        self.announce("CHANNEL_UPDATE")

    def add_thread(
        self, name: str = "thread", *, private: bool = False, id: int | None = None
    ) -> Channel:
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        thread = Channel(self.discord, id or self.discord.new_id(), name, kind, self.server, self)
        thread.has_bot = not private
        thread.announce("THREAD_CREATE")
        return thread

    def admit_bot(self) -> None:
        """Make the bot a member of a private thread."""
        if not self.has_bot:
            self.has_bot = True
            self.announce("THREAD_CREATE")

    def archive(self, *, locked: bool = False) -> None:
        self.archived, self.locked = True, locked
        self.announce("THREAD_UPDATE")

    def unarchive(self) -> None:
        if self.locked:
            raise ApiError(403, 160005)
        if self.archived:
            self.archived = False
            self.announce("THREAD_UPDATE")

    def delete(self) -> None:
        for thread in self.threads:
            thread.delete()
        del self.discord.channels[self.id]
        self.announce("THREAD_DELETE" if self.parent else "CHANNEL_DELETE")

    def announce(self, event: str) -> None:
        """Tell the bot over the gateway. It hears of hidden channels, but not of hidden threads."""
        if self.server and self.server.has_bot and (self.is_visible or not self.parent):
            self.discord.gateway.dispatch(event, self.payload())

    def require(self, permission: str) -> None:
        if not getattr(self.permissions, permission):
            raise ApiError(403, 50013)

    def message(self, message_id: int) -> Message:
        """A message as the bot's own routes find it, which is never a private one."""
        found = self.messages.get(message_id)
        if found is None or found.private or found.deleted:
            raise ApiError(404, 10008)
        return found

    def send(self, body: Json, files: dict[str, bytes], *, default_mentions: list[str]) -> Message:
        flags = body.get("flags") or 0
        message = Message(self.discord.new_id(), self, flags & EPHEMERAL)
        message.write(body, self._uploads(files))
        if not message.private:
            self.unarchive()
        self.messages[message.id] = message
        allowed = body.get("allowed_mentions", {"parse": default_mentions})
        message.mentioned = message.pinged(allowed)
        if not flags & (EPHEMERAL | SILENT):
            for who in [self.recipient.id] if self.recipient else message.mentioned:
                self.discord.notifications.append(Notification(who, message.content, message))
        self.discord.on_message(message)
        return message

    def edit(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        if message.deleted:
            raise ApiError(404, 10008)
        if self.archived and not message.private:
            raise ApiError(400, 50083)
        message.write(body, self._uploads(files))
        message.mentioned = message.pinged(body.get("allowed_mentions", {"parse": ["users"]}))
        message.edits += 1
        self.discord.on_message(message)
        return message

    def _uploads(self, files: dict[str, bytes]) -> list[Attachment]:
        if files and self.server and self.server.uploads_limited:
            raise ApiError(403, 400001)
        if any(len(data) > MOST_FILE_BYTES for data in files.values()):
            raise ApiError(413, 40005)
        return [self.store_file(name, data) for name, data in files.items()]

    def store_file(self, name: str, data: bytes) -> Attachment:
        file_id = self.discord.new_id()
        self.discord.cdn[file_id] = data
        url = f"{self.discord.url}/attachments/{self.id}/{file_id}/{quote(name)}"
        return Attachment(file_id, name, data, url)

    def payload(self) -> Json:
        about: Json = {"id": str(self.id), "type": self.type.value}
        if self.recipient:
            return about | {"recipients": [self.recipient.user_payload()]}
        assert self.server is not None
        about |= {"name": self.name, "guild_id": str(self.server.id)}
        if self.parent is None:
            denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied.value)}
            return about | {"position": 0, "permission_overwrites": [denial]}
        return about | {
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT_ID),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 10080,
                "archive_timestamp": LONG_AGO,
            },
        }
