"""The pigeon, in words and on the map."""

from content.translations import N_
from render.ad1666.board.mark_style import PURPLE, MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.scenario.event_names import EventNames
from render.shapes import Shape, disc, oval, polygon
from render.wording import Wording, wording_of
from rules.ad1666.mechanics import pigeon

_BIRD: Shape = (
    oval(18, 40, 78, 78),
    disc(74, 36, 14),
    polygon(84, 30, 100, 38, 84, 44),
    polygon(0, 36, 34, 52, 24, 68),
    polygon(34, 50, 30, 8, 62, 48),
)


class Words(MechanicWords[pigeon.PigeonSent]):
    verbs = {"pigeon": N_("Send the pigeon")}
    questions = {"pigeon.figure": WHO_DOES_IT}
    score_causes = {"sent": N_("Sent by pigeon: {subject}")}
    endings = {"pigeon": N_("The pigeon has flown.")}
    marks = {"pigeon": MarkStyle(N_("pigeon"), _BIRD, PURPLE, 0.84)}
    item_places = {"sent": N_("sent by pigeon")}

    def event(self, names: EventNames, event: pigeon.PigeonSent) -> str:
        tr = names.tr
        return tr("{figure} sends the ring by pigeon.", figure=names.figure(event.figure))


@wording_of.register
def _(reason: pigeon.ScenarioNoRing) -> Wording:
    return N_("{name} does not have the true ring.")
