"""A bare board of 14 by 12 squares, on which a test lays the terrain that it needs."""

import pytest

from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import edge_name, edge_span, span, square_at
from rules.ad1666.fight import reach
from rules.ad1666.model.board import BoardReferee
from rules.core.refusal import Refusal
from tests.support.board_matches import BoardMatch
from tests.support.scenarios import content_with

_TAVERN = "morderstwo-w-tawernie"
_FIELD = Map(
    id="field",
    name="field",
    scenarios=[_TAVERN],
    grid="\n".join(["+", *[" ." * 14, ""] * 12]) + "+",
    marks={"bearer": "N1", "blue": "K1:M1", "red": "K12:N12"},
)
# The values that the tests count with, whatever the shipped house values are.
PROFILES = content_with(
    porthos={"movement": 4, "agility": 1, "strength": 3, "lockpicking": 0, "inconspicuous": 0},
    dartagnan={"movement": 5, "agility": 2, "stealth": 1, "lockpicking": 2, "pickpocket": 1},
    boss={"movement": 4, "senses": 2},
)
_VALUES = {name: getattr(PROFILES, name) for name in Ad1666Content.model_fields}
_CONTENT = Ad1666Content(**_VALUES | {"maps": (_FIELD,)})


def field(squares=(), edges=(), decides="bot", **figures):
    """Red is to activate, the Boss has the letter, and those not named are in the far corners."""
    game = BoardMatch(_TAVERN, content=_CONTENT, decides=decides)
    game.passes_warnings = False
    state = game.play("blue", "choose", "boss").deployed().to_actions().board_state
    for kind, where in dict(squares).items():
        state.squares |= {square_at(at): kind for each in where.split() for at in span(each)}
    for kind, where in dict(edges).items():
        state.edges |= {edge_name(at): kind for each in where.split() for at in edge_span(each)}
    return game.stand(**figures)


def within(game, name):
    return reach.reach(game.board, game.figure(name))


def referee(game):
    return BoardReferee(game.game.content, game.play_state, 0, game.state.secrets, game.journal)


def refusal(game, side, verb, **answers):
    with pytest.raises(Refusal) as refused:
        game.play(side, verb, **answers)
    return refused.value.reasons[0]


def sums(game):
    """The one open test: its rule, what its tester adds, and its difficulty."""
    (test,) = game.board_state.tests
    added = sum(term.value for term in test.stakes[0].terms)
    return test.rule, added, sum(term.value for term in test.difficulty)


def counters(game, name):
    return game.board_state.counters.get(game.figure(name).id, {})
