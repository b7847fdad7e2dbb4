"""Items changing hands, and face-down tokens being turned up."""

from content.ad1666.scenario_schema import ItemKind
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure, Item
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import (
    DecoyTurnedUp,
    ItemDropped,
    ItemTaken,
    LeftBoard,
    TokensTurnedUp,
)
from rules.ad1666.reasons.scenario import ScenarioNothingHidden
from rules.core.asking import require


def turn_up_tokens(referee: Referee) -> None:
    """Show which face-down token is true, and discard the others."""
    play, owner = referee.play, referee.token_owner
    if play.true_item or owner is None or referee.known.true_item is None:
        return
    play.true_item = referee.known.true_item
    referee.reveal(owner)
    for item in (each for each in play.items if each.is_token):
        if item.id == play.true_item:
            holder = referee.figure.get(item.holder or "")
            referee.tell(TokensTurnedUp(item.kind, holder.tag if holder else None))
        else:
            item.place, item.holder = "gone", None


def show_if_taken(referee: Referee, item: Item, figure: Figure) -> None:
    shown = any(each.shown_when_taken for each in referee.scenario.items)
    if item.is_token and shown and figure.side != referee.token_owner:
        turn_up_tokens(referee)


def give_item(referee: Referee, item: Item, figure: Figure) -> None:
    giver = referee.figure.get(item.holder or "")
    item.place, item.holder = "held", figure.id
    referee.tell(ItemTaken(figure.tag, item=item.kind, token=referee.is_face_down(item)))
    show_if_taken(referee, item, figure)
    if giver and any(part.vanishes for part in referee.parts(giver)):
        giver.place, giver.way, giver.left_in_turn = "left", "fled", referee.play.turn
        referee.tell(LeftBoard(figure=giver.tag, way="fled"))


def drop_item(referee: Referee, item: Item) -> None:
    item.place, item.holder, item.dropped_by = "ground", None, item.holder
    if referee.is_face_down(item) and any(i.shown_when_dropped for i in referee.scenario.items):
        _show_dropped(referee, item)
    else:
        referee.tell(ItemDropped(item=item.kind, token=referee.is_face_down(item)))


def _show_dropped(referee: Referee, token: Item) -> None:
    if token.id == referee.known.true_item:
        turn_up_tokens(referee)
    elif referee.token_owner:
        token.place = "gone"
        referee.reveal(referee.token_owner)
        referee.tell(DecoyTurnedUp())


def require_hidden_item(context: PlayContext, kind: ItemKind | None = None) -> Item:
    """The next item that is still to be found, of any kind or of one, or a refusal."""
    items = context.items(kind) if kind else context.play.items
    hidden = [item for item in items if item.place == "hidden"]
    require(hidden, ScenarioNothingHidden())
    return hidden[0]
