"""The prisoner and the cell, in words and on the map."""

from content.translations import N_
from render.ad1666.board.mark_style import BARS, MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.parchment import SEPIA
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import prisoner


class Words(MechanicWords[prisoner.PrisonerFreed]):
    verbs = {
        "open_cell": N_("The cell is entered"),
        "free": N_("Untie"),
        "execute": N_("Kill the prisoner"),
    }
    questions = {
        "free.figure": WHO_DOES_IT,
        "executed": N_("Whom? Red gains 2 VP, unless the prisoner was its objective."),
    }
    marks = {"prisoner": MarkStyle(N_("prisoner's cell"), BARS, SEPIA, 0.66, is_listed_last=True)}

    def event(self, names: EventNames, event: prisoner.PrisonerFreed) -> str:
        tr = names.tr
        return tr(
            "{figure} is untied. Rescuer: {other}.",
            figure=names.figure(event.figure),
            other=names.figure(event.other),
        )
