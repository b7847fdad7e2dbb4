"""What a table says of the seats that somebody else may take."""

from discord import ButtonStyle

from cogs.ui.controls import Control, SeatChange
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, Row, mention
from content.translations import N_
from render.markup import lines, small


def users_offered_a_seat(display: GameDisplay) -> list[int]:
    """The users to whom a seat is offered by name."""
    keys = (seat.offer.to for seat in display.game.seats if seat.offer and seat.offer.to)
    return [user for key in keys if (user := display.loaded.members[key].user_id)]


def offer_blocks(display: GameDisplay) -> list[Block]:
    """A line and a button for each seat that is on offer."""
    tr, game, offers, buttons = display.tr, display.game, [], []
    for number, seat in enumerate(game.seats):
        if seat.offer is None or seat.is_out or game.status.has_ended:
            continue
        heir = mention(display.loaded.members[seat.offer.to].user_id) if seat.offer.to else ""
        offered = N_("🪑 {heir}, you may take over from {player}.")
        text = offered if heir else N_("🪑 Anybody may take over from {player}.")
        offers.append(tr(text, heir=heir, player=display.players.bold(number)))
        if seat.is_overdue:
            offers.append(small(tr("`/game abort` no longer needs that player's consent.")))
        label = tr("Take the seat: {player}", player=display.players.name(number))
        buttons.append(
            Button(
                label, Control.SEAT.id(game.id, f"{SeatChange.TAKE}={number}"), ButtonStyle.success
            )
        )
    return [lines(*offers), Row(buttons)]
