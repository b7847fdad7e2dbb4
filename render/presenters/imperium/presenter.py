"""Imperium for the table and the panel."""

from functools import partial

from content.schema.imperium import ImperiumContent
from content.translations import N_
from render.pictures.canvas import Picture
from render.pictures.imperium_board import draw_board
from render.presenters.base import Choice, Presenter, Question
from render.text.imperium_cards import card_text, price
from render.text.imperium_events import event_text
from render.text.imperium_table import TableWords
from render.text.markup import dotted, marked, plain
from rules.core.contract import Options, Result
from rules.core.forms import Form
from rules.core.journal import Event
from rules.core.prompts import Field
from rules.imperium.field import BACK, FRONT, Place, Unit, unit_at
from rules.imperium.view import MatchView

_BOUGHT = {
    "deck": N_("Bought cards join the deck after the turn"),
    "hand": N_("Bought cards can be used at once"),
}


class ImperiumPresenter(Presenter[ImperiumContent, MatchView]):
    title = N_("Imperium")
    accent = 0x5B6B3A

    def introduction(self, options: Options) -> str:
        return self.tr(
            "A duel from {life} life. Buy cards and summon troops; they attack at the end of "
            "each of your turns. Whoever was in a fight most recently goes first.",
            life=self.content.measures.duel_life,
        )

    def setting(self, name: str, value: str) -> Choice:
        return Choice(value, self.tr(_BOUGHT[value]))

    def event(self, event: Event) -> str:
        return event_text(self.content, self.tr, self.players, event)

    def ending(self, result: Result) -> str:
        if result.ending == "last_standing":
            return self.tr("No enemy has any life left.")
        measures = self.content.measures
        limit = plain(marked(measures.round_limit, measures, "round_limit"))
        return self.tr("The limit of {limit} rounds is reached, so life decides.", limit=limit)

    def table_text(self, view: MatchView) -> str:
        return self._words(view).table()

    def table_picture(self, view: MatchView) -> Picture:
        words = self._words(view)
        return Picture("board.png", words.alt_text(), partial(draw_board, words))

    def panel_text(self, view: MatchView) -> str:
        return self._words(view).panel()

    def verb(self, view: MatchView, verb: str) -> str:
        if verb == "draw":
            return self.tr("Draw my hand") if view.seat == view.acting else self.tr("See next hand")
        if verb == "decline":
            return self.tr("No reinforcement")
        return self.tr("End turn · attack {attack}", attack=self._words(view).attack(view.acting))

    def question(self, view: MatchView, form: Form, field: Field) -> Question:
        tr, words = self.tr, self._words(view)
        if field.name == "place":
            return self._squares(view, str(form.answers["card"]), field.options)
        if field.name == "targets":
            targets = [Choice(key, self._target(words, Place.of_key(key))) for key in field.options]
            return Question(tr("Strike: which enemy troop is removed?"), targets, "buttons")
        if form.verb == "buy":
            cards = sorted((self.content.card[key] for key in field.options), key=lambda c: -c.cost)
            market = [
                Choice(card.id, dotted(tr.name(card.name), price(tr, card)), card_text(tr, card))
                for card in cards
            ]
            return Question(tr("Buy a card"), market)
        troops = [Choice(card, words.card_name(card)) for card in field.options]
        if form.verb == "reinforce":
            return Question(tr("Reinforce: summon another troop for free?"), troops, "buttons")
        return Question(tr("Summon a troop"), troops, "buttons")

    def _words(self, view: MatchView) -> TableWords:
        return TableWords(self.content, self.tr, self.players, view)

    def _unit(self, view: MatchView, place: Place) -> Unit | None:
        return unit_at(view.players[place.seat].field, place.column, place.row)

    def _target(self, words: TableWords, place: Place) -> str:
        unit = self._unit(words.view, place)
        assert unit is not None
        return words.unit(place.seat, unit)

    def _squares(self, view: MatchView, card: str, legal: tuple[str, ...]) -> Question:
        """The field as a grid of buttons, the same way up as in the picture."""
        host, columns = Place.of_key(legal[0]).seat, self.content.measures.columns
        rows = (FRONT, BACK) if host == view.seat else (BACK, FRONT)
        places = [Place(host, column, row) for row in rows for column in range(columns)]
        grid = [
            Choice(
                place.key,
                place.square.upper()
                + ("+" if place.key in legal and self._unit(view, place) else ""),
                enabled=place.key in legal,
            )
            for place in places
        ]
        name = plain(self._words(view).card_name(card))
        if host == view.seat:
            text = self.tr("{card}: on which square? Row 1 is the front.", card=name)
        else:
            text = self.tr("{card}: on which enemy square? Row 1 is the front.", card=name)
        return Question(text, grid, "buttons", columns)
