"""The two hanged men: searching either body shows which of them has the letter."""

from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import Scenario
from rules.ad1666.mechanics.action import ScenarioAction
from rules.ad1666.mechanics.base import Mark, Mechanic, Need, Saved
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario.event_cards import ask_suit
from rules.ad1666.scenario.items import give_item, require_hidden_item
from rules.core.asking import Ask
from rules.core.events import Event

BODY = Mark("body", is_used_up=True)
WAS_SEARCHED = Saved("body_searched", default=False)


class BodySearched(FigureEvent, kind="body_searched"):
    # None for a real card, of which only the suit is entered.
    card: int | None
    suit: Suit


class LetterOnOtherBody(Event, kind="other_body"): ...


BodiesEvent = BodySearched | LetterOnOtherBody


class SearchBody(ScenarioAction):
    """Search a body. A red card finds the letter, and a black one puts it on the other body."""

    verb = "search_body"
    serves = "letter"

    def require_possible(self, context: PlayContext) -> None:
        require_hidden_item(context)

    def where(self, scenario: Scenario) -> Mark:
        return BODY

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        item = require_hidden_item(context)
        # The book searches once. Only a correction, which a player may make, allows it again.
        draw = ask_suit(context, ask, freely=WAS_SEARCHED.get(context))

        def effect(referee: Referee) -> None:
            card, suit = draw(referee)
            WAS_SEARCHED.set(referee, value=True)
            Bodies.tell(referee, BodySearched(figure.tag, card, suit))
            if suit in ("diamonds", "hearts"):
                give_item(referee, item, figure)
            else:
                item.place = "ground"
                Bodies.tell(referee, LetterOnOtherBody())

        return effect

    def use_up(self, referee: BoardReferee, mark: Mark, square: str) -> None:
        """Take both bodies away, and lay a letter that was not found on the other's square."""
        other = next((each for each in BODY.squares(referee) if each != square), square)
        referee.state.marks_left[BODY.name] = []
        for item in (each for each in referee.items("letter") if each.place == "ground"):
            referee.state.lying[item.id] = other


class Bodies(Mechanic[BodiesEvent]):
    """Serves a scenario with the deed `search_body`."""

    deeds = ("search_body",)
    moves = (SearchBody(),)
    marks = (BODY,)
    events = BodiesEvent

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [Need(BODY.name, 2)]
