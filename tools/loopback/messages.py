"""A message, and the rules for writing one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tools.loopback.protocol import (
    BOT_USER,
    BUTTON,
    COMPONENTS_V2,
    EPHEMERAL,
    FILE,
    LOADING,
    LONG_AGO,
    MENU,
    ROLE_MENU,
    ROW,
    TEXT,
    ApiError,
    Json,
    require_valid,
    walk,
)

if TYPE_CHECKING:
    from tools.loopback.channels import Channel

MOST_FILE_BYTES = 10 << 20
_LAST_CLASSIC_TYPE = 8


@dataclass(frozen=True)
class Attachment:
    id: int
    filename: str
    data: bytes = field(repr=False)
    url: str

    def payload(self) -> Json:
        about = {"id": str(self.id), "filename": self.filename, "size": len(self.data)}
        return about | {"url": self.url, "proxy_url": self.url}


@dataclass(eq=False, repr=False)
class Message:
    """One of the bot's messages. It changes in place when the bot edits it."""

    id: int
    channel: Channel
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    # The ids that are highlighted. Each edit works them out from its own `allowed_mentions`.
    mentioned: list[int] = field(default_factory=list)
    edits: int = 0
    deleted: bool = False
    # What each person's client still shows as chosen, by user id and the menu's custom id.
    choices: dict[tuple[int, str], list[str]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.labels}>"

    @property
    def private(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self) -> bool:
        """Whether it is still the placeholder of a deferred answer."""
        return bool(self.flags & LOADING)

    @property
    def is_v2(self) -> bool:
        return bool(self.flags & COMPONENTS_V2)

    @property
    def text(self) -> str:
        return self.content or "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def labels(self) -> list[str]:
        return [part.get("label", "") for part in self.parts(BUTTON)]

    @property
    def files(self) -> dict[str, bytes]:
        return {each.filename: each.data for each in self.attachments}

    def parts(self, *types: int) -> list[Json]:
        """The components of these types, or all of them, in reading order."""
        every = walk({"components": self.components})
        return [part for part in every if not types or part["type"] in types]

    def button(self, label: str) -> Json:
        for part in self.parts(BUTTON):
            if part.get("label", "").startswith(label):
                return part
        raise LookupError(f"No button {label!r} on {self}")

    def menus(self, placeholder: str = "") -> list[Json]:
        menus = self.parts(MENU, ROLE_MENU)
        return [each for each in menus if each.get("placeholder", "").startswith(placeholder)]

    def payload(self) -> Json:
        people = self.channel.discord.people
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT_USER,
            "type": 0,
            "timestamp": LONG_AGO,
            "edited_timestamp": LONG_AGO if self.edits else None,
            "tts": False,
            "pinned": False,
            "embeds": [],
            "mentions": [people[each].user_payload() for each in self.mentioned if each in people],
            "mention_roles": [],
            "mention_everyone": False,
            "flags": self.flags,
            "content": self.content,
            "components": self.components,
            "attachments": [each.payload() for each in self.attachments],
        }

    def write(self, body: Json, uploads: list[Attachment]) -> None:
        """Change the fields that the body gives, or nothing if the result would be invalid."""
        content = (body["content"] or "") if "content" in body else self.content
        components = deepcopy(body.get("components", self.components) or [])
        attachments = self.attachments
        if "attachments" in body:
            kept = {str(each["id"]) for each in body["attachments"] or ()}
            attachments = [each for each in attachments if str(each.id) in kept]
        attachments = [*attachments, *uploads]
        is_v2 = self.is_v2 if body.get("flags") is None else bool(body["flags"] & COMPONENTS_V2)
        require_valid(is_v2 or not self.is_v2, "the Components V2 flag cannot be removed")
        parts = list(walk({"components": components}))
        if is_v2:
            _check_v2(content or body.get("embeds"), parts)
        else:
            _check_classic(content, components, parts)
        check_controls(parts)
        require_valid(len(attachments) <= 10, "more than 10 attachments")
        if not (content or components or attachments or body.get("embeds")):
            raise ApiError(400, 50006)
        for number, part in enumerate(parts, 1):
            part.setdefault("id", number)
            _link_media(part, attachments)
        self.content, self.components, self.attachments = content, components, attachments
        self.flags = self.flags & ~LOADING | (COMPONENTS_V2 if is_v2 else 0)
        self.choices.clear()

    def pinged(self, allowed: Json) -> list[int]:
        """The ids that the text mentions and `allowed_mentions` lets through."""
        parsed, pinged = allowed.get("parse", ()), []
        for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
            listed = set(map(str, allowed.get(kind, ())))
            found = re.findall(pattern, self.text)
            pinged += [int(each) for each in found if kind in parsed or each in listed]
        server = self.channel.server
        if server and "everyone" in parsed and re.search("@everyone|@here", self.text):
            pinged.append(server.id)
        return list(dict.fromkeys(pinged))


def _check_v2(content: object, parts: list[Json]) -> None:
    require_valid(not content, "a Components V2 message has no content or embeds")
    require_valid(len(parts) <= 40, "more than 40 components")
    lengths = [len(part["content"]) for part in parts if part["type"] == TEXT]
    require_valid(all(lengths), "an empty text")
    require_valid(sum(lengths) <= 4000, "more than 4000 characters of text")


def _check_classic(content: str, rows: list[Json], parts: list[Json]) -> None:
    require_valid(len(content) <= 2000, "more than 2000 characters of content")
    require_valid(len(rows) <= 5, "more than 5 rows")
    is_classic = all(part["type"] <= _LAST_CLASSIC_TYPE for part in parts)
    require_valid(is_classic, "these components need the Components V2 flag")


def check_controls(parts: list[Json]) -> None:
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require_valid(all(1 <= len(each) <= 100 for each in ids), "a custom_id has 1-100 characters")
    require_valid(len(ids) == len(set(ids)), "a custom_id is repeated")
    for part in parts:
        if part["type"] == ROW:
            require_valid(1 <= len(part["components"]) <= 5, "a row has 1-5 components")
        elif part["type"] == BUTTON:
            require_valid(len(part.get("label", "")) <= 80, "a label has over 80 characters")
        elif part["type"] == MENU:
            require_valid(1 <= len(part["options"]) <= 25, "a menu has 1-25 options")


def _media(part: Json) -> Iterator[Json]:
    for holder in (part, *part.get("items", ())):
        yield from (holder[key] for key in ("media", "file") if key in holder)


def _link_media(part: Json, attachments: list[Attachment]) -> None:
    """Turn each `attachment://` into the address that Discord would serve it from."""
    for media in _media(part):
        url = media["url"]
        named = [a for a in attachments if url in (a.url, f"attachment://{a.filename}")]
        require_valid(named or not url.startswith("attachment://"), f"{url} is not attached")
        if named:
            found = named[-1]
            media |= {"url": found.url, "proxy_url": found.url, "attachment_id": str(found.id)}
            if part["type"] == FILE:
                part |= {"name": found.filename, "size": len(found.data)}
