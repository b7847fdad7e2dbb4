"""The reasons for a refusal in a campaign."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class CampaignActOver(Reason, code="campaign.act_over"): ...


class CampaignBetweenActs(Reason, code="campaign.between_acts"): ...


class CampaignBothSides(Reason, code="campaign.both_sides"):
    names: Sequence[Name]


class CampaignBusy(Reason, code="campaign.busy"): ...


class CampaignCannotLink(Reason, code="campaign.cannot_link"): ...


class CampaignDisbanded(Reason, code="campaign.disbanded"):
    name: Name


class CampaignExperience(Reason, code="campaign.experience"):
    needed: int
    held: int


class CampaignFull(Reason, code="campaign.full"):
    limit: int


class CampaignLinkSelf(Reason, code="campaign.link_self"): ...


class CampaignNoPlayer(Reason, code="campaign.no_player"):
    typed: str


class CampaignNotPromoted(Reason, code="campaign.not_promoted"):
    name: Name


class CampaignOpeningAct(Reason, code="campaign.opening_act"): ...


class CampaignOpeningLate(Reason, code="campaign.opening_late"): ...


class CampaignOpeningOpponent(Reason, code="campaign.opening_opponent"): ...


class CampaignOpeningResults(Reason, code="campaign.opening_results"): ...


class CampaignOpponentFull(Reason, code="campaign.opponent_full"):
    most: int


class CampaignOrganiserOnly(Reason, code="campaign.organiser_only"): ...


class CampaignOwnOpponent(Reason, code="campaign.own_opponent"): ...


class CampaignPromotedOnce(Reason, code="campaign.promoted_once"): ...


class CampaignScenario(Reason, code="campaign.scenario"):
    name: Name


class CampaignSeveral(Reason, code="campaign.several"):
    typed: str | None


class CampaignSides(Reason, code="campaign.sides"): ...


class CampaignStoryActs(Reason, code="campaign.story_acts"): ...


class CampaignTooDear(Reason, code="campaign.too_dear"):
    name: Name


class CampaignUnknown(Reason, code="campaign.unknown"): ...


class CampaignWaiting(Reason, code="campaign.waiting"): ...


CampaignReason = (
    CampaignActOver | CampaignBetweenActs | CampaignBothSides | CampaignBusy | CampaignCannotLink
    | CampaignDisbanded | CampaignExperience | CampaignFull | CampaignLinkSelf | CampaignNoPlayer
    | CampaignNotPromoted | CampaignOpeningAct | CampaignOpeningLate | CampaignOpeningOpponent
    | CampaignOpeningResults | CampaignOpponentFull | CampaignOrganiserOnly | CampaignOwnOpponent
    | CampaignPromotedOnce | CampaignScenario | CampaignSeveral | CampaignSides | CampaignStoryActs
    | CampaignTooDear | CampaignUnknown | CampaignWaiting
)  # fmt: skip
