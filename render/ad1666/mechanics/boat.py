"""The boat and the ferry, in words and on the map."""

from content.translations import N_
from render.ad1666.board.mark_style import MarkStyle
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.parchment import INK
from render.shapes import Shape, polygon

_SAIL: Shape = (polygon(56, 0, 56, 68, 8, 68), polygon(0, 76, 100, 76, 82, 98, 18, 98))


class Words(MechanicWords):
    questions = {
        "boat": N_("Is the Burgher on the largest boat?"),
        "ferry": N_("Is the Urchin on a square with an arrow?"),
    }
    answers = {
        "ashore": N_("No"),
        "escorted": N_("Yes, with a red figure"),
        "alone": N_("Yes, alone"),
        "aboard": N_("Yes"),
        "stopped": N_("Yes, but blue is aboard"),
        "ferry.stopped": N_("Yes, but the Archenemy is aboard"),
        "way.boat": N_("By boat, with a rescuer"),
        "adrift": N_("By boat, alone"),
    }
    score_causes = {
        "sailed": N_("Sailed with a rescuer: {subject}"),
        "never_freed": N_("Never freed: {subject}"),
        "walked_off": N_("Left the board without the boat: {subject}"),
        "routed": N_("No red rescuer is left"),
    }
    endings = {"boat": N_("The boat has sailed.")}
    marks = {"boat": MarkStyle(N_("boat that sails"), _SAIL, INK, 0.6)}
    button_fields = ("boat", "ferry")
