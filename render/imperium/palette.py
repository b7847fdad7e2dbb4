"""The colours of the operations map."""

from render.imperium.match_text import MatchText

MAP, GRID, INK, FADED = "#d9d3b4", "#c5be9a", "#23281f", "#6f6b52"
PAPER, RED, GOLD = "#f6f1dc", "#b3261e", "#f0c24b"
SEAL_COLOURS = {"money": GOLD, "buys": RED, "summons": "#2f6b2f", "effects": "#24539a"}


def colour_of(words: MatchText, seat: int) -> str:
    """A seat's colour, which is its country's. Partners share that of the first of them."""
    view = words.view
    first = view.teams.index(view.teams[seat])
    return words.content.country[view.players[first].country].colour
