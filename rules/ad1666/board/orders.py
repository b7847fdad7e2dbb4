"""Private standing orders, which spare the other players a wait."""

from collections.abc import Callable
from functools import partial

from rules.ad1666.board import (
    activations,
    approaches,
    band_orders,
    card_tests,
    decks,
    deployment,
    figure_actions,
    free_tests,
    goals,
    intending,
    outcomes,
    walking,
)
from rules.ad1666.fight import reach
from rules.ad1666.fight.cards import spare_hand
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import Board, BoardEffect, BoardMove, BoardReferee
from rules.ad1666.model.board_events import OrdersChanged, OrderStopped
from rules.ad1666.model.board_state import (
    DEFENCE,
    INITIATIVE,
    TOP,
    Obstacle,
    QueuedMove,
    StandingOrders,
    Underway,
)
from rules.ad1666.model.ground import distance
from rules.ad1666.model.intention import Intention
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario import setting_up
from rules.core.asking import Ask, is_open, require

MOST_LISTED = 24
EVERYBODY = "everybody"
_ALARMS = range(1, 7)


def _changing_orders(change: Callable[[StandingOrders], object]) -> BoardEffect:
    def effect(referee: BoardReferee) -> None:
        change(referee.mine.orders)
        referee.tell(OrdersChanged(), (referee.me,))

    return effect


def _yet_to_place(board: Board) -> list[Figure]:
    require(board.play.stage == "set_up" and board.side not in setting_up.sides_owing(board))
    own = (figure for figure in deployment.waiting(board) if figure.side)
    return [figure for figure in own if board.controller(figure) == board.seat]


def rank_placing(board: Board, ask: Ask) -> BoardEffect:
    """Plan where a figure is placed. A figure may be ranked again, for a square to fall back on."""
    orders = board.mine.orders
    require(not deployment.due_from_me(board) and len(orders.deployment) < MOST_LISTED)
    ranked = {key for key, _ in orders.deployment}
    among = sorted(_yet_to_place(board), key=lambda figure: figure.id in ranked)
    figure, square = deployment.ask_placing(board, ask, among)
    return _changing_orders(lambda orders: orders.deployment.append((figure.id, square)))


def deploy_the_rest(board: Board, ask: Ask) -> BoardEffect:
    require(_yet_to_place(board) and not board.ground.is_photo)
    require(not board.mine.orders.deploys_the_rest)
    return _changing_orders(lambda orders: setattr(orders, "deploys_the_rest", True))


def set_aside(board: Board, ask: Ask) -> BoardEffect:
    board.require_play()
    aside = board.mine.orders.aside
    open_to = (use for use in (INITIATIVE, DEFENCE) if TOP not in aside.get(use, ()))
    use = ask.one("use", open_to, always=True)
    spoken_for = {card for cards in aside.values() for card in cards}
    spare = (card for card in spare_hand(board) if card not in spoken_for)
    card = ask.one("aside", (*spare, TOP), always=True)
    return _changing_orders(lambda orders: orders.aside.setdefault(use, []).append(card))


def never_reinforce(board: Board, ask: Ask) -> BoardEffect:
    board.require_play()
    require(not (board.mine.orders.never_reinforces or board.state.bot_decides))
    return _changing_orders(lambda orders: setattr(orders, "never_reinforces", True))


def start_of_next(board: Board, figure: Figure) -> str:
    """Where the figure will be once its queued moves are made."""
    queued = [each.to for each in board.mine.orders.queue if each.figure == figure.id]
    return queued[-1] if queued else board.square_of(figure)


def _enemies_near(board: Board, figure: Figure, *squares: str, within: int) -> dict[str, str]:
    where = {each.id: board.square_of(each) for each in board.enemies_of(figure)}
    return {key: at for key, at in where.items() if any(distance(at, s) <= within for s in squares)}


def _queued(board: Board, figure: Figure, to: str) -> QueuedMove:
    start = start_of_next(board, figure)
    return QueuedMove(figure.id, to, _enemies_near(board, figure, start, to, within=_ALARMS[-1]))


def _can_be_queued(board: Board) -> list[Figure]:
    board.require_play()
    require(len(board.mine.orders.queue) < MOST_LISTED)
    return band_orders.orderable(board)


