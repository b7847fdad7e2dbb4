"""Imperium as the table and the panel show it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from content.imperium.schema import ImperiumContent
from content.translations import N_
from render.canvas import Picture
from render.imperium import lobby, pages
from render.imperium.board_picture import draw_board
from render.imperium.card_picture import market_picture
from render.imperium.chart_picture import chart_picture
from render.imperium.digest import Digest
from render.imperium.events import event_text
from render.imperium.lessons import all_lessons, lessons
from render.imperium.match_text import MatchText
from render.imperium.panel_picture import panel_picture
from render.imperium.questions import ImperiumQuestions
from render.imperium.queue_text import queue_text
from render.markup import bold, dotted, lines, marked, plain, tally
from render.presenter import Choice, Declaration, Presenter, Question, Score
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent, parse
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.imperium.events import ImperiumEvent
from rules.imperium.state import Ending
from rules.imperium.view import MatchView

_VERBS = {
    "decline": N_("Skip"),
    "follow": N_("Play my queued turn"),
    "plan": N_("Queue my turn"),
    "step_back": N_("Take back a step"),
    "unplan": N_("Drop the queue"),
}
_PUBLIC_PAGES = {
    "board": N_("The board"),
    "market": N_("The market"),
    "graveyards": N_("The graveyards"),
}
_OWN_PAGES = {"deck": N_("My deck"), "threats": N_("The damage aimed at me")}
_STEPS_ABOUT_THE_HAND = ("copy", "reinforce", "trash")


class ImperiumPresenter(Presenter[ImperiumContent, MatchView]):
    """Words and draws Imperium's views, events and questions."""

    title = N_("Imperium")
    accent = 0x5B6B3A
    score_name = N_("Life")
    settings_shown_as_seats = ("players", "computers", "level")

    def introduction(self, options: Options) -> str:
        return lobby.introduction(self.tr, options)

    def setting(self, name: str, value: str) -> Choice:
        return lobby.setting(self.content, self.tr, name, value)

    def declaration(self) -> Declaration:
        """Whoever was in a fight most recently takes the first turn."""
        tr = self.tr
        return Declaration(
            button=tr("I was in a fight most recently"),
            mark=tr("was in a fight"),
            hint=tr("Claiming the first turn, or choosing a country, also seats you."),
        )

    def wish_placeholder(self) -> str:
        return self.tr("Choose a country, or have one drawn")

    def wish(self, value: str) -> Choice:
        country = self.content.country[value]
        return Choice(value, self.tr.name(country.name))

    def event(self, event: StoredEvent) -> str:
        return event_text(self.content, self.tr, self.players, parse(ImperiumEvent, event))

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        digest = Digest(self.content, self.tr, self.players)
        told: list[ImperiumEvent] = [parse(ImperiumEvent, event) for event in events]
        return digest.of_set_up(told) if seat is None else digest.of_turn(told)

    def ending(self, result: Result) -> str:
        match ending := Ending(result.ending):
            case Ending.LAST_STANDING:
                return self.tr("No enemy has any life left.")
            case Ending.ROUND_LIMIT:
                measures = self.content.measures
                limit = plain(marked(measures.round_limit, measures, "round_limit"))
                return self.tr(
                    "The limit of {limit} rounds is reached, so life decides.", limit=limit
                )
            case _:
                assert_never(ending)

    def table_text(self, view: MatchView) -> str:
        return ""

    def text_form(self, view: MatchView) -> str:
        words = self._words(view.for_next_move)
        return lines(words.table(), words.hand(self._hand_heading(view)))

    def table_picture(self, view: MatchView) -> Picture:
        words = self._words(view)
        return Picture("board.png", words.alt_text(), partial(draw_board, words))

    def closing_picture(self, view: MatchView) -> Picture:
        return chart_picture(self._words(view))

    def secrets(self, view: MatchView) -> str:
        held = tally(map(self._words(view).card_name, view.hand or ()))
        return held and self.tr("🔒 Your hand: **{cards}**", cards=plain(held))

    def scores(self, view: MatchView) -> list[Score]:
        return [Score(self.players.name(seat), view.players[seat].life) for seat in view.order]

    def panel_text(self, view: MatchView) -> str:
        if not view.me.life or view.hand is None:
            return ""
        heading = bold(self._hand_heading(view))
        counters = self._words(view.for_next_move).counters()
        return lines(queue_text(self._words(view)), dotted(heading, counters))

    def panel_picture(self, view: MatchView, form: Form | None) -> Picture:
        """Show the fields, hand and market, or the board while a square or a target is chosen."""
        heading, view = self._hand_heading(view), view.for_next_move
        steps = view.turn.steps if view.turn else ()
        if view.hand is None or form or (steps and steps[0].kind not in _STEPS_ABOUT_THE_HAND):
            return self.table_picture(view)
        return panel_picture(self._words(view), heading)

    def verb(self, view: MatchView, verb: str) -> str:
        if verb == "draw":
            return self.tr("Draw my hand") if view.seat == view.acting else self.tr("See next hand")
        if verb == "end":
            attack = self._words(view.for_next_move).damage(view.for_next_move.acting)
            return self.tr("End turn · attack {attack}", attack=attack)
        return self.tr(_VERBS[verb])

    def question(self, view: MatchView, form: Form, field: Field) -> Question:
        return ImperiumQuestions(self._words(view.for_next_move)).ask(form, field)

    def action(self, view: MatchView, action: Action) -> str:
        return plain(ImperiumQuestions(self._words(view.for_next_move)).action(action))

    def lessons(self, view: MatchView) -> dict[str, str]:
        return lessons(self._words(view.for_next_move))

    def all_lessons(self) -> dict[str, str]:
        return all_lessons(self.tr)

    def pages(self, view: MatchView, seat: int | None) -> dict[str, str]:
        offered = _PUBLIC_PAGES | ({} if seat is None else _OWN_PAGES)
        return {key: self.tr(label) for key, label in offered.items()}

    def page(self, view: MatchView, key: str) -> tuple[str, Picture | None]:
        words = self._words(view)
        if key == "board":
            return "", replace(self.table_picture(view), text_form=words.table())
        if key == "market":
            return pages.market(words), market_picture(words)
        return {"graveyards": pages.graveyards, "deck": pages.deck, "threats": pages.threats}[key](
            words
        ), None

    def _hand_heading(self, view: MatchView) -> str:
        return self.tr("Your hand") if view.seat == view.acting else self.tr("Your next hand")

    def _words(self, view: MatchView) -> MatchText:
        return MatchText(self.content, self.tr, self.players, view)
