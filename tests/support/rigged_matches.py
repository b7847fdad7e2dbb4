"""Games where the bot decides, with known profiles and with the cards that a test chooses."""

from rules.ad1666.fight.cards import whole_deck
from tests.support.board_matches import ArchenemyBoardMatch, BoardMatch
from tests.support.scenarios import CONTENT, SEATS, content_with

# A card for each value. Everybody is plain, so that a test's sums need only the few set apart.
CARDS = {1: "2-clubs", 2: "4-clubs", 3: "6-clubs", 4: "9-clubs", 5: "J-clubs", 6: "K-clubs"}
CARDS |= {"fumble": "1-joker"}
_ATTRIBUTES = "fight strength agility senses intelligence charisma willpower morale stealth"
_SKILLS = "armour fencing rich faith contacts divination inconspicuous"
_PLAIN = dict.fromkeys(f"{_ATTRIBUTES} {_SKILLS}".split(), 0) | {"movement": 4, "alignment": []}
_APART = {
    "porthos": {"strength": 2, "senses": 1, "charisma": 1, "rich": 1, "contacts": 2, "fight": 3},
    "dartagnan": {"inconspicuous": 1, "charisma": 2, "stealth": 2, "agility": 1},
    "fence": {"armour": 2},
    "musketeer": {"alignment": ["lawful"]},
}
KNOWN = content_with(
    **{
        each.id: _PLAIN | {"health": 6 if each.rank == "hero" else 3} | _APART.get(each.id, {})
        for each in CONTENT.characters
    }
)


class _Rigged:
    def activate(self, side, name, square=None):
        """Begin a figure's activation, on the square that the test needs."""
        self.give_go_to("red" if side == "red" else "blue")
        return self.stand(**{name: square} if square else {}).play(side, "activate", name)

    def top_card(self, side, value):
        """Leave only this card in a side's deck, and empty its hands."""
        for seat, each in enumerate(self.play_state.sides):
            if each == side:
                self.state.secrets.private[seat].hand, self.board_state.held[seat] = [], 0
        deck = whole_deck(self.game.content, side)
        self.board_state.discards[side] = [card for card in deck if card != CARDS[value]]
        return self

    def plays(self, side, value):
        """Answer a test with this card from the hand."""
        card, seat = CARDS[value], SEATS[side]
        # With no card left in the hand, the next test would take the top one unasked.
        self.state.secrets.private[seat].hand, self.board_state.held[seat] = [card, "3-spades"], 2
        self.board_state.discards[self.play_state.sides[seat]] = []
        return self.play(side, "card", card)

    def next_event_card(self, card):
        self.play_state.drawn = [each for each in range(1, 25) if each != card]
        return self


class RiggedMatch(_Rigged, BoardMatch):
    def __init__(self, scenario, red=None, blue=None, **chosen):
        super().__init__(scenario, red, blue, **{"content": KNOWN, "decides": "bot"} | chosen)
        self.deployed()


class RiggedArchenemyMatch(_Rigged, ArchenemyBoardMatch):
    def __init__(self, scenario, **chosen):
        super().__init__(scenario, **{"content": KNOWN, "decides": "bot"} | chosen)
        self.deployed()
