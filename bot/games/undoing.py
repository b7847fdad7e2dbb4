"""Taking back a move."""

from bot.games.game_service import LockedGame
from rules.core import snapshots, table_events, undo
from rules.core.log import UNDO
from rules.core.prompts import Action


async def undo_last_move(change: LockedGame, seat: int) -> None:
    """Restore the state from before a seat's last move. Any consent has been given by now."""
    loaded, game = change.loaded, change.loaded.game
    plan = loaded.undo_plan(seat)
    snapshot = await change.tx.logs.snapshot(game.id, plan.first - 1)
    assert snapshot is not None
    loaded.state = snapshots.load(loaded.rules, snapshot)
    lost = undo.repeat_asides(loaded.rules, loaded.state, game.seed_in_use, plan.kept)
    for entry in plan.undone + lost:
        entry.undone = True
    await change.tx.logs.mark_undone(game.id, [entry.number for entry in plan.undone + lost])
    await change.tx.past_positions.drop_from(game.id, plan.first)
    for own in game.allied_seats(seat):
        # It would make the same move again at once.
        game.seats[own].second = None
    recorder = change.recorder(seat)
    agreed = loaded.undo_needs_consent(plan, seat)
    recorder.journal.tell(table_events.Undone(seat=seat, moves=plan.moves, agreed=agreed))
    if plan.needs_consent or plan.first <= game.posted_through:
        recorder.journal.post_table()
        # They were told that it was their go.
        recorder.journal.notify(
            [] if agreed else [s for s in game.awaited if s not in game.seats_held_with(seat)]
        )
    await recorder.store_state(Action(UNDO))
