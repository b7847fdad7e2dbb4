"""What follows an ended game: its campaign's sheet, or building bands from a draft's pools."""

from bot.ad1666.ledger import CAMPAIGN
from bot.plugin import NextStep
from bot.store.game_record import GameRecord
from content.translations import Translator
from rules.ad1666.games.draft import DRAFTED, Draft

SHEET_CONTROL, BUILD_BAND_CONTROL = "sheet", "band"


def has_pools(game: GameRecord) -> bool:
    """Whether this is a finished draft, outside any campaign, from which bands can be built."""
    is_finished = game.result is not None and game.result.ending == DRAFTED
    return game.kind == Draft.kind and is_finished and CAMPAIGN not in game.options


def next_step(game: GameRecord, tr: Translator) -> NextStep | None:
    if campaign := game.options.get(CAMPAIGN):
        return NextStep(tr("My sheet"), SHEET_CONTROL, campaign)
    if has_pools(game):
        return NextStep(tr("Build my band"), BUILD_BAND_CONTROL, game.id)
    return None
