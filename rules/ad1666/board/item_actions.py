"""Picking items up, handing them over and stealing them, each a partial action."""

from content.ad1666.fight_schema import Attribute
from rules.ad1666.fight import actions, calling, stealth
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.play_state import Figure, Item
from rules.ad1666.model.sums import Outcome, Term
from rules.ad1666.reasons.movement import ThiefIsKnown
from rules.ad1666.scenario.items import give_item
from rules.core.asking import Ask, require

_ITEM = "item"


def pick_up(board: Board, ask: Ask) -> BoardEffect:
    """Take all that lies on the active figure's square."""
    figure, lying = board.require_own_active_figure(), board.state.lying
    here = [item for item in board.play.items if lying.get(item.id) == board.square_of(figure)]
    require(here)
    actions.require_free_action(board, ask, figure, actions.PARTIAL)

    def effect(referee: BoardReferee) -> None:
        actions.spend(referee, actions.PARTIAL)
        for item in here:
            # Taking one token may turn the others up, and discard them.
            if item.place == "ground":
                give_item(referee, item, figure)

    return effect


def _ask_item(board: Board, ask: Ask, holder: Figure) -> Item:
    """Ask which of a figure's items. Like ones are one choice, but tokens are never alike."""
    distinct = {item.id if item.is_token else item.kind: item for item in board.held_by(holder)}
    items = {item.id: item for item in distinct.values()}
    return items[ask.one(_ITEM, items)]


def hand_over(board: Board, ask: Ask) -> BoardEffect:
    figure = board.require_own_active_figure()
    require(board.held_by(figure) and not board.ground.is_photo)
    friends = [each for each in board.beside(figure) if each.side == figure.side and each.can_act]
    require(friends)
    actions.require_free_action(board, ask, figure, actions.PARTIAL)
    item, taker = _ask_item(board, ask, figure), board.ask_among(ask, "taker", friends)

    def effect(referee: BoardReferee) -> None:
        actions.spend(referee, actions.PARTIAL)
        give_item(referee, item, taker)

    return effect


class _Stealing(calling.TestRule):
    """A thief who loses is unmasked. The victim does not know of it, and so plays the top card."""

    name = purpose = "stealing"
    other_plays_top = True

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.stealing_attribute

    def other_attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.spotting_attribute

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        thief, victim = calling.tester(referee, test), calling.tester(referee, test, 1)
        if outcome.verdict == "failed":
            stealth.lose_marker(referee, thief)
        for item in referee.held_by(victim):
            if outcome.passed and item.id == test.subject[_ITEM]:
                give_item(referee, item, thief)


STEALING = _Stealing()


def steal(board: Board, ask: Ask) -> BoardEffect:
    thief = board.require_own_active_figure()
    character = board.character(thief)
    require(character.pickpocket and not board.ground.is_photo)
    holders = [f.id for f in board.beside(thief) if f.side != thief.side and board.held_by(f)]
    require(holders)
    board.limit(ask, thief.marker, ThiefIsKnown(name=character.name))
    actions.require_free_action(board, ask, thief, actions.PARTIAL)
    victim = board.figure[ask.one("target", holders)]
    subject, skill = (
        {_ITEM: _ask_item(board, ask, victim).id},
        Term("pickpocket", character.pickpocket),
    )

    def effect(referee: BoardReferee) -> None:
        actions.spend(referee, actions.PARTIAL)
        calling.call_test(referee, STEALING, thief, against=victim, terms=[skill], subject=subject)

    return effect
