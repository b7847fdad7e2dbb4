"""Beginning a game, and playing a move with the standing orders that it brings due."""

from collections.abc import Iterable, Sequence

from bot.games.action_recorder import ActionRecorder
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.store.game_record import GameRecord, Seat
from bot.store.member import Member
from bot.store.posts import GamePost, Subject
from rules.core.contract import SetUp
from rules.core.log import SECOND_DISMISSED, SET_UP
from rules.core.prompts import Action
from rules.core.table_events import SecondDismissed


async def begin_without_lobby(
    tx: Transaction,
    game: GameRecord,
    content: str,
    seats: Iterable[Seat],
    by: Member,
    handed_on: str | None = None,
) -> None:
    """Set up a game whose players are known.

    Whoever begins it is counted as awaited already, and so is not pinged.
    """
    game.seats = [Seat(s.holder, awaited=s.holder == by, computer=s.computer) for s in seats]
    loaded = LoadedGame(game, content, None, [])
    recorder = ActionRecorder(tx, loaded, by, None)
    set_up = SetUp(len(game.seats), game.options, handed_on=handed_on)
    loaded.state = loaded.rules.set_up(set_up, recorder.journal)
    await recorder.store_state(Action(SET_UP))


async def _play_one(
    tx: Transaction, loaded: LoadedGame, seat: int, action: Action, *, is_order: bool
) -> ActionRecorder:
    holder = loaded.game.seats[seat].holder
    recorder = ActionRecorder(tx, loaded, holder, seat, is_order=is_order, adds_post=False)
    await recorder.apply(action)
    return recorder


async def _play_orders(
    tx: Transaction, loaded: LoadedGame, seats: Sequence[int]
) -> list[ActionRecorder]:
    """Play these seats' standing orders that are due, and all that those bring due."""
    made = []
    while order := next(
        (
            (seat, prompt.verb)
            for seat in seats
            for prompt in loaded.prompts(seat)
            if prompt.unasked
        ),
        None,
    ):
        made.append(await _play_one(tx, loaded, order[0], Action(order[1]), is_order=True))
        if not loaded.recent[-1].is_private:
            seats = range(len(loaded.game.seats))
    return made


async def _add_table_post(
    tx: Transaction, loaded: LoadedGame, made: list[ActionRecorder], here: list[int]
) -> None:
    """Add one post for these moves, unless they only hand the game back to whoever is `here`."""
    game = loaded.game
    pinged = {seat for recorder in made for seat in recorder.ping}
    concerned = {
        s for s in pinged if game.status.has_ended or s in game.awaited or game.seats[s].is_out
    }
    if concerned - set(here) or any(recorder.journal.table_due for recorder in made):
        await tx.posts.add(Subject.game(game.id), GamePost.TABLE, pinged)


async def play(
    tx: Transaction, loaded: LoadedGame, seat: int, action: Action, *, by_second: bool = False
) -> None:
    """Make a move, and then every move that orders were left for, in the same transaction."""
    made = [await _play_one(tx, loaded, seat, action, is_order=by_second)]
    # A private move brings nobody else's orders due, not even those that an undo has put back.
    seats = [seat] if loaded.recent[-1].is_private else range(len(loaded.game.seats))
    made += await _play_orders(tx, loaded, seats)
    await _add_table_post(tx, loaded, made, [] if by_second else loaded.game.allied_seats(seat))


async def follow_orders(tx: Transaction, loaded: LoadedGame) -> None:
    """Play the standing orders that something other than a move has brought due."""
    await _add_table_post(
        tx, loaded, await _play_orders(tx, loaded, range(len(loaded.game.seats))), []
    )


async def dismiss_second(
    tx: Transaction, loaded: LoadedGame, seat: int, *, pings: bool = False
) -> None:
    """Give a seat, and its holder's others in the team, back to that person."""
    game = loaded.game
    seats = game.allied_seats(seat)
    for each in seats:
        game.seats[each].second = None
    recorder = ActionRecorder(tx, loaded, game.seats[seat].holder, seat)
    recorder.journal.tell(SecondDismissed(seat=seat))
    recorder.journal.notify([seat] if pings else [])
    await recorder.store_note(SECOND_DISMISSED, renewed=seats)
