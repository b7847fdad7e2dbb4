"""Imperium as the table and the panel show it."""

from functools import partial
from typing import assert_never

from content.imperium.schema import ImperiumContent
from content.translations import N_
from render.canvas import Picture
from render.imperium import lobby, pages
from render.imperium.board_picture import draw_board
from render.imperium.card_picture import hand_picture, market_picture
from render.imperium.chart_picture import chart_picture
from render.imperium.events import event_text
from render.imperium.lessons import lessons
from render.imperium.match_text import MatchText
from render.imperium.questions import ImperiumQuestions
from render.markup import bullets, house_legend, lines, marked, plain, small
from render.presenter import Choice, Declaration, Presenter, Question
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent, parse
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.imperium import plans
from rules.imperium.events import ImperiumEvent
from rules.imperium.state import Ending
from rules.imperium.view import MatchView

_VERBS = {
    "decline": N_("Skip"),
    "follow": N_("Play my queued turn"),
    "plan": N_("Queue my turn"),
    "unplan": N_("Drop the queue"),
}
_PUBLIC_PAGES = {
    "board": N_("The board"),
    "market": N_("The market"),
    "graveyards": N_("The graveyards"),
}
_OWN_PAGES = {"deck": N_("My deck"), "threats": N_("The damage aimed at me")}


class ImperiumPresenter(Presenter[ImperiumContent, MatchView]):
    """Words and draws Imperium's views, events and questions."""

    title = N_("Imperium")
    accent = 0x5B6B3A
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
        return self._words(view).table()

    def table_picture(self, view: MatchView) -> Picture:
        words = self._words(view)
        return Picture("board.png", words.alt_text(), partial(draw_board, words))

    def closing_picture(self, view: MatchView) -> Picture:
        return chart_picture(self._words(view))

    def panel_text(self, view: MatchView) -> str:
        tr, words = self.tr, self._words(view.for_next_move)
        if not view.me.life:
            return ""
        heading = tr("Your hand") if view.seat == view.acting else tr("Your next hand")
        failed = tr(
            "⚠️ Your queued turn has stopped: it was unfinished, or the table has changed. "
            "Play on from here."
        )
        return lines(
            failed if view.turn and view.turn.plan_failed else None,
            words.hand(heading),
            words.counters(),
            words.danger(),
            words.partner(),
            self._queue(view),
            small(plain(house_legend(tr))),
        )

    def panel_picture(self, view: MatchView, form: Form | None) -> Picture:
        """Show the hand, or the board while a square or a target is being chosen."""
        view = view.for_next_move
        if view.hand and form is None and not (view.turn and view.turn.steps):
            return hand_picture(self._words(view))
        return self.table_picture(view)

    def verb(self, view: MatchView, verb: str) -> str:
        if verb == "draw":
            return self.tr("Draw my hand") if view.seat == view.acting else self.tr("See next hand")
        if verb == "end":
            attack = self._words(view.for_next_move).attack(view.for_next_move.acting)
            return self.tr("End turn · attack {attack}", attack=attack)
        return self.tr(_VERBS[verb])

    def question(self, view: MatchView, form: Form, field: Field) -> Question:
        return ImperiumQuestions(self._words(view.for_next_move)).ask(form, field)

    def action(self, view: MatchView, action: Action) -> str:
        return plain(ImperiumQuestions(self._words(view.for_next_move)).action(action))

    def lessons(self, view: MatchView) -> dict[str, str]:
        return lessons(self._words(view.for_next_move))

    def pages(self, view: MatchView, seat: int | None) -> dict[str, str]:
        offered = _PUBLIC_PAGES | ({} if seat is None else _OWN_PAGES)
        return {key: self.tr(label) for key, label in offered.items()}

    def page(self, view: MatchView, key: str) -> tuple[str, Picture | None]:
        words = self._words(view)
        if key == "board":
            return words.table(), self.table_picture(view)
        if key == "market":
            return pages.market(words), market_picture(words)
        return {"graveyards": pages.graveyards, "deck": pages.deck, "threats": pages.threats}[key](
            words
        ), None

    def _words(self, view: MatchView) -> MatchText:
        return MatchText(self.content, self.tr, self.players, view)

    def _queue(self, view: MatchView) -> str | None:
        tr, plan = self.tr, view.plan
        if plan is None:
            return None
        if view.rehearsal is None:
            return tr(
                "⚠️ The table has changed, and your queued turn is no longer legal. "
                "Drop it and queue again."
            )
        steps = bullets(
            self.action(before, action) for before, action in plans.walk(self.content, view)
        )
        if plan.ready:
            return lines(tr("**Queued.** This plays by itself when your turn comes:"), steps)
        note = tr(
            "Nothing happens until your turn. Finish with End turn. "
            "Cards that an effect draws will go unused."
        )
        return lines(tr("**Queueing your turn**"), steps, small(note))
