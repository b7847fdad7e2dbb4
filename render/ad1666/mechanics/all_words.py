"""The words of every mechanic in the rules' list, and their tables merged."""

from importlib import import_module
from typing import Any

from content.ad1666.scenario_schema import Scenario
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.base import Mechanic
from rules.core.events import StoredEvent, parse, types_by_kind


def _words_of(mechanic: Mechanic[Any]) -> MechanicWords[Any]:
    """Find a mechanic's words by its module's name, so that there is no second list to keep."""
    name = type(mechanic).__module__.rpartition(".")[2]
    words: MechanicWords[Any] = import_module(f"render.ad1666.mechanics.{name}").Words()
    return words


WORDS = {mechanic: _words_of(mechanic) for mechanic in all_mechanics.MECHANICS}

VERBS = {key: text for each in WORDS.values() for key, text in each.verbs.items()}
VERBS_ON_MAP = {key: text for each in WORDS.values() for key, text in each.verbs_on_map.items()}
SQUARE_QUESTIONS = {k: text for each in WORDS.values() for k, text in each.square_questions.items()}
CORRECTIONS = {key: text for each in WORDS.values() for key, text in each.corrections.items()}
QUESTIONS = {key: text for each in WORDS.values() for key, text in each.questions.items()}
ANSWERS = {key: text for each in WORDS.values() for key, text in each.answers.items()}
SCORE_CAUSES = {key: text for each in WORDS.values() for key, text in each.score_causes.items()}
ENDINGS = {key: text for each in WORDS.values() for key, text in each.endings.items()}
ITEM_PLACES = {key: text for each in WORDS.values() for key, text in each.item_places.items()}
BUTTON_FIELDS = {name for each in WORDS.values() for name in each.button_fields}
_STYLES = [pair for each in WORDS.values() for pair in each.marks.items()]
MARKS = dict(sorted(_STYLES, key=lambda pair: pair[1].is_listed_last))
_BY_EVENT_KIND = {
    kind: (event_type, words)
    for mechanic, words in WORDS.items()
    if mechanic.events
    for kind, event_type in types_by_kind(mechanic.events).items()
}


def used_in(scenario: Scenario) -> list[MechanicWords[Any]]:
    return [WORDS[mechanic] for mechanic in all_mechanics.used_in(scenario)]


def event_text(names: EventNames, stored: StoredEvent) -> str:
    """Word any mechanic's event. Raises KeyError if none has that kind."""
    event_type, words = _BY_EVENT_KIND[stored.kind]
    return words.event(names, parse(event_type, stored))
