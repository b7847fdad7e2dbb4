"""What a side may add to a test once its cards are shown, where the players decide."""

from rules.ad1666.board import decks, outcomes
from rules.ad1666.fight.cards import spare_hand
from rules.ad1666.model.board import Board, BoardEffect, BoardReferee
from rules.ad1666.model.board_events import ModifierSet, Reinforced
from rules.ad1666.model.board_state import CardTest, Stake
from rules.ad1666.model.play_state import enemy_of
from rules.core.asking import Ask, require

_MODIFIERS = range(-6, 13)


def _ask_own_stake(board: Board, ask: Ask, *, shown: bool) -> tuple[CardTest, Stake]:
    stakes = {
        str(test.id): (test, stake)
        for test in board.state.tests
        for stake in test.stakes
        if stake.side == board.side and (test.is_shown or not shown)
    }
    return stakes[ask.one("contest", stakes)]


def reinforce(board: Board, ask: Ask) -> BoardEffect:
    """Add cards to a test, as teammates may too. The other side may then answer."""
    decks.require_free_hand(board)
    require(spare_hand(board))
    test, stake = _ask_own_stake(board, ask, shown=True)
    cards = ask.some("added", spare_hand(board), 1, ticked=())

    def effect(referee: BoardReferee) -> None:
        referee.journal.reveal(referee.me)
        for card in cards:
            decks.take(referee, referee.me, card)
        stake.cards += cards
        for each in test.stakes:
            each.stands = each is stake and (stake.stands or stake.seat == referee.me)
        figure = referee.figure.get(stake.figure or "")
        referee.tell(
            Reinforced(seat=referee.me, figure=figure.tag if figure else None, played=cards)
        )
        if test.proposal:
            outcomes.propose(referee, test, enemy_of(stake.side) if test.stakes[1:] else None)

    return effect


def set_modifier(board: Board, ask: Ask) -> BoardEffect:
    """Set a side's modifier. Once the cards are shown, the other side may then answer."""
    board.require_play(or_closing=True)
    require(not board.state.bot_decides)
    test, stake = _ask_own_stake(board, ask, shown=False)
    modifier = ask.number("test_modifier", _MODIFIERS)

    def effect(referee: BoardReferee) -> None:
        stake.modifier = modifier
        for each in test.stakes:
            each.stands = each.stands and each is stake
        if test.proposal:
            outcomes.propose(referee, test, enemy_of(stake.side))
        figure = referee.figure.get(stake.figure or "")
        referee.tell(
            ModifierSet(figure=figure.tag if figure else None, side=stake.side, count=modifier)
        )

    return effect
