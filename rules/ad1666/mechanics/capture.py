"""Taking an enemy captive, and handing a captive on to another keeper.

What becomes of a captive when a keeper dies or leaves is in `scenario/departures.py`.
"""

from functools import partial

from content.ad1666.scenario_schema import Capture, Scenario
from content.schema import Name
from rules.ad1666.fight import harm
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, OwedMove, PanelSection, goal_beside
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.context import Check, PlayContext
from rules.ad1666.model.event_parts import FigureEvent, FigureTag
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.board import BoardNotAdjacent
from rules.ad1666.scenario.captives import CHOOSE_HEIR, ask_heir, heirs_beside, set_keeper
from rules.ad1666.scenario.goals import FULL, PART
from rules.core.asking import Ask, require
from rules.core.refusal import Reason


class BeatenDown(FigureEvent, kind="beaten_down"):
    """A blow would kill a figure, which `other` may take captive instead."""

    other: FigureTag


class ScenarioOnlyOneCaptive(Reason, code="scenario.one_captive"): ...


class ScenarioCannotBeCaptured(Reason, code="scenario.not_wanted"):
    name: Name


CaptureReason = ScenarioOnlyOneCaptive | ScenarioCannotBeCaptured


def _require_rule(context: PlayContext) -> Capture:
    rule = context.scenario.capture
    require(rule)
    assert rule is not None
    return rule


def _check_next_to_any(context: PlayContext, others: list[Figure]) -> Check:
    """A check that fails only if the map shows a figure to be next to none of the others."""

    def check(figure: Figure) -> RuleFault | None:
        why = BoardNotAdjacent(name=context.character(figure).name)
        is_far = all(context.are_adjacent(figure, other) is False for other in others)
        return context.firm(why) if is_far else None

    return check


def _unwanted(context: PlayContext, rule: Capture, figure: Figure) -> RuleFault | None:
    """Why this is not an enemy who can be taken."""
    is_wanted = rule.role in figure.roles if rule.role else not figure.is_extra
    if not is_wanted:
        return context.firm(ScenarioCannotBeCaptured(name=context.character(figure).name))
    return None if rule.role else context.check_is_hero(figure)


class TakeCaptive(MechanicMove):
    """Capture an enemy. It follows a melee and not an activation, so by post it is a report."""

    verb = "capture"
    menu_by_post = PanelSection.REPORTS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        rule = _require_rule(context)
        context.require_play()
        require(not any(figure.keeper for figure in context.on_board), ScenarioOnlyOneCaptive())
        check_is_captor = context.check_acts_for([rule.by])
        captors = context.eligible(check_is_captor)
        require(captors)
        checks = (context.check_acts_for([enemy_of(rule.by)]), partial(_unwanted, context, rule))
        captive = context.ask_figure(ask, "figure", *checks, _check_next_to_any(context, captors))
        keeper = context.ask_figure(
            ask, "captor", check_is_captor, _check_next_to_any(context, [captive])
        )

        def effect(referee: Referee) -> None:
            captive.marker = None
            set_keeper(referee, captive, keeper)

        return effect


class ChangeKeeper(MechanicMove):
    """Hand the captive to an ally, or let it go."""

    verb = "keeper"
    menu = PanelSection.REPORTS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        context.require_play()
        captives = [figure for figure in context.on_board if figure.keeper]
        require(captives)
        heir = ask_heir(context, ask, context.figure[captives[0].keeper or ""])
        return lambda referee: set_keeper(referee, captives[0], heir)


class CorrectCaptive(MechanicMove):
    """Set who holds a figure captive."""

    verb = "fix_captive"
    menu = PanelSection.FIGURE_CORRECTIONS

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        rule = _require_rule(context)
        enemies = (each.id for each in context.play.figures if each.side not in (rule.by, None))
        figure = context.figure[ask.one("figure", enemies, always=True)]
        keepers = (each for each in context.band(rule.by) if each.place == figure.place)
        keeper = context.ask_figure_or_nobody(ask, "keeper", keepers)
        return lambda referee: set_keeper(referee, figure, keeper)


class SpareOrKill(OwedMove):
    """Whoever has struck a killing blow says whether the loser is taken alive instead."""

    verb = "mercy"

    def is_moot(self, board: Board, figure: Figure) -> bool:
        return figure.keeper is None

    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        winner = board.figure[figure.keeper or ""]
        is_spared = ask.one("mercy", ("spare", "slay")) == "spare"

        def effect(referee: BoardReferee) -> None:
            if is_spared:
                set_keeper(referee, figure, winner)
            else:
                # It was never a captive, so its death scores.
                figure.keeper = None
                harm.deal_wounds(referee, figure, harm.health_left(referee, figure), winner)

        return effect


class ChooseHeir(OwedMove):
    """Say which of several allies beside a captive takes over from a keeper who is gone."""

    verb = CHOOSE_HEIR

    def is_moot(self, board: Board, figure: Figure) -> bool:
        return not (figure.keeper and heirs_beside(board, figure)[1:])

    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        heir = board.ask_among(ask, "keeper", heirs_beside(board, figure))
        return lambda referee: set_keeper(referee, figure, heir)


def _score_kidnap(context: PlayContext, subject: str) -> int:
    places = {figure.place for figure in context.band("blue") if figure.keeper}
    return FULL if "left" in places else PART if "board" in places else 0


class Capturing(Mechanic[BeatenDown]):
    """Serves any scenario in which a figure is taken captive, or begins as one."""

    moves = (TakeCaptive(), ChangeKeeper(), CorrectCaptive(), SpareOrKill(), ChooseHeir())
    events = BeatenDown
    objectives = {"kidnap": _score_kidnap}

    def is_used_in(self, scenario: Scenario) -> bool:
        return bool(scenario.capture) or any(part.keeper for part in scenario.parts.values())

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        """Whom to fight: a friend's keeper, or an enemy who can be taken."""
        rule, enemies = board.scenario.capture, board.enemies_of(figure)
        if any(each.keeper for each in board.on_board):
            wanted = [each for each in enemies if board.captives_of(each)]
        elif rule and figure.side == rule.by:
            wanted = [each for each in enemies if not _unwanted(board, rule, each)]
        else:
            return []
        # One who begins as a captive is freed for the objective that names them.
        roles = (role for each in board.on_board if each.keeper for role in each.roles)
        serves = (rule.role or "kidnap") if rule else next(roles, "")
        return [goal_beside(board, "stop", each, "", serves) for each in wanted]

    def takes_killing_blow(self, referee: BoardReferee, victim: Figure, winner: Figure) -> bool:
        """Hold the loser, unhurt by that blow, while the winner's player chooses."""
        rule, has_captive = referee.scenario.capture, any(f.keeper for f in referee.on_board)
        if not rule or has_captive or referee.play.stage != "play" or not winner.can_act:
            return False
        is_enemy = (winner.side, victim.side) == (rule.by, enemy_of(rule.by))
        if not is_enemy or _unwanted(referee, rule, victim):
            return False
        victim.keeper, victim.marker = winner.id, None
        self.tell(referee, BeatenDown(victim.tag, winner.tag))
        referee.owe(SpareOrKill.verb, referee.controller(winner), victim)
        return True
