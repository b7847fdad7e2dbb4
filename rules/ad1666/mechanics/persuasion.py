"""Persuading a neutral figure to join a band, or to hand its item over."""

from content.ad1666.scenario_schema import Scenario, Talk, TalkOutcome
from content.schema import Name
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, goal_beside
from rules.ad1666.model.board import Board, BoardEffect
from rules.ad1666.model.context import Check, PlayContext, ask_option
from rules.ad1666.model.event_parts import FigureEvent, FigureTag
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import SIDES, Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.scenario.goals import FULL, PART, Verdict, award
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask
from rules.core.refusal import Reason


class Talked(FigureEvent, kind="talked"):
    # The neutral figure.
    other: FigureTag
    outcome: TalkOutcome


class ScenarioNoMarker(Reason, code="scenario.no_marker"):
    name: Name


def _talker_checks(context: PlayContext, rule: Talk) -> list[Check]:
    def check_marker(figure: Figure) -> RuleFault | None:
        why = ScenarioNoMarker(name=context.character(figure).name)
        return context.firm(why) if rule.needs_marker and not figure.marker else None

    return [context.check_acts_for(SIDES), check_marker]


def _listeners(context: PlayContext) -> dict[str, Talk]:
    """The neutral figures that somebody could persuade of something, each with its rule."""
    return {
        figure.id: rule
        for rule in context.scenario.talks
        for figure in context.band(None)
        if rule.character in figure.roles
        and figure.can_act
        and ("joins" in rule.outcomes or context.held_by(figure))
        and context.eligible(*_talker_checks(context, rule))
    }


class Persuade(MechanicMove):
    """Report a persuasion whose outcome changes something. The players make the test themselves."""

    verb = "talk"

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        context.require_play()
        listeners = _listeners(context)
        listener = context.figure[ask.one("listener", listeners)]
        rule, held = listeners[listener.id], context.held_by(listener)
        talker = context.ask_figure(ask, "figure", *_talker_checks(context, rule))
        outcomes = (each for each in rule.outcomes if held or each != "hands_over")
        outcome = ask_option(ask, "outcome", outcomes)
        gives_items = outcome == "hands_over" or bool(
            outcome == "joins" and held and not ask.whether("keeps")
        )

        def effect(referee: Referee) -> None:
            Persuasion.tell(referee, Talked(talker.tag, listener.tag, outcome))
            if outcome == "joins":
                listener.side = talker.side
            elif outcome == "unmasks":
                talker.marker = None
            for item in held if gives_items else ():
                give_item(referee, item, talker)

        return effect

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        talker, listeners = board.require_own_active_figure(), _listeners(board)
        near = (
            each.id
            for each in board.beside(talker)
            if each.id in listeners
            and talker in board.eligible(*_talker_checks(board, listeners[each.id]))
        )
        return self.at_table(board, ask.given(listener=ask.one("listener", near), figure=talker.id))

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        goals = []
        for key, rule in _listeners(board).items():
            listener = board.figure[key]
            if key in board.state.at and not board.fault(figure, _talker_checks(board, rule)):
                serves = next((item.kind for item in board.held_by(listener)), rule.character)
                goals.append(goal_beside(board, "deed", listener, self.verb, serves))
        return goals


def _score_recruit(context: PlayContext, role: str) -> Verdict:
    figure = context.playing(role)
    if figure.place == "left":
        return award(figure.side, FULL, "got_away", figure.id)
    return award(figure.side if figure.place == "board" else None, PART, "recruited", figure.id)


class Persuasion(Mechanic[Talked]):
    """Serves any scenario that lists `talks`."""

    moves = (Persuade(),)
    events = Talked
    goals = {"recruit": _score_recruit}

    def is_used_in(self, scenario: Scenario) -> bool:
        return bool(scenario.talks)
