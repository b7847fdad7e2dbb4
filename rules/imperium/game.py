"""Imperium under the game contract."""

from content.schema.imperium import ImperiumContent
from rules.core.contract import Game, Options, Result, Setting, SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.imperium import moves, prompts
from rules.imperium.state import Match, Player, Turn
from rules.imperium.view import MatchView, view_of


class Imperium(Game[ImperiumContent, Match, MatchView]):
    kind = "imperium"
    content_type = ImperiumContent
    state_type = Match
    first_turn_is_claimed = True

    def settings(self, chosen: Options) -> list[Setting]:
        return [Setting("bought", "deck", ("deck", "hand"))]

    def seat_count(self, options: Options) -> int:
        return 2

    def set_up(self, set_up: SetUp, journal: Journal) -> Match:
        measures = self.content.measures
        countries = journal.deal("country", self.content.country, set_up.seats)
        deck = (measures.starting_coin,) * measures.starting_coins
        supply = dict.fromkeys(self.content.card, measures.supply)
        supply[measures.starting_coin] -= len(deck) * set_up.seats
        if len(set_up.claims) == 1:
            (first,) = set_up.claims
            journal.tell("first_claimed", seat=first)
        else:
            first = int(journal.draw("first", map(str, set_up.claims or range(set_up.seats))))
            journal.tell("first_drawn", seat=first)
        journal.post_table()
        players = [Player(country, measures.duel_life, deck) for country in countries]
        return Match(players, supply, Turn(first), first, set_up.options["bought"] == "hand")

    def awaited(self, state: Match) -> tuple[int, ...]:
        return () if state.result else (state.turn.seat,)

    def view(self, state: Match, seat: int | None) -> MatchView:
        return view_of(self.content, state, seat)

    def prompts(self, view: MatchView) -> list[Prompt]:
        return prompts.prompts(self.content, view)

    def next_field(self, view: MatchView, verb: str, answers: Answers) -> Field | None:
        return prompts.next_field(self.content, view, verb, answers)

    def apply(self, state: Match, seat: int, action: Action, journal: Journal) -> None:
        moves.apply(self.content, state, seat, action, journal)

    def result(self, state: Match) -> Result | None:
        return state.result
