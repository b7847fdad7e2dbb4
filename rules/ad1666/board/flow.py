"""What happens by itself after every move, and whom the game then waits for."""

from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import activations, arrivals, contests, decks, deployment, sites
from rules.ad1666.board.board import Board, BoardReferee
from rules.ad1666.board.state import COMPLICATION, INITIATIVE, Contest, Orders, Post, Private
from rules.ad1666.event_deck import EventCard
from rules.ad1666.scenario import clock, setting_up
from rules.ad1666.scenario.situation import SIDES, Secrets, Situation, enemy_of
from rules.core.asking import Ask


def lay_out(content: Ad1666Content, now: Situation, secrets: Secrets, map_id: str) -> None:
    """Add the layer to a situation that is about to be set up."""
    scenario, plan = content.every_scenario[now.scenario], content.map[map_id].plan
    terrain = () if plan.is_free else scenario.deployment.terrain
    now.post = post = Post(
        map_id, [0] * len(now.sides), "red" if terrain else scenario.deployment.first
    )
    post.terrain_left = {side: list(terrain) for side in SIDES}
    post.sites = {mark: list(plan.marks[mark]) for mark in sites.USED_UP if mark in plan.marks}
    for kind, squares in plan.marks.items():
        lying = (item.id for item in now.items if item.kind == kind and item.place == "ground")
        post.lying |= zip(lying, squares, strict=False)
    secrets.private = {seat: Private() for seat in range(len(now.sides))}
    if not plan.is_free:
        # On a map, the guards are whoever is placed on their squares.
        picks = enumerate(scenario.picks)
        now.steps_done += [str(index) for index, pick in picks if pick.role == deployment.GUARD]


def bare_board(content: Ad1666Content, drawn: Map) -> Board:
    """A map with nobody on it, to look at."""
    now = Situation(drawn.scenarios[0], [], [], [], {}, post=Post(drawn.id, [], "red"))
    fields = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    return Board(Ad1666Content(**fields | {"maps": (drawn,)}), now, None, Secrets())


