"""The computer's move: the first open verb that it has a use for."""

from collections.abc import Mapping

from content.ad1666.schema import Ad1666Content
from rules.ad1666.players import (
    activating,
    aimless,
    archenemy,
    card_play,
    drafting,
    follow_ups,
    setting_up,
)
from rules.ad1666.players.player import IDLE, NORMAL, RANDOM, Choice, Chooser, Player, SeatView

# The verbs that carry a game on, most pressing first. One with None is answered by chance.
_BEFORE_THE_BOARD: dict[str, Chooser | None] = {
    "faction": None,
    "offer": drafting.offer,
    "collection": drafting.collection,
    "enter": drafting.enter,
    "pick": drafting.pick,
    "lay": drafting.lay,
    "bid": drafting.bid,
    "suggest": drafting.complete_band,
    "lock": drafting.lock,
}
_SETTING_UP: dict[str, Chooser | None] = {
    "choose": setting_up.choose,
    "hide": setting_up.hide,
    "lay": setting_up.lay,
    "deploy": setting_up.deploy,
}
_AS_ARCHENEMY: dict[str, Chooser | None] = {
    "discard": archenemy.discard,
    "summon": archenemy.summon,
    "complicate": archenemy.complicate,
    "thug": archenemy.thug,
}
_IN_PLAY: dict[str, Chooser | None] = {
    "mercy": follow_ups.spare_or_slay,
    "heir": follow_ups.choose_heir,
    "keep_or_give": follow_ups.keep_or_give,
    "bolt": follow_ups.bolt,
    "arrive": follow_ups.arrive,
    "card": card_play.play,
    "activate": activating.begin,
    "done": activating.go_on,
    "melees": follow_ups.pair_melees,
}
_AIMLESS = {IDLE: aimless.IDLE_PLAY, RANDOM: aimless.RANDOM_PLAY}
_AIMLESS_ARCHENEMY = {IDLE: aimless.IDLE_ARCHENEMY, RANDOM: aimless.RANDOM_ARCHENEMY}


def _choosers(view: SeatView, level: str) -> Mapping[str, Chooser | None]:
    if view.board is None:
        return _BEFORE_THE_BOARD
    if view.board.play.stage == "set_up":
        return _SETTING_UP
    is_roused = level == IDLE and aimless.holds_the_game_up(view.board)
    in_play = _IN_PLAY if is_roused else _AIMLESS.get(level, _IN_PLAY)
    return _AS_ARCHENEMY | _AIMLESS_ARCHENEMY.get(level, {}) | in_play if view.lineup else in_play


def _any_move(player: Player) -> Choice | None:
    """A move that a panel shows, for a verb that the computer has no thoughts on."""
    prompts = player.view.game.prompts(player.view.whole)
    shown = (each.verb for each in prompts if not (each.minor or each.under_more))
    return next(filter(None, map(player.by_chance, shown)), None)


def advise(
    content: Ad1666Content, view: SeatView, level: str = NORMAL, seed: bytes = b""
) -> Choice | None:
    """The move that a computer of this level would make, if the seat has any to make."""
    player = Player(content, view, level, seed)
    for verb, chooser in _choosers(view, level).items():
        if player.is_open(verb) and (
            choice := chooser(player) if chooser else player.by_chance(verb)
        ):
            return choice
    return _any_move(player)


def choose(content: Ad1666Content, view: SeatView, level: str, seed: bytes) -> Choice:
    """An awaited seat's move. The same view and seed always give the same one."""
    choice = advise(content, view, level, seed)
    assert choice is not None
    return choice
