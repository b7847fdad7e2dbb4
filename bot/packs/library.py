"""The content that a server plays with: the shipped content, its own pack, and its own maps."""

import json
from functools import lru_cache

from bot import registry
from bot.store.database import Transaction
from content import shipped
from content.languages import Language
from content.packs import entries
from content.schema import Content
from content.translations import translator
from rules.core.binding import bind


@lru_cache(maxsize=16)
def built(game: str, overlay: str, maps: tuple[tuple[str, str], ...] = ()) -> Content:
    ours = shipped.of(game)
    if overlay == "{}" and not maps:
        return ours
    data = entries.data_of(entries.overlaid(entries.entries_of(ours), json.loads(overlay)), ours)
    for section, entry in maps:
        data[section].append(json.loads(entry))
    return entries.MODELS[game].model_validate(data)


@lru_cache(maxsize=16)
def _canonical(game: str, overlay: str, maps: tuple[tuple[str, str], ...]) -> str:
    return built(game, overlay, maps).canonical()


def preload() -> None:
    """Parse the shipped content and the translations, which no first command should wait for."""
    for name, kind in registry.kinds().items():
        bind(kind.rules, _canonical(registry.game_of(name), "{}", ()))
    shipped.summaries()
    for language in Language:
        translator(language)


async def _parts(tx: Transaction, game: str) -> tuple[str, str, tuple[tuple[str, str], ...]]:
    maps = await registry.plugins()[game].uploaded_entries(tx)
    return game, (await tx.packs.newest(game)).overlay, maps


async def content_of(tx: Transaction, game: str) -> Content:
    return built(*await _parts(tx, game))


async def content_for(tx: Transaction, kind: str) -> str:
    """As canonical JSON, ready to pin."""
    return _canonical(*await _parts(tx, registry.game_of(kind)))
