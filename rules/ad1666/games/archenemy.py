"""Archenemy mode under the game contract: factions, the Team's bands, the Archenemy's, and play."""

from collections import Counter
from dataclasses import dataclass, field, replace

from content.ad1666.schema import Ad1666Content
from rules.ad1666.archenemy import complications, turn
from rules.ad1666.archenemy.lineup import Lineup, spec_for
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.starting_roster import starting_roster
from rules.ad1666.board import phases, quick_start
from rules.ad1666.draft import playable, settings
from rules.ad1666.draft.events import FactionTaken
from rules.ad1666.games import band_building
from rules.ad1666.games.band_building import BandBuilder
from rules.ad1666.games.refereed_game import RefereedGame
from rules.ad1666.games.refereed_state import GameJournal, RefereedState, RefereedView
from rules.ad1666.model.archenemy_events import ArchenemyNamed, FirstChooserDrawn, LeaderNamed
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import ArchenemyProgress, Secrets, enemy_of
from rules.ad1666.model.referee import Referee
from rules.ad1666.play import starting_state
from rules.ad1666.players.player import SeatView
from rules.core import asking
from rules.core.asking import Ask, require
from rules.core.contract import Options, Result, Setting, SetUp
from rules.core.lobby import value_of
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.ratings import Entrant
from rules.core.reasons import MoveNotYourTurn, PlayerIsOut
from rules.core.refusal import Refusal

_SMALLEST_TEAM = 2
_COMPUTER = "computer"


@dataclass(slots=True, kw_only=True)
class ArchenemyState(RefereedState):
    """A stored game of Archenemy mode."""

    lineup: Lineup
    conceded: list[int] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class ArchenemyView(RefereedView):
    """What one seat may know of a game of Archenemy mode."""

    lineup: Lineup
    is_conceded: bool

    @property
    def has_bands(self) -> bool:
        return not self.lineup.choosing

    @property
    def team_is_ready(self) -> bool:
        return all(self.locked[seat] for seat in self.lineup.team)

    def band(self, content: Ad1666Content, seat: int) -> Band:
        settled = {each: self.rosters[each] or () for each in self.lineup.team if self.locked[each]}
        spec, roster = spec_for(content, self.lineup, seat, settled), self.rosters[seat]
        return Band(content, spec, starting_roster(content, spec) if roster is None else roster)


def _is_for_two(options: Options) -> bool:
    return options.get("phones") == settings.WHOLE_TEAM and not settings.computer_count(options)


