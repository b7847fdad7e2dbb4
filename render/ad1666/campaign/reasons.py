"""The words for each refusal in a campaign."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.ad1666.reasons import campaign as reasons


@wording_of.register
def _(reason: reasons.CampaignReason) -> Wording:
    match reason:
        case reasons.CampaignActOver():
            return N_("That Act was already over.")
        case reasons.CampaignOnlyBetweenActs():
            return N_("This can be done only between Acts.")
        case reasons.CampaignFigureOnBothSides():
            return N_("These cannot have fought on both sides: {names}.")
        case reasons.CampaignPlayerBusy():
            return N_("One of these players is in another Act, or has none left to play.")
        case reasons.CampaignCannotLink():
            return N_("Only a guest can be linked, and only to a member who is not yet playing.")
        case reasons.CampaignCharacterDisbanded():
            return N_("{name} was disbanded, and cannot be fielded unless drafted again.")
        case reasons.CampaignTooLittleExperience():
            return N_("A promotion takes {needed} experience, and there is {held}.")
        case reasons.CampaignFull():
            return N_("This campaign has its {limit} players.")
        case reasons.CampaignLinkSelf():
            return N_(
                "This guest has already been paired, so another organiser must give you their "
                "place."
            )
        case reasons.CampaignNoPlayer():
            return N_(
                "Nobody in this campaign is called “{typed}”, or several are. Choose a suggestion."
            )
        case reasons.CampaignNotPromoted():
            return N_("{name} had not been promoted.")
        case reasons.CampaignOpeningWrongAct():
            return N_(
                "The Act must be one that this campaign has, and only earlier Acts can have been "
                "won."
            )
        case reasons.CampaignOpeningTooLate():
            return N_(
                "This player already has results here. Use **Organise** on your sheet to adjust "
                "or amend."
            )
        case reasons.CampaignOpeningNeedsOpponent():
            return N_("Results need an opponent, who must be another player.")
        case reasons.CampaignOpeningBadResults():
            return N_(
                "Give at most two results, as win, loss or draw, and only for an Act that is "
                "still open."
            )
        case reasons.CampaignOpponentAtGameLimit():
            return N_("Your opponent has reached the limit of {most} open games on this server.")
        case reasons.CampaignOrganiserOnly():
            return N_("Only an organiser, or whoever started the campaign, can do that.")
        case reasons.CampaignOwnOpponent():
            return N_("You cannot act for your own opponent. Another organiser can.")
        case reasons.CampaignAlreadyPromoted():
            return N_("A character is promoted only once.")
        case reasons.CampaignWrongScenario():
            return N_("This scenario ({name}) was not the one to play then.")
        case reasons.CampaignAmbiguous():
            return N_("“{typed}” could be more than one campaign. Choose a suggestion.")
        case reasons.CampaignWrongSides():
            return N_("The story gave the players the other sides.")
        case reasons.CampaignStoryActsFixed():
            return N_("The story always has two Acts and a finale. Leave out the number of Acts.")
        case reasons.CampaignCharacterTooExpensive():
            return N_("{name} costs 8 or more, and so takes no part in an adventure.")
        case reasons.CampaignUnknown():
            return N_("I found no such campaign on this server. `/campaign new` starts one.")
        case reasons.CampaignGameUnsettled():
            return N_("A game of this Act is in progress, or a result waits to be confirmed.")
        case reasons.CampaignBandOfAnother():
            return N_("That band is of another faction: {faction}.")
        case reasons.CampaignCannotHaveFielded():
            return N_("{name} is not in this player's pool for this scenario, or not so often.")
        case reasons.CampaignSheetFull():
            return N_("This sheet can take no more changes. Confirm it, go back, or discard it.")
        case reasons.RematchNotForCampaigns():
            return N_("A campaign's next game begins from `/campaign sheet`.")
        case _:
            assert_never(reason)
