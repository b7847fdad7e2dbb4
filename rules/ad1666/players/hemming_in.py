"""Where to stand so that an enemy who wants to get away cannot.

One test takes it out of a melee, however many hold it. But its move ends at the first square next
to any of them, so two who stand on opposite sides leave it a single step.
"""

from collections import defaultdict

from rules.ad1666.fight import conditions
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import courses
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.paths import NO_WAY

# The share of the stake in an enemy that is gained by closing all its ways out.
_ALL_CLOSED = 0.3
# How much more a way out counts if it leads toward where the enemy is going.
_ONWARD = 3


def _ways_out(outlook: Outlook, figure: Figure, foe: Figure) -> dict[str, float]:
    """An enemy's first steps that no other friend bars, each with its share of all its steps."""
    ground, there = outlook.ground, outlook.at[foe.id]
    if not (far := courses.destination(outlook, foe)):
        return {}
    steps = {
        step.to: _ONWARD if far.get(step.to, NO_WAY) < far.get(there, NO_WAY) else 1
        for step in ground.steps[there]
    }
    posts = (
        outlook.at[each.id]
        for each in outlook.friends
        if each is not figure and conditions.takes_part(outlook.board, each)
    )
    barred = {square for post in posts for square in (post, *ground.beside(post))}
    return {at: each / sum(steps.values()) for at, each in steps.items() if at not in barred}


def gains(outlook: Outlook, figure: Figure) -> dict[str, float]:
    """What a figure gains on each square by barring the ways out of those who matter."""
    found = defaultdict[str, float](float)
    if not outlook.is_shrewd or figure.marker or figure.id in outlook.stakes:
        return {}
    for foe in (each for each in outlook.enemies if each.id in outlook.stakes):
        for way, share in _ways_out(outlook, figure, foe).items():
            for square in (way, *outlook.ground.beside(way)):
                found[square] += _ALL_CLOSED * share * outlook.stakes[foe.id]
    return dict(found)
