"""The draft's news in short: who took whom, without the steps that led there."""

from collections.abc import Iterator, Sequence

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.draft.events import event_text
from render.ad1666.draft.names import DraftNames
from render.players import Players
from render.presenter import run_together
from rules.ad1666.draft import events

# The screen shows these anyway: the cards laid out, the bidding, and the reader's own orders.
_LEFT_OUT = (
    events.Bid,
    events.LotLaid,
    events.MaximumSet,
    events.MercenariesLaidOut,
    events.OrdersCancelled,
    events.WishesRanked,
)


def digest(
    content: Ad1666Content, tr: Translator, players: Players, told: Sequence[events.DraftEvent]
) -> str:
    """These events as one paragraph."""
    return run_together(list(dict.fromkeys(_sentences(content, tr, players, told))))


def _sentences(
    content: Ad1666Content, tr: Translator, players: Players, told: Sequence[events.DraftEvent]
) -> Iterator[str]:
    """A sentence for each event. A player's picks, and the deal, repeat one that covers them."""
    picks = [each for each in told if isinstance(each, events.Picked | events.PickForced)]
    for event in told:
        if isinstance(event, events.Picked | events.PickForced):
            taken = (each.character for each in picks if each.seat == event.seat)
            names = DraftNames(content, tr).characters(taken)
            yield tr(
                "{player} picks: {character}.", player=players.bold(event.seat), character=names
            )
        elif isinstance(event, events.CharactersDealt):
            yield tr("The mercenaries and Viennese are dealt.")
        elif not isinstance(event, _LEFT_OUT):
            yield event_text(content, tr, players, event)
