"""The organiser's round screens, as a tournament has them."""

from functools import cached_property

from bot.store.tournaments import TournamentStore
from bot.tournament.desk import TournamentDesk, TournamentDesks
from cogs.league.round_screen import RoundScreen
from cogs.league.round_taps import overview_button
from cogs.tournament.pages import ACCENT, names_for
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.message import Button
from render.markup import dotted, plain
from render.tournament.names import TournamentNames
from rules.league.overview import HoldUp
from rules.tournament.context import TournamentContext
from rules.tournament.hold_ups import can_take_back


class TournamentRounds(RoundScreen[TournamentDesk], kind=TournamentStore.kind):
    accent = ACCENT

    @staticmethod
    def service(ctx: InteractionContext) -> TournamentDesks:
        return ctx.services.tournament_desks

    @cached_property
    def _names(self) -> TournamentNames:
        return names_for(self.desk.tournament, self.tr)

    def heading(self) -> str:
        return self._names.heading

    def name(self, player: int) -> str:
        return self._names.short[player]

    def details(self, held: HoldUp) -> str:
        """The table's number, and any score that waits there."""
        names, table = self._names, self._names.state.tables[held.key]
        waiting = plain(names.match(table, table.claim.fact.score)) if table.claim else None
        return dotted(names.table(table), waiting)

    def way_out(self) -> Button:
        return Button(self.tr("My tournament"), Control.TOURNAMENT.id(self.ledger_id))


def round_buttons(ctx: InteractionContext, key: int, context: TournamentContext) -> list[Button]:
    """An organiser's way from their sheet to the round, while there is anything to do there."""
    is_of_use = context.is_organiser and (context.state.open_tables or can_take_back(context))
    return [overview_button(ctx.tr, TournamentRounds.kind, key)] if is_of_use else []
