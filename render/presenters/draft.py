"""The draft for the table and the panel."""

from collections.abc import Iterable
from functools import partial

from content.schema.ad1666 import Ad1666Content
from content.translations import N_
from render.pictures.canvas import Picture
from render.pictures.draft_pool import PoolPainter
from render.presenters.base import Choice, Presenter, Question
from render.text import characters
from render.text.characters import SIDES
from render.text.markup import bold, dotted, house_legend, lines, plain, small, tally, times
from rules.ad1666.draft import DraftView
from rules.ad1666.pools import doubtfully_dear
from rules.core.contract import Options, Result
from rules.core.forms import Form
from rules.core.journal import Event
from rules.core.prompts import Field

_DEAR = {
    "out": N_("Those too dear sit out"),
    "in": N_("Our cards say they cost under 8: keep them in"),
}
_EVENTS = {
    "faction": N_("{player} takes a faction: {faction}."),
    "laid_out": N_("These mercenaries are drawn and laid out beside the Viennese: {characters}."),
    "left_with": N_("{player} has no other choice, and takes: {character}."),
    "picked": N_("{player} picks: {character}."),
    "sides": N_("Sides are drawn: {player} is red and {target} is blue."),
}


class DraftPresenter(Presenter[Ad1666Content, DraftView]):
    title = N_("Anno Domini 1666 draft")
    accent = 0xB08A4A

    def introduction(self, options: Options) -> str:
        tr, scenario = self.tr, self.content.scenario[options["scenario"]]
        gold = int(options["gold"]) if scenario.is_battle else None
        bands = [
            f"{tr(label)}: {characters.band_limits(tr, scenario, side, gold)}"
            for side, label in SIDES.items()
        ]
        reserved = self._names(scenario.reserved)
        dear = self._names(each.id for each in doubtfully_dear(self.content, scenario))
        return lines(
            dotted(bold(tr.name(scenario.name)), characters.scenario_style(tr, scenario)),
            *bands,
            reserved and tr("Kept out of the draft by the scenario: {names}.", names=reserved),
            dear and tr("Too dear for an adventure, by our house costs: {names}.", names=dear),
            tr("Sides are drawn. Red takes a faction first; blue picks a character first."),
        )

    def setting(self, name: str, value: str) -> Choice:
        tr = self.tr
        if name == "gold":
            return Choice(value, tr("Bands of up to {gold} gold", gold=value))
        if name == "dear":
            return Choice(value, tr(_DEAR[value]))
        scenario = self.content.scenario[value]
        return Choice(value, tr.name(scenario.name), characters.scenario_style(tr, scenario))

    def event(self, event: Event) -> str:
        data = event.data
        values = {"player": self.players.bold(data["seat"])} if "seat" in data else {}
        if "target" in data:
            values["target"] = self.players.bold(data["target"])
        if "faction" in data:
            values["faction"] = self._faction(data["faction"])
        if "character" in data:
            values["character"] = self._names([data["character"]])
        if "characters" in data:
            values["characters"] = self._names(data["characters"]) or "—"
        return self.tr(_EVENTS[event.kind], **values)

    def ending(self, result: Result) -> str:
        return self.tr("The draft is complete. Each of you now builds a band from your pool.")

    def table_text(self, view: DraftView) -> str:
        told = []
        for seat, drafter in enumerate(view.drafters):
            faction = drafter.faction and self._faction(drafter.faction)
            told.append(dotted(self.players.bold(seat), self.tr(SIDES[drafter.side]), faction))
            if drafter.pool:
                told.append(small(self._names(drafter.pool)))
        if view.table:
            told.append(self.tr("On the table: {names}.", names=self._names(view.table)))
        return lines(*told)

    def table_picture(self, view: DraftView) -> Picture:
        alt = self.tr.plural(
            "The draft: both players' pools, and {n} card left on the table.",
            "The draft: both players' pools, and {n} cards left on the table.",
            len(view.table),
        )
        painter = partial(PoolPainter, self.content, self.tr, self.players, view)
        return Picture("pool.png", alt, lambda: painter().paint())

    def panel_text(self, view: DraftView) -> str:
        assert view.seat is not None
        tr, drafter = self.tr, view.drafters[view.seat]
        scenario = self.content.scenario[view.scenario]
        limits = characters.band_limits(tr, scenario, drafter.side, view.gold)
        faction = self.content.faction.get(drafter.faction or "")
        return lines(
            tr(
                "Your side: **{side}**. Your band: {limits}.",
                side=tr(SIDES[drafter.side]),
                limits=limits,
            ),
            dotted(bold(tr.name(faction.name)), characters.faction_limits(tr, faction))
            if faction
            else None,
            small(plain(house_legend(tr))),
        )

    def verb(self, view: DraftView, verb: str) -> str:
        return self.tr("Pick a character") if verb == "pick" else self.tr("Choose your faction")

    def question(self, view: DraftView, form: Form, field: Field) -> Question:
        if field.name == "faction":
            choices = [self._faction_choice(key) for key in field.options]
        else:
            choices = [self._character_choice(key, view.table.count(key)) for key in field.options]
        return Question(self.verb(view, form.verb), choices)

    def _faction_choice(self, key: str) -> Choice:
        faction = self.content.faction[key]
        members = characters.faction_members(self.content, self.tr, faction)
        return Choice(key, self.tr.name(faction.name), members)

    def _character_choice(self, key: str, copies: int) -> Choice:
        character = self.content.character[key]
        label = times(self.tr.name(character.name), copies)
        return Choice(key, label, characters.character_text(self.tr, character))

    def _faction(self, key: str) -> str:
        return plain(self.tr.name(self.content.faction[key].name))

    def _names(self, keys: Iterable[str]) -> str:
        return tally(plain(self.tr.name(self.content.character[key].name)) for key in keys)
