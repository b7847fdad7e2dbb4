"""Figures dying or leaving the board, with all that follows, whichever move caused it."""

from content.ad1666.scenario_schema import Way
from rules.ad1666.model.play_state import Death, Ending, Figure
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import ItemCarriedOff, Killed, LedOff, LeftBoard, WayCutOff
from rules.ad1666.scenario import clock
from rules.ad1666.scenario.captives import pass_on
from rules.ad1666.scenario.clock import end_play
from rules.ad1666.scenario.items import drop_item, turn_up_tokens


def _drop_items_and_captives(referee: Referee, figure: Figure, heir: Figure | None) -> None:
    # One at a time, since turning the true token up discards any other that the figure has.
    while held := referee.held_by(figure):
        drop_item(referee, held[0])
    for captive in referee.captives_of(figure):
        pass_on(referee, captive, heir)


def _drop_complication_test(referee: Referee, figure: Figure) -> None:
    """Drop a complication's test if its target is gone."""
    mode = referee.play.archenemy_mode
    if mode and mode.step == "test" and mode.target == figure.id:
        mode.step = "done"


def record_death(referee: Referee, figure: Figure, killer: Figure | None) -> None:
    """Note a death, with none of what follows from it."""
    death = Death(figure.id, figure.side, referee.play.turn, was_captive=figure.is_captive)
    if killer:
        death.killer, death.killer_side = killer.id, killer.side
    referee.play.deaths.append(death)
    figure.place, figure.keeper, figure.marker = "dead", None, None
    _drop_complication_test(referee, figure)


def kill(
    referee: Referee, figure: Figure, killer: Figure | None, heir: Figure | None = None
) -> None:
    """Kill a figure: it drops its items, Peace ends and a watch token goes. `heir` takes its
    captive.
    """
    referee.tell(Killed(figure.tag, other=killer.tag if killer else None))
    record_death(referee, figure, killer)
    _drop_items_and_captives(referee, figure, heir)
    clock.end_peace(referee, "death")
    clock.discard_tokens(referee, 1)


def is_cut_off(referee: Referee, figure: Figure, way: Way | None) -> bool:
    """Whether leaving by this way counts as a death."""
    return (
        figure.side is not None
        and figure.side == referee.scenario.cut_off
        and way in ("other", "fled")
    )


def leave(referee: Referee, figure: Figure, way: Way, heir: Figure | None = None) -> None:
    """Take a figure off the board, with its items and its captive unless it flees."""
    referee.tell(LeftBoard(figure.tag, way=way))
    if is_cut_off(referee, figure, way):
        referee.tell(WayCutOff())
        kill(referee, figure, None, heir)
        return
    if way == "fled":
        _drop_items_and_captives(referee, figure, heir)
    carried = []
    for each in (figure, *referee.captives_of(figure)):
        each.place, each.way, each.left_in_turn = "left", way, referee.play.turn
        carried += referee.held_by(each)
        _drop_complication_test(referee, each)
        if each is not figure:
            referee.tell(LedOff(each.tag))
    for item in carried:
        item.place, item.taken_by = "off", figure.side
        referee.tell(ItemCarriedOff(item=item.kind, token=referee.is_face_down(item)))
    if carried and referee.scenario.ends_when_carried_off:
        # Whether the game goes on would show which token it was in any case.
        turn_up_tokens(referee)
        if any(item.place == "off" for item in carried):
            end_play(referee, Ending.CARRIED_OFF)
    if not any(each.can_act for each in referee.band("red")):
        clock.end_peace(referee, "nobody")
