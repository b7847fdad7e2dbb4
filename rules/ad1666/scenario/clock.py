"""Turns, initiative, watch tokens and Peace."""

from rules.ad1666.archenemy import turn as archenemy_turn
from rules.ad1666.reasons.archenemy import ArchenemyComplicationFirst
from rules.ad1666.reasons.scenario import ScenarioArrivalsFirst
from rules.ad1666.scenario import consequences, reinforcements
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.setting_up import require_ready
from rules.ad1666.scenario.situation import SIDES, Figure, enemy_of
from rules.core.asking import Ask, require

BLAST_TOKENS = 5
BLAST_WOUNDS = 4
_LAST_PAPER_TURN = 25


def open_turn(referee: Referee) -> None:
    now, scenario = referee.now, referee.scenario
    now.initiative = scenario.initiative if now.turn == 1 else None
    now.patrolled, now.drawn_freely = [], []
    if now.post:
        now.post.begin_turn()
    reinforcements.call_up(referee)
    referee.tell(
        "turn",
        turn=now.turn,
        cards=[referee.cards_to_draw(side) for side in SIDES],
        initiative=now.initiative,
        first=scenario.must_go_first,
        due=[reinforcements.count_due(referee, side) for side in SIDES],
    )
    if now.hunt:
        archenemy_turn.open_turn(referee)


def has_house_icons(scene: Scene) -> bool:
    chosen = (figure for figure in scene.now.figures if figure.side and not figure.is_extra)
    return any(scene.character(figure).is_house("card_halves") for figure in chosen)


def turns_possible(scene: Scene) -> range:
    return range(1, (scene.scenario.clock.turns or _LAST_PAPER_TURN) + 1)


def begin(scene: Scene, ask: Ask) -> Effect:
    """A game begun on paper says here how far it has come."""
    require_ready(scene)
    now = scene.now
    turn, tokens, in_peace = now.turn, now.tokens, now.in_peace
    if now.catching_up:
        turn = ask.number("turn", turns_possible(scene))
        tokens = ask.number("tokens", range(now.tokens, 0, -1)) if now.tokens else None
        in_peace = in_peace and tokens == now.tokens and ask.whether("in_peace")
    ended = ask.number("peace_ended", range(1, turn + 1)) if in_peace != now.in_peace else None

    def effect(referee: Referee) -> None:
        now.stage, now.tokens = "play", tokens
        now.progress += 1
        referee.tell("begun", scenario=now.scenario)
        if ended:
            now.turn = ended
            consequences.end_peace(referee, "paper")
        now.turn = turn - 1
        reinforcements.recount(referee)
        now.turn = turn
        open_turn(referee)

    return effect


def catch_up(scene: Scene, ask: Ask) -> Effect:
    require(scene.now.stage == "play" and scene.now.catching_up)

    def effect(referee: Referee) -> None:
        referee.now.catching_up = False
        referee.now.progress += 1
        referee.tell("caught_up")

    return effect


