"""Who is due on the board, and bringing them in."""

from collections import Counter

from content.ad1666.scenario_schema import Side, Wave
from rules.ad1666.scenario.scene import Effect, Referee, Scene
from rules.ad1666.scenario.situation import SIDES, Figure
from rules.core.asking import Ask, require


def _fresh(scene: Scene, wave: Wave) -> int:
    """How many of a wave's figures have yet to enter for the first time."""
    return sum(figure.place == "reserve" for figure in _able(scene, wave))


def _able(scene: Scene, wave: Wave) -> list[Figure]:
    fitting = [figure for figure in scene.band(wave.side) if scene.is_among(figure, wave.who)]
    waiting = [figure for figure in fitting if figure.place == "reserve"]
    if wave.returns == "never" or (wave.returns == "last" and waiting):
        return waiting
    fell_this_turn = {death.figure for death in scene.now.deaths if death.turn >= scene.now.turn}
    return waiting + [f for f in fitting if f.place == "dead" and f.id not in fell_this_turn]


def _times_due(scene: Scene, wave: Wave) -> int:
    """In how many turns, up to this one, the wave has been due."""
    now = scene.now
    if wave.after_peace and now.peace_ended is None:
        return 0
    turns = now.turn + 1 - wave.turn - ((now.peace_ended or 0) if wave.after_peace else 0)
    return max(turns, 0) if wave.repeats else int(turns > 0)


def call_up(referee: Referee) -> None:
    """Add this turn's entries to those still owed. None is owed for a figure that is not there."""
    now = referee.now
    now.delayed.clear()
    for index, wave in enumerate(referee.scenario.waves):
        # A chance to bring back the dead that was not taken is not saved up.
        while wave.returns != "never" and now.owed.count(index) > _fresh(referee, wave):
            now.owed.remove(index)
        first_time = index not in now.owed + now.entered
        if _times_due(referee, wave) and (wave.repeats or first_time):
            spare = len(_able(referee, wave)) - now.owed.count(index)
            now.owed += [index] * min(wave.count or spare, spare)


def recount(referee: Referee) -> None:
    """Work out afresh what is owed, after the clock has been set by hand."""
    now = referee.now
    now.owed.clear()
    for index, wave in enumerate(referee.scenario.waves):
        able, times = len(_able(referee, wave)), _times_due(referee, wave)
        due = times * wave.count - now.entered.count(index) if wave.count else times * able
        now.owed += [index] * min(due, able, _fresh(referee, wave) + (wave.count or able))


def _owed_waves(scene: Scene, side: Side | None) -> list[tuple[int, Wave]]:
    waves = [(index, scene.scenario.waves[index]) for index in scene.now.owed]
    return [(index, wave) for index, wave in waves if wave.side == side and _able(scene, wave)]


def candidates(scene: Scene, side: Side) -> list[Figure]:
    able = {figure.id for _, wave in _owed_waves(scene, side) for figure in _able(scene, wave)}
    return [figure for figure in scene.band(side) if figure.id in able]


def count_due(scene: Scene, side: Side) -> int:
    """How many must enter now if there is room. Optional reserves and the dead are never due."""
    owed = Counter(wave for _, wave in _owed_waves(scene, side) if not wave.optional)
    due = sum(min(count, _fresh(scene, wave)) for wave, count in owed.items())
    return min(due, sum(figure.place == "reserve" for figure in candidates(scene, side)))


def sides_due(scene: Scene) -> list[Side]:
    return [side for side in SIDES if side not in scene.now.delayed and count_due(scene, side)]


def arrive(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    open_to = [side for side in SIDES if side not in scene.now.delayed]
    able = (figure.id for side in open_to for figure in candidates(scene, side))
    figure = scene.figure[ask.one("arrival", able)]

    def effect(referee: Referee) -> None:
        waves = [(i, w) for i, w in _owed_waves(referee, figure.side) if figure in _able(scene, w)]
        # The narrowest entry is used, so that an open one stays for somebody else.
        index, _ = min(waves, key=lambda owed: owed[1].who == "anyone")
        referee.now.owed.remove(index)
        referee.now.entered.append(index)
        if figure.place == "dead":
            figure.kit, figure.wounds, figure.is_seriously_wounded = [], 0, False
            figure.name, figure.experience = "", 0
        figure.place = "board"
        referee.tell("arrived", figure=figure)

    return effect


def delay(scene: Scene, ask: Ask) -> Effect:
    scene.require_play()
    due = sides_due(scene)
    require(due)
    answer = ask.one("blocked", due)
    side = next(each for each in due if each == answer)

    def effect(referee: Referee) -> None:
        referee.now.delayed.append(side)
        referee.tell("delayed", side=side, count=count_due(referee, side))

    return effect
