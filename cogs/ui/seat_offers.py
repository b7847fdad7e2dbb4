"""What a table says of the seats that somebody else may take."""

from discord import ButtonStyle

from bot.store.game_record import SeatOffer
from cogs.ui.controls import Control, SeatChange
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, mention
from content.translations import N_
from render.markup import lines, small


def users_offered_a_seat(display: GameDisplay) -> list[int]:
    """The users to whom a seat is offered by name."""
    keys = (seat.offer.to for seat in display.game.seats if seat.offer and seat.offer.to)
    return [user for key in keys if (user := display.loaded.members[key].user_id)]


def _on_offer(display: GameDisplay) -> list[tuple[int, SeatOffer]]:
    seats = enumerate(display.game.seats)
    return [(number, seat.offer) for number, seat in seats if seat.offer and not seat.is_out]


def offers_text(display: GameDisplay) -> str:
    """A line for each seat that is on offer."""
    tr, told = display.tr, []
    for number, offer in _on_offer(display):
        heir = mention(display.loaded.members[offer.to].user_id) if offer.to else ""
        offered = N_("🪑 {heir}, you may take over from {player}.")
        text = offered if heir else N_("🪑 Anybody may take over from {player}.")
        told.append(tr(text, heir=heir, player=display.players.bold(number)))
        if display.game.seats[number].is_overdue:
            told.append(small(tr("`/game abort` no longer needs that player's consent.")))
    return lines(*told)


def offer_buttons(display: GameDisplay) -> list[Button]:
    """A button for each seat that is on offer."""
    return [
        Button(
            display.tr("Take the seat: {player}", player=display.players.name(number)),
            Control.SEAT.id(display.game.id, f"{SeatChange.TAKE}={number}"),
            ButtonStyle.success,
        )
        for number, _ in _on_offer(display)
    ]
