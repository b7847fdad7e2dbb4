"""The standings, and who should meet whom next."""

from collections import Counter
from itertools import combinations

from rules.ad1666.campaign.facts import Paired
from rules.ad1666.campaign.state import CampaignPlayer, CampaignState

# What the pairing avoids, worst first. Each outweighs any amount of those after it.
_REPEATED_BYE, _OTHER_ACT, _SAME_FACTION, _REMATCH = 10**15, 10**12, 10**9, 10**6
_BYE = 0


def _head_to_head(player: CampaignPlayer, level: set[int]) -> int:
    """A player's lead in points over those who are level with them."""
    met = (act for act in player.played_in if act.opponent(player.id) in level)
    return sum(act.points[player.id] - act.points[act.opponent(player.id)] for act in met)


def standings(campaign: CampaignState) -> list[tuple[int, CampaignPlayer]]:
    """Each player with their place. In the story, level totals share it.

    Whoever has dropped out comes after all who stayed, or a leader could win by leaving.
    """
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


def pairings(campaign: CampaignState) -> list[Paired]:
    """Pair everybody who is free. A bye goes to a low-placed player among those with the fewest."""
    free = [player for _, player in standings(campaign) if campaign.is_free(player)]
    met = {p.id: Counter(act.opponent(p.id) for act in p.played_in) for p in free}
    # Imported here: it takes 19 MiB, in the search worker too, and only pairing needs it.
    from networkx import Graph, min_weight_matching

    graph = Graph()
    for (place, one), (other_place, other) in combinations(enumerate(free), 2):
        cost = _REMATCH * met[one.id][other.id]
        if campaign.is_story and one.acts != other.acts:
            cost += _OTHER_ACT
        if one.faction == other.faction:
            cost += _SAME_FACTION
        graph.add_edge(one.id, other.id, weight=cost + (other_place - place) ** 2)
    for from_last, player in enumerate(reversed(free) if len(free) % 2 else ()):
        graph.add_edge(player.id, _BYE, weight=_REPEATED_BYE * player.byes + 1000 * from_last)
    pairs = sorted(sorted(pair, reverse=True) for pair in min_weight_matching(graph))
    return [Paired(first, second or None) for first, second in pairs]
