"""The guards' patrols, in words."""

from typing import assert_never

from content.translations import N_, Translator
from render.ad1666.mechanics.base import MechanicWords
from render.ad1666.scenario import figures
from render.ad1666.scenario.event_names import EventNames
from render.markup import (
    plain,
)
from render.wording import Wording, wording_of
from rules.ad1666.mechanics import patrols
from rules.ad1666.model.context import PlayContext


class Words(MechanicWords[patrols.Patrolled]):
    verbs = {"patrol": N_("Guard's move")}
    questions = {"patrol.figure": N_("Which guard?")}

    def event(self, names: EventNames, event: patrols.Patrolled) -> str:
        tr = names.tr
        figure = names.figure(event.figure)
        reading = names.reading(event.card, event.less, event.value)
        match event.does:
            case patrols.Round.WALKS:
                return tr(
                    "{figure} draws {reading}. Blue moves the guard, with 2 movement points.",
                    figure=figure,
                    reading=reading,
                )
            case patrols.Round.STANDS:
                return tr(
                    "{figure} draws {reading}, and stands still, counting as activated.",
                    figure=figure,
                    reading=reading,
                )
            case patrols.Round.STRAYS:
                return tr(
                    "{figure} draws {reading}. Red may move the guard, with 1 movement point.",
                    figure=figure,
                    reading=reading,
                )
            case _:
                assert_never(event.does)

    def reminder(self, tr: Translator, context: PlayContext) -> str:
        guards = (figures.label(tr, context, guard) for guard in patrols.guards_to_move(context))
        waiting = plain(", ".join(guards))
        return waiting and tr("Guards yet to move: {names}.", names=waiting)


@wording_of.register
def _(reason: patrols.ScenarioCannotPatrol) -> Wording:
    return N_("{name} is not a guard, or has already moved this turn.")
