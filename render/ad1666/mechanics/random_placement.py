"""The draw for a neutral figure's square, in words."""

from content.translations import N_
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import random_placement


class Words(MechanicWords[random_placement.SquareDrawn]):
    verbs = {"place": N_("Figures are placed: draw")}

    def event(self, names: EventNames, event: random_placement.SquareDrawn) -> str:
        tr = names.tr
        return tr(
            "The card is: {face}. Put on that suit's square: {figure}.",
            face=names.face(event.card, event.suit),
            figure=names.figure(event.figure),
        )
