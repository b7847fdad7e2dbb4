"""Beginning and ending turns, and the moves that change the initiative, the watch and Peace."""

from rules.ad1666.archenemy import turn as archenemy_turn
from rules.ad1666.fight import conditions
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.context import PlayContext, ask_option
from rules.ad1666.model.play_state import SIDES, Ending, enemy_of
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import (
    CaughtUp,
    InitiativeTaken,
    ObjectiveShown,
    PlayBegun,
    ScoreCounted,
    TurnBegun,
    TurnEnded,
)
from rules.ad1666.reasons.archenemy import ArchenemyComplicationFirst
from rules.ad1666.reasons.scenario import ScenarioArrivalsFirst, ScenarioNotBegun
from rules.ad1666.scenario import clock, reinforcements, setting_up
from rules.ad1666.scenario.clock import end_play
from rules.ad1666.scenario.items import turn_up_tokens
from rules.core.asking import Ask, require

_LAST_PAPER_TURN = 25


def open_turn(referee: Referee) -> None:
    play, scenario = referee.play, referee.scenario
    play.initiative = scenario.initiative if play.turn == 1 else None
    play.drawn_freely = []
    for mechanic in all_mechanics.used_in(scenario):
        mechanic.start_turn(referee)
    if play.board:
        play.board.begin_turn()
    if isinstance(referee, BoardReferee):
        conditions.end_turn(referee)
    reinforcements.call_up(referee)
    referee.tell(
        TurnBegun(
            turn=play.turn,
            cards=tuple(referee.cards_to_draw(side) for side in SIDES),
            initiative=play.initiative,
            first=scenario.must_go_first,
            due=tuple(reinforcements.count_due(referee, side) for side in SIDES),
        )
    )
    if play.archenemy_mode:
        archenemy_turn.open_turn(referee)


def turns_possible(context: PlayContext) -> range:
    return range(1, (context.scenario.clock.turns or _LAST_PAPER_TURN) + 1)


def begin(context: PlayContext, ask: Ask) -> Effect:
    """Begin the first turn. A game begun on paper says here how far it has come."""
    require(context.play.stage == "set_up")
    is_ready = not setting_up.sides_owing(context) and not all_mechanics.has_set_up_step(context)
    require(is_ready, ScenarioNotBegun())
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
        referee.tell(PlayBegun(play.scenario))
        if ended:
            play.turn = ended
            clock.end_peace(referee, "paper")
        play.turn = turn - 1
        reinforcements.recount(referee)
        play.turn = turn
        open_turn(referee)

    return effect


def catch_up(context: PlayContext, ask: Ask) -> Effect:
    """Say that a game begun on paper has been reported up to now."""
    require(context.play.stage == "play" and context.play.catching_up)

    def effect(referee: Referee) -> None:
        referee.play.catching_up = False
        referee.play.progress += 1
        referee.tell(CaughtUp())

    return effect


def take_initiative(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require(context.play.initiative is None)
    is_red = ask.one("side", SIDES) == "red"

    def effect(referee: Referee) -> None:
        referee.play.initiative = "red" if is_red else "blue"
        referee.tell(InitiativeTaken(referee.play.initiative))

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
    cause = ask_option(ask, "cause", causes, always=True)
    return lambda referee: clock.end_peace(referee, cause)


def end_turn(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    require(not context.play.catching_up)
    require(not reinforcements.sides_due(context), ScenarioArrivalsFirst())
    mode = context.play.archenemy_mode
    require(not mode or mode.step == "done", ArchenemyComplicationFirst())
    steps = [each.ask_end_of_turn(context, ask) for each in all_mechanics.used_in(context.scenario)]

    def effect(referee: Referee) -> None:
        play = referee.play
        play.progress += 1
        referee.tell(TurnEnded(play.turn))
        for step in filter(None, steps):
            step(referee)
        if not play.in_peace and not play.ending:
            clock.discard_tokens(referee, 1)
        if play.turn == referee.scenario.clock.turns:
            end_play(referee, Ending.TURNS)
        play.drawn.clear()
        play.turn_is_over = play.ending is not None
        if not play.ending:
            play.turn += 1
            open_turn(referee)

    return effect


def run_out(context: PlayContext, ask: Ask) -> Effect:
    """End the game at once when one side is gone, so that the other need not tap
    through its turns.
    """
    context.require_play()
    play = context.play
    mechanics = all_mechanics.used_in(context.scenario)
    require(not play.catching_up and not any(each.needs_more_turns(context) for each in mechanics))
    returning = {wave.side for wave in context.scenario.waves if wave.returns != "never"}
    returning |= {"red"} if play.archenemy_mode and play.archenemy_mode.minions else set()
    present = {f.side for f in play.figures if f.can_act or f.place == "reserve"}
    require(context.side and enemy_of(context.side) not in present | returning)

    def effect(referee: Referee) -> None:
        play.turn = referee.scenario.clock.turns or play.turn
        play.tokens, play.turn_is_over = play.tokens and 0, True
        end_play(referee, Ending.RUN_OUT)

    return effect


def finish(context: PlayContext, ask: Ask) -> Effect:
    """Count the score, and show every secret."""
    require(context.play.stage == "closing")

    def effect(referee: Referee) -> None:
        referee.play.stage = "over"
        referee.tell(ScoreCounted())
        turn_up_tokens(referee)
        if referee.known.objective is not None:
            referee.reveal("red")
            referee.tell(
                ObjectiveShown(
                    scenario=referee.scenario.id,
                    objective=referee.known.objective,
                    card=referee.known.card,
                )
            )

    return effect
