"""The hanged men, in words and on the map."""

from typing import assert_never

from content.translations import N_
from render.ad1666.board.mark_style import MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.parchment import INK
from render.ad1666.scenario.event_names import EventNames
from render.shapes import Shape, cut, line, oval
from rules.ad1666.mechanics import bodies

_NOOSE: Shape = (line(10, 50, 0, 50, 44), oval(26, 38, 74, 98), cut(oval(37, 50, 63, 87)))


class Words(MechanicWords[bodies.BodiesEvent]):
    verbs = {"search_body": N_("Search a body")}
    questions = {"search_body.figure": WHO_DOES_IT}
    marks = {"body": MarkStyle(N_("hanged man"), _NOOSE, INK, 0.8)}

    def event(self, names: EventNames, event: bodies.BodiesEvent) -> str:
        tr = names.tr
        match event:
            case bodies.BodySearched():
                return tr(
                    "{figure} searches a body: {face}.",
                    figure=names.figure(event.figure),
                    face=names.face(event.card, event.suit),
                )
            case bodies.LetterOnOtherBody():
                return tr("Black: put the letter on the other body's square.")
            case _:
                assert_never(event)
