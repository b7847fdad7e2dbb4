"""The fuse: a red hero lights it at the barrel, and three turns later the cellar blows up."""

from content.ad1666.scenario_schema import Scenario
from rules.ad1666.fight import harm
from rules.ad1666.mechanics.action import ScenarioAction
from rules.ad1666.mechanics.base import (
    Extent,
    Mark,
    Mechanic,
    MechanicMove,
    PanelSection,
    Saved,
)
from rules.ad1666.model.board import Board, BoardReferee, drawn_board
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.scenario import clock, departures
from rules.ad1666.scenario.goals import FULL, PART
from rules.core.asking import Ask, require
from rules.core.events import Event

# The book's number. Krew na ulicach's hint and the words for `FuseLit` state it too.
FUSE_LENGTH = 3
BLAST_TOKENS = 5
BLAST_WOUNDS = 4
UNLIT = "unlit"

# The ends of turn that the fuse has left: None until it is lit, and 0 after the blast.
TURNS_LEFT = Saved[int | None]("fuse", None)

BARREL = Mark("barrel", Extent.OBJECT)
CELLAR = Mark("cellar", Extent.AREA)
ABOVE_CELLAR = Mark("blast", Extent.AREA)


class FuseLit(FigureEvent, kind="fuse_lit"): ...


class FuseBurnt(Event, kind="fuse"):
    count: int


class CellarBlownUp(Event, kind="blast"): ...


class HurtByBlast(FigureEvent, kind="shaken"):
    # Its wounds in all.
    count: int


class CaughtInBlast(FigureEvent, kind="caught_in_blast"): ...


class FuseCorrected(Event, kind="fixed_fuse"):
    # The turns left, or `UNLIT`.
    fuse: str


FuseEvent = FuseLit | FuseBurnt | CellarBlownUp | HurtByBlast | CaughtInBlast | FuseCorrected


class LightFuse(ScenarioAction):
    """A red hero lights the fuse at the barrel."""

    verb = "light_fuse"
    serves = "blow_up"
    reaches_beside = True

    def require_possible(self, context: PlayContext) -> None:
        require(TURNS_LEFT.get(context) is None)

    def who(self, context: PlayContext) -> list[Check]:
        return [context.check_acts_for(["red"]), context.check_is_hero]

    def where(self, scenario: Scenario) -> Mark:
        return BARREL

    def outcome(self, context: PlayContext, ask: Ask, figure: Figure) -> Effect:
        def effect(referee: Referee) -> None:
            TURNS_LEFT.set(referee, FUSE_LENGTH)
            Fuse.tell(referee, FuseLit(figure.tag))

        return effect


class CorrectFuse(MechanicMove):
    """Set how much of the fuse is left."""

    verb = "fix_fuse"
    menu = PanelSection.CORRECTIONS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        answer = ask.one("fuse", (UNLIT, *map(str, range(FUSE_LENGTH, -1, -1))))

        def effect(referee: Referee) -> None:
            TURNS_LEFT.set(referee, None if answer == UNLIT else int(answer))
            Fuse.tell(referee, FuseCorrected(answer))

        return effect


def _ask_figures(ask: Ask, name: str, among: list[Figure]) -> list[Figure]:
    chosen = ask.some(name, (figure.id for figure in among), ticked=()) if among else ()
    return [figure for figure in among if figure.id in chosen]


def _hurt(referee: Referee, figure: Figure) -> None:
    """Deal the blast's wounds. At a table the players report what follows from them."""
    if isinstance(referee, BoardReferee):
        Fuse.tell(referee, CaughtInBlast(figure.tag))
        harm.deal_wounds(referee, figure, BLAST_WOUNDS)
    else:
        figure.wounds += BLAST_WOUNDS
        Fuse.tell(referee, HurtByBlast(figure.tag, figure.wounds))


def _ask_blast(context: PlayContext, ask: Ask) -> Effect:
    """Find out who is in the cellar, and dies, and who is above it, and is wounded."""
    if board := drawn_board(context):
        ask = ask.given(
            cellar=tuple(figure.id for figure in board.standing_on(CELLAR.name)),
            shaken=tuple(figure.id for figure in board.standing_on(ABOVE_CELLAR.name)),
        )
    below = _ask_figures(ask, "cellar", context.on_board)
    above = _ask_figures(ask, "shaken", [each for each in context.on_board if each not in below])

    def effect(referee: Referee) -> None:
        TURNS_LEFT.set(referee, 0)
        Fuse.tell(referee, CellarBlownUp())
        # Captives first, or a keeper's death would set them free to die as free figures.
        for figure in sorted(below, key=lambda figure: not figure.is_captive):
            departures.kill(referee, figure, None)
        for figure in above:
            _hurt(referee, figure)
        clock.discard_tokens(referee, BLAST_TOKENS)

    return effect


def _score_blow_up(context: PlayContext, subject: str) -> int:
    left = TURNS_LEFT.get(context)
    return 0 if left is None else PART if left else FULL


class Fuse(Mechanic[FuseEvent]):
    """Burns the fuse down as each turn ends."""

    deeds = ("light_fuse",)
    moves = (LightFuse(), CorrectFuse())
    marks = (BARREL, CELLAR, ABOVE_CELLAR)
    events = FuseEvent
    objectives = {"blow_up": _score_blow_up}

    def ask_end_of_turn(self, context: PlayContext, ask: Ask) -> Effect | None:
        if not (left := TURNS_LEFT.get(context)):
            return None
        if left == 1:
            return _ask_blast(context, ask)

        def burn(referee: Referee) -> None:
            TURNS_LEFT.set(referee, left - 1)
            self.tell(referee, FuseBurnt(left - 1))

        return burn

    def needs_more_turns(self, context: PlayContext) -> bool:
        return bool(TURNS_LEFT.get(context))

    def perils(self, board: Board, figure: Figure) -> dict[str, float]:
        if not (left := TURNS_LEFT.get(board)):
            return {}
        hurt = min(1, BLAST_WOUNDS / max(1, harm.health_left(board, figure)))
        above = dict.fromkeys(ABOVE_CELLAR.squares(board), hurt / left**2)
        return above | dict.fromkeys(CELLAR.squares(board), 1 / left)

    def has_done_harm(self, context: PlayContext) -> bool:
        return TURNS_LEFT.get(context) == 0

    def update_terrain(self, referee: BoardReferee) -> None:
        """Take the cellar off the map after the blast."""
        if TURNS_LEFT.get(referee) == 0 and (cellar := CELLAR.squares(referee)):
            referee.state.squares |= dict.fromkeys(cellar, "void")
            referee.state.trails = []
