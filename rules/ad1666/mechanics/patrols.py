"""Guards on patrol: during Peace, an event card says how each one moves."""

from collections.abc import Callable
from enum import StrEnum

from content.ad1666.scenario_schema import Scenario
from content.schema import Name
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, Need, PanelSection, Saved
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_parts import FigureEvent
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.scenario.event_cards import Modifier, ask_reading
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

# The guards that have moved this turn.
PATROLLED = Saved[list[str]]("patrolled", [])


class Round(StrEnum):
    """What a guard does: walks as blue likes, stands still, or strays as red likes."""

    WALKS = "walks"
    STANDS = "stands"
    STRAYS = "strays"


_HIGHEST_VALUE = {Round.WALKS: 8, Round.STANDS: 16, Round.STRAYS: 24}
_MOVEMENT_POINTS = {Round.WALKS: 2, Round.STRAYS: 1}


class Patrolled(FigureEvent, kind="patrolled"):
    """The `card`, `less` a modifier, gives a `value` that says what the guard `does`."""

    does: Round
    card: int
    less: int
    value: int
    # The modifier is a house value.
    house: bool


class ScenarioCannotPatrol(Reason, code="scenario.no_round"):
    name: Name


def guards_to_move(context: PlayContext) -> list[Figure]:
    if not context.play.in_peace:
        return []
    guards = (f for f in context.on_board if any(part.patrols for part in context.parts(f)))
    return [guard for guard in guards if guard.id not in PATROLLED.get(context)]


class Patrol(MechanicMove):
    """Draw the card for one guard's move."""

    verb = "patrol"
    menu = PanelSection.DUE

    def card_modifier(self, context: PlayContext, figure: Figure) -> Modifier:
        return Modifier.of(context, [figure], ("intelligence", "senses"))

    def _ask_round(self, context: PlayContext, ask: Ask) -> Callable[[Referee], Round]:
        """Ask for the guard and the card. The effect returns what that guard does."""
        context.require_play()
        waiting = guards_to_move(context)
        require(waiting)

        def check_is_waiting(figure: Figure) -> RuleFault | None:
            why = ScenarioCannotPatrol(name=context.character(figure).name)
            return None if figure in waiting else context.firm(why)

        guard = context.ask_figure(ask, "figure", check_is_waiting)
        read = ask_reading(context, ask, "guard", self.card_modifier(context, guard))

        def draw(referee: Referee) -> Round:
            reading = read(referee)
            PATROLLED.set(referee, [*PATROLLED.get(referee), guard.id])
            does = next(each for each in Round if reading.value <= _HIGHEST_VALUE[each])
            drawn = reading.card, reading.less, reading.value, reading.is_house
            Patrols.tell(referee, Patrolled(guard.tag, does, *drawn))
            return does

        return draw

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        draw = self._ask_round(context, ask)

        def effect(referee: Referee) -> None:
            draw(referee)

        return effect

    def by_post(self, board: Board, ask: Ask) -> BoardEffect:
        """Begin a guard's activation with the card, which limits it or gives it to the enemy."""
        draw = self._ask_round(board, ask)

        def effect(referee: BoardReferee) -> None:
            does, activation = draw(referee), referee.state.active
            assert activation is not None
            activation.allowance = _MOVEMENT_POINTS.get(does)
            if does is Round.STRAYS:
                activation.seat = referee.lead_seat(enemy_of(referee.my_side))
            elif does is Round.STANDS:
                referee.end_activation()

        return effect


class Patrols(Mechanic[Patrolled]):
    """Serves any scenario with a part that `patrols`."""

    moves = (Patrol(),)
    events = Patrolled

    def is_used_in(self, scenario: Scenario) -> bool:
        return any(part.patrols for part in scenario.parts.values())

    def start_turn(self, referee: Referee) -> None:
        PATROLLED.set(referee, [])

    def map_needs(self, scenario: Scenario) -> list[Need]:
        return [Need(role) for role, part in scenario.parts.items() if part.patrols]

    def move_on_activating(self, board: Board, figure: Figure) -> MechanicMove | None:
        return Patrol() if figure in guards_to_move(board) else None
