"""The search for the Urchin, in words."""

from typing import assert_never

from content.ad1666.scenario_schema import roman
from content.translations import N_
from render.ad1666.mechanics.base import WHO_DOES_IT, MechanicWords
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.mechanics import hiding_places


class Words(MechanicWords[hiding_places.HidingPlacesEvent]):
    verbs = {"look_in": N_("Search a room")}
    questions = {"look_in.figure": WHO_DOES_IT}
    score_causes = {
        "captive": N_("A captive at the end: {subject}"),
        "ferried": N_("Got away by boat: {subject}"),
        "led_off": N_("Led off the board as a captive: {subject}"),
    }

    def event(self, names: EventNames, event: hiding_places.HidingPlacesEvent) -> str:
        tr = names.tr
        match event:
            case hiding_places.RoomSearched():
                return tr("{figure} searches a room.", figure=names.figure(event.figure))
            case hiding_places.DrewForUrchin():
                return tr(
                    "{player} ties for the fewest figures, and draws card {card}.",
                    player=names.player(event.seat),
                    card=roman(event.card),
                )
            case hiding_places.UrchinGiven():
                return tr(
                    "{player} now controls: {figure}.",
                    player=names.player(event.seat),
                    figure=names.figure(event.figure),
                )
            case _:
                assert_never(event)
