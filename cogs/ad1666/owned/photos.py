"""/pack photo: adding, replacing and removing the photo of a real card."""

import discord
from discord import ButtonStyle, app_commands

from bot.ad1666.card_photos import CardPhotos
from bot.command_tree import about, word
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.ui.autocomplete import Suggestions
from cogs.ui.cards import card_meant, suggest_cards_of
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Button, Message, row
from cogs.ui.uploads import read_upload
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import GAME_ID
from content.translations import N_
from render.ad1666.board import photo
from render.ad1666.card_face import photo_picture, tokens_picture
from render.ad1666.emblems.portraits import photo_and_portrait
from render.canvas import Picture
from render.markup import bold, one_line

_SAVED = N_("`/card` now shows this for {name}. Sending another photo replaces it.")
_ON_TOKENS = N_("On the board, its token shows the middle of the photo in place of its emblem.")
_NO_PHOTO = N_("{name} has no photo. To add one, give `/pack photo` a file.")
_ASK_TO_REMOVE = N_("Remove the photo of {name}? It cannot be undone.")


async def _suggest(interaction: Interaction, typed: str) -> Suggestions:
    return await suggest_cards_of(interaction, typed, GAME_ID)


@app_commands.command(
    name=word("pack", "photo"),
    description=about("Organisers: add or remove the photo of a real Anno Domini 1666 card"),
)
@app_commands.rename(name=word("option", "name"), file=word("option", "file"))
@app_commands.describe(
    name=about("The card's name, in any language"),
    file=about("Its photo. Leave this out to remove the one that it has"),
)
@app_commands.autocomplete(name=_suggest)
async def card_photo(
    interaction: Interaction,
    name: app_commands.Range[str, 1, 100],
    file: discord.Attachment | None = None,
) -> None:
    async with answering(interaction) as ctx:
        await ctx.services.packs.require_organiser(ctx.caller)
        (section, key), tr = await card_meant(ctx, name, GAME_ID), ctx.tr
        photos, cards = ctx.services.of(CardPhotos), await ctx.content(Ad1666Content)
        title = next(one_line(tr.name(e.name)) for e in getattr(cards, section) if e.id == key)
        if file:
            picture, portrait = await read_upload(
                ctx, file, photo.MOST_BYTES, photo_and_portrait, refuse_early=photo.refuse_early
            )
            await photos.put(ctx.caller, section, key, picture, portrait)
            shown: list[str | Picture] = [tr(_SAVED, name=bold(title)), photo_picture(tr, picture)]
            if section == "characters":
                shown += tr(_ON_TOKENS), tokens_picture(tr, cards.character[key], portrait)
            reply = Message([*shown], ACCENT)
        elif stored := await photos.get(ctx.caller, section, key):
            control = Ad1666Control.PACK_PHOTO_REMOVE.id(section, key)
            buttons = row(
                Button(tr("Remove"), control, ButtonStyle.danger),
                Button(tr("No, leave it"), Control.KEEP.id()),
            )
            question = tr(_ASK_TO_REMOVE, name=bold(title))
            reply = Message([question, photo_picture(tr, stored), buttons], ACCENT)
        else:
            reply = Message([tr(_NO_PHOTO, name=bold(title))], ACCENT)
        await ctx.reply(reply)


@Ad1666Control.PACK_PHOTO_REMOVE.handler
async def remove(ctx: InteractionContext, section: str, key: str) -> None:
    await ctx.services.of(CardPhotos).remove(ctx.caller, section, key)
    await ctx.reply(Message([ctx.tr("The photo is removed.")], ACCENT))
