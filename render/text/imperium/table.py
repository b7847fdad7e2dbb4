"""An Imperium view in words: the public table, and a player's own hand."""

from content.schema.imperium import ImperiumContent
from content.translations import Translator
from render.text.imperium_cards import card_text
from render.text.markup import (
    HOUSE_MARK,
    bold,
    bullets,
    dotted,
    house_legend,
    lines,
    marked,
    plain,
    small,
    tally,
    times,
)
from render.text.players import Players
from rules.imperium.field import Place, Unit, attack_of, is_blocked
from rules.imperium.view import MatchView


class TableWords:
    def __init__(
        self, content: ImperiumContent, tr: Translator, players: Players, view: MatchView
    ) -> None:
        self.content = content
        self.tr = tr
        self.players = players
        self.view = view

    def card_name(self, card: str) -> str:
        return self.tr.name(self.content.card[card].name)

    def country(self, seat: int) -> str:
        country = self.content.country[self.view.players[seat].country]
        return marked(self.tr.name(country.name), country, "name")

    def attack(self, seat: int) -> str:
        """What this seat's field deals, marked if a house value goes into it."""
        field = self.view.players[seat].field
        dealt = {unit: attack_of(self.content, seat, field, unit) for unit in field}
        is_house = any(
            n and self.content.troop[u.card].is_house("attack") for u, n in dealt.items()
        )
        return f"{sum(dealt.values())}{HOUSE_MARK if is_house else ''}"

    def condition(self, seat: int, unit: Unit) -> str:
        """Why a unit does not attack in full, if it does not."""
        if unit.owner != seat:
            return self.tr("enemy")
        if is_blocked(self.view.players[seat].field, unit):
            return self.tr("blocked")
        return self.tr("just arrived") if unit.waiting else ""

    def unit(self, seat: int, unit: Unit) -> str:
        square = Place.of_unit(seat, unit).square.upper()
        notes = [self.condition(seat, unit), self.tr("shield") if unit.shielded else ""]
        noted = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
        return f"{square} {times(self.card_name(unit.card), unit.size)}{noted}"

    def standing(self, seat: int) -> str:
        return dotted(
            self.tr("life {life}", life=self.view.players[seat].life),
            self.tr("attack {attack}", attack=self.attack(seat)),
        )

    def alt_text(self) -> str:
        seats = range(len(self.view.players))
        standings = "; ".join(f"{self.players.name(s)}: {self.standing(s)}" for s in seats)
        return self.tr(
            "The board in round {round}. {standings}.", round=self.view.round, standings=standings
        )

    def table(self) -> str:
        told = []
        for seat, player in enumerate(self.view.players):
            told.append(dotted(self.players.bold(seat), plain(self.standing(seat))))
            if player.field:
                told.append(small(plain(", ".join(self.unit(seat, u) for u in player.field))))
        return lines(*told)

    def hand(self) -> str:
        hand, tr = self.view.hand, self.tr
        if hand is None:
            return ""
        coins = tally(plain(self.card_name(card)) for card in hand if self.content.worth[card])
        others = [
            f"{bold(times(self.card_name(card), hand.count(card)))}: "
            + plain(card_text(tr, self.content.card[card]))
            for card in dict.fromkeys(hand)
            if not self.content.worth[card]
        ]
        heading = tr("Your hand") if self.view.turn else tr("Your next hand")
        return lines(f"**{heading}**", bullets(filter(None, [*others, coins])))

    def panel(self) -> str:
        counters = ""
        if turn := self.view.turn:
            counters = self.tr(
                "Money **{money}** · buys **{buys}** · summons **{summons}**",
                money=turn.money,
                buys=turn.buys,
                summons=turn.summons,
            )
        return lines(self.hand(), counters, small(plain(house_legend(self.tr))))
