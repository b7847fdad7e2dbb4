"""Learn to play under the game contract: a fixed opening, and then the usual rules by post."""

from dataclasses import dataclass, field

from content.ad1666.scenario_schema import Slots
from content.ad1666.schema import Ad1666Content
from content.ad1666.tutorial import TUTORIAL
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandMember, BandSpec
from rules.ad1666.board import decks, phases, starting_board
from rules.ad1666.draft.settings import BOT, UNHELPED
from rules.ad1666.games.refereed_game import RefereedGame
from rules.ad1666.games.refereed_state import GameJournal, RefereedState, RefereedView
from rules.ad1666.model.board_events import HandSet
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.play import starting_state
from rules.ad1666.players.player import EASY
from rules.ad1666.scenario import setting_up
from rules.ad1666.tutorial import sparring, steps
from rules.ad1666.tutorial.steps import Step
from rules.core.asking import require
from rules.core.contract import Options, Setting, SetUp
from rules.core.prompts import Action, Answers, Field, Prompt

# One card for the door, one for the shot, and two of a suit for the melee.
OPENING_HAND = ("10-spades", "7-clubs", "A-hearts", "2-hearts")
_FACTIONS = ("musketeers", "mafia")
# The moves that serve a slow game with another person, and the button that would skip the lesson.
_LEFT_OUT = ("orders", "query", "narrate", "cede", "run_out")


@dataclass(slots=True, kw_only=True)
class TutorialState(RefereedState):
    """A stored game of Learn to play. An undo takes back a step's practice with its move."""

    practised: list[Step] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class TutorialView(RefereedView):
    """What one seat may know of Learn to play."""

    practised: list[Step]

    @property
    def has_bands(self) -> bool:
        return True

    def band(self, content: Ad1666Content, seat: int) -> Band:
        return _band(content, seat)


def _band(content: Ad1666Content, seat: int) -> Band:
    side, slots = SIDES[seat], Slots(heroes=0, commoners=0)
    joins = content.scenario[TUTORIAL].joins[side]
    spec = BandSpec(TUTORIAL, side, _FACTIONS[seat], (), slots=slots, joins=joins)
    return Band(content, spec, tuple(BandMember(key, free=True) for key in joins))


class TutorialGame(RefereedGame[TutorialState, TutorialView]):
    """One person against the computer. Play begins at once, so nothing comes before it."""

    kind = TUTORIAL
    state_type = TutorialState
    # The opponent has only cards to think about, and nothing is at stake in taking one back.
    thinks_in_worker = False
    guards_cards_from_undo = False

    def settings(self, chosen: Options) -> list[Setting]:
        # No suggestions, since the guide names a move on every screen.
        fixed = {"scenario": TUTORIAL, "map": TUTORIAL, "decides": BOT, "help": UNHELPED}
        return [Setting(name, value, (value,)) for name, value in fixed.items()]

    def seat_count(self, options: Options) -> int:
        return 2

    def computers(self, options: Options) -> tuple[str, ...]:
        return (EASY,)

    def set_up(self, set_up: SetUp, journal: GameJournal) -> TutorialState:
        bands = [_band(self.content, seat) for seat in range(2)]
        state = TutorialState(
            options=dict(set_up.options),
            rosters=[band.roster for band in bands],
            locked=[True, True],
        )
        play = starting_state.create(self.content, bands, state.options, journal)
        state.play = play
        starting_board.lay_out(self.content, play, state.secrets, TUTORIAL, bot_decides=True)
        referee = self._board_referee(state, None, journal)
        # These leave the deck before anything is drawn, so no recorded draw could have given them.
        learner = referee.lead_seat(steps.LEARNER)
        for card in OPENING_HAND:
            decks.give(referee, learner, card)
        journal.tell(HandSet(seat=learner, played=OPENING_HAND))
        setting_up.open_set_up(referee)
        phases.advance(referee)
        return state

    def view(self, state: TutorialState, seat: int | None) -> TutorialView:
        return TutorialView(
            seat=seat,
            options=state.options,
            rosters=dict(enumerate(state.rosters)),
            locked=state.locked,
            play=state.play,
            known=self._known_to(state, seat),
            practised=state.practised,
        )

    def prompts(self, view: TutorialView) -> list[Prompt]:
        return [each for each in super().prompts(view) if each.verb not in _LEFT_OUT]

    def apply(self, state: TutorialState, seat: int, action: Action, journal: GameJournal) -> None:
        require(action.verb not in _LEFT_OUT)
        told = len(journal.told)
        super().apply(state, seat, action, journal)
        practised = steps.practised_in(journal.told[told:]).union(state.practised)
        state.practised = [step for step in Step if step in practised]

    def computer_move(self, view: TutorialView, level: str, seed: bytes) -> Action:
        gentle = sparring.activation(view.board(self.content), view.practised)
        return gentle or super().computer_move(view, level, seed)

    def _awaited_before(self, state: TutorialState) -> tuple[int, ...]:
        return ()

    def _progress_before(self, state: TutorialState) -> int:
        return 0

    def _prompts_before(self, view: TutorialView) -> list[Prompt]:
        return []

    def _field_before(self, view: TutorialView, verb: str, answers: Answers) -> Field | None:
        return None

    def _apply_before(
        self, state: TutorialState, seat: int, action: Action, journal: GameJournal
    ) -> None:
        raise NotImplementedError
