"""Who keeps a captive, and who takes over when a keeper is gone."""

from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import Captured, Released
from rules.core.asking import Ask

CHOOSE_HEIR = "heir"


def set_keeper(referee: Referee, captive: Figure, keeper: Figure | None) -> None:
    captive.keeper = keeper.id if keeper else None
    if keeper:
        referee.tell(Captured(figure=captive.tag, other=keeper.tag))
    else:
        referee.tell(Released(captive.tag))


def ask_heir(context: PlayContext, ask: Ask, keeper: Figure) -> Figure | None:
    """Ask which ally takes over a keeper's captive, unless the map knows."""
    if not context.captives_of(keeper):
        return None
    allies = [each for each in context.band(keeper.side) if each.can_act and each is not keeper]
    near = {each.id: context.are_adjacent(each, context.captives_of(keeper)[0]) for each in allies}
    if any(near.values()):
        return context.figure[ask.one("keeper", (key for key, is_near in near.items() if is_near))]
    return context.ask_figure_or_nobody(ask, "keeper", (f for f in allies if near[f.id] is None))


def heirs_beside(context: PlayContext, captive: Figure) -> list[Figure]:
    """The allies of a captive's keeper that the map shows beside the captive."""
    allies = context.band(context.figure[captive.keeper or ""].side)
    return [each for each in allies if each.can_act and context.are_adjacent(each, captive)]


def pass_on(referee: Referee, captive: Figure, heir: Figure | None) -> None:
    """Give a captive whose keeper is gone to the heir named, or to one that the map shows.

    The first of several holds it until their player has chosen.
    """
    near = [heir] if heir else [f for f in heirs_beside(referee, captive) if f.id != captive.keeper]
    if near[1:] and isinstance(referee, BoardReferee):
        captive.keeper = near[0].id
        referee.owe(CHOOSE_HEIR, referee.controller(near[0]), captive)
    else:
        set_keeper(referee, captive, next(iter(near), None))
