"""The one thing that the learner is asked to do next. It reads only the learner's own view."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from rules.ad1666.board import activations, attacks, card_tests, intending, intentions
from rules.ad1666.fight import conditions, plays
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import INITIATIVE, MELEE, TOP
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure
from rules.ad1666.tutorial import steps
from rules.ad1666.tutorial.steps import Step
from rules.core.asking import Ask, is_open
from rules.core.forms import Form


class Topic(Enum):
    """What a hint is about."""

    # What a figure is to do, the most pressing first.
    GET_UP = auto()
    FIRST_MOVE = auto()
    LEAVE = auto()
    TAKE = auto()
    FORCE_DOOR = auto()
    SHOOT = auto()
    CHARGE = auto()
    FIGHT_ON = auto()
    CLOSE_IN = auto()
    WAIT = auto()
    # Cards, and the other questions.
    INITIATIVE_CARD = auto()
    UNOPPOSED_INITIATIVE = auto()
    PASSING_CARD = auto()
    SHOT_CARD = auto()
    LEAVING_CARD = auto()
    NO_PASSING_CARD = auto()
    REINFORCED_CARD = auto()
    LONE_CARD = auto()
    PAIRING = auto()
    END_ACTIVATION = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    """A move to make, and the step that it teaches."""

    step: Step
    topic: Topic
    verb: str
    # The answer to the move's next question, if one is better than the first on offer.
    option: str | None = None
    figure: Figure | None = None

    @property
    def begins_a_turn(self) -> bool:
        return self.topic in (Topic.INITIATIVE_CARD, Topic.UNOPPOSED_INITIATIVE)


_TEACHES = {Topic.FORCE_DOOR: Step.DOOR, Topic.SHOOT: Step.SHOT}
_CARD_TOPICS = {"shot": Topic.SHOT_CARD, "leaving": Topic.LEAVING_CARD}


def _topic_of(board: Board, figure: Figure, intention: Intention, step: Step) -> Topic | None:
    """What an intention would be good for now, if anything."""
    is_engaged = conditions.is_engaged(board, figure)
    holder = steps.bearer(board)
    must_fight = holder is not None and holder.side != figure.side
    match intention.kind, intention.goal and intention.goal.kind:
        case "get_up", _:
            return Topic.GET_UP
        case "goal", "exit":
            return Topic.LEAVE
        case "hold", _:
            return Topic.FIGHT_ON if is_engaged else Topic.WAIT
        case _ if is_engaged:
            return None
        case "goal", "take":
            return Topic.TAKE
        case "door", _:
            return Topic.FORCE_DOOR
        case "shoot", _ if step is Step.SHOT:
            return Topic.SHOOT
        case "charge", _ if must_fight:
            return Topic.CHARGE
        case "approach", _ if must_fight:
            return Topic.FIRST_MOVE if step is Step.MOVE else Topic.CLOSE_IN
        case _:
            return None


def _merit(board: Board, topic: Topic, figure: Figure, intention: Intention) -> tuple[float, ...]:
    """Orders the intentions of one topic. A shot spares the bearer, who is left for the melee."""
    is_at_bearer = intention.target is not None and intention.target is steps.bearer(board)
    if topic is Topic.FORCE_DOOR:
        return (board.character(figure).strength,)
    return is_at_bearer != (topic is Topic.SHOOT), intention.appeal


def _best_intention(
    board: Board, figures: list[Figure], step: Step
) -> tuple[Topic, Figure, Intention]:
    useful = [
        (topic, figure, intention)
        for figure in figures
        for intention in intentions.listed(board, figure)
        if (topic := _topic_of(board, figure, intention, step))
    ]
    return max(useful, key=lambda each: (-each[0].value, _merit(board, *each)))


def _activation_hint(board: Board, step: Step) -> Hint | None:
    figure = intending.figure_intending(board)
    if figure and is_open(intending.intend, board):
        topic, _, intention = _best_intention(board, [figure], step)
        return Hint(_TEACHES.get(topic, step), topic, intending.INTEND, intention.key, figure)
    if is_open(activations.finish, board):
        return Hint(step, Topic.END_ACTIVATION, "done")
    if is_open(activations.activate, board):
        topic, figure, _ = _best_intention(board, activations.ready(board, board.my_side), step)
        return Hint(step, topic, "activate", figure.id, figure)
    return None


def _card_hint(board: Board, step: Step, form: Form | None) -> Hint | None:
    answers = form.answers if form else {}
    waiting = (test for test, _ in card_tests.to_play(board, board.me))
    test = next((each for each in waiting if card_tests.field_for(each) not in answers), None)
    if test is None:
        return None
    if test.purpose == INITIATIVE:
        has_enemy = any(figure.side != steps.LEARNER for figure in board.placed)
        topic = Topic.INITIATIVE_CARD if has_enemy else Topic.UNOPPOSED_INITIATIVE
        return Hint(step, topic, "card", TOP)
    offered = list(card_tests.plays_for(board, Ask(answers), test).values())
    if test.purpose == MELEE:
        reinforced = [play for play in offered if play.cards[1:]]
        topic = Topic.REINFORCED_CARD if reinforced else Topic.LONE_CARD
        step = Step.MELEE if step is Step.SHOT else step
        return Hint(step, topic, "card", (reinforced or offered)[0].key)
    if not plays.passes(test, offered[0]):
        return Hint(step, Topic.NO_PASSING_CARD, "card", TOP)
    return Hint(step, _CARD_TOPICS.get(test.purpose, Topic.PASSING_CARD), "card", offered[0].key)


def hint(board: Board, practised: Collection[Step], form: Form | None = None) -> Hint | None:
    """What the learner should do now, given any half-made move. None while they must wait."""
    if board.side != steps.LEARNER or board.play.stage != "play":
        return None
    step = steps.current(board, practised)
    if is_open(attacks.name_melees, board):
        return Hint(step, Topic.PAIRING, "melees")
    return _card_hint(board, step, form) or _activation_hint(board, step)
