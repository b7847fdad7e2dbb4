"""Calling for a test. Its cards are played, and its rule applied, by `board/`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from content.ad1666.fight_schema import Attribute, WeaponCard
from rules.ad1666.fight import equipment
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_events import CardTestCalled
from rules.ad1666.model.board_state import TOP, CardTest, Stake
from rules.ad1666.model.play_state import Figure, enemy_of
from rules.ad1666.model.sums import Blow, Outcome, Term

# The keys of a test's subject that the general rules read.
TARGET, WEAPON = "target", "weapon"
# The book's penalty to shots and Senses at night or in fog.
GLOOM = -1

Difficulty = int | Sequence[Term]


class TestRule(ABC):
    """One kind of test: what it is taken with, and what comes of it. It holds no state."""

    # Keeps pytest from collecting it.
    __test__ = False
    # Its name in snapshots, which never changes. `board/all_rules.py` finds it by that.
    name: ClassVar[str]
    # What screens call it: a key of `PURPOSES` in `render/ad1666/board/terms.py`.
    purpose: ClassVar[str]
    # The tester, or its opponent, plays the top card without being asked, which spares a wait.
    plays_top: ClassVar[bool] = False
    other_plays_top: ClassVar[bool] = False

    @abstractmethod
    def attribute(self, board: Board) -> Attribute | None:
        """The attribute that the tester adds."""

    def other_attribute(self, board: Board) -> Attribute | None:
        """The attribute that its opponent adds."""
        return self.attribute(board)

    def break_tie(self, board: Board, outcome: Outcome) -> Outcome:
        """What equal totals come to."""
        return outcome

    def blows(self, board: Board, test: CardTest, outcome: Outcome) -> list[Blow]:
        """The blows that an outcome would land, for its line and its proposal to show."""
        return []

    @abstractmethod
    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        """Do all that follows. The test is off the table, and its result has been told."""


def tester(board: Board, test: CardTest, place: int = 0) -> Figure:  # noqa: PT028
    """The figure that takes a test or, with `place` 1, the one that opposes it."""
    return board.figure[test.stakes[place].figure or ""]


def general_terms(
    board: Board, figure: Figure, attribute: Attribute | None, weapon: WeaponCard | None = None
) -> list[Term]:
    """A figure's attribute, and what its weapon, its equipment and the light add to any test."""
    if attribute is None:
        return []
    terms = [Term(attribute, board.character(figure).attribute(attribute))]
    if weapon and weapon.bonus:
        terms.append(Term("weapon", weapon.bonus, weapon.id))
    terms += equipment.bonus_terms(board, figure, attribute, weapon)
    if (gloom := board.scenario.gloom) and (attribute == "senses" or (weapon and weapon.shoots)):
        terms.append(Term(gloom, GLOOM))
    return terms


def difficulty_terms(difficulty: Difficulty) -> list[Term]:
    return [Term("difficulty", difficulty)] if isinstance(difficulty, int) else list(difficulty)


def stake_for(board: Board, figure: Figure, against: Stake | None = None) -> Stake:
    """A figure's side of a test.

    A neutral's cards are played by whoever is not testing against it.
    """
    side = figure.side or (enemy_of(against.side) if against else board.side or "blue")
    return Stake(
        side, board.controller(figure) if figure.side else board.lead_seat(side), figure.id
    )


def begin(
    referee: BoardReferee, purpose: str, stakes: list[Stake], caller: int | None = None
) -> CardTest:
    """Put a test on the table."""
    state = referee.state
    state.tests_begun += 1
    state.tests.append(test := CardTest(state.tests_begun, purpose, stakes, caller))
    return test


def call_test(
    referee: BoardReferee,
    rule: TestRule,
    figure: Figure,
    *,
    difficulty: Difficulty = (),
    against: Figure | None = None,
    terms: Iterable[Term] = (),
    against_terms: Iterable[Term] = (),
    subject: Mapping[str, str] | None = None,
    attribute: Attribute | None = None,
    weapons: tuple[WeaponCard | None, WeaponCard | None] = (None, None),
) -> CardTest:
    """Begin a test, against a difficulty or against another figure.

    `terms` are only those that `general_terms` lacks, and `attribute` replaces the rule's own.
    """
    first = stake_for(referee, figure)
    first.terms = general_terms(referee, figure, attribute or rule.attribute(referee), weapons[0])
    first.terms += [term for term in terms if term.value]
    # A figure with experience is asked in any case, since it may spend that on any test.
    first.source = TOP if rule.plays_top and not figure.experience else None
    stakes = [first]
    if against:
        stakes.append(second := stake_for(referee, against, first))
        second.terms = general_terms(referee, against, rule.other_attribute(referee), weapons[1])
        second.terms += [term for term in against_terms if term.value]
        is_unasked = against.side is None or (rule.other_plays_top and not against.experience)
        second.source = TOP if is_unasked else None
    is_acting = figure is referee.active
    test = begin(referee, rule.purpose, stakes, first.seat if is_acting else None)
    test.rule, test.subject = rule.name, dict(subject or {})
    test.difficulty = difficulty_terms(difficulty)
    other = against or referee.figure.get(test.subject.get(TARGET, ""))
    referee.tell(
        CardTestCalled(purpose=rule.purpose, figure=figure.tag, other=other.tag if other else None)
    )
    for stake in stakes:
        equipment.use_all(referee, referee.figure[stake.figure or ""], stake.terms)
    return test
