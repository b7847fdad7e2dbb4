"""Turns, initiative, watch tokens and Peace."""

from rules.ad1666.archenemy import turn as archenemy_turn
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, Figure, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.play.setting_up import require_ready
from rules.ad1666.reasons.archenemy import ArchenemyComplicationFirst
from rules.ad1666.reasons.scenario import ScenarioArrivalsFirst
from rules.ad1666.scenario import clock, departures, reinforcements
from rules.ad1666.scenario.clock import end_play
from rules.core.asking import Ask, require

BLAST_TOKENS = 5
BLAST_WOUNDS = 4
_LAST_PAPER_TURN = 25


def open_turn(referee: Referee) -> None:
    play, scenario = referee.play, referee.scenario
    play.initiative = scenario.initiative if play.turn == 1 else None
    play.patrolled, play.drawn_freely = [], []
    if play.board:
        play.board.begin_turn()
    reinforcements.call_up(referee)
    referee.tell(
        "turn",
        turn=play.turn,
        cards=[referee.cards_to_draw(side) for side in SIDES],
        initiative=play.initiative,
        first=scenario.must_go_first,
        due=[reinforcements.count_due(referee, side) for side in SIDES],
    )
    if play.archenemy_mode:
        archenemy_turn.open_turn(referee)


def has_house_icons(context: PlayContext) -> bool:
    chosen = (figure for figure in context.play.figures if figure.side and not figure.is_extra)
    return any(context.character(figure).is_house("card_halves") for figure in chosen)


def turns_possible(context: PlayContext) -> range:
    return range(1, (context.scenario.clock.turns or _LAST_PAPER_TURN) + 1)


def begin(context: PlayContext, ask: Ask) -> Effect:
    """A game begun on paper says here how far it has come."""
    require_ready(context)
    play = context.play
    turn, tokens, in_peace = play.turn, play.tokens, play.in_peace
    if play.catching_up:
        turn = ask.number("turn", turns_possible(context))
        tokens = ask.number("tokens", range(play.tokens, 0, -1)) if play.tokens else None
        in_peace = in_peace and tokens == play.tokens and ask.whether("in_peace")
    ended = ask.number("peace_ended", range(1, turn + 1)) if in_peace != play.in_peace else None

    def effect(referee: Referee) -> None:
        play.stage, play.tokens = "play", tokens
        play.progress += 1
        referee.tell("begun", scenario=play.scenario)
        if ended:
            play.turn = ended
            clock.end_peace(referee, "paper")
        play.turn = turn - 1
        reinforcements.recount(referee)
        play.turn = turn
        open_turn(referee)

    return effect


def catch_up(context: PlayContext, ask: Ask) -> Effect:
    require(context.play.stage == "play" and context.play.catching_up)

    def effect(referee: Referee) -> None:
        referee.play.catching_up = False
        referee.play.progress += 1
        referee.tell("caught_up")

    return effect


def take_initiative(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require(context.play.initiative is None)
    is_red = ask.one("side", SIDES) == "red"

    def effect(referee: Referee) -> None:
        referee.play.initiative = "red" if is_red else "blue"
        referee.tell("initiative", side=referee.play.initiative)

    return effect


def discard_token(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require(context.play.tokens and not context.play.in_peace and not context.play.catching_up)
    return lambda referee: clock.discard_tokens(referee, 1)


def end_peace(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    peace = context.scenario.peace
    require(context.play.in_peace and peace)
    assert peace is not None
    still_bound = any(figure.is_bound for figure in context.play.figures)
    causes = (cause for cause in peace.ends if cause != "empty_cell" or not still_bound)
    cause = ask.one("cause", causes, always=True)
    return lambda referee: clock.end_peace(referee, cause)


def _ask_boat(context: PlayContext, ask: Ask) -> Effect | None:
    goal = context.scenario.goal
    # A ferry needs no escort to count.
    needs_escort = "boat" in context.scenario.deeds
    if not (needs_escort or "ferry" in context.scenario.deeds) or goal is None:
        return None
    passenger = context.playing(goal.subject)
    if not passenger.can_act or passenger.side is None:
        return None
    friends = [f for f in context.band(passenger.side) if f.can_act and f is not passenger]
    enemies = [figure for figure in context.band(enemy_of(passenger.side)) if figure.can_act]
    aboard = [*["escorted"] * bool(friends), "alone"] if needs_escort else ["aboard"]
    ways = ["ashore", *aboard, *["stopped"] * bool(enemies)]
    answer = ask.one("boat" if needs_escort else "ferry", ways)
    if answer in ("ashore", "stopped"):
        return None

    def sail(referee: Referee) -> None:
        passenger.place, passenger.way = "left", "adrift" if answer == "alone" else "boat"
        referee.tell("left", figure=passenger, way=passenger.way)
        end_play(referee, "boat")

    return sail


def _ask_figures(context: PlayContext, ask: Ask, name: str, among: list[Figure]) -> list[Figure]:
    chosen = ask.some(name, (figure.id for figure in among), ticked=()) if among else ()
    return [figure for figure in among if figure.id in chosen]


def _ask_fuse(context: PlayContext, ask: Ask) -> Effect | None:
    if not (left := context.play.fuse):
        return None
    below = _ask_figures(context, ask, "cellar", context.on_board * (left == 1))
    outside = [figure for figure in context.on_board * (left == 1) if figure not in below]
    above = _ask_figures(context, ask, "shaken", outside)

    def burn(referee: Referee) -> None:
        referee.play.fuse = left - 1
        if left > 1:
            referee.tell("fuse", count=left - 1)
            return
        referee.tell("blast")
        # Captives first, or a keeper's death would set them free to die as free figures.
        for figure in sorted(below, key=lambda figure: not figure.is_captive):
            departures.kill(referee, figure, None)
        for figure in above:
            figure.wounds += BLAST_WOUNDS
            referee.tell("shaken", figure=figure, count=figure.wounds)
        clock.discard_tokens(referee, BLAST_TOKENS)

    return burn


def end_turn(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require(not context.play.catching_up)
    require(not reinforcements.sides_due(context), ScenarioArrivalsFirst())
    mode = context.play.archenemy_mode
    require(not mode or mode.step == "done", ArchenemyComplicationFirst())
    steps = [_ask_fuse(context, ask), _ask_boat(context, ask)]

    def effect(referee: Referee) -> None:
        play = referee.play
        play.progress += 1
        referee.tell("turn_ended", turn=play.turn)
        for step in filter(None, steps):
            step(referee)
        if not play.in_peace and not play.ending:
            clock.discard_tokens(referee, 1)
        if play.turn == referee.scenario.clock.turns:
            end_play(referee, "turns")
        play.drawn.clear()
        play.turn_is_over = play.ending is not None
        if not play.ending:
            play.turn += 1
            open_turn(referee)

    return effect


def run_out(context: PlayContext, ask: Ask) -> Effect:
    """With one side gone, the other need not tap through the turns that are left."""
    context.require_play()
    play = context.play
    require(not play.fuse and not play.catching_up)
    returning = {wave.side for wave in context.scenario.waves if wave.returns != "never"}
    returning |= {"red"} if play.archenemy_mode and play.archenemy_mode.minions else set()
    present = {f.side for f in play.figures if f.can_act or f.place == "reserve"}
    require(context.side and enemy_of(context.side) not in present | returning)

    def effect(referee: Referee) -> None:
        play.turn = referee.scenario.clock.turns or play.turn
        play.tokens, play.turn_is_over = play.tokens and 0, True
        end_play(referee, "run_out")

    return effect
