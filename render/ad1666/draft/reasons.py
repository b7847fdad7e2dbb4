"""The words for each refusal in a draft, or when a server's cards cannot carry a game."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import draft as reasons


@wording_of.register
def _(reason: reasons.DraftReason) -> Wording:
    match reason:
        case reasons.ComputerNeedsBotToDecide():
            return N_("The computer plays only by post, where the bot decides the fights.")
        case reasons.ComputerNeedsMap():
            return N_(
                "The computer needs a drawn map, and this scenario has none. Choose another, or "
                "have an organiser add one with `/map upload`."
            )
        case reasons.ComputerNotOnPhoto():
            return N_(
                "The computer cannot play over a photo that has no walls. Choose a map with walls."
            )
        case reasons.DraftBidTooHigh():
            return N_("That is more than you can spare, which is {limit}.")
        case reasons.DraftFactionTaken():
            return N_("Your opponent has taken this faction ({faction}). Choose another.")
        case reasons.DraftGoldInAdventure():
            return N_(
                "Gold only limits the bands of a battle. Choose a battle scenario, or leave out "
                "the gold."
            )
        case reasons.DraftNotOnTable():
            return N_("That character is not on the table. Pick another.")
        case reasons.PackLacksScenarioCharacters():
            return N_("It needs characters that this server does not own: {names}.")
        case reasons.PackNoCharacters():
            return N_("{faction} has nobody who may take part.")
        case reasons.PackNoLeader():
            return N_("{faction} lacks: {names}.")
        case reasons.PackScenarioPutAside():
            return N_("This server has put it aside.")
        case reasons.PackNeedsTwoFactions():
            return N_("It needs two factions.")
        case reasons.PackUnplayable():
            return N_("{name} cannot be played on this server.")
        case _:
            assert_never(reason)
