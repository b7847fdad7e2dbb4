"""Translating the slash commands, and telling Discord about them only when they have changed."""

import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from bot.store.database import Database
from content.languages import Language
from content.translations import translator

log = logging.getLogger(__name__)

_NOTE = "synced_commands"


def word(context: str, text: str) -> app_commands.locale_str:
    """The name of a command or option. Its context lets "new" agree with each noun."""
    return app_commands.locale_str(text, context=context)


def about(text: str) -> app_commands.locale_str:
    """The description of a command or option, or the label of a choice."""
    return app_commands.locale_str(text)


class CommandTranslator(app_commands.Translator):
    """Gives Discord each command's names and descriptions in our languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = Language.of_locale(locale.value)
        if language is Language.EN:
            return None
        tr = translator(language)
        within = string.extras.get("context")
        return tr.within(within, string.message) if within else tr(string.message)


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Database) -> None:
    commands = tree.get_commands()
    payload = [await each.get_translated_payload(tree, CommandTranslator()) for each in commands]
    digest = sha256(json.dumps([tree.client.application_id, payload]).encode()).hexdigest()
    # The names are compared too, since something else may have cleared the commands meanwhile.
    if await database.note(_NOTE) == digest:
        known = {command.name for command in await tree.fetch_commands()}
        if known == {command.name for command in commands}:
            return
    await tree.sync()
    await database.save_note(_NOTE, digest)
    log.info("Synced %d commands", len(commands))
