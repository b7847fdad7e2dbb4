"""The draft for the table and the panel."""

from collections.abc import Iterable
from functools import partial

from content.ad1666.schema import Ad1666Content
from content.translations import N_
from render.ad1666 import characters, lobby
from render.ad1666.characters import SIDES
from render.ad1666.draft.pool_picture import PoolPainter
from render.ad1666.draft.questions import DraftQuestions
from render.canvas import Picture
from render.markup import bold, dotted, house_legend, lines, plain, small, tally
from render.presenter import Choice, Presenter, Question
from rules.ad1666.bands.brief import brief_from
from rules.ad1666.draft.auction import THE_REST
from rules.ad1666.draft.state import Drafting, DraftView, Orders
from rules.core.contract import Options, Result
from rules.core.events import StoredEvent
from rules.core.forms import Form
from rules.core.prompts import Field

EVENTS = {
    "bid": N_("{player} bids {amount}."),
    "bid_overruled": N_("{player} says that the real cards allow this bid."),
    "claimed": N_("{player} takes into the pool, without drafting: {character}."),
    "collection": N_("{player} lists a collection. Characters in it: {count}."),
    "dealt": N_("{player} is dealt: {characters}."),
    "entered": N_("{player} enters these picks: {characters}."),
    "faction": N_("{player} takes a faction: {faction}."),
    "laid_out": N_("These mercenaries are drawn and laid out beside the Viennese: {characters}."),
    "left_with": N_("{player} has no other choice, and takes: {character}."),
    "lot": N_("{player} lays down: {character}."),
    "maximum": N_("Your secret maximum: {lot}, {amount}."),
    "offer_declined": N_("{player} declines the scenario's offer."),
    "orders_cancelled": N_("You cancel your orders."),
    "picked": N_("{player} picks: {character}."),
    "sides": N_("Sides are drawn: {player} is red and {target} is blue."),
    "sides_chosen": N_("{player} is red and {target} is blue."),
    "sold": N_("{player} pays {amount} and takes: {character}."),
    "swapped": N_("{player} swaps a commoner's slot for a hero's."),
    "wished": N_("Your wish list: {characters}."),
}


class DraftPresenter(Presenter[Ad1666Content, DraftView]):
    title = N_("Anno Domini 1666 draft")
    accent = 0xB08A4A

    def introduction(self, options: Options) -> str:
        return lobby.introduction(self.tr, self.content, options)

    def setting(self, name: str, value: str) -> Choice:
        return lobby.setting(self.tr, self.content, name, value)

    def event(self, event: StoredEvent) -> str:
        data = event.data
        values = {"player": self.players.bold(data["seat"])} if "seat" in data else {}
        if "target" in data:
            values["target"] = self.players.bold(data["target"])
        if "faction" in data:
            values["faction"] = self._faction(data["faction"])
        for key in {"character", "lot"} & data.keys():
            values[key] = self._lot(data[key])
        if "characters" in data:
            values["characters"] = self._names(data["characters"]) or "—"
        return self.tr(EVENTS[event.kind], **(data | values))

    def ending(self, result: Result) -> str:
        return self.tr("The draft is complete. Each of you now builds a band from your pool.")

    def table_text(self, view: DraftView) -> str:
        tr, draft, told = self.tr, view.draft, []
        for seat, drafter in enumerate(draft.drafters):
            faction = drafter.faction and self._faction(drafter.faction)
            paid = tr("paid at auction: {count}", count=drafter.paid) if drafter.paid else None
            told.append(dotted(self.players.bold(seat), tr(SIDES[drafter.side]), faction, paid))
            if drafter.pool:
                told.append(small(self._names(drafter.pool)))
        if draft.table:
            told.append(tr("On the table: {names}.", names=self._names(draft.table)))
        return lines(*told, self._lot_text(draft))

    def table_picture(self, view: DraftView) -> Picture:
        alt = self.tr.plural(
            "The draft: both players' pools, and {n} card left on the table.",
            "The draft: both players' pools, and {n} cards left on the table.",
            len(view.draft.table),
        )
        painter = partial(PoolPainter, self.content, self.tr, self.players, view.draft)
        return Picture("pool.png", alt, lambda: painter().paint())

    def panel_text(self, view: DraftView) -> str:
        assert view.seat is not None
        tr, brief = self.tr, brief_from(self.content, view.draft, view.seat)
        limits = characters.band_limits(tr, brief.slots, brief.gold)
        faction = self.content.faction.get(brief.faction)
        return lines(
            tr(
                "Your side: **{side}**. Your band: {limits}.",
                side=tr(SIDES[brief.side]),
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
        name, bid = self._lot(draft.lot.character), draft.lot.bid
        return self.tr("**Up for auction:** {name}. Highest bid: {bid}.", name=name, bid=bid)

    def _orders(self, draft: Drafting, orders: Orders) -> str:
        tr = self.tr
        wishes = " › ".join(self._lot(key) for key in orders.wishes if key in draft.table)
        maxima = ", ".join(f"{self._lot(key)} {most}" for key, most in orders.maxima.items())
        return lines(
            wishes and f"🔒 {tr(EVENTS['wished'], characters=wishes)}",
            maxima and f"🔒 {tr('Your secret maxima: {maxima}.', maxima=maxima)}",
        )

    def _lot(self, key: str) -> str:
        return self.tr("All the others") if key == THE_REST else self._names([key])

    def _faction(self, key: str) -> str:
        return plain(self.tr.name(self.content.faction[key].name))

    def _names(self, keys: Iterable[str]) -> str:
        return tally(plain(self.tr.name(self.content.character[key].name)) for key in keys)
