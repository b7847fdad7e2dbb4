"""The table: what everybody may see of a game."""

import logging
from collections.abc import Sequence

from bot import registry
from cogs.ui.claims import claim_blocks
from cogs.ui.controls import Control, GameAction
from cogs.ui.delivery_problems import delivery_problem_text
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, Menu, Message, row
from cogs.ui.news import news_text
from cogs.ui.pacing import clock_text
from cogs.ui.seat_offers import offer_blocks
from content.translations import N_
from render import proof
from render.markup import lines
from render.presenter import Choice
from render.refusals import reason_text
from rules.core.log import LogEntry
from rules.core.reasons import GameDamaged

log = logging.getLogger(__name__)


def look_menu(display: GameDisplay, seat: int | None) -> Menu:
    """The menu of the pages beside the table, such as a deck or a briefing."""
    labels = display.presenter.pages(display.loaded.view(None), seat)
    pages = [Choice(key, label) for key, label in labels.items()]
    return Menu(display.tr("Look at…"), Control.LOOK.id(display.game.id), pages)


def _position(display: GameDisplay, news: Sequence[LogEntry]) -> list[Block | None]:
    """The news, the picture and its text. An ended game that cannot be drawn has none."""
    try:
        view = display.loaded.view(None)
        presenter = display.presenter
        return [
            news_text(display, news, None),
            presenter.table_picture(view),
            presenter.table_text(view),
            presenter.closing_picture(view) if display.game.result else None,
        ]
    except Exception:
        if not display.game.status.has_ended:
            raise
        # Ending is the way out of a game whose rules no longer load, so it must still be told.
        log.warning("An ended game cannot be drawn", extra={"game": display.game.id}, exc_info=True)
        return []


def _unreadable(display: GameDisplay, news: Sequence[LogEntry]) -> Message:
    """The table of a game whose position is damaged."""
    log.warning("A game's position cannot be read", extra={"game": display.game.id})
    text = f"⚠️ {reason_text(display.tr, GameDamaged())}"
    of_the_table = [entry for entry in news if not entry.is_standing_move and entry.number]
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


def table_message(
    display: GameDisplay,
    news: Sequence[LogEntry],
    ping: Sequence[int] = (),
    also: Sequence[Block] = (),
) -> Message:
    """The public table with its news. It pings the seats in `ping`, and ends with `also`."""
    tr, game = display.tr, display.game
    if not game.status.has_ended and not display.loaded.is_readable:
        return _unreadable(display, news)
    people = [seat for seat in ping if not game.seats[seat].computer]
    if game.status.has_ended:
        seeds = proof.published(tr, game.seed, game.later_seeds)
        status = lines(display.outcome(), display.mentions(people), seeds)
        pinged = _ending_pings(display, people)
    else:
        out = [seat for seat in people if game.seats[seat].is_out]
        named = {seat for entry in news for e in entry.events for seat in e.notify}
        notified = [seat for seat in people if seat in named and seat not in game.awaited]
        pinged = (
            display.ping_seats(notified, tr("There is news for you."))
            | display.ping_seats(out, tr("You are out of the game."))
            | display.ping_seats((s for s in people if s in game.awaited), tr("It is your move."))
        )
        to_move, either = N_("**To move:** {players}"), N_("**Reports from:** {players}")
        status = lines(
            tr("**Out:** {players}", players=display.mentions(out)) if out else None,
            tr("**Take note:** {players}", players=display.mentions(notified))
            if notified
            else None,
            tr(
                either if display.loaded.shares_moves else to_move,
                players=display.mentions(game.awaited),
            ),
            clock_text(display),
            delivery_problem_text(display),
        )
        if news and news[0].number == 0:
            status = lines(status, proof.sealed(tr, game.seed))
    is_repeatable = game.status.has_ended and not registry.plugin_for(game.kind).why_no_rematch(
        game
    )
    rematch = (
        Button(tr("Rematch"), Control.GAME.id(GameAction.REMATCH, game.id))
        if is_repeatable
        else None
    )
    return display.message(
        display.heading,
        *_position(display, news),
        status,
        *claim_blocks(display),
        row(
            display.next_step(),
            Button(tr("Log"), Control.GAME.id(GameAction.LOG, game.id)),
            rematch,
        ),
        *offer_blocks(display),
        # One post serves every reader, so it offers the pages that a player has.
        None if game.status.has_ended else look_menu(display, 0),
        *also,
        ping=pinged,
    )
