"""The pages of /help."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from content.translations import N_, Translator
from render.markup import bold, bullets, lines, small

FIRST_PAGE = "start"


@dataclass(frozen=True, slots=True)
class HelpPage:
    # Marked for translation.
    title: str
    text: Callable[[Translator], str]


@dataclass(frozen=True, slots=True)
class GameHelp:
    """What one game adds to /help. Its lines are marked for translation."""

    # Lines for the first page: how a newcomer begins.
    first_steps: tuple[str, ...] = ()
    # Lines for the page of commands: those that do something for which /play has no button.
    commands: tuple[str, ...] = ()
    # By key, which posted menus hold.
    pages: Mapping[str, HelpPage] = field(default_factory=dict)
    # Games with lower numbers come first, so that a newcomer meets the easiest first.
    order: int = 100


def introduction(tr: Translator, titles: Iterable[str]) -> str:
    """What the bot is for, and the one command to remember."""
    return lines(
        tr("I am game master for: {games}.", games=", ".join(map(bold, titles))),
        tr("`/play` is all that you need. It shows your games, and starts new ones."),
    )


def _start(titles: Iterable[str], games: Sequence[GameHelp], tr: Translator) -> str:
    return lines(
        introduction(tr, titles),
        tr("You need no opponent: there you can also play against the computer."),
        *(tr(line) for game in games for line in game.first_steps),
        tr(
            "When it is your turn I ping you. Tap **My move** for a panel that only you can see. "
            "Every move is saved, so take as long as you like."
        ),
        small(tr("I am unofficial, and have nothing to do with the games' publishers.")),
    )


def _more_commands(games: Sequence[GameHelp], tr: Translator) -> str:
    return bullets(
        [
            tr("`/rules`, `/card`: look up a rule or a card."),
            *(tr(line) for game in games for line in game.commands),
            tr("`/tournament new`: a Swiss tournament, with a round clock and a podium."),
            tr("`/stats`: records and ratings."),
            tr("`/settings`, `/pack import`: organisers set me up, and enter your real cards."),
        ]
    )


def _any_game(tr: Translator) -> str:
    return bullets(
        [
            tr("`/game log`: everything that has happened."),
            tr(
                "`/game undo`: take back your last move. Past a draw or another player's move, "
                "the others must agree."
            ),
            tr("`/game concede`: give up."),
            tr("`/game rematch`, `/game watch`, `/game export`: play again, follow, or download."),
            tr("`/game abort`: end with no winner, if all agree or an organiser says so."),
            tr(
                "`/game verify`: every draw comes from a seed whose hash is posted at the start. "
                "When the game ends the seed is published, and anyone can check the draws."
            ),
        ]
    )


def _slow_games(tr: Translator) -> str:
    return bullets(
        [
            tr(
                "The lobby sets the pace: how soon I remind you, and whether turns have a deadline."
            ),
            tr("`/reminders`: your time zone and quiet hours, and reminders by DM."),
            tr("`/away`: no reminders for some days."),
            tr("`/game pause`, `/game resume`: stop and start a game's clock. You can still move."),
            tr("`/game seat`: pass your seat on. An organiser can free an absent player's."),
            tr("`/privacy`: see, export or delete what I store about you."),
        ]
    )


def help_pages(of_games: Mapping[str, GameHelp]) -> dict[str, HelpPage]:
    """Every page by its key, in the menu's order, for these games by their titles."""
    games = sorted(of_games.values(), key=lambda game: game.order)
    return {
        FIRST_PAGE: HelpPage(N_("Getting started"), partial(_start, list(of_games), games)),
        **{key: page for game in games for key, page in game.pages.items()},
        "slow": HelpPage(N_("Reminders, absences and privacy"), _slow_games),
        "game": HelpPage(N_("Undo, endings and fair draws"), _any_game),
        "commands": HelpPage(N_("More commands"), partial(_more_commands, games)),
    }
