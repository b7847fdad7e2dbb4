"""The computer's cards: the play that gains most for what it uses up."""

from collections import Counter
from collections.abc import Callable

from rules.ad1666.board import card_tests
from rules.ad1666.board.moves import WHAT
from rules.ad1666.fight import calling, cards, odds, plays, totals
from rules.ad1666.fight.plays import Play
from rules.ad1666.fight.totals import Score
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import INITIATIVE, MELEE, TOP, CardTest, Stake
from rules.ad1666.model.sums import Outcome
from rules.ad1666.players import courses
from rules.ad1666.players.duties import Duties
from rules.ad1666.players.outlook import Outlook
from rules.ad1666.players.player import NORMAL, Choice, Player
from rules.ad1666.players.why import Why
from rules.core.asking import NO, YES, Ask
from rules.core.prompts import Action, Answer, Answers, Field

# What a card in the hand is worth: any card, and each point of it above the average.
_A_CARD, _A_POINT = 0.02, 0.16
_EXPERIENCE = 0.2
# What passing is worth in a test with no blow, and the initiative with nobody to catch or save.
_PASSING, _INITIATIVE = 0.5, 0.15


class _Stakes:
    """What each play would gain in one test."""

    def __init__(self, outlook: Outlook, test: CardTest, stake: Stake) -> None:
        self.outlook, self.board, self.test, self.stake = outlook, outlook.board, test, stake
        self._other = next((each for each in test.stakes if each is not stake), None)
        self._theirs = self._their_scores(self._other) if self._other else Counter()
        self._top_card = odds.top_card(self.board, stake.side)
        self._gain = self._judge()
        self._known: dict[Score, float] = {}

    def _their_scores(self, other: Stake) -> Counter[Score]:
        """A card that was chosen from a hand is taken to be a better one than the top card."""
        bonus = totals.added(totals.terms_with(self.board.content, other, ()))
        bonus += other.source == "hand"
        spread = odds.top_card(self.board, other.side)
        return Counter({Score(score.total + bonus, score.luck): n for score, n in spread})

    def _judge(self) -> Callable[[Outcome], float]:
        outlook, board, test = self.outlook, self.board, self.test
        if test.purpose == MELEE:
            return self._melee
        if test.purpose == "shot":
            victim = board.figure[test.subject[calling.TARGET]]
            damage = board.content.weapon_card[test.subject[calling.WEAPON]].damage
            body, worth = outlook.fighter(victim), outlook.worth(victim)
            return lambda o: outlook.reckoner.hit(damage, o.margin, body) * worth if o.passed else 0
        if test.purpose == INITIATIVE:
            passing = _INITIATIVE * (1 + _race(outlook))
        else:
            task = Duties(outlook).assigned.get(self.stake.figure or "")
            passing = _PASSING + (task.weight / 2 if task and task.goal else 0)
        return lambda outcome: passing if outcome.passed else 0

    def _melee(self, outcome: Outcome) -> float:
        assert self._other is not None
        outlook, figure = self.outlook, self.board.figure
        winner, loser = (self.stake, self._other)[:: 1 if outcome.passed else -1]
        by, victim = figure[winner.figure or ""], figure[loser.figure or ""]
        support = totals.added(term for term in winner.terms if term.cause == "support")
        fighters = outlook.fighter(by), outlook.fighter(victim)
        harm = outlook.reckoner.blow(*fighters, abs(outcome.margin), support)
        return harm * outlook.worth(victim) * {"passed": 1, "tie": 0, "failed": -1}[outcome.verdict]

    def _of_score(self, score: Score) -> float:
        if score not in self._known:
            if self._other is None:
                needed = totals.added(self.test.difficulty)
                gain = self._gain(totals.against_difficulty(score, needed))
            else:
                theirs = self._theirs.items()
                gain = sum(n * self._gain(totals.against_other(score, each)) for each, n in theirs)
            self._known[score] = gain / (self._theirs.total() or 1)
        return self._known[score]

    def gain(self, play: Play, more: int = 0) -> float:
        if play.score:
            return self._of_score(Score(play.score.total + more, play.score.luck))
        bonus = totals.added(totals.terms_with(self.board.content, self.stake, ())) + more
        spread = self._top_card
        gains = (n * self._of_score(Score(s.total + bonus, s.luck)) for s, n in spread)
        return sum(gains) / odds.cards_in(spread)

    def profit(self, play: Play) -> float:
        return self.gain(play) - (_price(self.outlook, play.cards) if play.score else 0)


