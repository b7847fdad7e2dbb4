"""The computer's move: the first open verb that it has a use for."""

from collections.abc import Mapping

from content.ad1666.schema import Ad1666Content
from rules.ad1666.players import archenemy, drafting, setting_up
from rules.ad1666.players.player import NORMAL, Choice, Chooser, Player, SeatView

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
    "arrive": None,
    "card": None,
    "intend": None,
    "activate": None,
    "melees": None,
    "done": None,
}


def _choosers(view: SeatView) -> Mapping[str, Chooser | None]:
    if view.board is None:
        return _BEFORE_THE_BOARD
    if view.board.play.stage == "set_up":
        return _SETTING_UP
    return _AS_ARCHENEMY | _IN_PLAY if view.lineup else _IN_PLAY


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
    for verb, chooser in _choosers(view).items():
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
