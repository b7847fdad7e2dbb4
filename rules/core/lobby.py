"""A lobby's options: what the host chose, over the game's defaults."""

from rules.core.contract import AnyGame, Options, Setting
from rules.core.reasons import LobbyOptionUnavailable
from rules.core.refusal import Refusal


def _allows(setting: Setting, value: str) -> bool:
    return value in setting.offered or value in map(str, setting.span)


def choose(game: AnyGame, chosen: Options, name: str, value: str) -> dict[str, str]:
    """Add one choice to those made, or refuse it."""
    setting = next((each for each in game.settings(chosen) if each.name == name), None)
    if setting is None or not _allows(setting, value):
        raise Refusal(LobbyOptionUnavailable())
    return {**chosen, name: value}


def value_of(setting: Setting, chosen: Options) -> str:
    """A setting's value: what was chosen, or its default if a later choice has ruled that out."""
    value = chosen.get(setting.name, setting.default)
    return value if _allows(setting, value) else setting.default


def options(game: AnyGame, chosen: Options) -> dict[str, str]:
    """The value of every setting, chosen or not."""
    return {setting.name: value_of(setting, chosen) for setting in game.settings(chosen)}
