"""The fuse, in words and on the map."""

from typing import assert_never

from content.translations import N_, Translator
from render.ad1666.board.mark_style import CORNERS, MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.parchment import RED
from render.ad1666.scenario.event_names import EventNames
from render.shapes import Shape, line
from rules.ad1666.mechanics import fuse
from rules.ad1666.model.context import PlayContext

_BURST: Shape = (
    line(12, 8, 8, 92, 92),
    line(12, 92, 8, 8, 92),
    line(12, 50, 0, 50, 100),
    line(12, 0, 50, 100, 50),
)


class Words(MechanicWords[fuse.FuseEvent]):
    verbs = {"light_fuse": N_("Light the fuse")}
    corrections = {"fix_fuse": N_("The fuse")}
    questions = {
        "light_fuse.figure": WHO_DOES_IT,
        "cellar": N_("The powder goes up. Who is in the cellar?"),
        "shaken": N_("Who stands on the marked squares above it?"),
        "fuse": N_("How many markers are on the barrel? None means it has blown."),
    }
    answers = {"unlit": N_("not lit")}
    marks = {
        "barrel": MarkStyle(N_("powder"), CORNERS, RED, 1),
        "blast": MarkStyle(N_("above the powder"), _BURST, "#d9822b", 0.5),
    }
    button_fields = ("fuse",)

    def event(self, names: EventNames, event: fuse.FuseEvent) -> str:
        tr = names.tr
        match event:
            case fuse.FuseLit():
                return tr(
                    "{figure} lights the fuse. Put 3 markers on the barrel.",
                    figure=names.figure(event.figure),
                )
            case fuse.FuseBurnt():
                return tr("The fuse burns on. Markers on the barrel: {count}.", count=event.count)
            case fuse.CellarBlownUp():
                return tr("💥 The powder goes up. Take the cellar's board away.")
            case fuse.HurtByBlast():
                return tr(
                    "{figure} takes 4 wounds, ignoring armour. Report a death or a serious wound.",
                    figure=names.figure(event.figure),
                )
            case fuse.CaughtInBlast():
                return tr(
                    "{figure} takes 4 wounds, ignoring armour.", figure=names.figure(event.figure)
                )
            case fuse.FuseCorrected():
                return tr(
                    "Fuse: {fuse}.", fuse=tr("not lit") if event.fuse == fuse.UNLIT else event.fuse
                )
            case _:
                assert_never(event)

    def tallies(self, tr: Translator, context: PlayContext) -> list[str]:
        if (left := fuse.TURNS_LEFT.get(context)) is None:
            return []
        return [tr("Fuse: {count}", count=left) if left else tr("The cellar is gone")]
