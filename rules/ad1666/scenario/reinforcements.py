"""Who is due on the board, and bringing them in."""

from collections import Counter

from content.ad1666.scenario_schema import Side, Wave
from rules.ad1666.model.context import PlayContext, ask_option
from rules.ad1666.model.play_state import SIDES, Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import ArrivalsDelayed, Arrived
from rules.core.asking import Ask, require


def _fresh(context: PlayContext, wave: Wave) -> int:
    """How many of a wave's figures have yet to enter for the first time."""
    return sum(figure.place == "reserve" for figure in _able(context, wave))


def _able(context: PlayContext, wave: Wave) -> list[Figure]:
    fitting = [figure for figure in context.band(wave.side) if context.is_among(figure, wave.who)]
    waiting = [figure for figure in fitting if figure.place == "reserve"]
    if wave.returns == "never" or (wave.returns == "last" and waiting):
        return waiting
    fell_this_turn = {
        death.figure for death in context.play.deaths if death.turn >= context.play.turn
    }
    return waiting + [f for f in fitting if f.place == "dead" and f.id not in fell_this_turn]


def _times_due(context: PlayContext, wave: Wave) -> int:
    """In how many turns, up to this one, the wave has been due."""
    play = context.play
    if wave.after_peace and play.peace_ended is None:
        return 0
    turns = play.turn + 1 - wave.turn - ((play.peace_ended or 0) if wave.after_peace else 0)
    return max(turns, 0) if wave.repeats else int(turns > 0)


def call_up(referee: Referee) -> None:
    """Add this turn's entries to those still owed. None is owed for a figure that is not there."""
    play = referee.play
    play.delayed.clear()
    for index, wave in enumerate(referee.scenario.waves):
        # A chance to bring back the dead that was not taken is not saved up.
        while wave.returns != "never" and play.owed.count(index) > _fresh(referee, wave):
            play.owed.remove(index)
        first_time = index not in play.owed + play.entered
        if _times_due(referee, wave) and (wave.repeats or first_time):
            spare = len(_able(referee, wave)) - play.owed.count(index)
            play.owed += [index] * min(wave.count or spare, spare)


def recount(referee: Referee) -> None:
    """Work out afresh what is owed, after the clock has been set by hand."""
    play = referee.play
    play.owed.clear()
    for index, wave in enumerate(referee.scenario.waves):
        able, times = len(_able(referee, wave)), _times_due(referee, wave)
        due = times * wave.count - play.entered.count(index) if wave.count else times * able
        play.owed += [index] * min(due, able, _fresh(referee, wave) + (wave.count or able))


def _owed_waves(context: PlayContext, side: Side | None) -> list[tuple[int, Wave]]:
    waves = [(index, context.scenario.waves[index]) for index in context.play.owed]
    return [(index, wave) for index, wave in waves if wave.side == side and _able(context, wave)]


def candidates(context: PlayContext, side: Side) -> list[Figure]:
    able = {figure.id for _, wave in _owed_waves(context, side) for figure in _able(context, wave)}
    return [figure for figure in context.band(side) if figure.id in able]


def count_due(context: PlayContext, side: Side) -> int:
    """How many must enter now if there is room. Optional reserves and the dead are never due."""
    owed = Counter(wave for _, wave in _owed_waves(context, side) if not wave.optional)
    due = sum(min(count, _fresh(context, wave)) for wave, count in owed.items())
    return min(due, sum(figure.place == "reserve" for figure in candidates(context, side)))


def sides_due(context: PlayContext) -> list[Side]:
    return [side for side in SIDES if side not in context.play.delayed and count_due(context, side)]


def arrive(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    open_to = [side for side in SIDES if side not in context.play.delayed]
    able = (figure.id for side in open_to for figure in candidates(context, side))
    figure = context.figure[ask.one("arrival", able)]

    def effect(referee: Referee) -> None:
        waves = [
            (i, w) for i, w in _owed_waves(referee, figure.side) if figure in _able(context, w)
        ]
        # The narrowest entry is used, so that an open one stays for somebody else.
        index, _ = min(waves, key=lambda owed: owed[1].who == "anyone")
        referee.play.owed.remove(index)
        referee.play.entered.append(index)
        if figure.place == "dead":
            figure.kit, figure.wounds, figure.is_seriously_wounded = [], 0, False
            figure.name, figure.experience = "", 0
        figure.place = "board"
        referee.tell(Arrived(figure.tag))

    return effect


def delay(context: PlayContext, ask: Ask) -> Effect:
    context.require_play()
    due = sides_due(context)
    require(due)
    side = ask_option(ask, "blocked", due)

    def effect(referee: Referee) -> None:
        referee.play.delayed.append(side)
        referee.tell(ArrivalsDelayed(side=side, count=count_due(referee, side)))

    return effect
