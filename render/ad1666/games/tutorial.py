"""Learn to play: the usual panel, with the guide's hint right above the control that it names."""

from collections.abc import Sequence
from dataclasses import replace

from content.translations import N_
from render.ad1666 import tutorial_words
from render.ad1666.board import status
from render.ad1666.games.refereed_presenter import RefereedPresenter
from render.canvas import Picture
from render.markup import lines
from render.presenter import Question
from rules.ad1666.board import moves
from rules.ad1666.games.tutorial import TutorialGame, TutorialView
from rules.ad1666.tutorial import guide
from rules.ad1666.tutorial.guide import Hint
from rules.core.asking import next_field
from rules.core.events import StoredEvent
from rules.core.forms import Form, prompt_for
from rules.core.prompts import Field


class TutorialPresenter(RefereedPresenter[TutorialView]):
    """Shows a game that is in play from its start, so nothing comes before."""

    title = N_("Learn to play")

    def _hint(self, view: TutorialView, form: Form | None = None) -> Hint | None:
        return guide.hint(view.board(self.content), view.practised, form)

    def _hint_text(self, view: TutorialView, hint: Hint) -> str:
        return tutorial_words.hint_text(self.tr, view.board(self.content), view.practised, hint)

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        """The usual news, but for the set-up, in whose place the first panel has a welcome."""
        return "" if seat is None else super().digest(seat, events)

    def panel_text(self, view: TutorialView) -> str:
        """What the picture does not show. A hint that names a button has no question to go with."""
        board, hint = view.board(self.content), self._hint(view)
        if board.play.turn == 1 and not board.state.activated:
            usual = tutorial_words.welcome(self.tr)
        elif board.state.tests:
            usual = "" if hint and hint.begins_a_turn else status.tests_text(self.tr, board)
        else:
            usual = status.phase_text(self.tr, board) if board.state.active else ""
        if hint is None or next_field(moves.BY_VERB[hint.verb], board, {}):
            return usual
        tap = tutorial_words.on_button(self.tr, self.verb(view, hint.verb))
        return lines(usual, self._hint_text(view, hint), tap)

    def question(self, view: TutorialView, form: Form, field: Field) -> Question:
        """The usual question. If the hint is about it, the wanted choice is first and marked."""
        usual, hint = super().question(view, form, field), self._hint(view, form)
        if hint is None:
            return usual
        if hint.verb != form.verb:
            prompt = prompt_for(TutorialGame(self.content), view, form.verb)
            # A question that stands on the panel itself has the hint beside it, and no Back.
            if prompt and prompt.asks_on_panel and not form.answers:
                return usual
            return replace(usual, note=lines(usual.note, tutorial_words.off_the_path(self.tr)))
        wanted, *others = sorted(usual.choices, key=lambda each: each.value != hint.option)
        note = lines(self._hint_text(view, hint), tutorial_words.in_menu(self.tr, wanted.label))
        marked = replace(wanted, label=f"👉 {wanted.label}")
        return replace(usual, choices=[marked, *others], note=note)

    def final_score(self, view: TutorialView) -> str:
        return lines(super().final_score(view), tutorial_words.farewell(self.tr))

    def lessons(self, view: TutorialView) -> dict[str, str]:
        """No tips, which would compete with the guide. They are kept for a whole scenario."""
        return {}

    def pages(self, view: TutorialView, seat: int | None) -> dict[str, str]:
        """The usual pages, but for those on building bands and laying a table."""
        usual = super().pages(view, seat)
        return {key: label for key, label in usual.items() if key not in ("bands", "briefing")}

    def _is_building(self, view: TutorialView) -> bool:
        return False

    def _text_before(self, view: TutorialView) -> str:
        raise NotImplementedError

    def _picture_before(self, view: TutorialView) -> Picture:
        raise NotImplementedError

    def _panel_before(self, view: TutorialView) -> str:
        raise NotImplementedError

    def _verb_before(self, view: TutorialView, verb: str) -> str:
        raise NotImplementedError

    def _question_before(self, view: TutorialView, form: Form, field: Field) -> Question:
        raise NotImplementedError
