"""Imperium's rules under the game contract. `game` adds the computer players, who need these."""

from content.imperium.schema import ImperiumContent
from rules.core.contract import Game, Options, Result, Setting, SetUp
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.ratings import Entrant
from rules.core.reasons import GameOver, MoveNotOffered, PlayerIsOut
from rules.core.refusal import Refusal
from rules.imperium import moves, plans, prompts, setup, steps, turns
from rules.imperium.events import ImperiumEvent, ImperiumJournal
from rules.imperium.state import Match
from rules.imperium.view import MatchView, view_of


class ImperiumRules(Game[ImperiumContent, Match, MatchView, ImperiumEvent]):
    """Imperium with no computer players. They use it to try moves out."""

    kind = "imperium"
    content_type = ImperiumContent
    state_type = Match
    oldest_format = 2

    def settings(self, chosen: Options) -> list[Setting]:
        return setup.settings(self.content, chosen)

    def seat_count(self, options: Options) -> int:
        return int(options["players"])

    def wishes(self, options: Options) -> tuple[str, ...]:
        return tuple(self.content.country) if options.get("countries") == "chosen" else ()

    def set_up(self, set_up: SetUp, journal: ImperiumJournal) -> Match:
        return setup.set_up_match(self.content, set_up, journal)

    def awaited(self, state: Match) -> tuple[int, ...]:
        return () if state.result else (state.turn.seat,)

    def progress(self, state: Match) -> int:
        place = len(state.order) if state.result else state.order.index(state.turn.seat)
        return (state.round - 1) * len(state.order) + place

    def round_of(self, state: Match) -> int:
        return state.round

    def entrants(self, state: Match) -> tuple[Entrant, ...]:
        seats = zip(state.teams, state.players, strict=True)
        return tuple(Entrant(str(team), player.country) for team, player in seats)

    def out(self, state: Match) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(state.players) if not player.life])

    def view(self, state: Match, seat: int | None) -> MatchView:
        view = view_of(self.content, state, seat)
        if view.plan is not None:
            view.rehearsal = plans.rehearsal(self.content, view)
        return view

    def prompts(self, view: MatchView) -> list[Prompt]:
        return prompts.prompts(self.content, view)

    def next_field(self, view: MatchView, verb: str, answers: Answers) -> Field | None:
        return prompts.next_field(self.content, view, verb, answers)

    def apply(self, state: Match, seat: int, action: Action, journal: ImperiumJournal) -> None:
        player = state.players[seat]
        if state.result is not None:
            raise Refusal(GameOver())
        if not player.life:
            raise Refusal(PlayerIsOut())
        if action.verb == "draw":
            turns.open_hand(self.content, state, seat, journal)
        elif seat != state.turn.seat or player.plan is not None:
            plans.apply(self.content, state, seat, action, journal)
        elif player.hand is None:
            raise Refusal(MoveNotOffered())
        else:
            moves.apply(self.content, state, action, journal)

    def concede(self, state: Match, seat: int, journal: ImperiumJournal) -> None:
        turns.concede(self.content, state, seat, journal)
        if state.turn.steps and state.result is None:
            # The leaver's troops may have been all that a pending step could choose from.
            steps.run(self.content, state, journal)

    def result(self, state: Match) -> Result | None:
        return state.result
