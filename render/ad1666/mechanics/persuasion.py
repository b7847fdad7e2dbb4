"""Persuasion, in words."""

from typing import assert_never

from content.translations import N_
from render.ad1666.mechanics.base import HOW_DID_IT_GO, WHO_DOES_IT, MechanicWords
from render.ad1666.scenario.event_names import EventNames
from render.wording import Wording, wording_of
from rules.ad1666.mechanics import persuasion


class Words(MechanicWords[persuasion.PersuasionEvent]):
    verbs = {
        "talk": N_("Persuade"),
        "keep_or_give": N_("Who holds the letter"),
        "bolt": N_("Move her"),
    }
    square_questions = {
        "bolt.column": N_("You may move her 4 squares. To which column?"),
        "bolt.to": N_("You may move her 4 squares. To which square?"),
    }
    questions = {
        "talk.figure": WHO_DOES_IT,
        "listener": N_("Who is being persuaded?"),
        "keeps": N_("Does she keep the letter herself?"),
        "outcome": HOW_DID_IT_GO,
    }
    answers = {
        "joins": N_("Joins the band"),
        "hands_over": N_("Hands the item over"),
        "bolts": N_("Lost by 3 or more"),
        "unmasks": N_("Lost the contest"),
    }
    score_causes = {"recruited": N_("Recruited and alive: {subject}")}
    button_fields = ("outcome",)

    def event(self, names: EventNames, event: persuasion.PersuasionEvent) -> str:
        tr = names.tr
        if isinstance(event, persuasion.CoweredInPlace):
            return tr("{figure} stays where she is.", figure=names.figure(event.figure))
        figure, other = names.figure(event.figure), names.figure(event.other)
        match event.outcome:
            case "joins":
                return tr("{other} joins a band. Persuader: {figure}.", other=other, figure=figure)
            case "hands_over":
                return tr("{other} is persuaded. Persuader: {figure}.", other=other, figure=figure)
            case "bolts":
                return tr(
                    "{other} takes fright. Her persuader's opponent may move her 4 squares now.",
                    other=other,
                )
            case "unmasks":
                return tr(
                    "{figure} annoys the Thugs, and loses the Inconspicuous marker.", figure=figure
                )
            case _:
                assert_never(event.outcome)


@wording_of.register
def _(reason: persuasion.ScenarioNoMarker) -> Wording:
    return N_("{name} needs an Inconspicuous marker for this.")
