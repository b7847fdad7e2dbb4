"""The table: what everybody may see of a game."""

import logging
from collections.abc import Sequence
from itertools import starmap

from bot.services.ledger import CAMPAIGN
from cogs.ui.claims import claim_blocks
from cogs.ui.controls import Control
from cogs.ui.message import Block, Button, Menu, Message, row
from cogs.ui.pacing import clock_text, offer_blocks, trouble_text
from cogs.ui.showing import Showing
from content.translations import N_
from render.presenters.base import Choice
from render.text import proof
from render.text.markup import lines
from render.text.refusals import reason_text
from rules.core.journal import NOTIFY
from rules.core.log import Entry
from rules.core.refusal import reason

log = logging.getLogger(__name__)

_MOST_NEWS = 40


def news_text(
    shown: Showing, entries: Sequence[Entry], seat: int | None, most: int = _MOST_NEWS
) -> str:
    events = [
        (entry, e)
        for entry in entries
        if not entry.undone
        for e in entry.events
        if e.is_known_to(seat)
    ]
    earlier = shown.tr("… and more before that, in `/game log`.") if events[:-most] else None
    return lines(earlier, *starmap(shown.event, events[-most:]))


def look_menu(shown: Showing, seat: int | None) -> Menu:
    labels = shown.presenter.pages(shown.table.view(None), seat)
    pages = [Choice(key, label) for key, label in labels.items()]
    return Menu(shown.tr("Look at…"), Control.LOOK.id(shown.game.id), pages)


def _position(shown: Showing, news: Sequence[Entry]) -> list[Block | None]:
    try:
        view = shown.table.view(None)
        presenter = shown.presenter
        return [
            news_text(shown, news, None),
            presenter.table_picture(view),
            presenter.table_text(view),
            presenter.closing_picture(view) if shown.game.result else None,
        ]
    except Exception:
        if not shown.game.status.has_ended:
            raise
        # Ending is the way out of a game whose rules no longer load, so it must still be told.
        log.warning("An ended game cannot be drawn", extra={"game": shown.game.id}, exc_info=True)
        return []


def _unreadable(shown: Showing, news: Sequence[Entry]) -> Message:
    log.warning("A game's position cannot be read", extra={"game": shown.game.id})
    told = f"⚠️ {reason_text(shown.tr, reason('game.damaged'))}"
    of_the_table = [entry for entry in news if not entry.is_standing_move and entry.number]
    return shown.message(shown.heading, news_text(shown, of_the_table, None), told)


def _ending_pings(shown: Showing, seats: list[int]) -> dict[int, str]:
    tr, claim = shown.tr, shown.game.claim
    if claim and claim.is_disputed:
        return shown.ping_seats(seats, tr("The result is disputed."))
    asked = [seat for seat in seats if claim and seat in claim.asked]
    return shown.ping_seats(seats, tr("The game has ended.")) | shown.ping_seats(
        asked, tr("Is this result right?")
    )


def table_message(
    shown: Showing, news: Sequence[Entry], ping: Sequence[int] = (), also: Sequence[Block] = ()
) -> Message:
    tr, game = shown.tr, shown.game
    if not game.status.has_ended and not shown.table.is_readable:
        return _unreadable(shown, news)
    people = [seat for seat in ping if not game.seats[seat].computer]
    if game.status.has_ended:
        seeds = proof.published(tr, game.seed, game.later_seeds)
        status = lines(shown.outcome(), shown.mentions(people), seeds)
        pinged = _ending_pings(shown, people)
    else:
        out = [seat for seat in people if game.seats[seat].is_out]
        named = {seat for entry in news for e in entry.events for seat in e.data.get(NOTIFY, ())}
        told = [seat for seat in people if seat in named and seat not in game.awaited]
        pinged = (
            shown.ping_seats(told, tr("There is news for you."))
            | shown.ping_seats(out, tr("You are out of the game."))
            | shown.ping_seats((s for s in people if s in game.awaited), tr("It is your move."))
        )
        to_move, either = N_("**To move:** {players}"), N_("**Reports from:** {players}")
        status = lines(
            tr("**Out:** {players}", players=shown.mentions(out)) if out else None,
            tr("**Take note:** {players}", players=shown.mentions(told)) if told else None,
            tr(
                either if shown.table.shares_moves else to_move,
                players=shown.mentions(game.awaited),
            ),
            clock_text(shown),
            trouble_text(shown),
        )
        if news and news[0].number == 0:
            status = lines(status, proof.sealed(tr, game.seed))
    is_repeatable = game.status.has_ended and CAMPAIGN not in game.options
    rematch = Button(tr("Rematch"), Control.GAME.id("rematch", game.id)) if is_repeatable else None
    return shown.message(
        shown.heading,
        *_position(shown, news),
        status,
        *claim_blocks(shown),
        row(shown.next_step(), Button(tr("Log"), Control.GAME.id("log", game.id)), rematch),
        *offer_blocks(shown),
        # One post serves every reader, so it offers the pages that a player has.
        None if game.status.has_ended else look_menu(shown, 0),
        *also,
        ping=pinged,
    )
