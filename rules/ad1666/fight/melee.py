"""Melees: who is paired with whom, what each adds, and the blow that the loser takes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from content.ad1666.fight_schema import Attribute
from rules.ad1666.fight import calling, conditions, cover, equipment, harm, odds, totals
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_events import MeleesNamed
from rules.ad1666.model.board_state import MELEE, CardTest, Stake
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Blow, Outcome, Term
from rules.ad1666.scenario import clock, departures

# A red figure and a blue one. A neutral takes the place of either.
Pair = tuple[Figure, Figure]
# Given the loser and the winner, does something in a killing blow's place and says whether it has.
Mercy = Callable[[BoardReferee, Figure, Figure], bool]

# The book's penalty for standing in shallows.
_SHALLOWS = -1
# Who strikes after a tie, by their places in the test. The side with the initiative is first.
_AFTER_A_TIE = {"nobody": (), "attacker": (0,), "defender": (1,), "both": (0, 1)}


class Melee(calling.TestRule):
    """An opposed test whose loser takes a blow.

    A loser who fumbled is stunned as well, and one beaten by the widest margin is knocked down.
    """

    name = purpose = MELEE

    def __init__(self, mercy: Mercy = lambda referee, loser, winner: False) -> None:
        self._mercy = mercy

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.melee_attribute

    def blows(self, board: Board, test: CardTest, outcome: Outcome) -> list[Blow]:
        rules, found = board.content.fight_rules, []
        winner = (0,) if outcome.passed else (1,)
        for place in _AFTER_A_TIE[rules.melee_tie] if outcome.verdict == "tie" else winner:
            by, victim = calling.tester(board, test, place), calling.tester(board, test, 1 - place)
            tokens = _parries(board, victim, test.stakes[place])
            parry, weapon = Term("parry", -tokens * rules.parry), equipment.melee_weapon(board, by)
            found.append(harm.blow(board, by, victim, weapon, outcome, [parry]))
        return found

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        for blow in self.blows(referee, test, outcome):
            victim, by = referee.figure[blow.victim], referee.figure[blow.by]
            harm.use_equipment(referee, blow)
            is_fatal = blow.wounds >= harm.health_left(referee, victim)
            if not (is_fatal and by.can_act and self._mercy(referee, victim, by)):
                harm.deal_wounds(referee, victim, blow.wounds, by)
        place = 1 if outcome.passed else 0
        loser, widest = (
            calling.tester(referee, test, place),
            referee.content.fight_rules.wide_margins,
        )
        if outcome.verdict == "tie" or not loser.can_act:
            return
        if outcome.fumbles[place]:
            conditions.stun(referee, loser)
        elif widest and abs(outcome.margin) >= max(widest):
            conditions.knock_down(referee, loser)
        elif referee.state.bot_decides and _can_retreat_by_doors(referee, loser):
            departures.leave(referee, loser, "doors")


def _can_retreat_by_doors(board: Board, figure: Figure) -> bool:
    """Whether a figure is on its feet at the palace doors, and one of those who may use them."""
    may_use = any("doors" in (part.ways or ()) for part in board.parts(figure))
    return may_use and figure in board.standing_on("doors") and _is_on_guard(board, figure)


def _is_on_guard(board: Board, figure: Figure) -> bool:
    return not (conditions.is_prone(board, figure) or conditions.is_stunned(board, figure))


def _parries(board: Board, figure: Figure, attacker: Stake) -> int:
    """The tokens that a figure has left for a blow. Each supporting enemy takes up one."""
    support = totals.added(term for term in attacker.terms if term.cause == "support")
    helpers = support // max(board.content.fight_rules.support, 1)
    return max(board.character(figure).fencing - helpers, 0) if _is_on_guard(board, figure) else 0


def terms_for(board: Board, figure: Figure, foe: Figure, friends: int = 0) -> list[Term]:
    """What the ground, its state and its friends add to a figure's side of a melee."""
    rules, is_prone = board.content.fight_rules, conditions.is_prone(board, figure)
    down = 0 if _is_on_guard(board, figure) else -rules.prone_penalty
    terms = (
        Term("support", friends * rules.support),
        Term("height", rules.height_bonus if cover.height_over(board, figure, foe) > 0 else 0),
        Term("shallows", _SHALLOWS if cover.is_in_shallows(board, figure) else 0),
        Term("prone" if is_prone else "stunned", down),
    )
    return [term for term in terms if term.value]


