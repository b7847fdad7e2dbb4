"""What follows from a death, an exit or an item changing hands, whichever report caused it."""

from content.ad1666.scenario_schema import Way
from rules.ad1666.scenario.scene import Referee
from rules.ad1666.scenario.situation import Death, Figure, Item


def close(referee: Referee, ending: str) -> None:
    """The first cause is the one that counts."""
    if referee.now.ending is None:
        referee.now.stage, referee.now.ending = "closing", ending
        referee.now.progress += 1
        referee.tell("closing", ending=ending)


def discard_tokens(referee: Referee, count: int) -> None:
    now = referee.now
    if not now.tokens or now.catching_up:
        return
    count = min(count, now.tokens)
    now.tokens -= count
    referee.tell("tokens", count=count, left=now.tokens)
    if not now.tokens:
        close(referee, "watch")


def end_peace(referee: Referee, cause: str) -> None:
    now = referee.now
    if not now.in_peace:
        return
    now.in_peace, now.peace_ended = False, now.turn
    given = [figure for figure in now.figures if figure.marker == "given"]
    for figure in given:
        figure.marker = None
    coming = any(wave.after_peace for wave in referee.scenario.waves)
    cards = referee.scenario.cards
    referee.tell("peace_ended", cause=cause, cards=cards, markers=bool(given), coming=coming)


def turn_up(referee: Referee) -> None:
    """Show which face-down token is true, and discard the others."""
    now, owner = referee.now, referee.token_owner
    if now.true_item or owner is None or referee.known.true_item is None:
        return
    now.true_item = referee.known.true_item
    referee.reveal(owner)
    for item in (each for each in now.items if each.is_token):
        if item.id == now.true_item:
            referee.tell("turned_up", item=item.kind, figure=referee.figure.get(item.holder or ""))
        else:
            item.place, item.holder = "gone", None


def show_if_taken(referee: Referee, item: Item, figure: Figure) -> None:
    shown = any(each.shown_when_taken for each in referee.scenario.items)
    if item.is_token and shown and figure.side != referee.token_owner:
        turn_up(referee)


def give(referee: Referee, item: Item, figure: Figure) -> None:
    giver = referee.figure.get(item.holder or "")
    item.place, item.holder = "held", figure.id
    referee.tell("taken", figure=figure, item=item.kind, token=referee.is_face_down(item))
    show_if_taken(referee, item, figure)
    if giver and any(part.vanishes for part in referee.parts(giver)):
        giver.place, giver.way, giver.left_in_turn = "left", "fled", referee.now.turn
        referee.tell("left", figure=giver, way="fled")


def drop(referee: Referee, item: Item) -> None:
    item.place, item.holder, item.dropped_by = "ground", None, item.holder
    if referee.is_face_down(item) and any(i.shown_when_dropped for i in referee.scenario.items):
        _show_dropped(referee, item)
    else:
        referee.tell("dropped", item=item.kind, token=referee.is_face_down(item))


def _show_dropped(referee: Referee, token: Item) -> None:
    if token.id == referee.known.true_item:
        turn_up(referee)
    elif referee.token_owner:
        token.place = "gone"
        referee.reveal(referee.token_owner)
        referee.tell("decoy")


def hand_over(referee: Referee, captive: Figure, keeper: Figure | None) -> None:
    captive.keeper = keeper.id if keeper else None
    if keeper:
        referee.tell("captured", figure=captive, other=keeper)
    else:
        referee.tell("released", figure=captive)


def _let_go(referee: Referee, figure: Figure, heir: Figure | None) -> None:
    # One at a time, since turning the true token up discards any other that the figure has.
    while held := referee.held_by(figure):
        drop(referee, held[0])
    for captive in referee.captives_of(figure):
        hand_over(referee, captive, heir)


def _excuse(referee: Referee, figure: Figure) -> None:
    """A complication's target that is gone takes no test."""
    hunt = referee.now.hunt
    if hunt and hunt.step == "test" and hunt.target == figure.id:
        hunt.step = "done"


def record_death(referee: Referee, figure: Figure, killer: Figure | None) -> None:
    death = Death(figure.id, figure.side, referee.now.turn, was_captive=figure.is_captive)
    if killer:
        death.killer, death.killer_side = killer.id, killer.side
    referee.now.deaths.append(death)
    figure.place, figure.keeper, figure.marker = "dead", None, None
    _excuse(referee, figure)


def kill(
    referee: Referee, figure: Figure, killer: Figure | None, heir: Figure | None = None
) -> None:
    """`heir` takes over the dead figure's captive."""
    referee.tell("killed", figure=figure, other=killer)
    record_death(referee, figure, killer)
    _let_go(referee, figure, heir)
    end_peace(referee, "death")
    discard_tokens(referee, 1)


def is_cut_off(referee: Referee, figure: Figure, way: Way | None) -> bool:
    return (
        figure.side is not None
        and figure.side == referee.scenario.cut_off
        and way in ("other", "fled")
    )


def leave(referee: Referee, figure: Figure, way: Way, heir: Figure | None = None) -> None:
    referee.tell("left", figure=figure, way=way)
    if is_cut_off(referee, figure, way):
        referee.tell("cut_off")
        kill(referee, figure, None, heir)
        return
    if way == "fled":
        _let_go(referee, figure, heir)
    carried = []
    for each in (figure, *referee.captives_of(figure)):
        each.place, each.way, each.left_in_turn = "left", way, referee.now.turn
        carried += referee.held_by(each)
        _excuse(referee, each)
        if each is not figure:
            referee.tell("led_off", figure=each)
    for item in carried:
        item.place, item.taken_by = "off", figure.side
        referee.tell("carried_off", item=item.kind, token=referee.is_face_down(item))
    if carried and referee.scenario.ends_when_carried_off:
        # Whether the game goes on would show which token it was in any case.
        turn_up(referee)
        if any(item.place == "off" for item in carried):
            close(referee, "carried_off")
    if not any(each.can_act for each in referee.band("red")):
        end_peace(referee, "nobody")
