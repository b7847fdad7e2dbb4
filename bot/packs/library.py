"""The content that a server plays with: the shipped content, its own pack, and its own maps."""

import json
from functools import lru_cache

from bot.store.database import Transaction
from content import shipped
from content.languages import Language
from content.packs import entries
from content.packs.tables import AD1666
from content.schema import Content
from content.translations import translator
from rules.kinds import KINDS, rules_for


@lru_cache(maxsize=16)
def built(game: str, overlay: str, maps: tuple[str, ...] = ()) -> Content:
    ours = shipped.of(game)
    if overlay == "{}" and not maps:
        return ours
    data = entries.data_of(entries.overlaid(entries.entries_of(ours), json.loads(overlay)), ours)
    for own in map(json.loads, maps):
        data["maps"].append(own)
    return entries.MODELS[game].model_validate(data)


@lru_cache(maxsize=16)
def _canonical(game: str, overlay: str, maps: tuple[str, ...]) -> str:
    return built(game, overlay, maps).canonical()


def preload() -> None:
    """Parse the shipped content and the translations, which no first command should wait for."""
    for kind in KINDS:
        rules_for(kind, _canonical(game_of(kind), "{}", ()))
    shipped.summaries()
    for language in Language:
        translator(language)


def game_of(kind: str) -> str:
    return entries.game_of(KINDS[kind].shipped_content())


async def _parts(tx: Transaction, game: str) -> tuple[str, str, tuple[str, ...]]:
    maps = await tx.maps.bodies() if game == AD1666 else ()
    return game, (await tx.packs.newest(game)).overlay, maps


async def content_of(tx: Transaction, game: str) -> Content:
    return built(*await _parts(tx, game))


async def content_for(tx: Transaction, kind: str) -> str:
    """As canonical JSON, ready to pin."""
    return _canonical(*await _parts(tx, game_of(kind)))
