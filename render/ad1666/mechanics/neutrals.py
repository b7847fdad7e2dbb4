"""Attacking a neutral, in words."""

from content.translations import N_
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import neutrals


class Words(MechanicWords[neutrals.NeutralAttacked]):
    verbs = {"attack_neutral": N_("Attack a neutral")}
    questions = {"neutral": N_("Whom? A neutral fights back, and will not listen to you again.")}

    def event(self, names: EventNames, event: neutrals.NeutralAttacked) -> str:
        tr = names.tr
        return tr(
            "{figure} turns on a neutral. {other} will fight back.",
            figure=names.figure(event.figure),
            other=names.figure(event.other),
        )
