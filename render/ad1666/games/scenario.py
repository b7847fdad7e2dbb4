"""A scenario for two, whose draft is shown as any other."""

from collections.abc import Sequence
from functools import cached_property

from content.translations import N_
from render.ad1666.draft.presenter import DraftPresenter
from render.ad1666.games.refereed_presenter import RefereedPresenter
from render.canvas import Picture
from render.markup import lines
from render.presenter import Question
from rules.ad1666.draft.events import DraftEvent
from rules.ad1666.games.scenario import ScenarioView
from rules.core.events import StoredEvent, types_by_kind
from rules.core.forms import Form
from rules.core.prompts import Field


class ScenarioPresenter(RefereedPresenter[ScenarioView]):
    """Shows the draft until the pools are settled, and then the scenario."""

    title = N_("Anno Domini 1666")

    @cached_property
    def _draft(self) -> DraftPresenter:
        return DraftPresenter(self.content, self.tr, self.players)

    def lessons(self, view: ScenarioView) -> dict[str, str]:
        return super().lessons(view) if view.has_bands else self._draft.lessons(view.draft)

    def all_lessons(self) -> dict[str, str]:
        return self._draft.all_lessons() | super().all_lessons()

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        drafted = [each for each in events if each.kind in types_by_kind(DraftEvent)]
        later = [each for each in events if each not in drafted]
        return lines(self._draft.digest(seat, drafted), super().digest(seat, later))

    def text_form(self, view: ScenarioView) -> str:
        if view.play is not None or (view.has_bands and view.seat is not None):
            return super().text_form(view)
        return self._draft.text_form(view.draft)

    def _builder_note(self, view: ScenarioView) -> str:
        """What the player's orders did at the draft's end, until they change their band."""
        is_untouched = view.seat is not None and view.rosters[view.seat] is None
        return self._draft.orders_outcome(view.draft) if is_untouched else ""

    def _text_before(self, view: ScenarioView) -> str:
        return self._draft.table_text(view.draft)

    def _picture_before(self, view: ScenarioView) -> Picture:
        return self._draft.table_picture(view.draft)

    def _is_building(self, view: ScenarioView) -> bool:
        return view.has_bands and view.play is None

    def _panel_before(self, view: ScenarioView) -> str:
        return self._draft.panel_text(view.draft)

    def _verb_before(self, view: ScenarioView, verb: str) -> str:
        return self._draft.verb(view.draft, verb)

    def _question_before(self, view: ScenarioView, form: Form, field: Field) -> Question:
        return self._draft.question(view.draft, form, field)
