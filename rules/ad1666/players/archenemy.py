"""The computer as the Archenemy: its event cards, its minions, and the complication's target."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.ad1666.archenemy import complications, summoning
from rules.ad1666.archenemy.combinations import Combination
from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT, allowance, mode_of
from rules.ad1666.bands.worth import worth
from rules.ad1666.board import arrivals, placing
from rules.ad1666.board.casting import figure_worth
from rules.ad1666.fight import odds
from rules.ad1666.model.board import Board
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players.player import Choice, Player
from rules.ad1666.players.why import Why
from rules.core.prompts import Action, Answer, Answers, Field

# With more turns than this left, a minion can wait for better cards.
_LAST_TURNS = 4
# Shots and complications use watch tokens up too.
_TOKENS_A_TURN = 2
# The combination that cards are saved for, and the share of its yield that is worth taking now.
_HOPED_FOR, _CARDS_IN_IT, _GOOD_ENOUGH = "full_house", 5, 0.6
# How many times more it matters to hold up a figure on whom the goal depends.
_KEY_FIGURE = 3


@dataclass(frozen=True, slots=True)
class _Summons:
    """A combination in the hand, with the best minion that it buys."""

    combination: Combination
    minion: str
    worth: float


def _hand(board: Board) -> list[EventCard]:
    return [EventCard.numbered(number, board.content.event_faces) for number in board.known.hand]


def _promise(cards: Sequence[EventCard]) -> int:
    """How near some cards are to combinations: their pairs of a rank, and less so of a suit."""
    pairs = ((one, other) for at, one in enumerate(cards) for other in cards[:at])
    return sum(2 * (one.rank == other.rank) + (one.suit == other.suit) for one, other in pairs)


def _best_minion(board: Board, kind: str) -> tuple[float, str]:
    able = summoning.affordable(board, kind)
    worths = ((worth(board.content, board.scenario, "red", each), each.id) for each in able)
    return max(worths, default=(0, ""))


def _possible(board: Board) -> Iterator[_Summons]:
    hand = _hand(board)
    for kind, found in summoning.in_hand(board).items():
        value, minion = _best_minion(board, kind)
        if minion:
            spared = max(found, key=lambda each: _promise([c for c in hand if c not in each.cards]))
            yield _Summons(spared, minion, value)


def _can_wait(board: Board) -> bool:
    """Whether there is time for a later minion to matter, and room for the next cards."""
    (mode, scenario), play = mode_of(board), board.play
    turns = scenario.clock.turns
    left = turns - play.turn if turns else (play.tokens or 0) // _TOKENS_A_TURN
    has_room = mode.held + allowance(scenario, mode.size).event_cards <= EVENT_HAND_LIMIT
    return left > _LAST_TURNS and has_room


def _is_key(board: Board, figure: Figure) -> bool:
    goal = board.scenario.goal
    return bool(board.held_by(figure) or (goal and goal.subject in figure.roles))


def _entry(board: Board) -> str:
    """The entry square nearest to the Team's key figures, or else to any of them."""
    team = [each for each in board.placed if each.side == "blue"]
    quarry = [each for each in team if _is_key(board, each)] or team
    return placing.nearest(board, arrivals.entries(board, "red"), map(board.square_of, quarry))


def discard(player: Player) -> Choice:
    """Give up the cards that have the fewest partners."""
    kept, discarded = _hand(player.board), list[str]()
    while len(kept) > EVENT_HAND_LIMIT:
        card = max(kept, key=lambda each: _promise([other for other in kept if other != each]))
        kept.remove(card)
        discarded.append(str(card.number))
    return Choice(Action("discard", {"discarded": tuple(discarded)}), Why.SAVES_CARDS)


def summon(player: Player) -> Choice | None:
    """Summon the best minion, unless its cards promise a far better one and there is time."""
    board = player.board
    hoped = _best_minion(board, _HOPED_FOR)[0] / _CARDS_IN_IT
    least = hoped * _GOOD_ENOUGH if _can_wait(board) else 0
    good = [each for each in _possible(board) if each.worth >= least * len(each.combination.cards)]
    if not good:
        return None
    best = max(good, key=lambda each: (each.worth, -len(each.combination.cards)))
    answers = {
        "combination": best.combination.kind,
        "cards": best.combination.key,
        "minion": best.minion,
        "version": best.minion,
        "square": _entry(board),
    }
    return Choice(Action("summon", answers), Why.BEST_MINION)


def thug(player: Player) -> Choice:
    def answer(field: Field, _: Answers) -> Answer:
        return _entry(player.board) if field.name == "square" else field.options[0]

    return Choice(player.fill("thug", answer), Why.NEAR_THE_GOAL)


def _harm(board: Board, figure: Figure) -> float:
    """What naming a figure is likely to cost the Team, summed over the event cards."""
    _, scenario = mode_of(board)
    character, cards = board.character(figure), odds.top_card(board, "blue")
    weight = figure_worth(board, figure) * (_KEY_FIGURE if _is_key(board, figure) else 1)
    # A lost watch token hurts the same, whoever has failed.
    usual = max(figure_worth(board, each) for each in board.band("blue"))
    harm = 0.0
    for row in scenario.complications:
        if row.test:
            bonus = max(character.attribute(trait) for trait in row.test.traits)
            fails = 1 - odds.of_reaching(cards, bonus, complications.difficulty(row, figure))
            loss = usual if row.outcome in complications.TOKENS_LOST else weight
            harm += (row.cards[1] - row.cards[0] + 1) * float(fails) * loss
    return harm


def complicate(player: Player) -> Choice:
    """Name the figure that matters most and is the likeliest to fail."""
    board = player.board

    def answer(field: Field, _: Answers) -> Answer:
        return max(field.options, key=lambda key: _harm(board, board.figure[key]))

    return Choice(player.fill("complicate", answer), Why.LIKELY_TO_FAIL)
