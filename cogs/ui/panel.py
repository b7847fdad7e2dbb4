"""The private panel: one player's secrets and their legal moves, for any game's prompts."""

from dataclasses import astuple, replace
from functools import cached_property
from itertools import takewhile

from discord import ButtonStyle

from bot.games.lessons import NextTip
from bot.games.moves import Moves, SeatRevision, SeatSubject, stamp_of
from bot.store.forms import SEAT_FORM
from bot.store.game_record import Seat
from cogs.ui import limits
from cogs.ui.claims import claim_blocks
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.delivery_problems import delivery_problem_text
from cogs.ui.display import GameDisplay
from cogs.ui.forms.answers import short_answer
from cogs.ui.forms.screen import FormScreen
from cogs.ui.game_menu import command_buttons, ended_buttons, reading_buttons, report_button
from cogs.ui.message import Block, Button, Message, count_controls, row
from cogs.ui.more_menu import more_menu
from cogs.ui.news import news_text
from cogs.ui.request import request_blocks
from render.canvas import Picture
from render.markup import dotted, house_marks, lines, small, unmarked
from render.presenter import Question
from rules.core import forms
from rules.core.contract import Suggestion
from rules.core.forms import Form
from rules.core.log import LogEntry
from rules.core.prompts import Action, Field, Prompt
from rules.core.seconds import Span

_MOST_CONTROLS = 8
_LONGEST_NEWS = 350
# On a terse panel, a tip waits for a screen whose news is no longer than this.
_MOST_NEWS_BESIDE_A_TIP = 200


