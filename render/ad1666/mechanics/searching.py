"""Searching and finding, in words and on the map."""

from typing import assert_never

from content.ad1666.scenario_schema import Scenario, roman
from content.translations import N_, Translator
from render.ad1666.board.mark_style import MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.parchment import SEPIA
from render.ad1666.scenario.event_names import EventNames
from render.shapes import Shape, box, cut, line
from rules.ad1666.mechanics import searching

_LETTER: Shape = (box(4, 20, 96, 80, 5), cut(line(7, 10, 26, 50, 56, 90, 26)))


class Words(MechanicWords[searching.SearchingEvent]):
    verbs = {"search": N_("Search"), "find": N_("Found it")}
    verbs_on_map = {"find": N_("Look for it")}
    questions = {
        "search.figure": WHO_DOES_IT,
        "find.figure": WHO_DOES_IT,
        "information": N_(
            "Spend an information token? With real cards, draw two and enter the lower."
        ),
    }
    marks = {"letter": MarkStyle(N_("letter"), _LETTER, SEPIA, 0.7)}

    def event(self, names: EventNames, event: searching.SearchingEvent) -> str:
        tr = names.tr
        match event:
            case searching.Searched():
                return tr(
                    "{figure} searches, needing at most {needed}, and draws {reading}.",
                    figure=names.figure(event.figure),
                    needed=roman(event.needed),
                    reading=names.reading(event.card, event.less, event.value),
                )
            case searching.LastMarkerSearched():
                return tr(
                    "{figure} tries the last marker, which needs no card.",
                    figure=names.figure(event.figure),
                )
            case searching.InformationSpent():
                return tr(
                    "An information token draws a second card, and the lower counts. Left: {left}.",
                    left=event.left,
                )
            case searching.GraveFound():
                return tr(
                    "This is the right grave. Leave its marker there, and take the others away."
                )
            case _:
                assert_never(event)

    def label_in(self, scenario: Scenario, verb: str) -> str | None:
        return N_("Dig") if verb == "search" and scenario.finders else None

    def special_rule(self, tr: Translator, scenario: Scenario) -> str:
        if scenario.search is None:
            return ""
        cards = ", ".join(map(roman, scenario.search.table))
        return tr("Searches succeed in turn on at most {cards}, and the last always.", cards=cards)
