"""Archenemy mode for the table and the panel."""

from content.translations import N_
from render.ad1666.archenemy import status, summons
from render.ad1666.archenemy.lineup_picture import lineup_picture
from render.ad1666.event_cards.hand_picture import hand_picture
from render.ad1666.games.refereed_presenter import RefereedPresenter
from render.ad1666.lobby import faction_choice
from render.canvas import Picture
from render.markup import lines
from render.presenter import Choice, Question
from rules.ad1666.games.archenemy import ArchenemyView
from rules.core.forms import Form
from rules.core.prompts import Field

_TALK_TIP = N_(
    "The Team plans in this thread, where the Archenemy can read it. You may talk about "
    "your cards, but never show them, even to each other."
)


class ArchenemyPresenter(RefereedPresenter[ArchenemyView]):
    """Adds the line-up, the Archenemy's hand and the mode's status to a scenario's display."""

    title = N_("Anno Domini 1666: Archenemy")

    def text_form(self, view: ArchenemyView) -> str:
        if view.play is None:
            return super().text_form(view)
        tr, public = self.tr, view.public_context(self.content)
        return lines(
            summons.hand_in_full(tr, view.context(self.content)) if view.known.hand else None,
            super().text_form(view),
            status.mode_text(tr, self.players, public),
        )

    def _event_cards(self, view: ArchenemyView) -> str:
        return summons.hand_text(self.tr, view.context(self.content)) if view.known.hand else ""

    def panel_text(self, view: ArchenemyView) -> str:
        return lines(super().panel_text(view), self._event_cards(view))

    def secrets(self, view: ArchenemyView) -> str:
        return lines(super().secrets(view), self._event_cards(view))

    def panel_picture(self, view: ArchenemyView, form: Form | None) -> Picture | None:
        mode = view.play.archenemy_mode if view.play else None
        is_choosing = form and form.verb == "summon" and "minion" not in form.answers
        if (
            view.known.hand
            and mode
            and mode.step == "target"
            and (is_choosing or not view.is_by_post)
        ):
            return hand_picture(self.tr, self.content.event_faces, view.known.hand)
        return super().panel_picture(view, form)

    def lessons(self, view: ArchenemyView) -> dict[str, str]:
        has_teammates = view.seat != view.lineup.archenemy and not self.players.is_solo
        return ({"archenemy.talk": self.tr(_TALK_TIP)} if has_teammates else {}) | super().lessons(
            view
        )

    def all_lessons(self) -> dict[str, str]:
        return {"archenemy.talk": self.tr(_TALK_TIP)} | super().all_lessons()

    def question(self, view: ArchenemyView, form: Form, field: Field) -> Question:
        if field.name != "lowest":
            return super().question(view, form, field)
        choices = [Choice(seat, self.players.name(int(seat))) for seat in field.options]
        text = self.tr("These tie for the fewest figures, and each draws a card. Whose is lowest?")
        return Question(text, choices, "buttons")

    def _mode_step(self, view: ArchenemyView) -> str:
        return status.step_text(self.tr, self.players, view.public_context(self.content))

    def _text_before(self, view: ArchenemyView) -> str:
        return status.lineup_text(self.tr, self.players, self.content, view)

    def _picture_before(self, view: ArchenemyView) -> Picture:
        return lineup_picture(self.tr, self.players, self.content, view)

    def _is_building(self, view: ArchenemyView) -> bool:
        is_archenemy = view.seat == view.lineup.archenemy
        return view.has_bands and view.play is None and view.team_is_ready == is_archenemy

    def _panel_before(self, view: ArchenemyView) -> str:
        return self._text_before(view)

    def _builder_note(self, view: ArchenemyView) -> str:
        if view.seat == view.lineup.archenemy:
            return self.tr(
                "To field one character costing 8 or 9, you trade a hero's slot for a commoner's. "
                "Everybody whom you leave out can be summoned later."
            )
        return self.tr(
            "The Team is checked as one band, and shares its kreuzers. Locking shows your choice "
            "to all, and takes those characters."
        )

    def _verb_before(self, view: ArchenemyView, verb: str) -> str:
        return self.tr("Choose your faction")

    def _question_before(self, view: ArchenemyView, form: Form, field: Field) -> Question:
        choices = [faction_choice(self.tr, self.content, key) for key in field.options]
        alone = view.lineup.pact or view.seat == view.lineup.archenemy
        note = "" if alone else self.tr("As the first leader, you choose for the whole Team.")
        return Question(self._verb_before(view, form.verb), choices, note=note)
