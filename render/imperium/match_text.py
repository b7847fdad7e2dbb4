"""An Imperium view in words: the public table, and a player's own hand."""

from content.imperium.schema import Card, ImperiumContent
from content.translations import Translator
from render.imperium.card_text import card_text
from render.markup import (
    bold,
    bullets,
    dotted,
    lines,
    plain,
    small,
    tally,
    times,
)
from render.players import Players
from rules.imperium import choices
from rules.imperium.field import Place, Unit, is_blocked
from rules.imperium.turns import damage_due
from rules.imperium.view import MatchView


class MatchText:
    """Words the parts of one view, in one reader's language."""

    def __init__(
        self, content: ImperiumContent, tr: Translator, players: Players, view: MatchView
    ) -> None:
        self.content = content
        self.tr = tr
        self.players = players
        self.view = view

    def card_name(self, card: str) -> str:
        return self.tr.name(self.content.card[card].name)

    def pile(self, cards: tuple[str, ...]) -> str:
        return tally(plain(self.card_name(card)) for card in cards) or "—"

    def country(self, seat: int) -> str:
        country = self.content.country[self.view.players[seat].country]
        return self.tr.name(country.name)

    def pair(self, seat: int) -> str:
        """The seat's pair in co-op, and otherwise nothing."""
        teams = self.view.teams
        return (
            self.tr("pair {letter}", letter="ABC"[teams[seat]])
            if len(set(teams)) < len(teams)
            else ""
        )

    def damage(self, seat: int) -> int:
        boost = self.view.boost if seat == self.view.acting else 0
        return damage_due(self.content, seat, self.view.players[seat].field, boost)

    def unit(self, seat: int, unit: Unit) -> str:
        tr, is_own = self.tr, unit.owner == seat
        notes = [
            (tr("planted by {player}", player=self.players.name(unit.owner)), not is_own),
            (tr("blocked"), is_own and is_blocked(self.view.players[seat].field, unit)),
            (tr("just arrived"), unit.waiting),
            (tr("shield"), unit.shielded),
            (tr("stunned"), unit.stunned),
            (tr("silenced"), unit.silenced),
        ]
        noted = ", ".join(note for note, applies in notes if applies)
        square = Place.of_unit(seat, unit).square.upper()
        return f"{square} {times(self.card_name(unit.card), unit.size)}" + (noted and f" ({noted})")

    def standing(self, seat: int) -> str:
        """A seat's life, attack and traps, in one line."""
        tr, player = self.tr, self.view.players[seat]
        if not player.life:
            return dotted(self.pair(seat), tr("out"))
        return dotted(
            self.pair(seat),
            tr("life {life}", life=player.life),
            tr("attack {attack}", attack=self.damage(seat)),
            tr.plural("{n} trap", "{n} traps", player.traps) if player.traps else None,
        )

    def alt_text(self) -> str:
        """What the board's picture is. The presenter's text form follows it."""
        return self.tr("The board in round {round}.", round=self.view.round)

    def table(self) -> str:
        told = []
        for seat in self.view.order:
            told.append(dotted(self.players.bold(seat), plain(self.standing(seat))))
            if field := self.view.players[seat].field:
                told.append(small(plain(", ".join(self.unit(seat, unit) for unit in field))))
        return lines(*told)

    def offers(self) -> list[Card]:
        """The cards that can be bought now, the dearest first."""
        if self.view.turn is None or not self.view.turn.buys:
            return []
        cards = [self.content.card[key] for key in choices.affordable(self.content, self.view)]
        return sorted(cards, key=lambda card: -card.cost)

    def hand(self, heading: str) -> str:
        """The hand with each card's text."""
        hand = self.view.hand
        if hand is None:
            return ""
        coins = tally(plain(self.card_name(card)) for card in hand if self.content.worth[card])
        others = [
            f"{bold(times(self.card_name(card), hand.count(card)))}: "
            + plain(card_text(self.content, self.tr, self.content.card[card]))
            for card in dict.fromkeys(hand)
            if not self.content.worth[card]
        ]
        return lines(bold(heading), bullets(filter(None, [*others, coins])))

    def counters(self) -> str:
        """The money in hand, and whatever an effect has given more than one of."""
        tr, turn = self.tr, self.view.turn
        if turn is None:
            return ""
        return dotted(
            tr("money **{money}**", money=self.view.money),
            tr("buys **{count}**", count=turn.buys) if turn.buys > 1 else None,
            tr("summons **{count}**", count=turn.summons) if turn.summons > 1 else None,
            tr("effects **{count}**", count=turn.effects) if turn.effects > 1 else None,
        )

    def danger(self) -> str:
        """One line on the viewer's life and on the damage that is aimed at it."""
        view = self.view
        return self.tr(
            "Your life **{life}** · enemy attack **{attack}**",
            life=view.me.life,
            attack=sum(map(self.damage, view.foes)),
        )