def _race(outlook: Outlook) -> float:
    """How much hangs on going first: an errand within reach, or a runner to catch or save."""
    near = [
        task.weight * (1 if task.is_flight else 0.5)
        for friend in outlook.friends
        for task in outlook.errands[friend.id]
        if outlook.way_to(friend, task) <= outlook.stride(friend)
    ]
    near += [
        outlook.stakes[each.id] * (0.5 if outlook.opponents[each.id] else 1)
        for each in (*outlook.friends, *outlook.enemies)
        if each.id in outlook.stakes and courses.destination(outlook, each)
    ]
    return max(near, default=0)


def _is_last_turn(board: Board) -> bool:
    return board.play.turn == board.scenario.clock.turns or board.play.tokens == 1


def _price(outlook: Outlook, played: tuple[str, ...]) -> float:
    """What some cards would be worth later. Those of a full hand would soon be lost anyway."""
    board, average = outlook.board, outlook.reckoner.average_card
    points = sum(max(0, cards.value_of(board.content, each) - average + 1) for each in played)
    price = _A_CARD * len(played) + _A_POINT * (points + sum(map(cards.is_sure, played)))
    # Each further good card in the hand makes one easier to spare.
    good = sum(cards.value_of(board.content, each) > average + 1 for each in board.mine.hand)
    price *= 2 / max(2, good + 0.5)
    if board.state.phase != "end":
        return price
    # After the melees there is a fresh deal, or nothing more to play for.
    return 0 if _is_last_turn(board) else price * 0.3


def _share_out(board: Board, judged: list[_Stakes]) -> dict[int, Play]:
    """A play for each test. The one that gains most from the hand chooses first."""
    hand, chosen = cards.spare_hand(board), dict[int, Play]()
    waiting = list(judged)
    while waiting:
        best = {
            each: max(plays.plays(board, each.test, each.stake, hand), key=each.profit)
            for each in waiting
        }
        first = max(waiting, key=lambda each: each.profit(best[each]) - each.gain(Play((TOP,))))
        chosen[first.test.id] = best[first]
        hand = [card for card in hand if card not in best[first].cards]
        waiting.remove(first)
    return chosen


def _why(test: CardTest, play: Play) -> Why:
    if play.score is None:
        return Why.SAVE_CARDS
    return Why.CHEAPEST_PASS if plays.passes(test, play) else Why.WORTH_A_CARD


def play_shrewdly(player: Player) -> Choice:
    board = player.board
    outlook = Outlook(board, is_shrewd=True)
    judged = [_Stakes(outlook, test, stake) for test, stake in card_tests.asked_together(board)]
    planned, answers = _share_out(board, judged), dict[str, Answer]()
    for each in judged:
        others = {c for key, play in planned.items() if key != each.test.id for c in play.cards}
        offered = card_tests.plays_for(board, Ask(answers), each.test).values()
        free = (play for play in offered if not play.score or others.isdisjoint(play.cards))
        planned[each.test.id] = play = max(free, key=each.profit)
        answers[card_tests.field_for(each.test)] = play.key

    def experience(field: Field, so_far: Answers) -> str:
        """The only questions left ask whether to spend experience on one test or another."""
        each = next((e for e in judged if field.name.endswith(f".{e.test.id}")), judged[0])
        play = planned[each.test.id]
        gain = each.gain(play, totals.EXPERIENCE) - each.gain(play)
        return YES if gain > (0 if _is_last_turn(board) else _EXPERIENCE) else NO

    first = judged[0].test
    return Choice(player.fill("card", experience, **answers), _why(first, planned[first.id]))


def play_plainly(player: Player) -> Choice:
    """Play as a beginner does: never reinforce, and as often as not trust to the top card."""
    board = player.board
    average = Outlook(board, is_shrewd=False).reckoner.average_card

    def answer(field: Field, so_far: Answers) -> str:
        if TOP not in field.options:
            return NO
        held = (each for each in field.options if each in board.mine.hand)
        good = [card for card in held if cards.value_of(board.content, card) > average]
        return player.chance.choice([TOP, player.chance.choice(good or [TOP])])

    return Choice(player.fill("card", answer), Why.BY_CHANCE)


def play(player: Player) -> Choice:
    return play_shrewdly(player) if player.level == NORMAL else play_plainly(player)


def offer_to_teammates(player: Player) -> Choice | None:
    """Offer the cards that are too low to open with, if some are not on offer yet."""
    board = player.board
    if player.level != NORMAL or not board.seats_left(board.my_side)[1:]:
        return None
    average = Outlook(board, is_shrewd=True).reckoner.average_card
    plain = (card for card in cards.spare_hand(board) if cards.suit_of(card) != cards.JOKER)
    low = tuple(card for card in plain if cards.value_of(board.content, card) < average)
    if set(low) <= set(board.mine.orders.lent):
        return None
    return Choice(Action("orders", {WHAT: "lend", "lent": low}), Why.HELP_TEAMMATES)
