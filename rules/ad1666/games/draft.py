"""The draft under the game contract."""

from content.ad1666.schema import Ad1666Content
from rules.ad1666.draft import auction, events, opening, picking, settings
from rules.ad1666.draft.events import DraftJournal
from rules.ad1666.draft.state import (
    DraftContext,
    Drafter,
    Drafting,
    DraftState,
    DraftView,
    Method,
    Move,
    Orders,
)
from rules.ad1666.players.player import SeatView
from rules.ad1666.players.playing import GameWithComputer
from rules.core import asking, snapshots
from rules.core.contract import Options, Result, Setting, SetUp
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.reasons import GameOver
from rules.core.refusal import Reason, Refusal

DRAFTED = "drafted"

_MOVES: dict[Prompt, Move] = {
    Prompt("faction"): opening.take_faction,
    Prompt("offer"): opening.answer_offer,
    Prompt("enter"): picking.enter_picks,
    Prompt("collection"): auction.list_collection,
    Prompt("pick"): picking.pick,
    Prompt("lay"): auction.lay,
    Prompt("bid"): auction.bid,
    Prompt("pick_wished", unasked=True): picking.pick_as_wished,
    Prompt("lay_wished", unasked=True): auction.lay_as_wished,
    Prompt("bid_ordered", unasked=True): auction.bid_as_ordered,
    Prompt("wishes", folded=True, minor=True): picking.rank_wishes,
    Prompt("maximum", folded=True, minor=True): auction.set_maximum,
    Prompt("cancel_orders", under_more=True): picking.cancel_orders,
}
_BY_VERB = {prompt.verb: move for prompt, move in _MOVES.items()}


class Draft(GameWithComputer[DraftState, DraftView, events.DraftEvent]):
    """The draft as a game of its own. A scenario runs one inside itself, too."""

    kind = "draft"
    content_type = Ad1666Content
    state_type = DraftState
    has_winner = False
    checks_half_answers = True
    oldest_format = 2

    def settings(self, chosen: Options) -> list[Setting]:
        return settings.settings(self.content, chosen)

    def seat_count(self, options: Options) -> int:
        return 2

    def people(self, options: Options) -> int:
        return 1 if options.get("phones") == "one" else super().people(options)

    def why_no_computer(self, options: Options) -> Reason | None:
        """The computer can hold a seat in any draft, since that needs no board."""
        return None

    def set_up(self, set_up: SetUp, journal: DraftJournal) -> DraftState:
        if set_up.handed_on is not None:
            return self._take_over(snapshots.load(self, set_up.handed_on).draft, journal)
        options = set_up.options
        if options["sides"] == "drawn":
            red = int(journal.draw("red", ("0", "1")))
            journal.tell(events.SidesDrawn(seat=red, target=1 - red))
        else:
            red = int(options["sides"] == "blue")
            journal.tell(events.SidesChosen(seat=red, target=1 - red))
        journal.post_table()
        drafters = [Drafter("red" if seat == red else "blue") for seat in range(2)]
        draft = Drafting(
            options["scenario"],
            int(options["gold"]) if "gold" in options else None,
            drafters,
            red,
            method=Method(options["method"]),
            keeps_doubtful=options.get("dear") == "in",
            promoted=options.get("promoted") == "in",
            commoners=int(options["commoners"]) if "commoners" in options else None,
        )
        return DraftState(draft)

    def _take_over(self, draft: Drafting, journal: DraftJournal) -> DraftState:
        """Begin from a finished draft, or from a campaign's sides and factions."""
        if draft.stage != "done":
            red = draft.seat_of("red")
            journal.tell(events.SidesChosen(seat=red, target=1 - red))
            opening.next_offer(self.content, draft, journal)
        journal.post_table()
        return DraftState(draft)

    def awaited(self, state: DraftState) -> tuple[int, ...]:
        return state.draft.awaited

    def progress(self, state: DraftState) -> int:
        return state.progress

    def view(self, state: DraftState, seat: int | None) -> DraftView:
        return DraftView(seat, state.draft, Orders() if seat is None else state.orders[seat])

    def seat_view(self, view: DraftView) -> SeatView | None:
        return None if view.seat is None else SeatView(view.seat, self, view, draft=view)

    def prompts(self, view: DraftView) -> list[Prompt]:
        if view.seat is None:
            return []
        context = self._context(view)
        return [prompt for prompt, move in _MOVES.items() if asking.is_open(move, context)]

    def next_field(self, view: DraftView, verb: str, answers: Answers) -> Field | None:
        return asking.next_field(_BY_VERB.get(verb), self._context(view), answers)

    def apply(self, state: DraftState, seat: int, action: Action, journal: DraftJournal) -> None:
        if state.draft.stage == "done":
            raise Refusal(GameOver())
        context = self._context(self.view(state, seat))
        asking.settle(_BY_VERB.get(action.verb), context, action.answers)(journal)
        if action.verb in ("pick", "lay", "bid"):
            context.orders.wished_for = context.orders.bid_for = ()
        if journal.has_public_event():
            state.progress += 1
            journal.post_table()

    def result(self, state: DraftState) -> Result | None:
        return Result(DRAFTED) if state.draft.stage == "done" else None

    def hand_on(self, state: DraftState) -> str | None:
        return handed_on(state.draft) if self.result(state) else None

    def _context(self, view: DraftView) -> DraftContext:
        assert view.seat is not None
        return DraftContext(self.content, view.draft, view.seat, view.orders)

    def can_go_on_with(self, other: Ad1666Content, state: DraftState) -> bool:
        old, new = (each.every_scenario.get(state.draft.scenario) for each in (self.content, other))
        return bool(old and new and old.offers == new.offers) and other.has_all_of(self.content)


def handed_on(draft: Drafting) -> str:
    """A draft for another game to begin from. It is a snapshot, so it says its own format."""
    return snapshots.dump(Draft, DraftState(draft))
