"""A message as plain data. Features describe one; only `payloads` turns it into Discord's terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from discord import ButtonStyle

from render.canvas import Picture
from render.presenter import Choice


@dataclass(frozen=True, slots=True)
class Button:
    """A button. `control` is its id, from `Control.id`."""

    label: str
    control: str
    # The danger style is for what ends or deletes something, and for nothing else.
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    """Buttons, wrapped after `width` of them."""

    buttons: Sequence[Button]
    width: int = 5


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down menu. What is chosen reaches its control's handler as more arguments."""

    placeholder: str
    control: str
    choices: Sequence[Choice]
    selected: Sequence[str] = ()
    # The least and the most that may be chosen at once.
    span: tuple[int, int] = (1, 1)


@dataclass(frozen=True, slots=True)
class RoleMenu:
    """A menu of the server's roles."""

    placeholder: str
    control: str
    selected: int | None


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file to be downloaded."""

    filename: str
    data: bytes


Block = str | Picture | Row | Menu | RoleMenu | Attachment


@dataclass(frozen=True, slots=True)
class Message:
    """Blocks from top to bottom. Empty ones are skipped, so layouts need few conditions."""

    blocks: Sequence[Block | None]
    accent: int | None = None
    # The only users who are notified, each with what their phone shows: which game, and why.
    ping: Mapping[int, str] = field(default_factory=dict)
    # The same for roles.
    role_ping: Mapping[int, str] = field(default_factory=dict)

    @property
    def has_files(self) -> bool:
        return any(isinstance(block, Picture | Attachment) for block in self.blocks)


@dataclass(frozen=True, slots=True)
class Box:
    """One more box of a dialog."""

    label: str
    longest: int
    text: str = ""


@dataclass(frozen=True, slots=True)
class Dialog:
    """A box to type in. What is typed reaches its control's handler as one more argument."""

    title: str
    label: str
    control: str
    longest: int
    # What the box holds to begin with.
    text: str = ""
    # Boxes under the first. Each gives the handler another argument.
    more_boxes: Sequence[Box] = ()


def row(*buttons: Button | None) -> Row:
    """A row of those buttons that are not None."""
    return Row([button for button in buttons if button])


def count_controls(blocks: Sequence[Block | None]) -> int:
    """How many buttons and menus these blocks have."""
    buttons = sum(len(block.buttons) for block in blocks if isinstance(block, Row))
    return buttons + sum(isinstance(block, Menu | RoleMenu) for block in blocks)


def mention(user_id: int | None) -> str:
    return f"<@{user_id}>" if user_id else ""


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"