class Panel(FormScreen[SeatSubject], kind=SEAT_FORM):
    """One seat's view of its game, above its moves or the question that it is being asked."""

    # Set once the player has asked for a move to be suggested.
    suggestion: Suggestion | None = None
    _next_tip: NextTip | None = None

    @staticmethod
    def service(ctx: InteractionContext) -> Moves:
        return ctx.services.moves

    @property
    def highlights_moves(self) -> bool:
        return self._seat.awaited and not self.suggestion

    def is_under_more(self, prompt: Prompt) -> bool:
        is_alone = self._display.game.lone_player is not None
        return prompt.under_more or (prompt.spares_waiting and is_alone)

    def label(self, verb: str) -> str:
        return self._display.presenter.verb(self.view, verb)

    def question(self, form: Form, field: Field) -> Question:
        asked = self._display.presenter.question(self.view, form, field)
        return replace(asked, placeholder=asked.placeholder or self.tr("Choose…"))

    async def show(self, notice: str | None = None) -> None:
        await super().show(notice)
        # Afterwards, so that the reply does not queue for the database a second time.
        if self._next_tip:
            await self.ctx.services.lessons.note_shown(self.ctx.caller, self._next_tip)

    async def message(self) -> Message:
        with house_marks(shown=False):
            if self._display.game.status.has_ended:
                return self._ended_message()
            form = self.subject.form
            if form and self._display.presenter.is_terse(self.view):
                return self._terse_message(form)
            news = self._latest_moves() if form else self._news()
            is_busy = len(unmarked(news)) > _MOST_NEWS_BESIDE_A_TIP
            has_room = not (is_busy and self._display.presenter.is_terse(self.view))
            return self._full_message(form, news, await self._tip() if has_room else None)

    def _full_message(self, form: Form | None, news: str, tip: str | None) -> Message:
        """What happened and how things stand, then the picture, and the controls right under it."""
        display = self._display
        above: list[Block | None] = [
            lines(display.heading, news),
            display.players.bold(self.subject.seat) if len(self._held_seats) > 1 else None,
            display.presenter.panel_text(self.view),
            lines(tip, self.warning, delivery_problem_text(display)),
        ]
        if form:
            return display.message(*above, self._picture(form), *self.form_controls(form))
        above += [self._waiting_text(), *request_blocks(display), self._picture(None)]
        message = display.message(*above, *self._move_controls())
        if limits.has_too_many_parts(message):
            # A menu counts as one part, however many choices it has.
            self.most_buttons = 0
            message = display.message(*above, *self._move_controls())
        return message

    def _picture(self, form: Form | None) -> Picture | None:
        display = self._display
        return display.described(display.presenter.panel_picture(self.view, form), self.view)

    @cached_property
    def _display(self) -> GameDisplay:
        return GameDisplay(self.subject.loaded, self.tr)

    @property
    def _seat(self) -> Seat:
        return self._display.game.seats[self.subject.seat]

    @property
    def _held_seats(self) -> list[int]:
        """Every seat of this panel's player."""
        return self._display.game.seats_of(self._seat.holder.user_id or 0)

    @property
    def _latest_seat(self) -> int:
        return self._display.loaded.latest_seat(self.subject.seat)

    def _seat_control(self, control: Control, seat: int, *arguments: int | str) -> str:
        """The id of a button that serves only until this seat's next tap."""
        return control.id(*astuple(SeatRevision.current(self._display.game, seat)), *arguments)

    def _ended_message(self) -> Message:
        display = self._display
        return display.message(
            lines(display.heading, display.outcome(), display.presenter.final_score(self.view)),
            self._news(),
            self.notice,
            *claim_blocks(display),
            row(display.next_step(), *display.other_steps(), report_button(display)),
            more_menu(self.tr, ended_buttons(display)) if display.is_private else None,
        )

    def _terse_message(self, form: Form) -> Message:
        """The question with the latest report alone, so it fits a phone and is not made twice."""
        display = self._display
        latest, _, rest = self._latest_moves(terse_count=1).partition("\n")
        heads_a_list = rest.startswith("- ")
        # Where nobody else can make a move for them, they have read it on the last screen.
        is_read = not (display.loaded.shares_moves or display.loaded.missed)
        return display.message(
            lines(display.heading, None if heads_a_list or is_read else latest),
            self.warning,
            self._picture(form),
            *self.form_controls(form),
        )

    async def _tip(self) -> str | None:
        """The most urgent tip that applies now and that this player has not used."""
        display = self._display
        lessons = display.presenter.lessons(self.view)
        tip = await self.ctx.services.lessons.next_for(self.ctx.caller, display.loaded, lessons)
        self._next_tip = tip
        return tip.key and f"💡 {lessons[tip.key]}"

    def _is_own_move(self, entry: LogEntry) -> bool:
        """Whether it is a move of this player's that the others have seen."""
        is_own = entry.seat in self._display.game.allied_seats(self.subject.seat)
        return is_own and entry.is_move_in_force and not entry.is_private

    def _since_last_move(self) -> list[LogEntry]:
        """What has happened since this player's last move, or since they looked if that is more."""
        loaded, seat = self._display.loaded, self.subject.seat
        since = takewhile(lambda e: e.number and not self._is_own_move(e), reversed(loaded.recent))
        # Their own private moves, such as drawing a hand, are no news to them.
        entries = [entry for entry in since if not (entry.seat == seat and entry.is_private)][::-1]
        is_more = loaded.missed and (not entries or loaded.missed[0].number < entries[0].number)
        return loaded.missed if is_more else entries

    def _news(self) -> str:
        """What the others have done since this player's last move, or else their own turn."""
        display, seat, entries = self._display, self.subject.seat, self._since_last_move()
        loaded = display.loaded
        if display.is_private:
            # No table tells of this game, so the panel has their last move and all that followed.
            own = [index for index, each in enumerate(loaded.recent) if self._is_own_move(each)]
            return news_text(display, loaded.recent[max(own, default=0) :], seat, _LONGEST_NEWS)
        if loaded.answered is not None and display.presenter.is_terse(self.view):
            # The panel has gone straight on, so what came of their own move is news too.
            since = [each for each in loaded.recent if each.number >= loaded.answered]
            return news_text(display, since, seat, _LONGEST_NEWS, with_headlines=True)
        if display.presenter.has_read_the_news(self.view) and not display.loaded.missed:
            return news_text(display, [each for each in entries if not each.is_move_in_force], seat)
        moved = [entry for entry in entries if entry.is_move_in_force and not entry.is_private]
        is_reply = display.presenter.is_terse(self.view) and len(moved) < 2
        if not moved or (is_reply and not display.loaded.missed):
            return self._latest_moves()
        news = news_text(display, entries, seat, _LONGEST_NEWS, with_headlines=True)
        recent = display.loaded.recent
        has_moved = recent[0].number or any(map(self._is_own_move, recent))
        return news and lines(small(self.tr("Since your last move:")) if has_moved else None, news)

    def _latest_moves(self, terse_count: int = 2) -> str:
        """This seat's latest run of moves, or on a terse panel the last few of anybody's."""
        display = self._display
        public = (entry for entry in reversed(display.loaded.recent) if not entry.aside)
        if display.presenter.is_terse(self.view):
            latest = [entry for entry in public if not entry.undone][:terse_count]
            is_reported = any(each.reporter is not None for e in latest for each in e.events)
            if latest and self._is_own_move(latest[0]) and not is_reported:
                # Whatever came before their last tap was news on the last screen.
                own = takewhile(self._is_own_move, latest)
                latest = [entry for entry in own if entry.number >= self._seat.seen]
            return news_text(display, latest[::-1], None)
        mine = takewhile(lambda entry: entry.seat == self.subject.seat, public)
        return news_text(display, list(mine)[::-1], None)

    def _waiting_text(self) -> str:
        """Why the player has nothing to do, if they have not."""
        display, tr = self._display, self.tr
        if self._seat.is_out:
            return tr("You are out of this game, and can watch it to the end.")
        if self._seat.second:
            return tr("Your second is playing for you. I will ping you when you are needed.")
        if self._seat.awaited:
            return ""
        others = display.players.listed(display.game.awaited)
        return tr("Waiting for {players}. I will ping you on your turn.", players=others)

    def _move_controls(self) -> list[Block]:
        """All that stands under the table while no move is half made."""
        display, tr = self._display, self.tr
        blocks: list[Block] = []
        suggest, seat = None, self.subject.seat
        if self.suggestion:
            blocks += self._suggestion_blocks(self.suggestion)
        elif display.loaded.offers_suggestion(seat):
            suggest = Button(tr("Suggest a move"), Control.SUGGEST.id(display.game.id, seat))
        undo, side = self._undo_button(), self._side_button()
        may_ask = undo is None and display.loaded.possible_undo(self._latest_seat) is not None
        more = [*self._second_buttons(), *reading_buttons(display, seat)]
        more += [] if self._seat.is_out else command_buttons(display, offers_undo=may_ask)
        handy = [each for each in (suggest, undo, side) if each]
        controls = self.prompt_controls(after=handy, more=more)
        # Those of the panel's own buttons that would crowd it go under More…, the first first.
        if (excess := count_controls([*blocks, *controls]) - _MOST_CONTROLS) > 0 and handy:
            controls = self.prompt_controls(after=handy[excess:], more=[*handy[:excess], *more])
        return [*blocks, *controls]

    def _suggestion_blocks(self, suggestion: Suggestion) -> list[Block]:
        presenter, tr, action = self._display.presenter, self.tr, suggestion.action
        control = self._seat_control(Control.ACCEPT, self.subject.seat, stamp_of(action))
        accept = row(Button(tr("Do that"), control, ButtonStyle.primary))
        move, why = presenter.action(self.view, action), presenter.why(suggestion.why)
        move = move or self._in_short(action)
        return [lines(tr("**Suggestion:** {move}", move=move), small(why) if why else None), accept]

    def _in_short(self, action: Action) -> str:
        """A move by its answers. Its name comes first, unless the panel asks its first question."""
        prompter, form = self.subject.prompter, Form(action.verb, dict(action.answers))
        prompt = forms.prompt_for(prompter, self.view, action.verb)
        answers = [
            short_answer(self.tr, self.question(each.before, each.field), each)
            for each in forms.answered_questions(prompter, self.view, form)
        ]
        is_asked = answers and prompt and prompt.asks_on_panel
        return dotted(None if is_asked else self.label(action.verb).removesuffix("…"), *answers)

    def _second_buttons(self) -> list[Button]:
        """The ways to leave a span to the computer, or to take over from it."""
        tr, seat = self.tr, self.subject.seat
        if self._seat.second:
            control = self._seat_control(Control.DISMISS_SECOND, seat)
            return [Button(tr("Take over from my second"), control)]
        labels = {
            Span.ACTIVATION: tr("Let my second play one activation"),
            Span.TURN: tr("Let my second play the rest of the turn"),
        }
        return [
            Button(labels[span], self._seat_control(Control.SECOND, seat, span))
            for span in self._display.loaded.spans(seat)
        ]

    def _undo_button(self) -> Button | None:
        """Undo, where it needs nobody's consent."""
        loaded, seat = self._display.loaded, self._latest_seat
        plan = loaded.possible_undo(seat)
        if plan is None or loaded.undo_needs_consent(plan, seat):
            return None
        if plan.needs_consent and not loaded.shares_moves:
            return None
        return Button(self.tr("Undo"), self._seat_control(Control.UNDO, seat))

    def _side_button(self) -> Button | None:
        """The way to their next seat's panel, for somebody who holds several."""
        held = self._held_seats
        if len(held) < 2:
            return None
        following = held[(held.index(self.subject.seat) + 1) % len(held)]
        is_a_duel = len(self._display.game.seats) == 2
        label = self.tr("Other side") if is_a_duel else self.tr("Next seat")
        return Button(label, Control.SIDE.id(self._display.game.id, following))