def _follow_items_and_figures(steward: BoardReferee) -> None:
    post, ground = steward.post, steward.ground
    if steward.now.fuse == 0 and (cellar := ground.marked("cellar")):
        post.squares |= dict.fromkeys(cellar, "void")
        post.trails, ground = [], steward.ground
    for item in steward.now.items:
        if item.place != "ground":
            post.lying.pop(item.id, None)
        elif item.id not in post.lying and item.dropped_by in post.at:
            post.lying[item.id] = post.at[item.dropped_by]
        elif item.id not in post.lying and not ground.is_free:
            post.lying[item.id] = ground.standing_room[len(ground.standing_room) // 2]
    present = {figure.id for figure in steward.on_board}
    post.at = {key: at for key, at in post.at.items() if key in present and at in ground.terrain}
    post.counters = {key: held for key, held in post.counters.items() if key in present}
    for private in steward.known.private.values():
        private.orders.queue = [each for each in private.orders.queue if each.figure in present]


def _follow_markers(steward: BoardReferee) -> None:
    """The referee counts them, and an organiser may have changed that count."""
    now, left = steward.now, steward.post.sites.get(sites.MARKER)
    if left is not None:
        is_open_grave = now.grave_found and any(item.place == "hidden" for item in now.items)
        every = dict.fromkeys((*left, *steward.ground.marked(sites.MARKER)))
        left[:] = list(every)[: now.markers or int(is_open_grave)]


def _is_void(board: Board, contest: Contest) -> bool:
    hunt, stage = board.now.hunt, board.now.stage
    if contest.purpose in (INITIATIVE, COMPLICATION) and stage != "play":
        return True
    is_excused = contest.purpose == COMPLICATION and hunt is not None and hunt.step != "test"
    return is_excused or any(s.figure and s.figure not in board.post.at for s in contest.stakes)


def _follow_contests(steward: BoardReferee) -> None:
    for contest in list(steward.post.contests):
        if _is_void(steward, contest):
            contests.clear(steward, contest)
            continue
        if not contest.is_shown and all(stake.source for stake in contest.stakes):
            contests.show(steward, contest)
        for stake in contest.stakes if contest.is_shown else ():
            seats = steward.seats_of(stake.side)
            stake.stands = stake.stands or not any(steward.post.held[seat] for seat in seats)


def _set_up(steward: BoardReferee) -> None:
    deployment.place_forced(steward)
    if setting_up.sides_owing(steward):
        return
    if deployment.waiting(steward) or deployment.laying_side(steward):
        return
    for figure in steward.unplaced:
        setting_up.place(steward, Ask({}))(steward)
        faces, squares = steward.content.event_faces, deployment.role_squares(steward, figure)
        if not squares:
            return
        suit = EventCard.numbered(steward.now.drawn[-1], faces).suit
        steward.put_near(figure, squares[faces.suits.index(suit) % len(squares)])
    for private in steward.known.private.values():
        private.orders = Orders()
    clock.begin(steward, Ask({}))(steward)
    steward.journal.post_table()


def _complication(steward: BoardReferee) -> None:
    hunt, post = steward.now.hunt, steward.post
    if hunt and hunt.step == "thug" and not arrivals.entries(steward, "red"):
        hunt.step = "done"
        steward.tell("no_thug")
    if hunt and hunt.step == "test" and steward.figure[hunt.target or ""].place != "board":
        hunt.step = "done"
    if hunt is None or hunt.step == "done":
        post.phase, post.acting = "actions", steward.now.initiative or "red"
    elif hunt.step == "test" and not post.contests and hunt.target in post.at:
        target = steward.figure[hunt.target]
        contests.begin(steward, COMPLICATION, [contests.stake_for(steward, target)])


def _actions(steward: BoardReferee) -> None:
    post, active = steward.post, steward.active
    if active and not (active.can_act and active.id in post.at):
        activations.end(steward)
    if post.active or steward.unplaced or activations.ready(steward, post.acting):
        return
    if activations.ready(steward, enemy_of(post.acting)):
        post.acting = enemy_of(post.acting)
    elif not post.contests:
        post.phase = "melee"


def _actions_and_melees(steward: BoardReferee) -> None:
    """Peace may end after the last activation, and those passed over then get theirs."""
    post = steward.post
    if post.phase in ("melee", "end") and not post.melees_are_named:
        post.phase = "actions" if any(activations.ready(steward, s) for s in SIDES) else "melee"
    if post.phase == "actions":
        _actions(steward)
    if post.phase == "melee" and not contests.engaged(steward):
        post.phase = "end"


def _play(steward: BoardReferee) -> None:
    """Each phase that has nothing left to wait for gives way to the next."""
    post = steward.post
    sites.enter_rooms(steward)
    for side in arrivals.sides_arriving(steward):
        if not arrivals.entries(steward, side):
            arrivals.put_off(steward, side)
    if post.phase == "arrivals" and not arrivals.sides_arriving(steward):
        post.phase, post.is_card_phase = "initiative", True
        decks.deal(steward)
    if post.phase == "initiative" and steward.now.initiative is None and not post.contests:
        contests.begin_initiative(steward)
    if post.phase == "initiative" and steward.now.initiative and not post.over_limit:
        post.phase = "complication"
    if post.phase == "complication":
        _complication(steward)
    _actions_and_melees(steward)


def advance(steward: BoardReferee) -> None:
    _follow_items_and_figures(steward)
    if steward.now.stage == "set_up":
        _set_up(steward)
    _follow_contests(steward)
    if steward.now.stage == "play":
        _play(steward)
    else:
        steward.post.active, steward.post.over_limit = None, []
    _follow_markers(steward)


def give_up_seat(steward: BoardReferee, seat: int) -> None:
    """A Team player has conceded: their hand goes back into the deck, and the leader takes over."""
    post, heir = steward.post, steward.voice_of("blue")
    steward.known.private[seat].hand, post.held[seat] = [], 0
    post.over_limit = [each for each in post.over_limit if each != seat]
    post.clerk = heir if post.clerk == seat else post.clerk
    for holder in (post.active, *(stake for each in post.contests for stake in each.stakes)):
        if holder and holder.seat == seat:
            holder.seat = heir
    advance(steward)


def _owing_in_phase(board: Board, clerk: int) -> set[int]:
    post = board.post
    if post.phase == "complication":
        return {board.voice_of("red")}
    if post.phase != "actions":
        return {board.voice_of("blue") if post.peace_in_doubt and board.now.in_peace else clerk}
    if post.active:
        return {post.active.seat}
    return {board.controller(figure) for figure in activations.ready(board, post.acting)}


def _owing(board: Board, clerk: int) -> set[int]:
    post, stage = board.post, board.now.stage
    if stage == "set_up":
        sides = setting_up.sides_owing(board) or filter(None, [deployment.laying_side(board)])
        seats = {seat for side in sides for seat in board.seats_left(side)}
        return seats or set(map(board.controller, deployment.due(board)))
    if post.query and post.query.holds_play:
        return {board.voice_of(enemy_of(board.now.sides[post.query.seat]))}
    if stage == "closing":
        return contests.owing(board, clerk) or {clerk}
    search = sites.search_due(board)
    return (
        set(map(board.controller, [search[0]] if search else board.unplaced))
        or set(map(board.voice_of, arrivals.sides_arriving(board)))
        or contests.owing(board, clerk) | set(post.over_limit)
        or _owing_in_phase(board, clerk)
    )


def awaited(board: Board) -> tuple[int, ...]:
    """Whoever is here finishes first, so that the others find everything ready in one visit."""
    if board.now.stage == "over":
        return ()
    clerk = board.voice_of("red") if board.post.clerk is None else board.post.clerk
    seats = _owing(board, clerk)
    return (clerk,) if board.post.clerk in seats else tuple(sorted(seats))
