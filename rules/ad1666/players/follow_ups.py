"""The computer's smaller choices in play: arrivals, pairing melees, and what a test leads to."""

from rules.ad1666.board import arrivals, goals
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure
from rules.ad1666.players import courses, paths
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.paths import NO_WAY
from rules.ad1666.players.player import NORMAL, Choice, Player, first_option
from rules.ad1666.players.why import Why
from rules.ad1666.scenario import reinforcements
from rules.core.asking import NO
from rules.core.prompts import Action, Answers, Field


def _outlook(player: Player) -> Outlook:
    return Outlook(player.board, is_shrewd=player.level == NORMAL)


def _strength(outlook: Outlook, figure: Figure) -> int:
    numbers = outlook.fighter(figure)
    return numbers.bonus + numbers.parries + numbers.damage + numbers.health


def best_entry(board: Board) -> str:
    """The free entry square that is nearest to whoever matters most, or else to any enemy."""
    outlook = Outlook(board, is_shrewd=True)
    marked = [each for each in board.placed if each.id in outlook.stakes]
    ends = tuple(map(board.square_of, marked or outlook.enemies))
    if loose := [f for f in marked if f in outlook.enemies and not outlook.opponents[f.id]]:
        # Those who are not held yet are met on their way.
        ends = tuple(courses.next_turn_at(outlook, each) for each in loose)
    far = paths.distances(board.ground, ends)
    return min(arrivals.entries(board, board.my_side), key=lambda each: far.get(each, NO_WAY))


def arrive(player: Player) -> Choice:
    board, outlook = player.board, _outlook(player)
    waiting = reinforcements.candidates(board, board.my_side)
    figure = max(waiting, key=lambda each: _strength(outlook, each))
    action = player.fill("arrive", first_option, arrival=figure.id, square=best_entry(board))
    return Choice(action, Why.NEAREST_ENTRY)


def pair_melees(player: Player) -> Choice:
    board, outlook = player.board, _outlook(player)

    def gain(pairing: str) -> float:
        pair = [board.figure[key] for key in pairing.split(".")]
        own, foe = pair if board.side == "red" else pair[::-1]
        return outlook.exchange(own, foe, 0)

    def answer(field: Field, so_far: Answers) -> str:
        return max(field.options, key=gain)

    return Choice(player.fill("melees", answer), Why.BEST_PAIRS)


def _owed_figure(board: Board) -> Figure:
    return board.figure[board.state.owed[0].figure]


def spare_or_slay(player: Player) -> Choice:
    """Take a captive only where that scores."""
    board = player.board
    keeper = board.figure[_owed_figure(board).keeper or ""]
    if goals.wants_captive(board, keeper):
        return Choice(Action("mercy", {"mercy": "spare"}), Why.TAKE_ALIVE)
    return Choice(Action("mercy", {"mercy": "slay"}), Why.KILL_SCORES)


def choose_heir(player: Player) -> Choice:
    board, outlook = player.board, _outlook(player)

    def answer(field: Field, so_far: Answers) -> str:
        return max(field.options, key=lambda key: _strength(outlook, board.figure[key]))

    return Choice(player.fill("heir", answer), Why.STRONGER_HANDS)


def keep_or_give(player: Player) -> Choice:
    """The persuader takes the item, since a neutral is seldom the sturdier."""
    return Choice(Action("keep_or_give", {"keeps": NO}), Why.STRONGER_HANDS)


def bolt(player: Player) -> Choice:
    """Move a frightened neutral toward this side's figures, and away from the enemy's."""
    board, outlook = player.board, _outlook(player)
    own, theirs = (
        paths.distances(board.ground, tuple(map(board.square_of, figures)))
        for figures in (outlook.friends, outlook.enemies)
    )
    to = min(
        player.squares_offered("bolt"), key=lambda s: own.get(s, NO_WAY) - theirs.get(s, NO_WAY)
    )
    return Choice(Action("bolt", {"to": to}), Why.OUT_OF_THEIR_REACH)
