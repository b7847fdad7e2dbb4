"""The one path by which anything is said in Discord."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import discord
from discord import ui

from cogs.ui import codes, limits
from cogs.ui.message import Attachment, Block, Dialog, Menu, Message, RoleMenu, Row
from render.pictures.canvas import Picture

# More threads than this would only take the interpreter away from the event loop.
_painters = ThreadPoolExecutor(2, thread_name_prefix="painter")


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
            buttons: list[ui.Item[Any]] = [
                ui.Button(label=b.label, custom_id=b.control, style=b.style, disabled=not b.enabled)
                for b in block.buttons
            ]
            return ui.ActionRow(*buttons)


async def _file(block: Picture | Attachment) -> discord.File:
    if isinstance(block, Attachment):
        return discord.File(BytesIO(block.data), block.filename)
    png = await asyncio.get_running_loop().run_in_executor(_painters, block.draw)
    return discord.File(BytesIO(png), block.filename, description=block.alt_text)


async def _arguments(message: Message, files_as: str = "files") -> dict[str, Any]:
    blocks = limits.fit(message)
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_item, blocks), accent_colour=message.accent))
    # discord.py does not keep a stopped view. Clicks are routed by id, in `controls`.
    view.stop()
    pinged = [discord.Object(user_id) for user_id in dict.fromkeys(message.ping)]
    return {
        "view": view,
        files_as: [await _file(b) for b in blocks if isinstance(b, Picture | Attachment)],
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
    }


async def respond(
    interaction: discord.Interaction[Any], message: Message, *, private: bool
) -> int | None:
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        # The answer was put off, and who can see it was settled then.
        await update(interaction, message)
        return None
    if not interaction.response.is_done():
        try:
            sent = await interaction.response.send_message(
                ephemeral=private, **await _arguments(message)
            )
            return sent.message_id
        except discord.HTTPException as error:
            if error.code != codes.ALREADY_ANSWERED:
                raise
    await follow_up(interaction, message, private=private)
    return None


async def follow_up(
    interaction: discord.Interaction[Any], message: Message, *, private: bool
) -> None:
    await interaction.followup.send(ephemeral=private, **await _arguments(message))


async def open_dialog(interaction: discord.Interaction[Any], dialog: Dialog) -> None:
    modal = ui.Modal(title=limits.clip(dialog.title, limits.DIALOG_TEXT), custom_id=dialog.control)
    style = discord.TextStyle.long if dialog.longest > limits.LABEL else discord.TextStyle.short
    box: ui.TextInput[Any] = ui.TextInput(
        custom_id="text", style=style, max_length=dialog.longest, default=dialog.text or None
    )
    modal.add_item(ui.Label(text=limits.clip(dialog.label, limits.DIALOG_TEXT), component=box))
    modal.stop()
    await interaction.response.send_modal(modal)


async def rewrite(posted: discord.PartialMessage, message: Message) -> None:
    await posted.edit(**await _arguments(message, "attachments"))


async def update(interaction: discord.Interaction[Any], message: Message) -> None:
    """Replace the message whose control was used, or else the interaction's own answer."""
    arguments = await _arguments(message, "attachments")
    if interaction.response.is_done():
        await interaction.edit_original_response(**arguments)
    else:
        await interaction.response.edit_message(**arguments)


async def post(channel: discord.abc.Messageable, message: Message, nonce: str) -> int:
    return (await channel.send(nonce=nonce, **await _arguments(message))).id
