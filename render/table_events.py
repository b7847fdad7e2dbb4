"""The words for each event of the table itself."""

from typing import assert_never

from content.translations import Translator
from render import proof
from render.markup import bold
from render.players import Players
from rules.core import table_events as events
from rules.core.seconds import Span


def table_event_text(tr: Translator, players: Players, event: events.TableEvent) -> str:
    match event:
        case events.Aborted(member=None):
            return tr("The players agree to abort the game.")
        case events.Aborted():
            organiser = players.member(event.member)
            return tr("{organiser} aborts the game, as an organiser.", organiser=organiser)
        case events.Conceded():
            return tr("{player} concedes.", player=players.bold(event.seat))
        case events.ContentUpdated():
            return tr(
                "From here on it uses this server's cards, version {number}.", number=event.version
            )
        case events.Corrected():
            organiser = players.member(event.member)
            return tr("{organiser} corrects the game, as an organiser:", organiser=organiser)
        case events.EntryDamaged():
            return tr("A move is missing here, because its record is damaged.")
        case events.Paused():
            return tr("{player} pauses the game.", player=players.member(event.member))
        case events.Restored():
            return proof.reseeded(tr, event.hash)
        case events.ResultAgreed():
            player = players.member(event.member)
            return tr("{player} agrees to the result, so it counts.", player=player)
        case events.ResultDisputed():
            return tr("{player} disputes the result.", player=players.member(event.member))
        case events.ResultDropped():
            player = players.member(event.member)
            return tr("{player} drops the disputed result.", player=player)
        case events.ResultUncontested():
            return tr("Nobody has disputed the result, so it counts.")
        case events.Resumed():
            return tr("{player} resumes the game.", player=players.member(event.member))
        case events.SeatKept():
            player = players.holder(event.seat, event.holder)
            return tr("{player} stays in the game.", player=player)
        case events.SeatOpened():
            player = players.holder(event.seat, event.holder)
            return tr("A seat is on offer: {player}.", player=player)
        case events.SeatPassed():
            old, new = (
                players.member(key) if key else bold(tr("Computer"))
                for key in (event.before, event.member)
            )
            return tr("The seat passes: {old} → {new}.", old=old, new=new)
        case events.SecondCalled():
            player = players.bold(event.seat)
            if event.span is Span.TURN:
                return tr("{player} lets a second play the rest of the turn.", player=player)
            return tr("{player} lets a second play one activation.", player=player)
        case events.SecondDismissed():
            return tr("{player} takes over from the second.", player=players.bold(event.seat))
        case events.TimedOut():
            return tr("{player} runs out of time.", player=players.holder(event.seat, event.holder))
        case events.Undone():
            undone = tr.plural(
                "{player} takes back {n} move.",
                "{player} takes back {n} moves.",
                event.moves,
                player=players.bold(event.seat),
            )
            return f"{undone} {tr('Everyone agreed.')}" if event.agreed else undone
        case _:
            assert_never(event)
