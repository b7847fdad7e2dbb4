"""Which Acts a ledger's latest lines have ended, or given another ending."""

from dataclasses import dataclass

from rules.ad1666.campaign.resuming import acts_at, changed_acts
from rules.ad1666.campaign.state import Act, CampaignState


@dataclass(frozen=True, slots=True)
class Ending:
    """An Act that has ended or, if it is not over, that a correction has reopened."""

    act: Act
    # Who won it or, in the finale, which has no winner, who has the head.
    victor: int | None
    # It had ended before, in another way.
    is_corrected: bool


def _victor(campaign: CampaignState, act: Act) -> int | None:
    if act.winner or not (act.is_over and campaign.is_finale(act)):
        return act.winner
    behind, ahead = sorted(act.players, key=act.points.__getitem__)
    return ahead if act.points[ahead] > act.points[behind] else None


def endings_after(campaign: CampaignState, number: int) -> list[Ending]:
    """The Acts whose outcome is not what it was when the ledger had this many lines."""
    before, found = acts_at(campaign, number), []
    for act in changed_acts(campaign.acts, before):
        was, victor = before.get(act.id), _victor(campaign, act)
        ended = (True, _victor(campaign, was)) if was and was.is_over else (False, None)
        if (act.is_over, victor) != ended:
            found.append(Ending(act, victor, is_corrected=ended[0]))
    return found
