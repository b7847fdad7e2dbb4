"""Turning a `Message` or a `Dialog` into the arguments that discord.py sends."""

from dataclasses import replace
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.jobs import painting
from cogs.ui import limits
from cogs.ui.message import (
    Attachment,
    Block,
    Box,
    Button,
    Dialog,
    Menu,
    Message,
    RoleMenu,
    Row,
    mention,
    role_mention,
)
from render.canvas import Picture

Payload = dict[str, Any]


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=choice.label,
            value=choice.value,
            description=choice.description or None,
            default=choice.value in menu.selected,
        )
        for choice in menu.choices
    ]
    return ui.Select(
        custom_id=menu.control,
        placeholder=menu.placeholder,
        options=options,
        min_values=min(menu.span[0], len(options)),
        max_values=min(menu.span[1], len(options)),
    )


def _role_select(menu: RoleMenu) -> ui.RoleSelect[Any]:
    chosen = [discord.Object(menu.selected, type=discord.Role)] if menu.selected else []
    return ui.RoleSelect(
        custom_id=menu.control, placeholder=menu.placeholder, min_values=0, default_values=chosen
    )


def _button(button: Button) -> ui.Item[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.control,
        style=button.style,
        disabled=not button.enabled,
    )


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Picture():
            media = f"attachment://{block.filename}"
            return ui.MediaGallery(discord.MediaGalleryItem(media, description=block.alt_text))
        case Attachment():
            return ui.File(f"attachment://{block.filename}")
        case Menu():
            return ui.ActionRow(_select(block))
        case RoleMenu():
            return ui.ActionRow(_role_select(block))
        case Row():
            return ui.ActionRow(*map(_button, block.buttons))


async def painted(message: Message, guild_id: int | None) -> Message:
    """The message with its pictures painted already, so that sending it need not wait for them."""
    blocks = [
        replace(each, file=await painting.paint(guild_id or 0, each))
        if isinstance(each, Picture)
        else each
        for each in message.blocks
    ]
    return replace(message, blocks=blocks)


async def _file(block: Picture | Attachment, guild_id: int | None) -> discord.File:
    if isinstance(block, Attachment):
        return discord.File(BytesIO(block.data), block.filename)
    png = block.file or await painting.paint(guild_id or 0, block)
    return discord.File(BytesIO(png), block.filename, description=block.alt_text)


def _pinged(message: Message) -> list[int]:
    return list(message.ping)[: limits.PINGS]


def _allowed_mentions(message: Message) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in _pinged(message)]
    roles = [discord.Object(role_id) for role_id in message.role_ping]
    return discord.AllowedMentions(everyone=False, roles=roles or False, users=users)


async def _layout(message: Message, guild_id: int | None, files_as: str) -> Payload:
    """Lay a message out, and draw its pictures when it is that server's turn."""
    blocks = limits.fit(message)
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_item, blocks), accent_colour=message.accent))
    # discord.py does not keep a stopped view. Clicks are routed by id, in `controls`.
    view.stop()
    return {
        "view": view,
        files_as: [await _file(b, guild_id) for b in blocks if isinstance(b, Picture | Attachment)],
        "allowed_mentions": _allowed_mentions(message),
    }


async def new(message: Message, guild_id: int | None) -> Payload:
    """The arguments for sending a new message."""
    return await _layout(message, guild_id, "files")


async def edit(message: Message, guild_id: int | None) -> Payload:
    """The arguments for an edit. They clear plain text, which cannot stand beside a layout."""
    return await _layout(message, guild_id, "attachments") | {"content": None}


def notification(message: Message) -> Payload:
    """The plain message that pings, to be edited into `message` afterwards.

    A phone shows an empty notification for a ping inside a layout. The main button comes along,
    so that nobody has to wait for the picture.
    """
    mentions: dict[str, list[str]] = {}
    for user_id in _pinged(message):
        mentions.setdefault(message.ping[user_id], []).append(mention(user_id))
    for role_id, text in message.role_ping.items():
        mentions.setdefault(text, []).append(role_mention(role_id))
    content = "\n".join(" ".join([text, *users]) for text, users in mentions.items())
    view = ui.View(timeout=None)
    buttons = (b for block in limits.fit(message) if isinstance(block, Row) for b in block.buttons)
    if main := next((b for b in buttons if b.style is discord.ButtonStyle.primary), None):
        view.add_item(_button(main))
    view.stop()
    return {
        "content": limits.clip(content, limits.PLAIN_TEXT),
        "view": view,
        "allowed_mentions": _allowed_mentions(message),
    }


def unchanged(posted: discord.Message) -> Payload:
    """The arguments for an edit that only clears what was chosen in a message's menus."""
    view = ui.LayoutView.from_message(posted, timeout=None)
    view.stop()
    # An edit never notifies. These only keep their highlight.
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=posted.mentions)
    return {"view": view, "allowed_mentions": mentions}


def modal(dialog: Dialog) -> ui.Modal:
    form = ui.Modal(title=limits.clip(dialog.title, limits.DIALOG_TEXT), custom_id=dialog.control)
    boxes = [Box(dialog.label, dialog.longest, dialog.text), *dialog.more_boxes]
    for number, box in enumerate(boxes):
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id=f"text{number or ''}",
            style=discord.TextStyle.long if box.longest > limits.LABEL else discord.TextStyle.short,
            max_length=box.longest,
            default=box.text or None,
        )
        form.add_item(ui.Label(text=limits.clip(box.label, limits.DIALOG_TEXT), component=field))
    form.stop()
    return form
