"""What a mechanic's words consist of."""

from collections.abc import Mapping
from typing import ClassVar, Generic, Never

from typing_extensions import TypeVar

from content.ad1666.scenario_schema import Scenario
from content.translations import N_, Translator
from render.ad1666.board.mark_style import MarkStyle
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.model.context import PlayContext
from rules.core.events import Event

EventT = TypeVar("EventT", bound=Event, default=Never)

WHO_DOES_IT = N_("Who does it?")
HOW_DID_IT_GO = N_("How did it go? Any other outcome needs no report.")


class MechanicWords(Generic[EventT]):
    """All that players read and see of one mechanic. Each module has one, named `Words`.

    The tables hold untranslated text, and are merged with the general ones.
    """

    # The labels of its moves and of its corrections, by verb.
    verbs: ClassVar[Mapping[str, str]] = {}
    corrections: ClassVar[Mapping[str, str]] = {}
    # The labels that differ on a drawn map, where a move is attempted and not reported.
    verbs_on_map: ClassVar[Mapping[str, str]] = {}
    # By `verb.field`, the questions that are answered with a square.
    square_questions: ClassVar[Mapping[str, str]] = {}
    # By a field's name, or by `verb.field`.
    questions: ClassVar[Mapping[str, str]] = {}
    # By a value, or by `field.value`.
    answers: ClassVar[Mapping[str, str]] = {}
    # The fields that are answered with buttons, and not from a menu.
    button_fields: ClassVar[tuple[str, ...]] = ()
    score_causes: ClassVar[Mapping[str, str]] = {}
    endings: ClassVar[Mapping[str, str]] = {}
    item_places: ClassVar[Mapping[str, str]] = {}
    marks: ClassVar[Mapping[str, MarkStyle]] = {}

    def event(self, names: EventNames, event: EventT) -> str:
        """Word one of its events. Only a mechanic that has events needs this."""
        raise NotImplementedError

    def label_in(self, scenario: Scenario, verb: str) -> str | None:
        """A move's untranslated label, where this scenario calls it something else."""
        return None

    def tallies(self, tr: Translator, context: PlayContext) -> list[str]:
        """Its counters, for the status line and the referee's sheet. They are not markdown."""
        return []

    def reminder(self, tr: Translator, context: PlayContext) -> str:
        """What players at a table have yet to do about it this turn."""
        return ""

    def special_rule(self, tr: Translator, scenario: Scenario) -> str:
        """Its line among a briefing's special rules."""
        return ""
