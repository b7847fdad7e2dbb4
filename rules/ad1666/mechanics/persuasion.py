"""Persuading a neutral figure to join a band, or to hand its item over."""

from fractions import Fraction

from content.ad1666.fight_schema import Attribute
from content.ad1666.scenario_schema import Scenario, Talk, TalkOutcome
from content.schema import Name
from rules.ad1666.fight import actions, calling, forced_moves, odds
from rules.ad1666.fight.actions import PARTIAL, Cost
from rules.ad1666.mechanics.action import paid_for
from rules.ad1666.mechanics.base import Mechanic, MechanicMove, OwedMove, Saved, goal_beside
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.context import Check, PlayContext, ask_option
from rules.ad1666.model.event_parts import FigureEvent, FigureTag
from rules.ad1666.model.figure_goal import FigureGoal
from rules.ad1666.model.play_state import SIDES, Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.model.sums import Outcome, Term
from rules.ad1666.scenario.goals import FULL, PART, Verdict, award
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

# The persuader, while its player has yet to say who holds the item.
PERSUADER = Saved("persuader", "")
_KEEPS = "keeps"
# The furthest-reaching first.
_WON: tuple[TalkOutcome, ...] = ("joins", "hands_over")
_LOST: tuple[TalkOutcome, ...] = ("bolts", "unmasks")
_BOLTING_SQUARES = 4


class Talked(FigureEvent, kind="talked"):
    # The neutral figure.
    other: FigureTag
    outcome: TalkOutcome


class ScenarioNoMarker(Reason, code="scenario.no_marker"):
    name: Name


class CoweredInPlace(FigureEvent, kind="stayed_put"): ...


PersuasionEvent = Talked | CoweredInPlace


def _talker_checks(context: PlayContext, rule: Talk, listener: Figure) -> list[Check]:
    def check_marker(figure: Figure) -> RuleFault | None:
        why = ScenarioNoMarker(name=context.character(figure).name)
        return context.firm(why) if rule.needs_marker and not figure.marker else None

    heard = [side for side in SIDES if side not in listener.provoked_by]
    return [context.check_acts_for(heard), check_marker]


def _listeners(context: PlayContext) -> dict[str, Talk]:
    """The neutral figures that somebody could persuade of something, each with its rule."""
    return {
        figure.id: rule
        for rule in context.scenario.talks
        for figure in context.band(None)
        if rule.character in figure.roles
        and figure.can_act
        and ("joins" in rule.outcomes or context.held_by(figure))
        and context.eligible(*_talker_checks(context, rule, figure))
    }


def _outcomes(context: PlayContext, rule: Talk, listener: Figure) -> list[TalkOutcome]:
    return [each for each in rule.outcomes if context.held_by(listener) or each != "hands_over"]


def _settle(
    referee: Referee, talker: Figure, listener: Figure, outcome: TalkOutcome, *, keeps: bool
) -> None:
    """Apply an outcome. One who joins `keeps` her item, or else gives it to the persuader."""
    Persuasion.tell(referee, Talked(talker.tag, listener.tag, outcome))
    if outcome == "joins":
        listener.side = talker.side
    elif outcome == "unmasks":
        talker.marker = None
    if outcome == "hands_over" or (outcome == "joins" and not keeps):
        for item in referee.held_by(listener):
            give_item(referee, item, talker)


def _terms(board: Board, rule: Talk, talker: Figure) -> list[Term]:
    skill = [Term(rule.skill, getattr(board.character(talker), rule.skill))] if rule.skill else []
    return [*skill, Term("modifier", rule.modifiers.get(talker.side or "red", 0))]


def _is_trusted(board: Board, rule: Talk, talker: Figure) -> bool:
    return talker.side == rule.trusts and board.character(talker).rank == "hero"


def _earned(board: Board, rule: Talk, listener: Figure, result: Outcome) -> TalkOutcome | None:
    """What a test's margin earns: the best outcome for a win, and the worst for a loss."""
    order = {"passed": _WON, "failed": _LOST, "tie": ()}[result.verdict]
    possible = (each for each in order if each in _outcomes(board, rule, listener))
    margin = max(abs(result.margin), 1)
    return next((each for each in possible if margin >= rule.margins.get(each, 1)), None)


