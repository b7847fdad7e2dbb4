"""The content that a server plays with: the shipped content, its pack, and what it has uploaded."""

import asyncio
import json
from collections.abc import Callable
from functools import cache, lru_cache

from bot import registry
from bot.store.database import Transaction
from content.languages import Language
from content.packs import entries
from content.pinned import body_of, read_pinned
from content.schema import Content
from content.translations import translator
from rules.core.binding import bind

_NO_OVERLAY = "{}"
# Pairs of a section and an entry's JSON.
Uploads = tuple[tuple[str, str], ...]


@lru_cache(maxsize=16)
def built(game: str, overlay: str, uploads: Uploads = ()) -> Content:
    """A game's shipped content with a pack's overlay, given as JSON, and uploads added."""
    shipped: Content = registry.plugins()[game].shipped_content()
    if overlay == _NO_OVERLAY and not uploads:
        return shipped
    pack_format = registry.pack_checks(game).pack_format
    overlaid = entries.overlaid(pack_format.entries_of(shipped), json.loads(overlay))
    data = pack_format.data_of(overlaid, shipped)
    for section, entry in uploads:
        data[section].append(json.loads(entry))
    content: Content = pack_format.model.model_validate(data)
    return read_pinned(type(content), content.canonical())


def _canonical(game: str, overlay: str, uploads: Uploads) -> str:
    return body_of(built(game, overlay, uploads))


@cache
def _fixed(content: Callable[[], Content]) -> str:
    return content().canonical()


def preload() -> None:
    """Parse the shipped content and the translations, which no first command should wait for."""
    for name, kind in registry.kinds().items():
        if kind.fixed_content is None:
            bind(kind.rules, _canonical(registry.game_of(name), _NO_OVERLAY, ()))
    for plugin in registry.plugins().values():
        plugin.rule_summaries()
    for game in registry.games_with_packs():
        registry.pack_checks(game)
    for language in Language:
        translator(language)


async def with_overlay(game: str, overlay: str) -> Content:
    """A version of a pack, without the server's uploads, validated off the event loop."""
    return await asyncio.to_thread(built, game, overlay, ())


async def _parts(tx: Transaction, game: str) -> tuple[str, str, Uploads]:
    uploads = await registry.plugins()[game].uploaded_entries(tx)
    overlay = (await tx.packs.newest(game)).overlay
    if overlay != _NO_OVERLAY or uploads:
        # If it is not cached, validating it would hold the event loop.
        await asyncio.to_thread(_canonical, game, overlay, uploads)
    return game, overlay, uploads


async def content_of(tx: Transaction, game: str) -> Content:
    """What a game's new tables on this server play with."""
    return built(*await _parts(tx, game))


async def content_for(tx: Transaction, kind: str) -> str:
    """The content for a new table of this kind, as canonical JSON that is ready to pin."""
    if fixed := registry.kinds()[kind].fixed_content:
        return _fixed(fixed)
    return _canonical(*await _parts(tx, registry.game_of(kind)))
