"""The `game` option of /pack, which offers only the games that the server has not hidden."""

from bot import registry
from bot.settings import require_shown
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext
from content.folding import fold
from rules.core.asking import require
from rules.core.reasons import OptionUnreadable


def _games_fitting(typed: str) -> dict[str, str]:
    """The titles, by id, of the games with packs whose id or title has what was typed."""
    titles = {game: registry.plugins()[game].title for game in registry.games_with_packs()}
    return {game: title for game, title in titles.items() if fold(typed) in fold(f"{game} {title}")}


async def suggest_games(interaction: Interaction, typed: str) -> Suggestions:
    shown = await InteractionContext(interaction).shown_plugins()
    return suggestions((title, g) for g, title in _games_fitting(typed).items() if g in shown)


async def games_meant(ctx: InteractionContext, typed: str | None) -> list[str]:
    """The ids of the games on offer that fit what was typed, or of all if nothing was."""
    fitting = list(_games_fitting(typed or ""))
    require(fitting, OptionUnreadable(typed=typed or ""))
    settings = await ctx.services.settings.current(ctx.caller)
    shown = [game for game in fitting if game not in settings.hidden_games]
    if not shown:
        require_shown(settings, fitting[0])
    return shown
