"""Who keeps a captive, and who takes over when a keeper is gone."""

from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import Captured, Released
from rules.core.asking import Ask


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


def heir_beside(context: PlayContext, keeper: Figure) -> Figure | None:
    """The first ally that the map shows beside a keeper's captive, for when nobody is asked."""
    allies = (each for each in context.band(keeper.side) if each.can_act and each is not keeper)
    captives = context.captives_of(keeper)
    return next((f for f in allies if any(context.are_adjacent(f, c) for c in captives)), None)
