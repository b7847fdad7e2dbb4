"""The content of Learn to play: the shipped cards, with one scenario and one map of its own."""

from functools import cache

from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import PACKAGE, shipped_ad1666
from content.data_files import load_data

# The id of both the scenario and its map.
TUTORIAL = "tutorial"


@cache
def tutorial_content() -> Ad1666Content:
    """No server's pack is laid over it, and no lobby lists its scenario."""
    own, shipped = load_data(PACKAGE, TUTORIAL), shipped_ad1666()
    cards = ("factions", "characters", "expansions", "event_faces", "player_deck")
    return Ad1666Content(
        **{name: getattr(shipped, name) for name in cards},
        scenarios=(own["scenario"],),
        archenemy_scenarios=(),
        maps=(own["map"],),
    )
