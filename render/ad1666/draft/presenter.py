"""The draft for the table and the panel."""

from functools import cached_property, partial

from content.ad1666.schema import Ad1666Content
from content.translations import N_
from render.ad1666 import characters, lobby
from render.ad1666.characters import SIDES
from render.ad1666.draft.events import event_text
from render.ad1666.draft.names import DraftNames
from render.ad1666.draft.pool_picture import paint_pools
from render.ad1666.draft.questions import DraftQuestions
from render.canvas import Picture
from render.markup import bold, dotted, house_legend, lines, plain, small
from render.presenter import Choice, Presenter, Question
from rules.ad1666.bands.spec import spec_from
from rules.ad1666.draft.events import DraftEvent
from rules.ad1666.draft.state import Drafting, DraftView, Orders
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent, parse
from rules.core.forms import Form
from rules.core.prompts import Field


class DraftPresenter(Presenter[Ad1666Content, DraftView]):
    """Words and draws the draft's views, events and questions."""

    title = N_("Anno Domini 1666 draft")
    accent = 0xB08A4A

    def introduction(self, options: Options) -> str:
        return lobby.introduction(self.tr, self.content, options)

    def lobby_details(self, options: Options) -> str:
        return lobby.details(self.tr, self.content, options)

    def setting(self, name: str, value: str) -> Choice:
        return lobby.setting(self.tr, self.content, name, value)

    def event(self, event: StoredEvent) -> str:
        return event_text(self.content, self.tr, self.players, parse(DraftEvent, event))

    def ending(self, result: Result) -> str:
        return self.tr("The draft is complete. Each of you now builds a band from your pool.")

    def table_text(self, view: DraftView) -> str:
        tr, draft, told = self.tr, view.draft, []
        for seat, drafter in enumerate(draft.drafters):
            faction = drafter.faction and self._names.faction(drafter.faction)
            paid = tr("paid at auction: {count}", count=drafter.paid) if drafter.paid else None
            told.append(dotted(self.players.bold(seat), tr(SIDES[drafter.side]), faction, paid))
            if drafter.pool:
                told.append(small(self._names.characters(drafter.pool)))
        if draft.table:
            told.append(tr("On the table: {names}.", names=self._names.characters(draft.table)))
        return lines(*told, self._lot_text(draft))

    def table_picture(self, view: DraftView) -> Picture:
        alt = self.tr.plural(
            "The draft: both players' pools, and {n} card left on the table.",
            "The draft: both players' pools, and {n} cards left on the table.",
            len(view.draft.table),
        )
        draw = partial(paint_pools, self.content, self.tr, self.players, view.draft)
        return Picture("pool.png", alt, draw)

    def panel_text(self, view: DraftView) -> str:
        assert view.seat is not None
        tr, spec = self.tr, spec_from(self.content, view.draft, view.seat)
        limits = characters.band_limits(tr, spec.slots, spec.gold)
        faction = self.content.faction.get(spec.faction)
        return lines(
            tr(
                "Your side: **{side}**. Your band: {limits}.",
                side=tr(SIDES[spec.side]),
                limits=limits,
            ),
            dotted(bold(tr.name(faction.name)), characters.faction_limits(tr, faction))
            if faction
            else None,
            self._lot_text(view.draft),
            self._orders(view.draft, view.orders),
            small(plain(house_legend(tr))) if view.draft.stage != "offer" else None,
        )

    def lessons(self, view: DraftView) -> dict[str, str]:
        if view.draft.stage == "picks":
            tip = N_("Rank a **Wish list**, and I pick for you whenever your turn comes.")
        elif view.draft.stage == "auction":
            tip = N_("Set a **Secret maximum**, and I bid for you, one at a time, up to it.")
        else:
            return {}
        return {f"draft.{view.draft.stage}": self.tr(tip)}

    def verb(self, view: DraftView, verb: str) -> str:
        return DraftQuestions(self.content, self.tr, view).verb(verb)

    def question(self, view: DraftView, form: Form, field: Field) -> Question:
        return DraftQuestions(self.content, self.tr, view).question(form, field)

    def _lot_text(self, draft: Drafting) -> str | None:
        if draft.lot is None:
            return None
        name, bid = self._names.lot(draft.lot.character), draft.lot.bid
        return self.tr("**Up for auction:** {name}. Highest bid: {bid}.", name=name, bid=bid)

    def _orders(self, draft: Drafting, orders: Orders) -> str:
        tr = self.tr
        wishes = " › ".join(self._names.lot(key) for key in orders.wishes if key in draft.table)
        maxima = ", ".join(f"{self._names.lot(key)} {most}" for key, most in orders.maxima.items())
        return lines(
            wishes and f"🔒 {tr('Your wish list: {characters}.', characters=wishes)}",
            maxima and f"🔒 {tr('Your secret maxima: {maxima}.', maxima=maxima)}",
        )

    @cached_property
    def _names(self) -> DraftNames:
        return DraftNames(self.content, self.tr)
