"""The names that the words for any event of play are filled in with."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import ItemKind, Side, roman
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.characters import SIDES
from render.ad1666.event_cards.card_text import SUITS, face_text
from render.ad1666.scenario import figures
from render.markup import (
    plain,
    tally,
)
from render.players import Players
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.model.event_parts import FigureTag


@dataclass(frozen=True, slots=True)
class EventNames:
    """Names what an event mentions, as markdown in the reader's language."""

    content: Ad1666Content
    tr: Translator
    players: Players

    def figure(self, tag: FigureTag) -> str:
        return figures.told(self.tr, self.content, tag)

    def player(self, seat: int) -> str:
        return self.players.bold(seat)

    def side(self, side: Side | Literal["neutral"]) -> str:
        return self.tr("Neutral") if side == "neutral" else self.tr(SIDES[side])

    def item(self, kind: ItemKind, *, face_down: bool = False) -> str:
        return figures.item_name(self.tr, kind, face_down=face_down)

    def equipment(self, keys: Iterable[str]) -> str:
        return plain(tally(self.tr.name(self.content.equipment[key].name) for key in keys))

    def card_face(self, card: int) -> str:
        faces = self.content.event_faces
        return plain(face_text(self.tr, EventCard.numbered(card, faces)))

    def face(self, card: int | None, suit: Suit) -> str:
        """An event card that was drawn for its suit. Of a real card only the suit is known."""
        return self.card_face(card) if card else self.tr(SUITS[suit])

    def reading(self, card: int, less: int, value: int) -> str:
        """An event card, with the sum if a modifier was taken off it."""
        result = f"**{roman(value)}**"
        return f"{roman(card)} − {less} = {result}" if less else result
