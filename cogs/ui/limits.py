"""Keeping any message within Discord's limits, so that a long one is shortened and not refused."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from cogs.ui.message import Attachment, Block, Button, Menu, Message, RoleMenu, Row
from render.canvas import Picture
from render.presenter import Choice

log = logging.getLogger(__name__)

TEXT = 4000
PLAIN_TEXT = 2000
# As many mentions as fit in plain text, beside what they are told.
PINGS = 70
COMPONENTS = 40
MENU_CHOICES = 25
ROW_BUTTONS = 5
FILES = 10
LABEL = 100
DIALOG_TEXT = 45
_BUTTON_LABEL = 80
_PLACEHOLDER = 150
_ALT_TEXT = 1024


def length(text: str) -> int:
    """A text's length in UTF-16 units, the strictest way in which Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def _fits(text: str, limit: int) -> bool:
    return len(text) <= limit // 2 or length(text) <= limit


def clip(text: str, limit: int) -> str:
    """Shorten a text to a limit with an ellipsis, at the end of a line if one is near."""
    if _fits(text, limit):
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
    whole_lines = kept.rpartition("\n")[0]
    return f"{whole_lines}\n…" if len(whole_lines) > len(kept) // 2 else f"{kept}…"


def _fit_one(block: Block) -> Iterator[Block]:
    """One block within its own limits. A long row becomes several, and an empty block none."""
    if isinstance(block, Row):
        buttons = [_fit_button(button) for button in block.buttons]
        width = min(block.width, ROW_BUTTONS)
        yield from (Row(buttons[at : at + width]) for at in range(0, len(buttons), width))
    elif isinstance(block, Menu):
        if len(block.choices) > MENU_CHOICES:
            log.error("Menu %s has too many choices, and needs paging", block.control)
        choices = list(map(_fit_choice, block.choices[:MENU_CHOICES]))
        if choices:
            yield replace(block, choices=choices, placeholder=clip(block.placeholder, _PLACEHOLDER))
    elif isinstance(block, Picture):
        yield replace(block, alt_text=clip(block.alt_text, _ALT_TEXT))
    elif not isinstance(block, str) or block.strip():
        yield block


def _fit_button(button: Button) -> Button:
    if _fits(button.label, _BUTTON_LABEL):
        return button
    return replace(button, label=clip(button.label, _BUTTON_LABEL))


def _fit_choice(choice: Choice) -> Choice:
    if _fits(choice.label, LABEL) and _fits(choice.description, LABEL):
        return choice
    label, description = clip(choice.label, LABEL), clip(choice.description, LABEL)
    return replace(choice, label=label, description=description)


def _components(block: Block) -> int:
    """How many of Discord's components a block takes."""
    if isinstance(block, Row):
        return 1 + len(block.buttons)
    return 2 if isinstance(block, Menu | RoleMenu) else 1


def _share_text(blocks: list[Block]) -> list[Block]:
    """Shorten the longest texts first, so that a short line such as a ping always survives."""
    room = TEXT
    sizes = sorted(length(block) for block in blocks if isinstance(block, str))
    for count, size in zip(range(len(sizes), 0, -1), sizes, strict=True):
        if size * count > room:
            return [clip(b, room // count) if isinstance(b, str) else b for b in blocks]
        room -= size
    return blocks


def _parts(message: Message) -> list[Block]:
    return [part for block in message.blocks if block is not None for part in _fit_one(block)]


def _are_too_many(blocks: list[Block]) -> bool:
    files = sum(isinstance(block, Picture | Attachment) for block in blocks)
    # One component is the container that holds the rest.
    return 1 + sum(map(_components, blocks)) > COMPONENTS or files > FILES


def has_too_many_parts(message: Message) -> bool:
    """Whether `fit` would have to leave some of the message out."""
    return _are_too_many(_parts(message))


def fit(message: Message) -> list[Block]:
    """A message's blocks within all of Discord's limits."""
    blocks = _parts(message)
    while _are_too_many(blocks):
        log.error("A message has too many parts; a %s is left out", type(blocks.pop()).__name__)
    return _share_text(blocks)
