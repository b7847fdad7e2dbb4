"""A member's private tournament sheet."""

from functools import cached_property, partial

from discord import ButtonStyle

from bot.forms import load_afresh
from bot.store.forms import FormKey
from bot.tournament.format import WAY
from bot.tournament.sheets import TOURNAMENT_FORM, TournamentSheets, TournamentSubject
from cogs.league.moving import channel_notice
from cogs.tournament.pages import ACCENT, names_for, page_buttons, setting_choice
from cogs.tournament.rounds import round_buttons
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.forms.screen import FormScreen
from cogs.ui.message import Button, Message
from render.presenter import Question
from render.tournament.names import TournamentNames
from render.tournament.questions import TournamentQuestions
from render.tournament.sheet import sheet_text
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.tournament.moves import TOURNAMENT_MOVES


class TournamentScreen(FormScreen[TournamentSubject], kind=TOURNAMENT_FORM):
    """A player's table and place, above what they can do next."""

    @staticmethod
    def service(ctx: InteractionContext) -> TournamentSheets:
        return ctx.services.tournament_sheets

    @cached_property
    def _names(self) -> TournamentNames:
        return names_for(self.subject.tournament, self.tr)

    @cached_property
    def _questions(self) -> TournamentQuestions:
        way = partial(setting_choice, self.subject.tournament, self.tr, WAY)
        return TournamentQuestions(self._names, self.view, way)

    def label(self, verb: str) -> str:
        return self._questions.label(verb)

    def question(self, form: Form, field: Field) -> Question:
        return self._questions.question(form, field)

    def answers_text(self, form: Form) -> str:
        """What confirming would do. Only a review shows it."""
        change = TOURNAMENT_MOVES.settle(self.view, Action(form.verb, form.answers))
        return self._questions.review(change)

    async def message(self) -> Message:
        heading, form = self._names.heading, self.subject.form
        if form:
            return Message([heading, self.warning, *self.form_controls(form)], ACCENT)
        pages = page_buttons(self.tr, self.subject.tournament)
        run = round_buttons(self.ctx, self.subject.tournament.record.id, self.view)
        controls = self.prompt_controls(before=self._game_buttons(), after=run, more=pages)
        text = sheet_text(self._names, self.view)
        notice = await channel_notice(self.ctx, self.subject.tournament.record)
        return Message([heading, *notice, text, self.warning, *controls], ACCENT)

    def _game_buttons(self) -> list[Button]:
        """The way to the player's game with the bot, if one is in progress."""
        table = self.view.open_table
        if not (game := table and self.view.running.get(table.id)):
            return []
        control = Control.GAME.id(GameAction.SHOW, game)
        return [Button(self.tr("Go to the game"), control, ButtonStyle.primary)]


@Control.TOURNAMENT.handler
async def open_sheet(ctx: InteractionContext, tournament: int) -> None:
    """Open the sheet at its start, since a ping brings people here for something new."""
    key, sheets = FormKey(TOURNAMENT_FORM, tournament), ctx.services.tournament_sheets
    await TournamentScreen(ctx, await load_afresh(sheets, ctx.caller, key)).show()


@Control.TOURNAMENT_JOIN.handler
async def sign_up(ctx: InteractionContext, tournament: int) -> None:
    key = FormKey(TOURNAMENT_FORM, tournament)
    await TournamentScreen(ctx, await ctx.services.tournament_sheets.join(ctx.caller, key)).show()
