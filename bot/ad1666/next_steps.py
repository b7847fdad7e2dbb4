"""What follows an ended game: its campaign's sheet, a draft's bands, or a first whole game."""

from bot.ad1666.ledger import CAMPAIGN
from bot.plugin import NextStep, Shortcut
from bot.store.game_record import GameRecord
from content.translations import Translator
from rules.ad1666.draft.settings import QUICK
from rules.ad1666.games.draft import DRAFTED, Draft
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.games.tutorial import TutorialGame
from rules.ad1666.players.player import EASY

SHEET_CONTROL, BUILD_BAND_CONTROL, SOLO_CONTROL = "sheet", "band", "solo"


def has_pools(game: GameRecord) -> bool:
    """Whether this is a finished draft, outside any campaign, from which bands can be built."""
    is_finished = game.result is not None and game.result.ending == DRAFTED
    return game.kind == Draft.kind and is_finished and CAMPAIGN not in game.options


def next_step(game: GameRecord, tr: Translator) -> NextStep | None:
    if campaign := game.options.get(CAMPAIGN):
        return NextStep(tr("My sheet"), SHEET_CONTROL, campaign)
    if has_pools(game):
        return NextStep(tr("Build my band"), BUILD_BAND_CONTROL, game.id)
    if game.kind == TutorialGame.kind:
        return NextStep(tr("A whole scenario against the computer"), SOLO_CONTROL, EASY)
    return None


def other_steps(game: GameRecord, tr: Translator) -> list[Shortcut]:
    table = Shortcut.lobby(tr("Open a table for a person"), ScenarioGame.kind, play=QUICK)
    return [table] if game.kind == TutorialGame.kind else []
