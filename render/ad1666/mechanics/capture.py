"""Capturing, in words."""

from typing import assert_never

from content.translations import N_
from render.ad1666.mechanics.base import MechanicWords
from render.wording import Wording, wording_of
from rules.ad1666.mechanics import capture


class Words(MechanicWords):
    verbs = {"capture": N_("Capture"), "keeper": N_("Captive's keeper")}
    corrections = {"fix_captive": N_("Who is a captive")}
    questions = {"capture.figure": N_("Who is captured?"), "captor": N_("Who made the capture?")}


@wording_of.register
def _(reason: capture.CaptureReason) -> Wording:
    match reason:
        case capture.ScenarioCannotBeCaptured():
            return N_("{name} cannot be captured in this scenario.")
        case capture.ScenarioOnlyOneCaptive():
            return N_("There can be only one captive at a time.")
        case _:
            assert_never(reason)
