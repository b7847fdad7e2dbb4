"""The colours of the operations map."""

from content.imperium.schema import Coin, Effect, Troop
from render.canvas import Canvas
from render.imperium.match_text import MatchText

MAP, GRID, INK, FADED = "#d9d3b4", "#c5be9a", "#23281f", "#6f6b52"
PAPER, RED, GOLD, ORANGE = "#f6f1dc", "#b3261e", "#f0c24b", "#f08a24"
CARD_COLOURS = {Coin: "#7a5c14", Troop: "#44562c", Effect: "#5a3a62"}
SEAL_COLOURS = {"money": GOLD, "buys": RED, "summons": "#2f6b2f", "effects": "#24539a"}


def match_canvas(words: MatchText, width: int, height: int) -> Canvas:
    """An empty picture that names the colours of every match, so that all share one palette."""
    countries = (country.colour for country in words.content.country.values())
    colours = (GRID, INK, FADED, PAPER, RED, GOLD, ORANGE, *CARD_COLOURS.values(), *countries)
    return Canvas(width, height, MAP, colours)


def colour_of(words: MatchText, seat: int) -> str:
    """A seat's colour, which is its country's. Partners share that of the first of them."""
    view = words.view
    first = view.teams.index(view.teams[seat])
    return words.content.country[view.players[first].country].colour
