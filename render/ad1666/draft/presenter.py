"""The draft for the table and the panel."""

from collections.abc import Sequence
from functools import cached_property, partial

from content.ad1666.schema import Ad1666Content
from content.translations import N_
from render.ad1666 import characters, lobby, profiles
from render.ad1666.characters import SIDES
from render.ad1666.draft import orders
from render.ad1666.draft.digest import digest
from render.ad1666.draft.events import event_text
from render.ad1666.draft.names import DraftNames
from render.ad1666.draft.pool_picture import paint_pools
from render.ad1666.draft.questions import DraftQuestions
from render.ad1666.why import why_text
from render.canvas import Picture
from render.markup import dotted, lines, plain, small
from render.presenter import Choice, Presenter, Question
from rules.ad1666.bands.spec import spec_from
from rules.ad1666.draft.events import DraftEvent
from rules.ad1666.draft.state import Drafting, DraftView
from rules.ad1666.model.copies import plain_key
from rules.ad1666.players.why import Why
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent, parse
from rules.core.forms import Form
from rules.core.prompts import Field

_LESSONS = {
    "draft.picks": N_("Rank a **Wish list**, and I pick for you whenever your turn comes."),
    "draft.auction": N_("Set a **Secret maximum**, and I bid for you, one at a time, up to it."),
}
_YOUR_SIDE = {
    "red": N_("You play red. Your band: {limits}."),
    "blue": N_("You play blue. Your band: {limits}."),
}


class DraftPresenter(Presenter[Ad1666Content, DraftView]):
    """Words and draws the draft's views, events and questions."""

    title = N_("Anno Domini 1666 draft")
    accent = 0xB08A4A
    settings_shown_as_seats = ("computers", "level")

    def introduction(self, options: Options) -> str:
        return lobby.introduction(self.tr, self.content, options)

    def whose_rules(self, options: Options) -> str:
        return lobby.whose_rules(self.tr, self.content, options)

    def lobby_details(self, options: Options) -> str:
        return lobby.details(self.tr, self.content, options)

    def setting(self, name: str, value: str) -> Choice:
        return lobby.setting(self.tr, self.content, name, value)

    def event(self, event: StoredEvent) -> str:
        return event_text(self.content, self.tr, self.players, parse(DraftEvent, event))

    def why(self, why: object) -> str:
        assert isinstance(why, Why)
        return why_text(self.tr, why)

    def ending(self, result: Result) -> str:
        return self.tr("The draft is complete. Each of you now builds a band from your pool.")

    def digest(self, seat: int | None, events: Sequence[StoredEvent]) -> str:
        told = [parse(DraftEvent, each) for each in events]
        return digest(self.content, self.tr, self.players, told)

    def table_text(self, view: DraftView) -> str:
        draft = view.draft
        paid = [f"{self.players.bold(seat)} {d.paid}" for seat, d in enumerate(draft.drafters)]
        spent = small(self.tr("Spent at auction: {amounts}.", amounts=", ".join(paid)))
        has_paid = any(drafter.paid for drafter in draft.drafters)
        return lines(self._lot_text(draft), spent if has_paid else None)

    def text_form(self, view: DraftView) -> str:
        return lines(self._pools_text(view.draft), self.table_text(view))

    def table_picture(self, view: DraftView) -> Picture:
        alt = self.tr.plural(
            "The draft: both players' pools, and {n} card left on the table.",
            "The draft: both players' pools, and {n} cards left on the table.",
            len(view.draft.table),
        )
        draw = partial(paint_pools, self.content, self.tr, self.players, view.draft)
        return Picture("pool.png", alt, draw, self._pools_text(view.draft))

    def panel_text(self, view: DraftView) -> str:
        assert view.seat is not None
        tr, spec = self.tr, spec_from(self.content, view.draft, view.seat)
        limits = characters.band_limits(tr, spec.slots, spec.gold)
        faction = self.content.faction.get(spec.faction)
        return lines(
            self.orders_outcome(view),
            self.table_text(view),
            orders.standing_text(tr, self._names, view),
            tr(_YOUR_SIDE[spec.side], limits=limits),
            small(plain(characters.faction_limits(tr, faction))) if faction else None,
        )

    def orders_outcome(self, view: DraftView) -> str:
        return orders.outcome_text(self.tr, self._names, view)

    def lessons(self, view: DraftView) -> dict[str, str]:
        key = f"draft.{view.draft.stage}"
        return {key: self.tr(_LESSONS[key])} if key in _LESSONS else {}

    def all_lessons(self) -> dict[str, str]:
        return {key: self.tr(text) for key, text in _LESSONS.items()}

    def verb(self, view: DraftView, verb: str) -> str:
        return DraftQuestions(self.content, self.tr, view).verb(verb)

    def question(self, view: DraftView, form: Form, field: Field) -> Question:
        return DraftQuestions(self.content, self.tr, view).question(form, field)

    def _pools_text(self, draft: Drafting) -> str:
        """All that the picture shows."""
        tr, names, told = self.tr, self._names, []
        for seat, drafter in enumerate(draft.drafters):
            faction = drafter.faction and names.faction(drafter.faction)
            told.append(dotted(self.players.bold(seat), tr(SIDES[drafter.side]), faction))
            told.append(small(names.characters(drafter.pool)))
        on_table = tr("On the table: {names}.", names=names.characters(draft.table))
        return lines(*told, on_table if draft.table else None)

    def _lot_text(self, draft: Drafting) -> str | None:
        """Who is up for auction, and the highest bid, which is never that of the player to move."""
        if draft.lot is None or draft.acting is None:
            return None
        tr, lot, leader = self.tr, draft.lot, self.players.bold(1 - draft.acting)
        bid = tr("{player} bids {amount}.", player=leader, amount=lot.bid)
        offered = tr("**Up for auction:** {name}.", name=self._names.lot(lot.character))
        character = self.content.character[plain_key(lot.character)]
        profile = dotted(
            profiles.profile_line(tr, self.content, character),
            profiles.weapon_names(tr, self.content, character),
        )
        bidding = bid if lot.bid else tr("There is no bid yet.")
        return lines(f"{offered} {bidding}", small(plain(profile)))

    @cached_property
    def _names(self) -> DraftNames:
        return DraftNames(self.content, self.tr)
