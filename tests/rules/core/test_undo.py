import pytest

from rules.core.draws import Draw
from rules.core.log import SET_UP, UNDO, Entry
from rules.core.prompts import Action
from rules.core.refusal import Refusal
from rules.core.undo import UndoPlan, plan


def log(*moves):
    """A move is its seat's digit, then d if it drew, r if it revealed, x if it has been undone."""
    entries = [Entry(0, None, Action(SET_UP))]
    for number, move in enumerate(moves, 1):
        draws = [Draw(0, "hand", ("a",), "a")] * ("d" in move)
        action = Action(UNDO if "u" in move else "move")
        barrier = bool(draws) or "r" in move
        entries.append(Entry(number, int(move[0]), action, [], draws, barrier, "x" in move))
    return entries


@pytest.mark.parametrize(
    ("moves", "first", "count", "needs_consent", "draws_afresh"),
    [
        (["0d", "0", "0"], 3, 1, False, False),
        (["0d"], 1, 1, True, True),
        (["0r"], 1, 1, True, False),
        (["0", "1"], 1, 2, True, False),
        (["0", "1d", "1"], 1, 3, True, True),
        (["0", "0x", "0u"], 1, 1, False, False),
        (["0", "1x", "1u"], 1, 1, False, False),
        (["0"] + ["1"] * 19, 1, 20, True, False),
    ],
)
def test_what_seat_0_may_take_back(moves, first, count, needs_consent, draws_afresh):
    assert plan(log(*moves), 0) == UndoPlan(first, count, needs_consent, draws_afresh)


@pytest.mark.parametrize("moves", [[], ["1"], ["0x", "0u"], ["0"] + ["1"] * 20])
def test_nothing_within_reach(moves):
    with pytest.raises(Refusal, match=r"undo\.nothing"):
        plan(log(*moves), 0)
