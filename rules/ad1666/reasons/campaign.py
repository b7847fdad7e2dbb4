"""The reasons for a refusal in a campaign."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class CampaignActOver(Reason, code="campaign.act_over"): ...


class CampaignOnlyBetweenActs(Reason, code="campaign.between_acts"): ...


class CampaignFigureOnBothSides(Reason, code="campaign.both_sides"):
    names: Sequence[Name]


class CampaignPlayerBusy(Reason, code="campaign.busy"): ...


class CampaignCannotLink(Reason, code="campaign.cannot_link"): ...


class CampaignCharacterDisbanded(Reason, code="campaign.disbanded"):
    name: Name


class CampaignTooLittleExperience(Reason, code="campaign.experience"):
    needed: int
    held: int


class CampaignFull(Reason, code="campaign.full"):
    limit: int


class CampaignLinkSelf(Reason, code="campaign.link_self"): ...


class CampaignNoPlayer(Reason, code="campaign.no_player"):
    typed: str


class CampaignNotPromoted(Reason, code="campaign.not_promoted"):
    name: Name


class CampaignOpeningWrongAct(Reason, code="campaign.opening_act"): ...


class CampaignOpeningTooLate(Reason, code="campaign.opening_late"): ...


class CampaignOpeningNeedsOpponent(Reason, code="campaign.opening_opponent"): ...


class CampaignOpeningBadResults(Reason, code="campaign.opening_results"): ...


class CampaignOpponentAtGameLimit(Reason, code="campaign.opponent_full"):
    most: int


class CampaignOrganiserOnly(Reason, code="campaign.organiser_only"): ...


class CampaignOwnOpponent(Reason, code="campaign.own_opponent"): ...


class CampaignAlreadyPromoted(Reason, code="campaign.promoted_once"): ...


class CampaignWrongScenario(Reason, code="campaign.scenario"):
    name: Name


class CampaignAmbiguous(Reason, code="campaign.several"):
    typed: str | None


class CampaignWrongSides(Reason, code="campaign.sides"): ...


class CampaignStoryActsFixed(Reason, code="campaign.story_acts"): ...


class CampaignCharacterTooExpensive(Reason, code="campaign.too_dear"):
    name: Name


class CampaignUnknown(Reason, code="campaign.unknown"): ...


class CampaignGameUnsettled(Reason, code="campaign.waiting"): ...


class CampaignBandOfAnother(Reason, code="campaign.other_faction"):
    faction: Name


class CampaignCannotHaveFielded(Reason, code="campaign.not_fielded"):
    name: Name


class CampaignSheetFull(Reason, code="campaign.sheet_full"): ...


class RematchNotForCampaigns(Reason, code="rematch.campaign"): ...


CampaignReason = (
    CampaignActOver | CampaignAlreadyPromoted | CampaignAmbiguous | CampaignCannotLink
    | CampaignCharacterDisbanded | CampaignCharacterTooExpensive | CampaignFigureOnBothSides
    | CampaignFull | CampaignGameUnsettled | CampaignLinkSelf | CampaignNoPlayer
    | CampaignNotPromoted | CampaignOnlyBetweenActs | CampaignOpeningBadResults
    | CampaignOpeningNeedsOpponent | CampaignOpeningTooLate | CampaignOpeningWrongAct
    | CampaignOpponentAtGameLimit | CampaignOrganiserOnly | CampaignOwnOpponent | CampaignPlayerBusy
    | CampaignStoryActsFixed | CampaignTooLittleExperience | CampaignUnknown | CampaignWrongScenario
    | CampaignWrongSides | RematchNotForCampaigns
    | CampaignBandOfAnother | CampaignCannotHaveFielded | CampaignSheetFull
)  # fmt: skip
