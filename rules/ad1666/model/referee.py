"""The referee, who knows every secret and alone may change the state of play."""

from collections.abc import Callable

from content.ad1666.scenario_schema import EVENT_CARDS, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.model.archenemy_events import ArchenemyEvent
from rules.ad1666.model.board_events import BoardEvent
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.fight_events import FightEvent
from rules.ad1666.model.movement_events import MovementEvent
from rules.ad1666.model.play_state import PlayState, Secrets
from rules.ad1666.model.scenario_events import EventDeckReshuffled, ScenarioEvent
from rules.core.asking import Ask
from rules.core.draws import Audience
from rules.core.journal import Journal

PlayEvent = ScenarioEvent | ArchenemyEvent | BoardEvent | FightEvent | MovementEvent
PlayJournal = Journal[PlayEvent]


class Referee(PlayContext):
    """What a move's effect is given: a context with every secret, which can tell
    events and draw.
    """

    def __init__(
        self,
        content: Ad1666Content,
        play: PlayState,
        seat: int | None,
        secrets: Secrets,
        journal: PlayJournal,
    ) -> None:
        super().__init__(content, play, seat, secrets)
        self.journal = journal

    def tell(self, event: PlayEvent, audience: Audience = None) -> None:
        self.journal.tell(event, audience)

    def reveal(self, side: Side) -> None:
        """Record that something of a side's secrets has been shown, which limits undo."""
        for seat in self.seats_of(side):
            self.journal.reveal(seat)

    def sample_event_deck(self, purpose: str, audience: Audience = None) -> int:
        """Choose an event card that is neither held nor drawn, and leave it to the
        caller to take.
        """
        held = {*self.known.hand, self.known.card} - {None}
        if len(self.play.drawn) + len(held) >= EVENT_CARDS:
            self.play.drawn.clear()
            self.tell(EventDeckReshuffled())
        left = set(range(1, EVENT_CARDS + 1)).difference(held, self.play.drawn)
        return int(self.journal.draw(purpose, (f"{card:02}" for card in left), audience))

    def draw_event(self, purpose: str) -> int:
        """Draw a card that the book calls for.

        As at a table, that shows one card that is not held.
        """
        if self.known.hand or self.known.card:
            self.reveal("red")
        self.play.drawn.append(card := self.sample_event_deck(purpose))
        return card

    def draw_freely(self, purpose: str) -> int:
        """Draw a card that players can ask for at will, without showing a held one by its absence.

        Where cards can be held it comes from a second, whole deck. That leaves the first deck as it
        is, since emptying that would make the book's next draw give as much away.
        """
        if not (self.scenario.objectives or self.play.archenemy_mode):
            return self.draw_event(purpose)
        drawn = self.play.drawn_freely
        if len(drawn) == EVENT_CARDS:
            drawn.clear()
            self.tell(EventDeckReshuffled())
        left = (f"{card:02}" for card in range(1, EVENT_CARDS + 1) if card not in drawn)
        drawn.append(int(self.journal.draw(purpose, left)))
        return drawn[-1]


Effect = Callable[[Referee], None]

Move = Callable[[PlayContext, Ask], Effect]
