"""The REST routes that take the bot's token."""

from __future__ import annotations

from typing import TYPE_CHECKING

from discord import ChannelType

from tools.loopback.channels import Channel
from tools.loopback.messages import Message
from tools.loopback.protocol import BOT_ID, BOT_USER, EPHEMERAL, ApiError, Json, require_valid
from tools.loopback.state import Request

if TYPE_CHECKING:
    from tools.loopback.server import LoopbackDiscord

# The documentation says "a few minutes".
_NONCE_SECONDS = 180


class BotRoutes:
    def __init__(self, discord: LoopbackDiscord) -> None:
        self._discord = discord
        self._nonces: dict[str, tuple[Message, float]] = {}

    def answer(self, request: Request) -> Json | list[Json] | None:
        discord, application = self._discord, self._discord.application
        match request.method, *request.path.split("/")[1:]:
            case "GET", "users", "@me":
                return BOT_USER
            case ("GET", "oauth2", "applications", "@me") | ("GET", "applications", "@me"):
                return application.payload(len(discord.joined_servers))
            case "GET", "users", "@me", "guilds":
                return [server.payload() for server in discord.joined_servers]
            case "GET", "gateway", "bot":
                return self._gateway()
            case "PUT", "applications", _, "commands":
                application.commands = [
                    each | {"id": str(discord.new_id()), "application_id": str(BOT_ID)}
                    for each in request.body
                ]
                return application.commands
            case "GET", "applications", _, "commands":
                return application.commands
            case "POST", "users", "@me", "channels":
                return self._open_dm(int(request.body["recipient_id"]))
            case _, "channels", channel_id, *rest:
                return self._in_channel(self._channel(int(channel_id)), rest, request)
        raise ApiError(404, detail="the loopback has no such route")

    def _gateway(self) -> Json:
        application = self._discord.application
        starts = {"total": 1000, "remaining": application.session_starts_left}
        return {
            "url": self._discord.gateway.url,
            "shards": application.shards,
            "session_start_limit": starts | {"reset_after": 3_600_000, "max_concurrency": 1},
        }

    def _open_dm(self, user_id: int) -> Json:
        if user_id not in self._discord.people:
            raise ApiError(400, 50033, "Invalid Recipient(s)")
        return self._discord.people[user_id].dm.payload()

    def _channel(self, channel_id: int) -> Channel:
        channel = self._discord.channels.get(channel_id)
        if channel is None:
            raise ApiError(404, 10003)
        if not channel.is_visible:
            raise ApiError(403, 50001)
        return channel

    def _in_channel(self, channel: Channel, rest: list[str], request: Request) -> Json | None:
        match request.method, *rest:
            case ("GET",):
                return channel.payload()
            case ("PATCH",):
                return _change_thread(channel, request.body)
            case "POST", "messages":
                return self._post(channel, request).payload()
            case "POST", "threads":
                return _start_thread(channel, None, request.body)
            case "POST", "messages", message_id, "threads":
                return _start_thread(channel, channel.message(int(message_id)).id, request.body)
            case "GET" | "PATCH" | "DELETE", "messages", message_id:
                return _on_message(channel.message(int(message_id)), request)
        raise ApiError(404, detail="the loopback has no such route")

    def _post(self, channel: Channel, request: Request) -> Message:
        body, now = request.body, self._discord.now()
        if channel.type is ChannelType.forum:
            raise ApiError(400, 50008)
        if channel.recipient and not channel.recipient.accepts_dms:
            raise ApiError(403, 50007)
        channel.require("send_messages_in_threads" if channel.parent else "send_messages")
        if request.files:
            channel.require("attach_files")
        nonce = str(body.get("nonce") or "")
        require_valid(len(nonce) <= 25, "a nonce has at most 25 characters")
        if body.get("enforce_nonce") and nonce in self._nonces:
            first, sent_at = self._nonces[nonce]
            if now < sent_at + _NONCE_SECONDS:
                return first.channel.message(first.id)
        public = body | {"flags": (body.get("flags") or 0) & ~EPHEMERAL}
        everything = ["users", "roles", "everyone"]
        message = channel.send(public, request.files, default_mentions=everything)
        if nonce:
            self._nonces[nonce] = message, now
        return message


def _on_message(message: Message, request: Request) -> Json | None:
    if request.method == "DELETE":
        message.deleted = True
        return None
    if request.method == "PATCH":
        if request.files:
            message.channel.require("attach_files")
        message.channel.edit(message, request.body, request.files)
    return message.payload()


def _change_thread(thread: Channel, body: Json) -> Json:
    if thread.parent is None:
        thread.require("manage_channels")
    if body.get("archived") is False:
        thread.unarchive()
    elif thread.archived:
        raise ApiError(400, 50083)
    thread.name = body.get("name", thread.name)
    if body.get("archived"):
        thread.archive()
    return thread.payload()


def _start_thread(channel: Channel, message_id: int | None, body: Json) -> Json:
    if channel.type is not ChannelType.text:
        raise ApiError(400, 50024)
    private = message_id is None and body.get("type") != ChannelType.public_thread.value
    channel.require("create_private_threads" if private else "create_public_threads")
    require_valid(1 <= len(body["name"]) <= 100, "a thread's name has 1-100 characters")
    if message_id in channel.discord.channels:
        raise ApiError(400, 160004)
    thread = channel.add_thread(body["name"], private=private, id=message_id)
    thread.admit_bot()
    return thread.payload()
