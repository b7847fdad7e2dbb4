"""Capturing, in words."""

from typing import assert_never

from content.translations import N_
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.scenario.event_names import EventNames
from render.wording import Wording, wording_of
from rules.ad1666.mechanics import capture


class Words(MechanicWords[capture.BeatenDown]):
    verbs = {
        "capture": N_("Capture"),
        "keeper": N_("Captive's keeper"),
        "mercy": N_("Capture or kill"),
        "heir": N_("Captive's keeper"),
    }
    corrections = {"fix_captive": N_("Who is a captive")}
    questions = {
        "capture.figure": N_("Who is captured?"),
        "captor": N_("Who made the capture?"),
        "mercy": N_("That blow would kill. Do you take a captive instead?"),
    }
    answers = {"spare": N_("Take captive"), "slay": N_("Strike the blow")}
    button_fields = ("mercy",)

    def event(self, names: EventNames, event: capture.BeatenDown) -> str:
        tr = names.tr
        return tr(
            "{figure} is beaten. {other} may take a captive instead of dealing those wounds.",
            figure=names.figure(event.figure),
            other=names.figure(event.other),
        )


@wording_of.register
def _(reason: capture.CaptureReason) -> Wording:
    match reason:
        case capture.ScenarioCannotBeCaptured():
            return N_("{name} cannot be captured in this scenario.")
        case capture.ScenarioOnlyOneCaptive():
            return N_("There can be only one captive at a time.")
        case _:
            assert_never(reason)
