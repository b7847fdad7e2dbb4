"""The crates, in words and on the map."""

from typing import assert_never

from content.translations import N_, Translator
from render.ad1666.board.mark_style import CORNERS, MarkStyle
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.parchment import RED
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import crates
from rules.ad1666.model.context import PlayContext


class Words(MechanicWords[crates.CratesEvent]):
    verbs = {"smash": N_("Crate smashed")}
    verbs_on_map = {"smash": N_("Smash a crate")}
    corrections = {"fix_crates": N_("The crates smashed")}
    questions = {"smash.figure": WHO_DOES_IT, "crates": N_("How many crates are smashed?")}
    marks = {"supplies": MarkStyle(N_("supplies"), CORNERS, RED, 1)}

    def event(self, names: EventNames, event: crates.CratesEvent) -> str:
        tr = names.tr
        match event:
            case crates.CrateSmashed():
                return tr(
                    "{figure} smashes a crate. Crates smashed: {count}.",
                    figure=names.figure(event.figure),
                    count=event.count,
                )
            case crates.CratesCorrected():
                return tr("Crates smashed: {count}.", count=event.count)
            case _:
                assert_never(event)

    def tallies(self, tr: Translator, context: PlayContext) -> list[str]:
        count = crates.SMASHED.get(context)
        return [tr("Crates smashed: {count} of {all}", count=count, all=crates.CRATES)]
