"""Event cards in a scenario: drawn by the bot, or entered from a real deck."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import EVENT_CARDS, Skill
from rules.ad1666.model.context import PlayContext, ask_option
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import EventCardDrawn
from rules.ad1666.reasons.scenario import ScenarioUsesRealCards
from rules.core.asking import Ask, require

OTHER_AMOUNT = "other"
_LARGEST_MODIFIER = 15


@dataclass(frozen=True, slots=True)
class Modifier:
    """What may be taken from a card, with whose skills make it up."""

    parts: list[tuple[Figure, Skill, int]]
    is_house: bool

    @classmethod
    def of(
        cls, context: PlayContext, figures: Iterable[Figure], skills: Iterable[Skill]
    ) -> "Modifier":
        levels = [(f, s, getattr(context.character(f), s)) for f in figures for s in skills]
        is_house = any(context.character(figure).is_house(skill) for figure, skill, _ in levels)
        return cls([level for level in levels if level[2]], is_house)

    @property
    def total(self) -> int:
        return max(sum(level for _, _, level in self.parts), 0)


@dataclass(frozen=True, slots=True)
class Reading:
    """An event card, and what is taken off it."""

    card: int
    less: int
    # The amount taken off is our stand-in, and not what the players said.
    is_house: bool

    @property
    def value(self) -> int:
        return max(self.card - self.less, 1)


def ask_reading(
    context: PlayContext, ask: Ask, purpose: str, modifier: Modifier
) -> Callable[[Referee], Reading]:
    """Ask for the modifier, and for a real card. The effect returns the reading."""
    others = ["0", OTHER_AMOUNT] if modifier.is_house else ["0"]
    # A lower card is never worse, so the bot takes off all that it may.
    amounts = dict.fromkeys([str(modifier.total), *([] if context.bot_decides else others)])
    answer = ask.one("modifier", amounts)
    is_other = answer == OTHER_AMOUNT
    less = ask.number("amount", range(_LARGEST_MODIFIER + 1)) if is_other else int(answer)
    is_house = modifier.is_house and not is_other and less > 0
    entered = ask.number("card", range(1, EVENT_CARDS + 1)) if context.play.real_cards else None
    return lambda referee: Reading(entered or referee.draw_event(purpose), less, is_house)


def ask_suit(
    context: PlayContext, ask: Ask, *, freely: bool = False
) -> Callable[[Referee], tuple[int | None, Suit]]:
    """Draw a card for its suit.

    A real card is asked for by its suit, since our order of faces is only a stand-in.
    """
    faces = context.content.event_faces
    entered = ask_option(ask, "suit", faces.suits) if context.play.real_cards else None

    def draw(referee: Referee) -> tuple[int | None, Suit]:
        if entered:
            return None, entered
        card = referee.draw_freely("suit") if freely else referee.draw_event("suit")
        return card, EventCard.numbered(card, faces).suit

    return draw


def draw_event(context: PlayContext, ask: Ask) -> Effect:
    """Draw a card for anything that the base rules settle with one."""
    require(not context.play.real_cards, ScenarioUsesRealCards())
    context.require_play(or_closing=True)
    return lambda referee: referee.tell(EventCardDrawn(referee.draw_freely("event")))
