"""A campaign's standings."""

from rules.ad1666.campaign.state import CampaignPlayer, CampaignState


def _head_to_head(player: CampaignPlayer, level: set[int]) -> int:
    """A player's lead in points over those who are level with them."""
    return sum(player.leads.get(rival, 0) for rival in level)


def standings(campaign: CampaignState) -> list[tuple[int, CampaignPlayer]]:
    """Each player with their place. In the story, level totals share it.

    Whoever has dropped out comes after all who stayed, or a leader could win by leaving.
    """
    if (trail := campaign.trail) is None:
        return _placed(campaign)
    if trail.standings is None:
        trail.standings = _placed(campaign)
    return list(trail.standings)


def _placed(campaign: CampaignState) -> list[tuple[int, CampaignPlayer]]:
    level: dict[int, set[int]] = {}
    for player in campaign.players.values():
        level.setdefault(player.points, set()).add(player.id)

    def tie_breaks(p: CampaignPlayer) -> tuple[int, ...]:
        if campaign.is_story:
            return ()
        return _head_to_head(p, level[p.points]), -p.concessions, p.difference

    merit = {
        p.id: (not campaign.has_dropped_out(p), p.points, *tie_breaks(p))
        for p in campaign.players.values()
    }
    ranked = sorted(campaign.players.values(), key=lambda player: merit[player.id], reverse=True)
    return [(1 + sum(each > merit[p.id] for each in merit.values()), p) for p in ranked]
