"""One interaction: its deadlines, the bot's responses to it, and waiting for its answer."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tools.loopback.channels import Channel
from tools.loopback.messages import Message, check_controls
from tools.loopback.protocol import EPHEMERAL, LOADING, ApiError, Json, require_valid, walk
from tools.loopback.state import Request

if TYPE_CHECKING:
    from tools.loopback.people import Person

# Interaction types.
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
# Callback types.
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, SUGGEST, MODAL = 4, 5, 6, 7, 8, 9

FIRST_RESPONSE_SECONDS, TOKEN_SECONDS = 3, 900


class NotAcknowledged(AssertionError):
    """The person saw "This interaction failed"."""


@dataclass(eq=False)
class Interaction:
    """Times are on Discord's clock."""

    id: int
    type: int
    data: Json
    person: Person
    channel: Channel
    # The message whose control was used.
    message: Message | None
    sent_at: float
    acknowledged_at: float | None = None
    callback_type: int | None = None
    # The data of a first response that is a modal, or suggestions.
    response: Json = field(default_factory=dict)
    original: Message | None = None
    followups: list[Message] = field(default_factory=list)
    # The message that carries the answer, as opposed to a placeholder or a menu being reset.
    answer: Message | None = None
    answered_at: float | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def token(self) -> str:
        return f"token-{self.id}"

    @property
    def seconds_to_acknowledge(self) -> float | None:
        return None if self.acknowledged_at is None else self.acknowledged_at - self.sent_at

    @property
    def _age(self) -> float:
        return self.channel.discord.now() - self.sent_at

    async def _until(self, predicate: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not predicate():
                    self._changed.clear()
                    await self._changed.wait()
        return bool(predicate())

    async def acknowledged(self) -> None:
        if not await self._until(lambda: self.callback_type, FIRST_RESPONSE_SECONDS - self._age):
            raise NotAcknowledged(f"No response within 3 seconds to {self.data}")

    async def finished(self, seconds: float = 30) -> Message:
        """Wait for the message that answers it.

        Nothing in the protocol says that a bot has finished. This one's answers are all in
        Components V2, and its plain messages are pings or placeholders that it goes on to replace.
        """
        await self.acknowledged()
        assert self.callback_type != MODAL, "the answer is a modal: use type_into"
        await self._until(lambda: self.answer, seconds)
        if self.answer is None:
            seen = [self.original, *self.followups]
            raise TimeoutError(f"No finished answer in {seconds} s to {self.data}, only {seen}")
        return self.answer

    def callback(self, request: Request) -> Json:
        """Take the first response. One that is refused leaves the interaction unanswered."""
        if self.callback_type:
            raise ApiError(400, 40060)
        if self._age > FIRST_RESPONSE_SECONDS:
            raise ApiError(404, 10062)
        kind, data = request.body["type"], request.body.get("data") or {}
        require_valid(kind in self._callback_types(), f"callback type {kind} does not fit")
        if kind == REPLY:
            self.original = self._send(data, request.files)
        elif kind == DEFER_REPLY:
            flags = LOADING | (data.get("flags") or 0) & EPHEMERAL
            self.original = Message(self.channel.discord.new_id(), self.channel, flags)
            self.channel.messages[self.original.id] = self.original
        else:
            if kind == UPDATE and self.message:
                self._edit(self.message, data, request.files)
            elif kind != DEFER_UPDATE:
                _check_response(kind, data)
                self.response = data
            self.original = self.message
        self.callback_type, self.acknowledged_at = kind, self.channel.discord.now()
        self._changed.set()
        return self._callback_payload()

    def _callback_types(self) -> list[int]:
        if self.type == AUTOCOMPLETE:
            return [SUGGEST]
        updates = [DEFER_UPDATE, UPDATE] if self.message else []
        return [REPLY, DEFER_REPLY, *updates, *([] if self.type == MODAL_SUBMIT else [MODAL])]

    def _callback_payload(self) -> Json:
        about: Json = {"id": str(self.id), "type": self.type}
        resource: Json = {"type": self.callback_type}
        if self.original and self.callback_type in (REPLY, DEFER_REPLY, UPDATE):
            about["response_message_id"] = str(self.original.id)
            about["response_message_loading"] = self.original.loading
            about["response_message_ephemeral"] = self.original.private
            resource["message"] = self.original.payload()
        return {"interaction": about, "resource": resource}

    def webhook(self, request: Request, rest: list[str]) -> Json | None:
        """Take a request that is made with the token after the first response."""
        if not self.callback_type:
            raise ApiError(404, 10015)
        if self._age > TOKEN_SECONDS:
            raise ApiError(401, 50027)
        match request.method, *rest:
            case ("POST",):
                return self._follow_up(request).payload()
            case "GET", "messages", name:
                return self._find(name).payload()
            case "PATCH", "messages", name:
                return self._edit(self._find(name), request.body, request.files).payload()
            case "DELETE", "messages", name:
                self._find(name).deleted = True
                return None
        raise ApiError(404, detail="the loopback has no such route")

    def _find(self, name: str) -> Message:
        for message in filter(None, (self.original, *self.followups)):
            is_named = message is self.original if name == "@original" else name == str(message.id)
            if is_named and not message.deleted:
                return message
        raise ApiError(404, 10008)

    def _follow_up(self, request: Request) -> Message:
        if self.original and self.original.loading and not self.original.deleted:
            return self._edit(self.original, request.body, request.files)
        self.followups.append(self._send(request.body, request.files))
        return self.followups[-1]

    def _send(self, body: Json, files: dict[str, bytes]) -> Message:
        message = self.channel.send(body, files, default_mentions=["users"])
        self._note_answer(message)
        return message

    def _edit(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        # Only components that came from Discord have ids, so a fresh layout is never an echo.
        had_ids = all("id" in part for part in body.get("components") or ())
        before = _appearance(message)
        self.channel.edit(message, body, files)
        is_echo = had_ids and not files and before == _appearance(message)
        if not is_echo:
            self._note_answer(message)
        return message

    def _note_answer(self, message: Message) -> None:
        if self.answer is None and message.is_v2:
            self.answer, self.answered_at = message, self.channel.discord.now()
            self._changed.set()


def _appearance(message: Message) -> list[object]:
    return [(each["type"], each.get("content"), each.get("custom_id")) for each in message.parts()]


def _check_response(kind: int, data: Json) -> None:
    if kind == SUGGEST:
        require_valid(len(data["choices"]) <= 25, "more than 25 suggestions")
        names_fit = all(1 <= len(each["name"]) <= 100 for each in data["choices"])
        require_valid(names_fit, "a suggestion's name has 1-100 characters")
    else:
        require_valid(1 <= len(data["title"]) <= 45, "a modal's title has 1-45 characters")
        require_valid(1 <= len(data["custom_id"]) <= 100, "a custom_id has 1-100 characters")
        require_valid(1 <= len(data["components"]) <= 5, "a modal has 1-5 components")
        check_controls(list(walk(data)))
