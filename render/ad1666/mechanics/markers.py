"""The markers to be searched, in words and on the map."""

from typing import assert_never

from content.ad1666.scenario_schema import roman
from content.translations import N_, Translator
from render.ad1666.board.mark_style import MarkStyle
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.parchment import GOLD
from render.ad1666.scenario.event_names import EventNames
from render.shapes import DISC
from rules.ad1666.mechanics import markers, searching
from rules.ad1666.model.context import PlayContext


class Words(MechanicWords[markers.MarkersEvent]):
    corrections = {"fix_markers": N_("The markers left to search")}
    questions = {"markers": N_("How many markers are left? None means found.")}
    marks = {"marker": MarkStyle(N_("marker"), DISC, GOLD, 0.76, "?", is_on_disc=True)}

    def event(self, names: EventNames, event: markers.MarkersEvent) -> str:
        tr = names.tr
        match event:
            case markers.NothingFound():
                return tr(
                    "Nothing here: take this marker away. Markers left: {count}.", count=event.count
                )
            case markers.MarkersCorrected():
                return tr("Markers left: {count}.", count=event.count)
            case _:
                assert_never(event)

    def tallies(self, tr: Translator, context: PlayContext) -> list[str]:
        count, search, found = context.play.markers, context.scenario.search, []
        if count:
            needed = searching.card_needed(search, count) if search else None
            found.append(tr.plural("{n} marker to search", "{n} markers to search", count))
            if needed:
                found.append(tr("A search needs at most {card}", card=roman(needed)))
        if markers.is_grave_open(context):
            found.append(tr("The right grave is open"))
        return found