def _give_lasting(order: str, able: list[Figure], board: Board, ask: Ask) -> BoardEffect:
    """Say who follows an order. Whoever has it and is no longer ticked loses it."""
    keys, lasting = [figure.id for figure in able], board.mine.orders.lasting
    had = tuple(key for key in keys if lasting.get(key) == order)
    chosen: tuple[str, ...] = tuple(keys)
    if had or keys[1:]:
        offered = [EVERYBODY, *keys] if keys[1:] else keys
        chosen = ask.some("ordered", offered, 0 if had else 1, ticked=had)

    def change(orders: StandingOrders) -> None:
        orders.lasting = {key: each for key, each in orders.lasting.items() if key not in had}
        for key in keys if EVERYBODY in chosen else chosen:
            orders.lasting[key] = order
            orders.cancelled.pop(key, None)

    return _changing_orders(change)


def for_the_band(board: Board) -> dict[str, BoardMove]:
    """The moves that give lasting orders, by those orders."""
    offers = band_orders.on_offer(board) if board.play.stage == "play" else {}
    return {order: partial(_give_lasting, order, able) for order, able in offers.items()}


def queue_move(board: Board, ask: Ask) -> BoardEffect:
    able = (figure for figure in _can_be_queued(board) if not board.captives_of(figure))
    figure = board.ask_among(ask, "figure", able)
    # An occupied square may be free by then.
    queued = _queued(board, figure, board.ask_square(ask, "to", board.ground.standing_room))
    return _changing_orders(lambda orders: orders.queue.append(queued))


def queue_stay(board: Board, ask: Ask) -> BoardEffect:
    keys = ask.some("staying", (figure.id for figure in _can_be_queued(board)), 1, ticked=())
    figures = (board.figure[key] for key in keys)
    queued = [_queued(board, figure, start_of_next(board, figure)) for figure in figures]
    return _changing_orders(lambda orders: orders.queue.extend(queued))


def set_alarm(board: Board, ask: Ask) -> BoardEffect:
    board.require_play()
    alarm = ask.number("alarm", _ALARMS)
    return _changing_orders(lambda orders: setattr(orders, "alarm", alarm))


def withdraw(board: Board, ask: Ask) -> BoardEffect:
    orders = board.mine.orders
    names = ("lasting", "queue", "aside", "never_reinforces", "deployment", "deploys_the_rest")
    name = ask.one("withdrawn", (name for name in names if getattr(orders, name)), always=True)
    return _changing_orders(lambda orders: setattr(orders, name, getattr(StandingOrders(), name)))


def _lay_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    require(board.mine.orders.deploys_the_rest and deployment.laying_side(board) == board.side)
    kind = board.state.terrain_left[board.my_side][0]
    spots = deployment.terrain_spots(board, kind)
    # Spread about, and not all in the first corner.
    spot = spots[(len(board.state.squares) + 1) * 7 % len(spots)]
    return lambda referee: deployment.lay(referee, kind, spot)


def _place_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    orders = board.mine.orders
    require(board.play.stage == "set_up" and (orders.deployment or orders.deploys_the_rest))
    squares = {f.id: deployment.squares_for(board, f) for f in deployment.due_from_me(board)}
    ranked = [(key, at) for key, at in orders.deployment if at in squares.get(key, ())]
    if orders.deploys_the_rest:
        ranked += [(key, deployment.usual_square(board, board.figure[key])) for key in squares]
    require(ranked)
    key, square = ranked[0]
    return lambda referee: deployment.place(referee, board.figure[key], square)


def _trim_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    """Discard for a player whose card for the initiative would otherwise wait for that."""
    require(board.me in board.state.over_limit and board.mine.orders.aside.get(INITIATIVE))
    require(not card_tests.may_still_summon(board, board.me))
    return lambda referee: decks.discard_worst(referee, referee.me)


def _play_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    aside = board.mine.orders.aside
    require(aside)
    card_tests.require_ready_to_play(board)
    covered = [
        (test, stake, cards[0])
        for test, stake in card_tests.to_play(board, board.me)
        if test.caller != board.seat
        and (cards := aside.get(INITIATIVE if test.purpose == INITIATIVE else DEFENCE))
    ]
    require(covered and not card_tests.may_still_summon(board, board.me))
    return lambda referee: card_tests.lay_down(referee, *covered[0])


def _stand_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    """Decline to reinforce for a player who is away. One who is here decides for themselves."""
    require(board.mine.orders.never_reinforces and board.state.last_mover != board.seat)
    require(free_tests.undecided(board, board.me))
    # A teammate who holds cards may want to use them, and the test's own player waits for that.
    mates = (seat for seat in board.seats_left(board.my_side) if seat != board.seat)
    require(not any(board.state.held[seat] for seat in mates))
    return free_tests.decline_to_reinforce


