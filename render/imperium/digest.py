"""A turn of Imperium in brief: a line of damage and losses, and a line of cards."""

from collections import Counter
from collections.abc import Sequence

from content.imperium.schema import ImperiumContent
from content.translations import N_, Translator
from render.imperium.events import event_text
from render.markup import lines, plain, tally
from render.players import Players
from rules.imperium import events
from rules.imperium.events import ImperiumEvent

# By whether the turn played effects, summoned troops and bought cards.
_CARDS_USED = {
    (True, True, True): N_("{player} plays {played}, summons {summoned} and buys {bought}."),
    (True, True, False): N_("{player} plays {played} and summons {summoned}."),
    (True, False, True): N_("{player} plays {played} and buys {bought}."),
    (True, False, False): N_("{player} plays {played}."),
    (False, True, True): N_("{player} summons {summoned} and buys {bought}."),
    (False, True, False): N_("{player} summons {summoned}."),
    (False, False, True): N_("{player} buys {bought}."),
}
_SET_UP = (
    events.FirstTurnClaimed | events.FirstTurnDrawn | events.LateSeatCompensated | events.Paired
)
_SUMMONS = events.Summoned | events.Stacked | events.Infiltrated
# What the board's picture cannot show, and so is told as it is in the log.
_UNSEEN = events.TrapLaid | events.Trashed | events.Rescued | events.NoTarget


class Digest:
    """Sums up events for one reader. The full log has whatever it leaves out."""

    def __init__(self, content: ImperiumContent, tr: Translator, players: Players) -> None:
        self._content, self._tr, self._players = content, tr, players

    def of_set_up(self, told: Sequence[ImperiumEvent]) -> str:
        return " ".join(self._sentence(event) for event in told if isinstance(event, _SET_UP))

    def of_turn(self, turn: Sequence[ImperiumEvent]) -> str:
        cards = self._cards(turn)
        if harm := self._damage(turn) + self._losses(turn):
            return lines(" ".join(["💥", *harm]), " ".join(cards))
        passed = [self._sentence(event) for event in turn if isinstance(event, events.Passed)]
        return " ".join(cards or passed)

    def _sentence(self, event: ImperiumEvent) -> str:
        return event_text(self._content, self._tr, self._players, event)

    def _names(self, cards: Sequence[str]) -> str:
        return tally(plain(self._tr.name(self._content.card[card].name)) for card in cards)

    def _damage(self, turn: Sequence[ImperiumEvent]) -> list[str]:
        """Who is out, and then all the life that each player lost, as one blow."""
        blows: Counter[tuple[int, int]] = Counter()
        for event in turn:
            if isinstance(event, events.Attacked | events.Wounded):
                blows[event.seat, event.target] += event.damage
        name = self._players.bold
        return [self._sentence(event) for event in turn if isinstance(event, events.Eliminated)] + [
            self._tr(
                "{player} deals {damage} damage to {target}.",
                player=name(seat),
                damage=damage,
                target=name(target),
            )
            for (seat, target), damage in blows.items()
        ]

    def _losses(self, turn: Sequence[ImperiumEvent]) -> list[str]:
        """The traps that went off, and the troops that each player lost."""
        lost: dict[int, list[str]] = {}
        for event in turn:
            if isinstance(event, events.Destroyed | events.Sacrificed):
                lost.setdefault(event.seat, []).extend([event.card] * event.size)
        traps = [event.card for event in turn if isinstance(event, events.TrapSprung)]
        sprung = [self._tr("A trap goes off: {cards}.", cards=self._names(traps))] if traps else []
        return sprung + [
            self._tr(
                "{player} loses {troops}.",
                player=self._players.bold(seat),
                troops=self._names(cards),
            )
            for seat, cards in lost.items()
        ]

    def _cards(self, turn: Sequence[ImperiumEvent]) -> list[str]:
        """What the acting player played, summoned and bought, in one sentence."""
        played = [event for event in turn if isinstance(event, events.Played)]
        summoned = [event for event in turn if isinstance(event, _SUMMONS)]
        bought = [event for event in turn if isinstance(event, events.Bought)]
        unseen = [self._sentence(event) for event in turn if isinstance(event, _UNSEEN)]
        seats = [event.seat for kind in (played, summoned, bought) for event in kind]
        if not seats:
            return unseen
        sentence = self._tr(
            _CARDS_USED[bool(played), bool(summoned), bool(bought)],
            player=self._players.bold(seats[0]),
            played=self._names([event.card for event in played]),
            summoned=self._names([event.card for event in summoned]),
            bought=self._names([event.card for event in bought]),
        )
        return [sentence, *dict.fromkeys(unseen)]