def chance(board: Board, figure: Figure, foe: Figure, friends: int = 0) -> Fraction:
    """The chance that a figure beats a foe where they stand, if both play their top cards."""
    return odds.chance(
        board,
        figure,
        Melee(),
        against=foe,
        terms=terms_for(board, figure, foe, friends),
        against_terms=terms_for(board, foe, figure),
        weapons=(equipment.melee_weapon(board, figure), equipment.melee_weapon(board, foe)),
    )


def engaged(board: Board) -> list[Pair]:
    """Each red and blue figure that are side by side and have yet to fight this turn."""
    fought = board.state.fought
    reds = (each for each in board.placed if each.side != "blue" and each.id not in fought)
    pairs = ((red, blue) for red in reds for blue in conditions.opponents(board, red))
    return [(red, blue) for red, blue in pairs if blue.side != "red" and blue.id not in fought]


def _likeness(board: Board, pair: Pair) -> object:
    """What makes one pairing differ from another for the players."""
    return [
        (replace(f, id="", number=0), board.held_by(f), terms_for(board, f, foe))
        for f, foe in (pair, pair[::-1])
    ]


def next_choice(board: Board, pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs of which one is to be the next melee, with like ones listed once.

    It begins from whoever has the fewest foes, so that few are left without one of their own.
    """
    foes = Counter(figure.id for pair in pairs for figure in pair)
    loneliest = min(foes, key=foes.__getitem__)
    options = [pair for pair in pairs if loneliest in (pair[0].id, pair[1].id)]
    if len(options) == 1:
        # Any other figure that has only the same foe could lead in its place.
        own = 0 if options[0][0].id == loneliest else 1
        foe = options[0][1 - own]
        options = [pair for pair in pairs if pair[1 - own] is foe and foes[pair[own].id] == 1]
    looks = [_likeness(board, pair) for pair in options]
    return [pair for place, pair in enumerate(options) if looks[place] not in looks[:place]]


def without(pairs: Sequence[Pair], chosen: Pair) -> list[Pair]:
    taken = {figure.id for figure in chosen}
    return [(red, blue) for red, blue in pairs if red.id not in taken and blue.id not in taken]


def _supporters(board: Board, chosen: Sequence[Pair]) -> Counter[str]:
    """How many friends each paired figure has. One left over joins the first melee beside it."""
    foe_of = {one.id: other for pair in chosen for one, other in (pair, pair[::-1])}
    helped = {
        figure.id: foe_of[foe.id].id
        for pair in reversed(engaged(board))
        for figure, foe in (pair, pair[::-1])
        if figure.id not in foe_of
        and figure.side == foe_of[foe.id].side
        and _is_on_guard(board, figure)
    }
    return Counter(helped.values())


def begin_all(referee: BoardReferee, chosen: Sequence[Pair]) -> None:
    """Call the turn's melees together, so that each player answers all of them in one visit."""
    friends = _supporters(referee, chosen)
    referee.state.fought += dict.fromkeys(f.id for pair in engaged(referee) for f in pair)
    referee.tell(MeleesNamed(len(chosen)))
    for pair in chosen:
        clock.end_peace(referee, "attack")
        # A neutral is always second, since its cards come from its opponent's enemy.
        one, other = sorted(pair, key=lambda f: (not f.side, f.side != referee.play.initiative))
        calling.call_test(
            referee,
            Melee(),
            one,
            against=other,
            terms=terms_for(referee, one, other, friends[one.id]),
            against_terms=terms_for(referee, other, one, friends[other.id]),
            weapons=(equipment.melee_weapon(referee, one), equipment.melee_weapon(referee, other)),
        )
