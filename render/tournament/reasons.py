"""The words for each refusal in a tournament."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.tournament import reasons


@wording_of.register
def _(reason: reasons.TournamentReason) -> Wording:
    match reason:
        case reasons.TournamentAmbiguous():
            return N_("Several tournaments have that name. Choose one from the suggestions.")
        case reasons.TournamentClosed():
            return N_("This tournament has no rounds left to pair, so it takes no more players.")
        case reasons.TournamentFull():
            return N_("A tournament has room for {limit} players at most.")
        case reasons.TournamentHasNoRematch():
            return N_("A tournament's game has no rematch. `/tournament sheet` shows what is next.")
        case reasons.TournamentNameTaken():
            return N_("There is already a guest called {name}. Add a surname or a number.")
        case reasons.TournamentNoPairing():
            return N_(
                "These players cannot be paired again without a rematch or a second bye. End the "
                "tournament under More…, or add a player."
            )
        case reasons.TournamentOpponentAtGameLimit():
            return N_(
                "Your opponent has too many games open for me to start another. They can finish "
                "one, or you can play without me and enter the score."
            )
        case reasons.TournamentOptionNotForGame():
            return N_("That game has no scenarios, gold or band lists. Leave those options out.")
        case reasons.TournamentOrganiserOnly():
            return N_("Only this tournament's organisers can do that.")
        case reasons.TournamentRemovedYou():
            return N_("An organiser took you out of this tournament. Ask them to bring you back.")
        case reasons.TournamentSeatFixed():
            return N_(
                "In a tournament nobody else may play your game. You can concede it, or ask an "
                "organiser to enter a score."
            )
        case reasons.TournamentUnknown():
            return N_("I know no such tournament here. `/tournament new` starts one.")
        case _:
            assert_never(reason)
