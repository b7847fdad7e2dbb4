"""Whom the bot gives a scenario's roles to, in a quick start and as a player."""

from rules.ad1666.bands.worth import might, worth
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario.setting_up import SetUpChoice


def figure_worth(context: PlayContext, figure: Figure) -> float:
    """What a figure is worth to its side in this scenario, as it now is."""
    content, character = context.content, context.character(figure)
    fresh = worth(content, context.scenario, figure.side or "red", character)
    usual = might(content, character)
    return fresh * might(content, character, figure.weapons, figure.wounds) / usual if usual else 0


def cast(context: PlayContext, choice: SetUpChoice) -> list[Figure]:
    """As many and as good as may take part, and as few and as weak as must be missed.

    The Inconspicuous who may come in by a back way are not missed.
    """
    part = context.scenario.parts[choice.pick.role]
    is_away = part.place != "board" and choice.pick.among != "inconspicuous"
    is_missed = is_away or part.bound or part.keeper is not None
    ranked = sorted(choice.among, key=lambda f: figure_worth(context, f), reverse=not is_missed)
    return ranked[: choice.least if is_missed else choice.most]
