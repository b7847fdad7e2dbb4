"""The one move that a player's sheet leads with."""

from collections.abc import Collection

from rules.ad1666.campaign.playing import act_to_go_on_from
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState
from rules.ad1666.campaign.steps import next_step

# What others are waiting for comes before what the player may start.
_ANSWERS = ("confirm", "rematch", "decider", "choose", "time")
_BETWEEN_ACTS = ("join", "accept", "keep", "promote")
_WITH_THE_BOT = ("draft", "play", "enter")
_ELSEWHERE = ("enter", "draft", "play")


def _plays_elsewhere(player: CampaignPlayer) -> bool:
    """Whether their next game is likely to be played without the bot, as their last one was."""
    act = player.act
    if act and not act.games and act.launched:
        return False
    games = (each.games[-1] for each in reversed(player.played_in) if each.games)
    return next((last.game is None for last in games), False)


def _awaits_an_answer(campaign: CampaignState, player: CampaignPlayer) -> bool:
    """Whether they have asked somebody for an Act, by a challenge or by keeping their band."""
    last = act_to_go_on_from(campaign, player)
    free = filter(campaign.is_free, campaign.players.values())
    has_challenged = any(player.id in other.challengers for other in free)
    return has_challenged or bool(last and ("keep", player.id) in last.answers)


def next_move(
    campaign: CampaignState, player: CampaignPlayer | None, offered: Collection[str]
) -> str | None:
    """The most pressing of the verbs on offer, or None if the player can only wait."""
    own: tuple[str, ...]
    if player is None or player.act is None:
        is_waiting = player and _awaits_an_answer(campaign, player)
        own = _BETWEEN_ACTS if is_waiting else (*_BETWEEN_ACTS, "challenge")
    elif next_step(campaign, player.act).kind != "play":
        own = ()
    else:
        own = _ELSEWHERE if _plays_elsewhere(player) else _WITH_THE_BOT
    return next((verb for verb in (*_ANSWERS, *own) if verb in offered), None)
