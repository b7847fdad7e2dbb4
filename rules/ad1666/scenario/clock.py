"""Watch tokens, the end of Peace, and the end of the game."""

from rules.ad1666.model.play_state import Ending
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import (
    PeaceCause,
    PeaceEnded,
    PlayEnded,
    WatchTokensDiscarded,
)


def end_play(referee: Referee, ending: str) -> None:
    """End play, so that only the score is left to count.

    The first cause is the one that is kept.
    """
    if referee.play.ending is None:
        referee.play.stage, referee.play.ending = "closing", ending
        referee.play.progress += 1
        referee.tell(PlayEnded(ending))


def discard_tokens(referee: Referee, count: int) -> None:
    play = referee.play
    if not play.tokens or play.catching_up:
        return
    count = min(count, play.tokens)
    play.tokens -= count
    referee.tell(WatchTokensDiscarded(count=count, left=play.tokens))
    if not play.tokens:
        end_play(referee, Ending.WATCH)


def end_peace(referee: Referee, cause: PeaceCause) -> None:
    play = referee.play
    if not play.in_peace:
        return
    play.in_peace, play.peace_ended = False, play.turn
    given = [figure for figure in play.figures if figure.marker == "given"]
    for figure in given:
        figure.marker = None
    coming = any(wave.after_peace for wave in referee.scenario.waves)
    cards = referee.scenario.cards
    referee.tell(PeaceEnded(cause=cause, cards=cards, markers=bool(given), coming=coming))
