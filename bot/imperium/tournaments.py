"""Imperium in a tournament: duels, scored by the life that is left."""

from collections.abc import Sequence

from bot.tournament.format import TournamentFormat
from content.imperium.schema import ImperiumContent
from content.translations import N_
from rules.core import lobby
from rules.core.contract import SetUp
from rules.imperium.game import Imperium
from rules.imperium.state import Match
from rules.tournament.facts import BandList


class ImperiumFormat(TournamentFormat[ImperiumContent]):
    kind = Imperium.kind
    usual_minutes = 45
    points_name = N_("Life left")
    possible_points = range(100)

    def set_up(self, way: str, lists: Sequence[BandList]) -> SetUp:
        chosen = {"mode": "duel", "countries": "drawn"}
        return SetUp(2, lobby.options(Imperium(self.content), chosen))

    def points(self, state: Match) -> tuple[int, int]:
        return state.players[0].life, state.players[1].life
