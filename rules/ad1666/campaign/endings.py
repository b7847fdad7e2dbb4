"""Which Acts a ledger's latest lines have ended, or given another ending."""

from dataclasses import dataclass

from rules.ad1666.campaign.replay import replay_ledger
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
    earlier = campaign.lines[:number]
    before = replay_ledger(campaign.contents[""], campaign.terms, earlier, campaign.contents)
    ended = {key: _victor(before, act) for key, act in before.acts.items() if act.is_over}
    found = []
    for key, act in campaign.acts.items():
        victor = _victor(campaign, act)
        if (act.is_over, victor) != (key in ended, ended.get(key)):
            found.append(Ending(act, victor, is_corrected=key in ended))
    return found
