"""A neutral figure whose square is drawn by suit, once everybody else has been placed."""

from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, Need, PanelSection
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario import setting_up
from rules.ad1666.scenario.event_cards import ask_suit
from rules.core.asking import Ask, require

_STEP = "place"
_SUITS = 4


class SquareDrawn(FigureEvent, kind="placed"):
    # None for a real card, of which only the suit is entered.
    card: int | None
    suit: Suit


def _is_due(context: PlayContext) -> bool:
    """Whether the draw has yet to be made. A game begun on paper has had it there."""
    return _STEP not in context.play.steps_done and not context.play.catching_up


def _record(referee: Referee, card: int | None, suit: Suit) -> None:
    referee.play.steps_done.append(_STEP)
    RandomPlacement.tell(referee, SquareDrawn(referee.band(None)[0].tag, card, suit))


class DrawSquare(MechanicMove):
    """Draw the suit whose square the figure is put on."""

    verb = "place"
    menu = PanelSection.DUE

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        require(context.play.stage == "set_up" and _is_due(context))
        require(not setting_up.sides_owing(context))
        draw = ask_suit(context, ask)
        return lambda referee: _record(referee, *draw(referee))


class RandomPlacement(Mechanic[SquareDrawn]):
    """Holds the first turn up until the square is drawn."""

    deeds = ("place",)
    moves = (DrawSquare(),)
    events = SquareDrawn

    def has_set_up_step(self, context: PlayContext) -> bool:
        return _is_due(context)

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [Need(scenario.neutrals[0], _SUITS)]

    def finish_deployment(self, referee: BoardReferee) -> None:
        """Draw, and put the figure on that suit's square. On a photo a player then puts it."""
        if not _is_due(referee):
            return
        card, suit = ask_suit(referee, Ask({}))(referee)
        _record(referee, card, suit)
        place = referee.content.event_faces.suits.index(suit)
        for figure in referee.unplaced:
            if squares := referee.role_squares(figure):
                referee.put_near(figure, squares[place % len(squares)])
