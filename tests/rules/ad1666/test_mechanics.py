"""What every mechanic must keep to, so that a new one cannot clash with the others."""

from dataclasses import fields
from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

from content.ad1666.scenario_schema import Deed, GoalRule, ObjectiveRule
from render.ad1666.mechanics.all_words import WORDS
from rules.ad1666 import mechanics
from rules.ad1666.games.refereed_state import GameEvent
from rules.ad1666.mechanics.all_mechanics import MECHANICS
from rules.ad1666.mechanics.base import Extent, Mechanic, Saved
from rules.ad1666.model.play_state import PlayState
from rules.ad1666.play import objectives, scoring
from rules.core.events import types_by_kind

MODULES = [
    import_module(each.name) for each in iter_modules(mechanics.__path__, f"{mechanics.__name__}.")
]


def has_no_repeats(values):
    listed = list(values)
    return len(set(listed)) == len(listed)


def test_every_mechanic_is_listed():
    assert {type(each) for each in MECHANICS} == set(Mechanic.__subclasses__())


def test_every_name_in_the_schema_has_its_rule():
    assert {deed for each in MECHANICS for deed in each.deeds} == set(get_args(Deed))
    assert set(scoring.ALL_GOALS) == set(get_args(GoalRule))
    assert set(objectives.ALL_OBJECTIVES) == set(get_args(ObjectiveRule))


def test_no_two_things_are_stored_under_one_name():
    unions = [GameEvent, *(each.events for each in MECHANICS if each.events)]
    assert has_no_repeats(kind for union in unions for kind in types_by_kind(union))
    assert has_no_repeats(move.verb for each in MECHANICS for move in each.moves)
    saved = {id(v): v.key for m in MODULES for v in vars(m).values() if isinstance(v, Saved)}
    assert has_no_repeats([*saved.values(), *(each.name for each in fields(PlayState))])


def test_every_move_has_a_label_and_every_mark_to_stand_at_a_sign():
    for mechanic, words in WORDS.items():
        assert {move.verb for move in mechanic.moves} == {*words.verbs, *words.corrections}
        assert {m.name for m in mechanic.marks if m.extent is not Extent.AREA} <= set(words.marks)