class Persuade(MechanicMove, calling.TestRule):
    """Persuade a neutral. A drawn map calls the opposed test, and a table reports how it went."""

    verb = name = "talk"
    purpose = "charisma"

    def cost(self, scenario: Scenario) -> Cost:
        return PARTIAL

    def attribute(self, board: Board) -> Attribute:
        return "charisma"

    def other_attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.resisting_attribute

    def at_table(self, context: PlayContext, ask: Ask) -> Effect:
        context.require_play()
        listeners = _listeners(context)
        listener = context.figure[ask.one("listener", listeners)]
        rule = listeners[listener.id]
        talker = context.ask_figure(ask, "figure", *_talker_checks(context, rule, listener))
        outcome = ask_option(ask, "outcome", _outcomes(context, rule, listener))
        keeps = bool(outcome == "joins" and context.held_by(listener) and ask.whether(_KEEPS))
        return lambda referee: _settle(referee, talker, listener, outcome, keeps=keeps)

    def on_map(self, board: Board, ask: Ask) -> BoardEffect:
        talker = board.require_own_active_figure()
        here = board.square_of(talker)
        near = [goal.subject for goal in self.goals_for(board, talker) if here in goal.squares]
        require(near)
        actions.require_free_action(board, ask, talker, PARTIAL)
        listener = board.figure[ask.one("listener", near)]
        rule = _listeners(board)[listener.id]

        def effect(referee: BoardReferee) -> None:
            if _is_trusted(referee, rule, talker):
                _settle(referee, talker, listener, rule.outcomes[0], keeps=False)
            else:
                terms = _terms(referee, rule, talker)
                calling.call_test(referee, self, talker, against=listener, terms=terms)

        return paid_for(PARTIAL, effect)

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        talker, listener = calling.tester(referee, test), calling.tester(referee, test, 1)
        rule = _listeners(referee).get(listener.id)
        if not (rule and talker.side and (earned := _earned(referee, rule, listener, outcome))):
            return
        _settle(referee, talker, listener, earned, keeps=True)
        if earned == "bolts":
            referee.owe(Bolt.verb, referee.lead_seat(enemy_of(talker.side)), listener)
        elif earned == "joins" and referee.held_by(listener):
            referee.owe(KeepOrGive.verb, referee.controller(talker), listener)
            PERSUADER.set(referee, talker.id)

    def chance(self, board: Board, figure: Figure, subject: str) -> Fraction | None:
        listener, rule = board.figure[subject], _listeners(board)[subject]
        if _is_trusted(board, rule, figure):
            return None
        wins = (each for each in _outcomes(board, rule, listener) if each in _WON)
        least, terms = min(rule.margins.get(each, 1) for each in wins), _terms(board, rule, figure)
        return odds.chance(board, figure, self, against=listener, terms=terms, by=least)

    def goals_for(self, board: Board, figure: Figure) -> list[FigureGoal]:
        goals = []
        for key, rule in _listeners(board).items():
            listener = board.figure[key]
            checks = _talker_checks(board, rule, listener)
            if key in board.state.at and not board.fault(figure, checks):
                serves = next((item.kind for item in board.held_by(listener)), rule.character)
                goals.append(goal_beside(board, "deed", listener, self.verb, serves))
        return goals


class KeepOrGive(OwedMove):
    """Whoever has won a neutral over says whether she keeps her item.

    It is asked afterwards, since few tests are won by so much, and that player is still here.
    """

    verb = "keep_or_give"

    def is_moot(self, board: Board, figure: Figure) -> bool:
        return not (board.held_by(figure) and board.figure[PERSUADER.get(board)].can_act)

    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        taker = figure if ask.whether(_KEEPS) else board.figure[PERSUADER.get(board)]

        def effect(referee: BoardReferee) -> None:
            for item in referee.held_by(figure):
                give_item(referee, item, taker)

        return effect


class Bolt(OwedMove):
    """The persuader's opponent may move a frightened neutral."""

    verb = "bolt"

    def choose(self, board: Board, ask: Ask, figure: Figure) -> BoardEffect:
        routes = forced_moves.routes_within(board, figure, _BOLTING_SQUARES)
        here = board.square_of(figure)
        route = routes.get(board.ask_square(ask, "to", (here, *routes)))

        def effect(referee: BoardReferee) -> None:
            if route:
                forced_moves.shift(referee, figure, route)
            else:
                Persuasion.tell(referee, CoweredInPlace(figure.tag))

        return effect

    def is_moot(self, board: Board, figure: Figure) -> bool:
        return not forced_moves.routes_within(board, figure, _BOLTING_SQUARES)


def _score_recruit(context: PlayContext, role: str) -> Verdict:
    figure = context.playing(role)
    if figure.place == "left":
        return award(figure.side, FULL, "got_away", figure.id)
    return award(figure.side if figure.place == "board" else None, PART, "recruited", figure.id)


class Persuasion(Mechanic[PersuasionEvent]):
    """Serves any scenario that lists `talks`."""

    moves = (Persuade(), KeepOrGive(), Bolt())
    test_rules = (Persuade(),)
    events = PersuasionEvent
    goals = {"recruit": _score_recruit}

    def is_used_in(self, scenario: Scenario) -> bool:
        return bool(scenario.talks)
