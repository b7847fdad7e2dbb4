"""A member of a server, and what they can do in their Discord client.

Each `send_…` method returns the interaction at once. The others wait for its finished answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from discord import ChannelType, Permissions

from tools.loopback.channels import Channel
from tools.loopback.interactions import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    MODAL,
    MODAL_SUBMIT,
    Interaction,
)
from tools.loopback.messages import MOST_FILE_BYTES, Message
from tools.loopback.protocol import (
    BOT_ID,
    BUTTON,
    LABEL,
    LONG_AGO,
    TEXT_INPUT,
    Json,
    user_payload,
    walk,
)

if TYPE_CHECKING:
    from tools.loopback.servers import Server


class NothingSent(AssertionError):
    """Discord's client would send no interaction for this."""


@dataclass(frozen=True)
class Upload:
    """The value of an attachment option."""

    filename: str
    data: bytes


@dataclass(eq=False)
class Person:
    server: Server = field(repr=False)
    id: int
    name: str
    manager: bool = False
    locale: str = "en-US"
    accepts_dms: bool = True
    # Somebody who has left can still be named in a command's option.
    is_member: bool = True

    @cached_property
    def dm(self) -> Channel:
        discord = self.server.discord
        return Channel(discord, discord.new_id(), self.name, ChannelType.private, recipient=self)

    @property
    def notifications(self) -> list[str]:
        """The text that their phone showed for each ping."""
        return [each.text for each in self.server.discord.notifications if each.who == self.id]

    def mention_bot(self, thread: Channel) -> None:
        thread.admit_bot()

    async def slash(
        self, command: str, /, where: Channel | None = None, **options: object
    ) -> Message:
        return await self.send_slash(command, where, **options).finished()

    async def tap(self, message: Message, label: str) -> Message:
        return await self.send_tap(message, label).finished()

    async def choose(self, message: Message, *labels: str, menu: str = "") -> Message:
        return await self.send_choose(message, *labels, menu=menu).finished()

    async def press(self, message: Message, button: Json) -> Message:
        return await self.send_press(message, button).finished()

    async def select(self, message: Message, menu: Json, values: Sequence[str]) -> Message:
        return await self.send_select(message, menu, values).finished()

    async def type_into(self, message: Message, label: str, text: str) -> Message:
        """Tap a button that opens a modal, and submit the text."""
        opening = self.send_tap(message, label)
        await opening.acknowledged()
        return await self.send_submit(opening, text).finished()

    async def suggestions(
        self, command: str, option: str, typed: str, /, **others: object
    ) -> list[Json]:
        """The choices that autocomplete offers, each with a `name` and a `value`."""
        data = self._command_data(command, others | {option: typed}, focused=option)
        interaction = self._send(AUTOCOMPLETE, data, self.server.channel)
        await interaction.acknowledged()
        return list(interaction.response["choices"])

    def send_slash(
        self, command: str, /, where: Channel | None = None, **options: object
    ) -> Interaction:
        """An option's value may be a Person, a Channel or an Upload."""
        channel = where or self.server.channel
        if channel.type is ChannelType.forum or channel.locked:
            raise NothingSent(f"No command can be typed in {channel}")
        channel.unarchive()
        return self._send(COMMAND, self._command_data(command, options), channel)

    def send_tap(self, message: Message, label: str) -> Interaction:
        """Tap the first button whose label starts so."""
        return self.send_press(message, message.button(label))

    def send_choose(self, message: Message, *labels: str, menu: str = "") -> Interaction:
        """Choose by the starts of the options' labels, and of the menu's placeholder."""
        for each in message.menus(menu):
            options = each.get("options", ())
            found = [[o["value"] for o in options if o["label"].startswith(s)] for s in labels]
            if all(found):
                return self.send_select(message, each, [values[0] for values in found])
        raise LookupError(f"No menu offers {labels}: {message.menus()}")

    def send_press(self, message: Message, button: Json) -> Interaction:
        return self._use(message, button, {"component_type": BUTTON})

    def send_select(self, message: Message, menu: Json, values: Sequence[str]) -> Interaction:
        key = self.id, menu["custom_id"]
        if message.choices.get(key) == sorted(values):
            raise NothingSent(f"The menu still shows {values}, as its message was not edited")
        message.choices[key] = sorted(values)
        return self._use(message, menu, {"component_type": menu["type"], "values": list(values)})

    def send_submit(self, opening: Interaction, text: str) -> Interaction:
        """Submit the modal with which an interaction was answered."""
        assert opening.callback_type == MODAL, f"no modal was opened: {opening.answer}"
        boxes = [
            {"type": TEXT_INPUT, "id": 2, "custom_id": part["custom_id"], "value": text}
            for part in walk(opening.response)
            if part["type"] == TEXT_INPUT
        ]
        labels = [{"type": LABEL, "id": 1, "component": box} for box in boxes]
        data = {"custom_id": opening.response["custom_id"], "components": labels}
        return self._send(MODAL_SUBMIT, data, opening.channel, opening.message)

    def _use(self, message: Message, control: Json, data: Json) -> Interaction:
        if control.get("disabled") or message.deleted:
            raise NothingSent(f"The control is disabled or gone: {control}")
        data = data | {"custom_id": control["custom_id"]}
        return self._send(COMPONENT, data, message.channel, message)

    def _command_data(self, command: str, options: Json, focused: str = "") -> Json:
        name, *subcommands = command.split()
        spec = top = _named(self.server.discord.application.commands, name)
        resolved: Json = {}
        data = level = {"id": top["id"], "name": name, "type": 1, "resolved": resolved}
        for subcommand in subcommands:
            spec = _named(spec["options"], subcommand)
            level["options"] = [inner := {"name": subcommand, "type": spec["type"]}]
            level = inner
        level["options"] = [
            {"name": key, "type": _named(spec["options"], key)["type"]}
            | {"value": self._resolve(value, resolved)}
            | ({"focused": True} if key == focused else {})
            for key, value in options.items()
        ]
        return data

    def _resolve(self, value: object, resolved: Json) -> object:
        """An option's value as it is sent. The object behind an id is added to `resolved`."""
        if isinstance(value, Person):
            key, found = value.id, {"users": value.user_payload()}
            if value.is_member and value.server is self.server:
                found["members"] = value.member_payload()
        elif isinstance(value, Channel):
            key, found = value.id, {"channels": value.payload() | {"permissions": "0"}}
        elif isinstance(value, Upload):
            stored = self.server.channel.store_file(value.filename, value.data)
            key, found = stored.id, {"attachments": stored.payload()}
        else:
            return value
        for kind, payload in found.items():
            resolved.setdefault(kind, {})[str(key)] = payload
        return str(key)

    def _send(
        self, kind: int, data: Json, channel: Channel, message: Message | None = None
    ) -> Interaction:
        discord, server = self.server.discord, channel.server
        sent = Interaction(discord.new_id(), kind, data, self, channel, message, discord.now())
        discord.interactions[sent.id] = sent
        event: Json = {
            "id": str(sent.id),
            "token": sent.token,
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": str(BOT_ID),
            "locale": self.locale,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions.value),
            "attachment_size_limit": MOST_FILE_BYTES,
            "authorizing_integration_owners": {"0": str(server.id if server else 0)},
            "context": 0 if server else 1,
        }
        if server:
            event["guild"] = {"id": str(server.id), "locale": server.locale, "features": []}
            event["member"] = self.member_payload() | {"user": self.user_payload()}
            event |= {"guild_id": str(server.id), "guild_locale": server.locale}
        else:
            event["user"] = self.user_payload()
        if message:
            event["message"] = message.payload()
        # With an endpoint URL, Discord sends interactions there and not over the gateway.
        if not discord.application.interactions_endpoint_url:
            discord.gateway.dispatch("INTERACTION_CREATE", event)
        return sent

    def user_payload(self) -> Json:
        return user_payload(self.id, self.name)

    def member_payload(self) -> Json:
        granted = Permissions(use_application_commands=True, manage_guild=self.manager)
        return {"roles": [], "joined_at": LONG_AGO, "flags": 0, "permissions": str(granted.value)}


def _named(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"The bot has registered no {name!r} among {[s['name'] for s in specs]}")
