import pytest

from rules.core.draws import Draw
from rules.core.events import StoredEvent
from rules.core.log import SET_UP, UNDO, LogEntry
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.core.undo import plan


def log(*moves):
    """A move is a seat's digit and letters: Drew, Revealed, Private, Aside, Undo, X for undone."""
    entries = [LogEntry(0, None, Action(SET_UP))]
    for number, move in enumerate(moves, 1):
        seat, draws = int(move[0]), [Draw(0, "hand", ("a",), "a")] if "d" in move else []
        events = [StoredEvent("any", {}, (seat,) if "p" in move or "a" in move else None)]
        action, barrier = Action(UNDO if "u" in move else "move"), bool(draws) or "r" in move
        entries.append(
            LogEntry(number, seat, action, events, draws, barrier, "x" in move, "a" in move)
        )
    return entries


@pytest.mark.parametrize(
    ("moves", "first", "count", "needs_consent", "draws_afresh"),
    [
        (["0dp", "0", "0"], 3, 1, False, False),
        (["0d"], 1, 1, True, True),
        (["0r"], 1, 1, True, False),
        (["0", "1"], 1, 2, True, False),
        (["0", "1dp", "1"], 1, 2, True, True),
        (["0", "1da"], 1, 1, False, False),
        (["0"] + ["1a"] * 30, 1, 1, False, False),
        (["0", "0da"], 1, 1, True, True),
        (["0", "1", "1da", "0dp"], 1, 2, True, True),
        (["0", "0x", "0u"], 1, 1, False, False),
        (["0", "1x", "1u"], 1, 1, False, False),
        (["0"] + ["1"] * 19, 1, 20, True, False),
    ],
)
def test_what_seat_0_may_take_back(moves, first, count, needs_consent, draws_afresh):
    planned = plan(log(*moves), 0)
    assert (planned.first, planned.moves) == (first, count)
    assert (planned.needs_consent, planned.draws_afresh) == (needs_consent, draws_afresh)


@pytest.mark.parametrize("moves", [[], ["1"], ["0dp"], ["0x", "0u"], ["0"] + ["1"] * 20])
def test_nothing_within_reach(moves):
    with pytest.raises(Refusal, match=r"undo\.nothing"):
        plan(log(*moves), 0)
