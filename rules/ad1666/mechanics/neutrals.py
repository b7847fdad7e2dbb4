"""Attacking a neutral figure, which otherwise stands where it is and fights nobody.

`Board.are_enemies` says whom a neutral fights. It plays the top card of its opponent's enemy.
"""

from content.ad1666.scenario_schema import Scenario
from rules.ad1666.fight import stealth
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, PanelSection
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.event_parts import FigureEvent, FigureTag
from rules.core.asking import Ask


class NeutralAttacked(FigureEvent, kind="neutral_attacked"):
    # The neutral figure.
    other: FigureTag


class AttackNeutral(MechanicMove):
    """Turn on a neutral in sight, who can then be charged or shot at. It takes no action."""

    verb = "attack_neutral"
    menu = PanelSection.RARE

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        figure = board.require_own_active_figure()
        calm = (f for f in board.placed if not f.side and not board.are_enemies(figure, f))
        seen = (each for each in calm if board.sees(board.square_of(figure), board.square_of(each)))
        neutral = board.ask_among(ask, "neutral", seen)

        def effect(referee: BoardReferee) -> None:
            Neutrals.tell(referee, NeutralAttacked(figure.tag, neutral.tag))
            stealth.note_attack(referee, figure, neutral)

        return effect


class Neutrals(Mechanic[NeutralAttacked]):
    """Serves any scenario in which neutrals stand on the board."""

    moves = (AttackNeutral(),)
    events = NeutralAttacked

    def is_used_in(self, scenario: Scenario) -> bool:
        return bool(scenario.talks)
