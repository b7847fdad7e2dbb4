"""The alchemist's contract, in words and on the map."""

from content.translations import N_
from render.ad1666.board.mark_style import PURPLE, YELLOW, MarkStyle
from render.ad1666.mechanics.base import HOW_DID_IT_GO, WHO_DOES_IT, MechanicWords
from render.ad1666.scenario.event_names import EventNames
from render.shapes import Shape, box, line, oval
from rules.ad1666.mechanics import alchemist

_HAND: Shape = (
    box(28, 46, 76, 96, 14),
    *(line(10, x, 54, x, 10) for x in (33, 46, 59, 72)),
    line(11, 34, 76, 10, 52),
)

_ROOT: Shape = (
    line(11, 50, 26, 50, 62, 28, 96),
    line(9, 50, 60, 74, 96),
    line(8, 18, 58, 50, 42, 82, 58),
    oval(24, 2, 50, 26),
    oval(50, 2, 76, 26),
)


class Words(MechanicWords[alchemist.RootRuined]):
    verbs = {"cut_hand": N_("Cut off a hand"), "dig_root": N_("Dig for a root")}
    questions = {
        "cut_hand.figure": WHO_DOES_IT,
        "dig_root.figure": WHO_DOES_IT,
        "outcome": HOW_DID_IT_GO,
    }
    answers = {"dug_up": N_("Dug up"), "ruined": N_("Ruined by a fumble")}
    score_causes = {
        "both_kinds": N_("A marker of each kind carried off"),
        "one_kind": N_("A marker carried off"),
        "further_markers": N_("Further markers carried off"),
        "caught_with": N_("Markers that the Team was caught with"),
    }
    marks = {
        "hand": MarkStyle(N_("hanged man's hand"), _HAND, YELLOW, 0.72, is_on_disc=True),
        "root": MarkStyle(N_("mandrake root"), _ROOT, PURPLE, 0.76),
    }
    button_fields = ("outcome",)

    def event(self, names: EventNames, event: alchemist.RootRuined) -> str:
        tr = names.tr
        return tr(
            "{figure} ruins the root. Take its marker away.", figure=names.figure(event.figure)
        )