class ArchenemyGame(RefereedGame[ArchenemyState, ArchenemyView]):
    """One player against a Team of two to four."""

    kind = "archenemy"
    state_type = ArchenemyState
    lets_teammates_merge = True

    def settings(self, chosen: Options) -> list[Setting]:
        keys, wanted = (
            playable.offered(self.content, self.content.archenemy_scenarios),
            chosen.get("scenario"),
        )
        scenario = self.content.archenemy_scenario[wanted if wanted and wanted in keys else keys[0]]
        sizes = tuple(map(str, range(_SMALLEST_TEAM, scenario.largest_team + 1)))
        # A size that this scenario cannot seat becomes the nearest that it can.
        team = Setting("team", sizes[-1] if "team" in chosen else sizes[0], sizes)
        has_computers = settings.computer_count(chosen)
        archenemies = (_COMPUTER, "host", "drawn") if has_computers else ("host", "last", "drawn")
        return [
            Setting("scenario", keys[0], keys),
            team,
            Setting("archenemy", archenemies[0], archenemies),
            *settings.computer_settings(chosen, most=int(value_of(team, chosen))),
            Setting("pact", "out", ("out", "in"), minor=True),
            *settings.table_settings(self.content, scenario, chosen),
        ]

    def seat_count(self, options: Options) -> int:
        return int(options["team"]) + 1

    def people(self, options: Options) -> int:
        if options.get("phones") == settings.WHOLE_TEAM:
            return 2 if _is_for_two(options) else 1
        return super().people(options)

    def holders(self, state: ArchenemyState, options: Options) -> tuple[int, ...]:
        if _is_for_two(options) and state.lineup.archenemy:
            return (*(0 for _ in state.lineup.team), 1)
        return super().holders(state, options)

    def set_up(self, set_up: SetUp, journal: GameJournal) -> ArchenemyState:
        options, seats = set_up.options, [str(seat) for seat in range(set_up.seats)]
        named = {"host": seats[0], "last": seats[-1], _COMPUTER: seats[-1]}.get(
            options["archenemy"]
        )
        # Of two people, the host has the first seat and the guest the last.
        candidates = [seats[0], seats[-1]] if _is_for_two(options) else seats
        archenemy = named or journal.draw("archenemy", candidates)
        team = [seat for seat in seats if seat != archenemy]
        # The first leader chooses the Team's faction, so it is a person. Computers sit last.
        people = seats[: len(seats) - settings.computer_count(options)]
        leader = journal.draw("leader", [seat for seat in team if seat in people] or team)
        lineup = Lineup(
            options["scenario"],
            int(archenemy),
            int(leader),
            "red" if journal.draw("first", ("blue", "red")) == "red" else "blue",
            [None] * len(seats),
            pact=options["pact"] == "in",
            keeps_doubtful=options.get("dear") == "in",
        )
        journal.tell(ArchenemyNamed(lineup.archenemy))
        journal.tell(LeaderNamed(lineup.leader))
        journal.tell(FirstChooserDrawn(lineup.chooses_first))
        journal.post_table()
        return ArchenemyState(
            options=dict(options),
            rosters=[None] * len(seats),
            locked=[False] * len(seats),
            lineup=lineup,
        )

    def view(self, state: ArchenemyState, seat: int | None) -> ArchenemyView:
        """What a seat may know.

        The Team talks in the open, so a mini-band is public once it is locked.
        """
        shown = [
            each
            for each, locked in enumerate(state.locked)
            if state.play or each == seat or (locked and each != state.lineup.archenemy)
        ]
        return ArchenemyView(
            seat=seat,
            options=state.options,
            rosters={each: state.rosters[each] for each in shown},
            locked=state.locked,
            play=state.play,
            known=self._known_to(state, seat),
            lineup=state.lineup,
            is_conceded=seat in state.conceded or self._conceding_side(state) is not None,
        )

    def seat_view(self, view: ArchenemyView) -> SeatView | None:
        seen = None if view.is_conceded else super().seat_view(view)
        return seen and replace(seen, lineup=view.lineup)

    def awaited(self, state: ArchenemyState) -> tuple[int, ...]:
        if self._conceding_side(state):
            return ()
        play = state.play
        at_table = play and play.stage == "play" and not play.board
        context = PlayContext(self.content, play, None, Secrets()) if play and at_table else None
        due = complications.awaited(context) if context else ()
        return due or tuple(seat for seat in super().awaited(state) if seat not in state.conceded)

    def prompts(self, view: ArchenemyView) -> list[Prompt]:
        return [] if view.is_conceded else super().prompts(view)

    def apply(self, state: ArchenemyState, seat: int, action: Action, journal: GameJournal) -> None:
        require(not self.view(state, seat).is_conceded, PlayerIsOut())
        super().apply(state, seat, action, journal)

    def result(self, state: ArchenemyState) -> Result | None:
        if (losers := self._conceding_side(state)) is None:
            return super().result(state)
        winners = enemy_of("red" if losers == "red" else "blue")
        seats = range(len(state.locked))
        return Result.conceded(tuple(s for s in seats if state.lineup.side_of(s) == winners))

    def entrants(self, state: ArchenemyState) -> tuple[Entrant, ...]:
        lineup = state.lineup
        return tuple(Entrant(lineup.side_of(n), key or "") for n, key in enumerate(lineup.factions))

    def out(self, state: ArchenemyState) -> tuple[int, ...]:
        return tuple(state.conceded)

    def concede(self, state: ArchenemyState, seat: int, journal: GameJournal) -> None:
        """Go on without a seat.

        A Team player's figures pass to whoever leads. Before the bands, the Team is lost.
        """
        require(seat not in state.conceded, PlayerIsOut())
        state.conceded.append(seat)
        if state.play and state.play.archenemy_mode and not self._conceding_side(state):
            state.play.archenemy_mode.team.remove(seat)
            if state.play.archenemy_mode.leader == seat:
                turn.pass_leadership(
                    Referee(self.content, state.play, None, state.secrets, journal)
                )
                journal.tell(LeaderNamed(state.play.archenemy_mode.leader))
            if state.play.board:
                phases.give_up_seat(self._board_referee(state, None, journal), seat)

    def _conceding_side(self, state: ArchenemyState) -> str | None:
        gone = set(state.conceded)
        if state.lineup.archenemy in gone:
            return "red"
        return "blue" if gone and (state.play is None or gone >= set(state.lineup.team)) else None

    def _awaited_before(self, state: ArchenemyState) -> tuple[int, ...]:
        building = tuple(seat for seat in state.lineup.team if not state.locked[seat])
        return state.lineup.choosing or building or (state.lineup.archenemy,)

    def _progress_before(self, state: ArchenemyState) -> int:
        """Count the factions chosen, and the Team's bands only once none can be unlocked again."""
        chosen = sum(faction is not None for faction in state.lineup.factions)
        return chosen + all(state.locked[seat] for seat in state.lineup.team)

    def _may_build(self, view: ArchenemyView) -> bool:
        return view.has_bands and view.team_is_ready == (view.seat == view.lineup.archenemy)

    def _prompts_before(self, view: ArchenemyView) -> list[Prompt]:
        if view.seat in view.lineup.choosing:
            return [Prompt("faction")]
        return (
            band_building.prompts(BandBuilder(self.content, view)) if self._may_build(view) else []
        )

    def _field_before(self, view: ArchenemyView, verb: str, answers: Answers) -> Field | None:
        if verb == "faction":
            return asking.next_field(self._ask_faction, view, answers)
        if not self._may_build(view):
            return None
        return asking.next_field(
            band_building.BY_VERB.get(verb), BandBuilder(self.content, view), answers
        )

    def _ask_faction(self, view: ArchenemyView, ask: Ask) -> str:
        lineup = view.lineup
        require(view.seat in lineup.choosing, MoveNotYourTurn())
        rivals = lineup.team if view.seat == lineup.archenemy else [lineup.archenemy]
        taken = {lineup.factions[seat] for seat in rivals}
        able = playable.factions_for(self.content, self.content.every_scenario[lineup.scenario])
        return ask.one("faction", (key for key in able if key not in taken), always=True)

    def _apply_before(
        self, state: ArchenemyState, seat: int, action: Action, journal: GameJournal
    ) -> None:
        view, lineup = self.view(state, seat), state.lineup
        if action.verb == "faction":
            faction = asking.settle(self._ask_faction, view, action.answers)
            alone = lineup.pact or seat == lineup.archenemy
            for each in [seat] if alone else lineup.team:
                lineup.factions[each] = faction
            journal.tell(FactionTaken(seat=seat, faction=faction))
            journal.post_table()
            if state.options.get("play") == settings.QUICK and not lineup.choosing:
                self._start_quickly(state, journal)
            return
        if not self._may_build(view):
            raise Refusal(MoveNotYourTurn())
        move = band_building.BY_VERB.get(action.verb)
        asking.settle(move, BandBuilder(self.content, view), action.answers)(state, journal)
        if state.locked[seat]:
            self._show_band(state, seat, journal)
        if all(state.locked):
            self._begin_play(state, journal)

    def _start_quickly(self, state: ArchenemyState, journal: GameJournal) -> None:
        """Lock the suggested bands, the leader's first. From one that is illegal, players build."""
        lineup = state.lineup
        for seat in (
            *sorted(lineup.team, key=lambda each: each != lineup.leader),
            lineup.archenemy,
        ):
            band_building.lock_suggested(BandBuilder(self.content, self.view(state, seat)), state)
            if not state.locked[seat]:
                return
            self._show_band(state, seat, journal)
        self._begin_play(state, journal)

    def _begin_play(self, state: ArchenemyState, journal: GameJournal) -> None:
        view, lineup = self.view(state, state.lineup.archenemy), state.lineup
        bands = [view.band(self.content, seat) for seat in range(len(state.locked))]
        play = starting_state.create(self.content, bands, state.options, journal)
        enemy = bands[lineup.archenemy]
        minions = Counter(enemy.spec.pool) - Counter(member.base for member in enemy.members)
        size = len(lineup.team)
        play.archenemy_mode = ArchenemyProgress(
            lineup.team, size, lineup.leader, list(minions.elements())
        )
        self._begin_set_up(state, play, journal)
        if state.options.get("play") == settings.QUICK and play.stage == "set_up":
            quick_start.set_up(self._board_referee(state, None, journal))