def take_initiative(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    require(scene.now.initiative is None)
    is_red = ask.one("side", SIDES) == "red"

    def effect(referee: Referee) -> None:
        referee.now.initiative = "red" if is_red else "blue"
        referee.tell("initiative", side=referee.now.initiative)

    return effect


def discard_token(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    require(scene.now.tokens and not scene.now.in_peace and not scene.now.catching_up)
    return lambda referee: consequences.discard_tokens(referee, 1)


def end_peace(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    peace = scene.scenario.peace
    require(scene.now.in_peace and peace)
    assert peace is not None
    still_bound = any(figure.is_bound for figure in scene.now.figures)
    causes = (cause for cause in peace.ends if cause != "empty_cell" or not still_bound)
    cause = ask.one("cause", causes, always=True)
    return lambda referee: consequences.end_peace(referee, cause)


def _ask_boat(scene: Scene, ask: Ask) -> Effect | None:
    goal = scene.scenario.goal
    # A ferry needs no escort to count.
    needs_escort = "boat" in scene.scenario.deeds
    if not (needs_escort or "ferry" in scene.scenario.deeds) or goal is None:
        return None
    passenger = scene.playing(goal.subject)
    if not passenger.can_act or passenger.side is None:
        return None
    friends = [f for f in scene.band(passenger.side) if f.can_act and f is not passenger]
    enemies = [figure for figure in scene.band(enemy_of(passenger.side)) if figure.can_act]
    aboard = [*["escorted"] * bool(friends), "alone"] if needs_escort else ["aboard"]
    ways = ["ashore", *aboard, *["stopped"] * bool(enemies)]
    answer = ask.one("boat" if needs_escort else "ferry", ways)
    if answer in ("ashore", "stopped"):
        return None

    def sail(referee: Referee) -> None:
        passenger.place, passenger.way = "left", "adrift" if answer == "alone" else "boat"
        referee.tell("left", figure=passenger, way=passenger.way)
        consequences.close(referee, "boat")

    return sail


def _ask_figures(scene: Scene, ask: Ask, name: str, among: list[Figure]) -> list[Figure]:
    chosen = ask.some(name, (figure.id for figure in among), ticked=()) if among else ()
    return [figure for figure in among if figure.id in chosen]


def _ask_fuse(scene: Scene, ask: Ask) -> Effect | None:
    if not (left := scene.now.fuse):
        return None
    below = _ask_figures(scene, ask, "cellar", scene.on_board * (left == 1))
    outside = [figure for figure in scene.on_board * (left == 1) if figure not in below]
    above = _ask_figures(scene, ask, "shaken", outside)

    def burn(referee: Referee) -> None:
        referee.now.fuse = left - 1
        if left > 1:
            referee.tell("fuse", count=left - 1)
            return
        referee.tell("blast")
        # Captives first, or a keeper's death would set them free to die as free figures.
        for figure in sorted(below, key=lambda figure: not figure.is_captive):
            consequences.kill(referee, figure, None)
        for figure in above:
            figure.wounds += BLAST_WOUNDS
            referee.tell("shaken", figure=figure, count=figure.wounds)
        consequences.discard_tokens(referee, BLAST_TOKENS)

    return burn


def end_turn(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    require(not scene.now.catching_up)
    require(not reinforcements.sides_due(scene), ScenarioArrivalsFirst())
    hunt = scene.now.hunt
    require(not hunt or hunt.step == "done", ArchenemyComplicationFirst())
    steps = [_ask_fuse(scene, ask), _ask_boat(scene, ask)]

    def effect(referee: Referee) -> None:
        now = referee.now
        now.progress += 1
        referee.tell("turn_ended", turn=now.turn)
        for step in filter(None, steps):
            step(referee)
        if not now.in_peace and not now.ending:
            consequences.discard_tokens(referee, 1)
        if now.turn == referee.scenario.clock.turns:
            consequences.close(referee, "turns")
        now.drawn.clear()
        now.turn_is_over = now.ending is not None
        if not now.ending:
            now.turn += 1
            open_turn(referee)

    return effect


def run_out(scene: Scene, ask: Ask) -> Effect:
    """With one side gone, the other need not tap through the turns that are left."""
    scene.require_play()
    now = scene.now
    require(not now.fuse and not now.catching_up)
    returning = {wave.side for wave in scene.scenario.waves if wave.returns != "never"}
    returning |= {"red"} if now.hunt and now.hunt.minions else set()
    present = {f.side for f in now.figures if f.can_act or f.place == "reserve"}
    require(scene.side and enemy_of(scene.side) not in present | returning)

    def effect(referee: Referee) -> None:
        now.turn = referee.scenario.clock.turns or now.turn
        now.tokens, now.turn_is_over = now.tokens and 0, True
        consequences.close(referee, "run_out")

    return effect
