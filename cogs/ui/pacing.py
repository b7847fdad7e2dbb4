"""What a lobby, a table and a panel say of time, of open seats and of undelivered posts."""

from discord import ButtonStyle

from bot.games.lobbies import pace_proposed, paces_offered
from bot.store.game_record import ProblemCause
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, Menu, Row, mention
from cogs.ui.permissions import PERMISSION_NAMES
from content.translations import N_
from render.markup import lines, small
from render.pace import choice_text, pace_text, relative
from render.presenter import Choice


def pace_blocks(display: GameDisplay) -> list[Block]:
    tr, pace = display.tr, display.game.pace
    changes = [
        Choice(f"{name}={value}", choice_text(tr, name, value))
        for name, values in paces_offered(display.loaded).items()
        for value in values
        if value != getattr(pace_proposed(display.loaded), name)
    ]
    menu = Menu(tr("Change the pace"), Control.PACE.id(display.game.id), changes)
    return [small(pace_text(tr, pace)), menu]


def clock_text(display: GameDisplay) -> str:
    tr, game = display.tr, display.game
    if game.is_paused:
        return tr("⏸️ Paused: no reminders and no deadline, until `/game resume`.")
    deadline = min(
        filter(None, (each.deadline_at for each in game.running_clocks.values())), default=None
    )
    if deadline is None or not game.clocks_run:
        return ""
    then = choice_text(tr, "on_deadline", game.pace.on_deadline)
    return tr("⏰ Time runs out {when}. {then}.", when=relative(deadline), then=then)


def delivery_problem_text(display: GameDisplay) -> str:
    tr, problem = display.tr, display.game.delivery_problem
    if problem is None:
        return ""
    channel = f"<#{display.game.table_channel_id}>"
    if problem.missing:
        names = ", ".join(tr(PERMISSION_NAMES[name]) for name in problem.missing)
        cause = tr("I lack these permissions in {channel}: {names}.", channel=channel, names=names)
    elif problem.cause is ProblemCause.CHANNEL_GONE:
        cause = tr("This game's channel is gone.")
    elif problem.cause is ProblemCause.NOT_IN_SERVER:
        cause = tr("I am no longer a member of this server. `/game show` gives the link to add me.")
    elif problem.cause is ProblemCause.NOT_IN_THREAD:
        cause = tr(
            "I cannot see {channel}. If it is a private thread, mention me there, which adds me.",
            channel=channel,
        )
    else:
        cause = tr("Discord refuses my posts in {channel}.", channel=channel)
    way_out = tr(
        "Nobody is pinged, and the clock stands. Once that is mended, or in another channel, a "
        "player's `/game show` brings the table back."
    )
    return f"⚠️ {cause} {way_out}"


def heirs(display: GameDisplay) -> list[int]:
    """The users to whom a seat is offered by name."""
    keys = (seat.offer.to for seat in display.game.seats if seat.offer and seat.offer.to)
    return [user for key in keys if (user := display.loaded.members[key].user_id)]


def offer_blocks(display: GameDisplay) -> list[Block]:
    tr, game, told, buttons = display.tr, display.game, [], []
    for number, seat in enumerate(game.seats):
        if seat.offer is None or seat.is_out or game.status.has_ended:
            continue
        heir = mention(display.loaded.members[seat.offer.to].user_id) if seat.offer.to else ""
        offered = N_("🪑 {heir}, you may take over from {player}.")
        text = offered if heir else N_("🪑 Anybody may take over from {player}.")
        told.append(tr(text, heir=heir, player=display.players.bold(number)))
        if seat.is_overdue:
            told.append(small(tr("`/game abort` no longer needs that player's consent.")))
        label = tr("Take the seat: {player}", player=display.players.name(number))
        buttons.append(
            Button(label, Control.SEAT.id(game.id, f"take={number}"), ButtonStyle.success)
        )
    return [lines(*told), Row(buttons)]