def _obstacle(board: Board, queued: QueuedMove) -> Obstacle | None:
    figure = board.figure[queued.figure]
    here = board.square_of(figure)
    if queued.to != here and (not board.free([queued.to]) or board.captives_of(figure)):
        return "taken"
    near = _enemies_near(board, figure, here, queued.to, within=board.mine.orders.alarm)
    return "enemy" if any(queued.near.get(key) != at for key, at in near.items()) else None


def _has_something_to_do(referee: BoardReferee) -> bool:
    offers = figure_actions.ON_ITS_SQUARE.values()
    figure = referee.active
    assert figure is not None
    stops = [*referee.ground.marked("exit"), *referee.ground.marked("doors")]
    if any(item.is_token for item in referee.held_by(figure)):
        # A false token's bearer stops where the true one's would, or that would tell them apart.
        wanted = (each for each in goals.goals(referee, figure) if each.kind in ("deed", "visit"))
        stops += [square for goal in wanted for square in goal.squares]
    return referee.square_of(figure) in stops or any(is_open(offer, referee) for offer in offers)


def _stop(referee: BoardReferee, figure: Figure, why: Obstacle) -> None:
    """Stop one figure's orders. The rest of the band keeps its own."""
    orders = referee.mine.orders
    orders.queue = [each for each in orders.queue if each.figure != figure.id]
    orders.lasting.pop(figure.id, None)
    orders.cancelled[figure.id] = why
    referee.tell(OrderStopped(figure.tag, why=why), (referee.me,))


def _begin(figure: Figure, step: Intention | Obstacle) -> BoardEffect:
    def effect(referee: BoardReferee) -> None:
        if isinstance(step, str):
            _stop(referee, figure, step)
        else:
            activations.begin(referee, figure)
            intending.set_out(referee, figure, step, is_ordered=True)

    return effect


def _make_queued(board: Board, queued: QueuedMove) -> BoardEffect:
    figure = board.figure[queued.figure]
    here = board.square_of(figure)
    if obstacle := _obstacle(board, queued):
        return _begin(figure, obstacle)
    if board.state.bot_decides and queued.to not in (here, *reach.reach(board, figure)):
        # It stays in the queue for as many turns as the way takes.
        to = approaches.step_toward(board, figure, reach.distances_to(board.ground, [queued.to]))
        return _begin(figure, Intention("approach", to, 0) if to else "blocked")

    def effect(referee: BoardReferee) -> None:
        referee.mine.orders.queue.remove(queued)
        activations.begin(referee, figure)
        # It stops for its player where the square offers something.
        referee.mine.underway = Underway(figure.id, queued.to, None, {}, True, is_ordered=True)
        if queued.to != here:
            walking.walk(referee, figure, queued.to)
            if not referee.ground.is_photo and _has_something_to_do(referee):
                referee.mine.underway = None

    return effect


def _activate_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    """Make the first queued move that can be made, or else follow a lasting order."""
    orders = board.mine.orders
    require(orders.queue or orders.lasting)
    activations.require_my_activation(board)
    able = {
        figure.id
        for figure in activations.ready(board, board.my_side)
        if board.controller(figure) == board.seat
        and not all_mechanics.move_on_activating(board, figure)
    }
    if queued := next((each for each in orders.queue if each.figure in able), None):
        return _make_queued(board, queued)
    due = [board.figure[key] for key in orders.lasting if key in able]
    require(due)
    return _begin(due[0], band_orders.next_step(board, due[0], orders.lasting[due[0].id]))


def _test_as_ordered(board: Board, ask: Ask) -> BoardEffect:
    """Take a test of an ordered activation with the top card, which leaves the hand alone."""
    underway = board.mine.underway
    require(underway and underway.is_ordered)
    assert underway is not None
    own = [
        each for each in card_tests.to_play(board, board.me) if each[1].figure == underway.figure
    ]
    require(own)
    return lambda referee: card_tests.lay_down(referee, *own[0], TOP)


_DUE: tuple[BoardMove, ...] = (
    _lay_as_ordered,
    _place_as_ordered,
    _trim_as_ordered,
    _test_as_ordered,
    _play_as_ordered,
    _stand_as_ordered,
    outcomes.accept_initiative,
    _activate_as_ordered,
)


def follow(board: Board, ask: Ask) -> BoardEffect:
    """Carry out whichever order has come due. None does while the game waits for an answer."""
    require(not (board.state.query and board.state.query.holds_play))
    due = next((order for order in _DUE if is_open(order, board)), None)
    require(due)
    assert due is not None
    followed = due(board, ask)

    def effect(referee: BoardReferee) -> None:
        told = len(referee.journal.told)
        followed(referee)
        if referee.journal.is_public(told):
            referee.journal.reveal(referee.me)

    return effect
