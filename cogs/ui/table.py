"""The table: what everybody may see of a game."""

import logging
from collections.abc import Sequence

from bot import registry
from cogs.ui.claims import claim_blocks
from cogs.ui.controls import Control, GameAction
from cogs.ui.delivery_problems import delivery_problem_text
from cogs.ui.display import GameDisplay
from cogs.ui.game_menu import command_buttons, ended_buttons, reading_buttons, report_button
from cogs.ui.message import Button, Message, row
from cogs.ui.more_menu import more_menu
from cogs.ui.news import news_text
from cogs.ui.pacing import clock_text
from cogs.ui.seat_offers import offer_buttons, offers_text
from content.translations import N_
from render import proof
from render.canvas import Picture
from render.markup import house_marks, lines
from render.refusals import reason_text
from rules.core.log import LogEntry
from rules.core.reasons import GameDamaged

log = logging.getLogger(__name__)


def _position(display: GameDisplay, news: Sequence[LogEntry]) -> tuple[str, list[Picture | None]]:
    """The news with the table's text, and its pictures. An ended game may be past drawing."""
    try:
        view = display.loaded.view(None)
        presenter = display.presenter
        game = display.game
        # A game that is cut short stops in mid-turn, and nobody is to play that turn.
        is_cut_short = game.result.is_conceded if game.result else game.status.has_ended
        standing = None if is_cut_short else presenter.table_text(view)
        return lines(news_text(display, news, None), standing), [
            display.described(presenter.table_picture(view), view),
            presenter.closing_picture(view) if display.game.result else None,
        ]
    except Exception:
        if not display.game.status.has_ended:
            raise
        # Ending is the way out of a game whose rules no longer load, so it must still be told.
        log.warning("An ended game cannot be drawn", extra={"game": display.game.id}, exc_info=True)
        return "", []


def _unreadable(display: GameDisplay, news: Sequence[LogEntry]) -> Message:
    """The table of a game whose position is damaged."""
    log.warning("A game's position cannot be read", extra={"game": display.game.id})
    text = f"⚠️ {reason_text(display.tr, GameDamaged())}"
    of_the_table = [entry for entry in news if not entry.is_move_in_force and entry.number]
    return display.message(display.heading, news_text(display, of_the_table, None), text)


def _ending_pings(display: GameDisplay, seats: list[int]) -> dict[int, str]:
    """Whom to notify of an ended game, and with which words."""
    tr, claim = display.tr, display.game.claim
    if claim and claim.is_disputed:
        return display.ping_seats(seats, tr("The result is disputed."))
    asked = [seat for seat in seats if claim and seat in claim.asked]
    return display.ping_seats(seats, tr("The game has ended.")) | display.ping_seats(
        asked, tr("Is this result right?")
    )


def _ended_table(
    display: GameDisplay, news: Sequence[LogEntry], people: list[int], notes: str
) -> Message:
    """The last table, which leads with the winner."""
    tr, game = display.tr, display.game
    text, pictures = _position(display, news)
    rematch = Button(tr("Rematch"), Control.GAME.id(GameAction.REMATCH, game.id))
    is_repeatable = not (game.tournament or registry.plugin_for(game.kind).why_no_rematch(game))
    return display.message(
        lines(display.heading, display.outcome()),
        text,
        lines(display.mentions(people), notes, proof.published(tr, game.seed, game.later_seeds)),
        *pictures,
        *claim_blocks(display),
        row(display.next_step(), rematch if is_repeatable else None, report_button(display)),
        more_menu(tr, ended_buttons(display)),
        ping=_ending_pings(display, people),
    )


def _running_table(
    display: GameDisplay, news: Sequence[LogEntry], people: list[int], notes: str
) -> Message:
    tr, game = display.tr, display.game
    out = [seat for seat in people if game.seats[seat].is_out]
    named = {seat for entry in news for e in entry.events for seat in e.notify}
    notified = [seat for seat in people if seat in named and seat not in game.awaited]
    pinged = (
        display.ping_seats(notified, tr("There is news for you."))
        | display.ping_seats(out, tr("You are out of the game."))
        | display.ping_seats((s for s in people if s in game.awaited), tr("It is your move."))
    )
    to_move, either = N_("**To move:** {players}"), N_("**Reports from:** {players}")
    awaited = display.mentions(game.awaited)
    # The hash is given once: by the lobby, or else by the first table, edited or not.
    is_first = (news and news[0].number == 0) or game.lone_player is not None
    status = lines(
        tr("**Out:** {players}", players=display.mentions(out)) if out else None,
        tr("**Take note:** {players}", players=display.mentions(notified)) if notified else None,
        tr(either if display.loaded.shares_moves else to_move, players=awaited),
        clock_text(display),
        delivery_problem_text(display),
        offers_text(display),
        notes,
        proof.sealed(tr, game.seed) if is_first and not game.lobby_message_id else None,
    )
    text, pictures = _position(display, news)
    # One post serves every reader, so it offers what a player has.
    more = [*reading_buttons(display, 0), *command_buttons(display, offers_undo=True)]
    return display.message(
        display.heading,
        text,
        status,
        *pictures,
        row(display.next_step(), *offer_buttons(display)),
        more_menu(tr, more),
        ping=pinged,
    )


def table_message(
    display: GameDisplay, news: Sequence[LogEntry], ping: Sequence[int] = (), notes: str = ""
) -> Message:
    """The public table with its news. It pings the seats in `ping`, and `notes` end its text."""
    game = display.game
    if not game.status.has_ended and not display.loaded.is_readable:
        return _unreadable(display, news)
    people = [seat for seat in ping if not game.seats[seat].computer]
    lay_out = _ended_table if game.status.has_ended else _running_table
    with house_marks(shown=False):
        return lay_out(display, news, people, notes)
