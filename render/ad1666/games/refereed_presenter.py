"""A refereed game for the table and the panel, from its band builder to its score."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666 import lobby
from render.ad1666.answers import overruling
from render.ad1666.bands import band_text
from render.ad1666.bands.builder import BuildingPresenter
from render.ad1666.bands.roster_picture import roster_picture
from render.ad1666.board.board_picture import bare_board
from render.ad1666.board.labels import LESSONS
from render.ad1666.board.presenter import BOARD, LEGEND, BoardPresenter
from render.ad1666.board.questions import BoardQuestions
from render.ad1666.board.status import hand_text
from render.ad1666.board.suggestions import move_text
from render.ad1666.characters import SIDES
from render.ad1666.draft import presenter
from render.ad1666.games.digest import digest, headlines
from render.ad1666.games.events import event_text
from render.ad1666.scenario import briefing, figures, score, side_sentences, status
from render.ad1666.scenario.event_names import EventNames
from render.ad1666.scenario.questions import ReportQuestions
from render.ad1666.scenario.set_up_picture import set_up_picture
from render.ad1666.scenario.sheet_picture import tally_picture
from render.ad1666.why import why_text
from render.canvas import Picture
from render.markup import dotted, lines, plain, small
from render.players import Players
from render.presenter import Choice, Presenter, Question, Score
from rules.ad1666.games.refereed_game import ViewT
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_events import Narrated
from rules.ad1666.play import scoring
from rules.ad1666.players.playing import allows_help
from rules.ad1666.players.why import Why
from rules.ad1666.scenario import setting_up
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent, parse
from rules.core.forms import Form
from rules.core.prompts import Action, Field

_BAND_TIP = N_("`/band use` brings in a saved band. The goals are under **More…**.")
_REPORTS_TIP = N_(
    "Move and fight at your table, and any of you reports what matters here. A death "
    "and the end of a turn discard their watch tokens by themselves."
)
_SECOND_TIP = N_(
    "Short of time? Under **More…**, your second can play an activation or the rest of the turn."
)
_PAGES = {
    "goals": N_("Goals"),
    "score": N_("The score, line by line"),
    "briefing": N_("Set-up and special rules"),
    "bands": N_("Bands and equipment"),
}


class RefereedPresenter(Presenter[Ad1666Content, ViewT]):
    """Shows a game from the bands on.

    A subclass shows what comes before, in the `_before` methods.
    """

    accent = presenter.DraftPresenter.accent
    settings_shown_as_seats = presenter.DraftPresenter.settings_shown_as_seats
    tells_part_of_a_turn = True
    score_name = N_("Victory points")

    def __init__(
        self,
        content: Ad1666Content,
        tr: Translator,
        players: Players,
        photo: bytes | None = None,
        portraits: Mapping[str, bytes] | None = None,
    ) -> None:
        """`photo` is the picture of a real board, for a game that is played over one.

        `portraits` are the owner's photos for the tokens, by character.
        """
        super().__init__(content, tr, players)
        self.photo, self.portraits = photo, portraits or {}

    @abstractmethod
    def _is_building(self, view: ViewT) -> bool: ...

    @abstractmethod
    def _text_before(self, view: ViewT) -> str: ...

    @abstractmethod
    def _picture_before(self, view: ViewT) -> Picture: ...

    @abstractmethod
    def _panel_before(self, view: ViewT) -> str: ...

    @abstractmethod
    def _verb_before(self, view: ViewT, verb: str) -> str: ...

    @abstractmethod
    def _question_before(self, view: ViewT, form: Form, field: Field) -> Question: ...

    def _builder_note(self, view: ViewT) -> str:
        return ""

    def _mode_step(self, view: ViewT) -> str:
        """What a mode of play waits for, beyond any scenario's own steps."""
        return ""

    def by_post(self, view: ViewT) -> BoardPresenter:
        public = Board.of(view.public_context(self.content))
        return BoardPresenter(
            self.tr, self.players, view.board(self.content), public, self.photo, self.portraits
        )

    def is_terse(self, view: ViewT) -> bool:
        return view.play is not None and (view.is_by_post or view.play.stage != "set_up")

    def has_read_the_news(self, view: ViewT) -> bool:
        if view.seat is None or not self._is_building(view):
            return False
        return view.rosters[view.seat] is not None and not view.locked[view.seat]

    def introduction(self, options: Options) -> str:
        return lobby.introduction(self.tr, self.content, options)

    def whose_rules(self, options: Options) -> str:
        return lobby.whose_rules(self.tr, self.content, options)

    def lobby_details(self, options: Options) -> str:
        return lobby.details(self.tr, self.content, options)

    def setting(self, name: str, value: str) -> Choice:
        return lobby.setting(self.tr, self.content, name, value)

    def event(self, event: StoredEvent) -> str:
        return event_text(EventNames(self.content, self.tr, self.players), event)

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        return digest(EventNames(self.content, self.tr, self.players), events)

    def headlines(self, events: Sequence[StoredEvent], later: Sequence[StoredEvent]) -> str:
        return headlines(EventNames(self.content, self.tr, self.players), events, later)

    def action(self, view: ViewT, action: Action) -> str:
        return move_text(self.tr, view.board(self.content), action) if view.is_by_post else ""

    def why(self, why: object) -> str:
        assert isinstance(why, Why)
        return why_text(self.tr, why)

    def ending(self, result: Result) -> str:
        return self.tr(score.ENDINGS[result.ending])

    def table_text(self, view: ViewT) -> str:
        if view.play is None:
            return self._text_before(view)
        if view.is_by_post:
            return lines(self.by_post(view).table_text(), self._mode_step(view))
        context = view.public_context(self.content)
        now = status.what_now(self.tr, context)
        return lines(status.play_text(self.tr, context, now), self._mode_step(view))

    def text_form(self, view: ViewT) -> str:
        if self._is_building(view) and view.seat is not None:
            return plain(band_text.in_full(self.tr, view.band(self.content, view.seat)))
        if view.play is None:
            return self._text_before(view)
        if view.is_by_post:
            return self.by_post(view).text_form()
        return status.position_text(self.tr, view.public_context(self.content))

    def table_picture(self, view: ViewT) -> Picture:
        if view.play is None:
            return self._picture_before(view)
        if view.is_by_post:
            return self.by_post(view).picture()
        context = view.public_context(self.content)
        is_being_laid = view.play.stage == "set_up" and not setting_up.sides_owing(context)
        set_up = set_up_picture(self.tr, context) if is_being_laid else None
        return set_up or tally_picture(self.tr, self.players, context)

    def final_score(self, view: ViewT) -> str:
        if view.play is None or view.play.stage != "over":
            return ""
        return score.in_full(self.tr, view.public_context(self.content))

    def closing_picture(self, view: ViewT) -> Picture | None:
        if not view.is_by_post:
            return None
        return tally_picture(self.tr, self.players, view.public_context(self.content))

    def round_name(self, number: int) -> str:
        return self.tr("Turn {turn}", turn=number) if number else super().round_name(number)

    def secrets(self, view: ViewT) -> str:
        if view.play is None:
            return ""
        hand = hand_text(self.tr, view.board(self.content)) if view.is_by_post else None
        return lines(status.secrets_text(self.tr, view.context(self.content)), hand)

    def scores(self, view: ViewT) -> list[Score]:
        context = view.public_context(self.content)
        points, scores = scoring.score(context), []
        for side, name in SIDES.items():
            seats = (seat for seat, each in enumerate(context.play.sides) if each == side)
            who = ", ".join(map(self.players.name, seats))
            scores.append(Score(f"{self.tr(name)}: {who}", points.total(side)))
        return scores

    def replay_picture(self, view: ViewT) -> Picture:
        if not view.is_by_post:
            return self.table_picture(view)
        return bare_board(self.tr, view.board(self.content), self.photo, self.portraits)

    def narration(self, event: StoredEvent) -> str:
        if event.kind != Narrated.kind:
            return ""
        figure = EventNames(self.content, self.tr, self.players).figure(
            parse(Narrated, event).figure
        )
        return f"{self.event(event)} — {figure}"

    def panel_picture(self, view: ViewT, form: Form | None) -> Picture | None:
        """The panel's picture. A half-made report has none, to keep its question on a phone's
        screen.
        """
        if view.is_by_post:
            return self.by_post(view).panel_picture(form)
        if not self._is_building(view) or view.seat is None:
            return None if form and view.play else self.table_picture(view)
        band = view.band(self.content, view.seat)
        return roster_picture(self.tr, band, self.tr.name(band.faction.name))

    def panel_text(self, view: ViewT) -> str:
        assert view.seat is not None
        tr = self.tr
        if self._is_building(view):
            return self._builder_text(view, view.seat)
        if view.play is None:
            return self._panel_before(view)
        context, side = view.context(self.content), view.play.sides[view.seat]
        who = small(f"{figures.BADGES[side]} {tr(side_sentences.YOU_ARE[side])}")
        own = lines(who, status.secrets_text(tr, context))
        if view.is_by_post:
            return self.by_post(view).panel_text(lines(self._mode_step(view), own))
        return lines(self.table_text(view), own)

    def _builder_text(self, view: ViewT, seat: int) -> str:
        tr, band = self.tr, view.band(self.content, seat)
        locked = tr("**Locked.** The game goes on once every band is locked.")
        return lines(
            self._builder_note(view),
            locked if view.locked[seat] else band_text.verdict(tr, band),
        )

    def lessons(self, view: ViewT) -> dict[str, str]:
        if view.play is None:
            return {"scenario.band": self.tr(_BAND_TIP)} if self._is_building(view) else {}
        if view.is_by_post:
            has_second = view.play.turn > 1 and allows_help(view.options)
            tip = {"post.second": self.tr(_SECOND_TIP)} if has_second else {}
            return self.by_post(view).lessons() | tip
        return (
            {"scenario.reports": self.tr(_REPORTS_TIP)}
            if view.play.stage == "play" and view.play.tokens
            else {}
        )

    def all_lessons(self) -> dict[str, str]:
        tips = {"scenario.band": _BAND_TIP, "scenario.reports": _REPORTS_TIP, **LESSONS}
        tips["post.second"] = _SECOND_TIP
        return {key: self.tr(text) for key, text in tips.items()}

    def _questions(self, view: ViewT) -> BoardQuestions | ReportQuestions:
        if view.is_by_post:
            return BoardQuestions(self.tr, view.board(self.content))
        return ReportQuestions(self.tr, view.context(self.content))

    def verb(self, view: ViewT, verb: str) -> str:
        if view.play:
            return self._questions(view).verb(verb)
        if not self._is_building(view) or view.seat is None:
            return self._verb_before(view, verb)
        return BuildingPresenter(self.tr, view.band(self.content, view.seat)).verb(verb)

    def question(self, view: ViewT, form: Form, field: Field) -> Question:
        if question := overruling(self.tr, field):
            return question
        if view.play:
            return self._questions(view).question(form, field)
        if not self._is_building(view) or view.seat is None:
            return self._question_before(view, form, field)
        return BuildingPresenter(self.tr, view.band(self.content, view.seat)).question(form, field)

    def pages(self, view: ViewT, seat: int | None) -> dict[str, str]:
        usual = {key: self.tr(label) for key, label in _PAGES.items()}
        if not view.is_by_post:
            return usual
        # A menu has room for only the first few, so the close-ups come last.
        of_the_board = self.by_post(view).pages()
        return {BOARD: of_the_board[BOARD], LEGEND: of_the_board[LEGEND]} | usual | of_the_board

    def page(self, view: ViewT, key: str) -> tuple[str, Picture | None]:
        tr, content = self.tr, self.content
        if view.is_by_post and (page := self.by_post(view).page(key)):
            return page
        if key == "goals":
            return self._goals_page(view), None
        if key == "briefing":
            text = briefing.briefing(tr, content, content.every_scenario[view.options["scenario"]])
            is_at_a_table = view.play and not view.is_by_post
            return text, set_up_picture(tr, view.public_context(content)) if is_at_a_table else None
        if key == "score" and view.play:
            return score.in_full(tr, view.public_context(content)), None
        if key == "score":
            return tr("The first turn has not begun. Finish the set-up first."), None
        told = [self._band_page(view, seat) for seat in view.rosters if view.has_bands]
        return lines(*told) or tr(
            "The bands are secret until both players have locked theirs."
        ), None

    def _goals_page(self, view: ViewT) -> str:
        tr, content = self.tr, self.content
        own = status.secrets_text(tr, view.context(content), in_full=True) if view.play else None
        return lines(briefing.goals(tr, content.every_scenario[view.options["scenario"]]), own)

    def _band_page(self, view: ViewT, seat: int) -> str:
        tr, band = self.tr, view.band(self.content, seat)
        return lines(
            dotted(self.players.bold(seat), plain(tr.name(band.faction.name))),
            band_text.budget(tr, band),
            band_text.as_text(tr, band),
            band_text.overruled(tr, band) if view.play else None,
        )
