"""The sheet on which a result is entered or amended: what is on it, and what is wrong with it.

`result_pages.py` has its questions. It is never stored, but made again from a form's answers.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands import text_form
from rules.ad1666.campaign import fielding, result_edits
from rules.ad1666.campaign.facts import Played, Served
from rules.ad1666.campaign.fielding import fielded
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.model.copies import plain_key
from rules.ad1666.model.play_state import SIDES
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.bands import BandNameMisspelt
from rules.ad1666.reasons.campaign import (
    CampaignBandOfAnother,
    CampaignCannotHaveFielded,
    CampaignCharacterDisbanded,
    CampaignFigureOnBothSides,
)
from rules.core.asking import require
from rules.core.refusal import Reason, Refusal


@dataclass(frozen=True, slots=True)
class Unread:
    """A pasted band that was not wholly understood, and of which nothing has been taken."""

    text: str
    reasons: tuple[Reason, ...]

    @property
    def as_meant(self) -> str | None:
        """The text with the likely name for each misspelt one, if nothing else is wrong."""
        text = self.text
        for reason in self.reasons:
            if not isinstance(reason, BandNameMisspelt):
                return None
            whole_word = rf"(?<![^\W\dx]){re.escape(reason.typed)}(?!\w)"
            text = re.sub(whole_word, reason.name.en.replace("\\", r"\\"), text)
        return text if text != self.text else None


@dataclass(frozen=True, slots=True)
class ResultSheet:
    """A result as far as it has been filled in, and the page at which the sheet is open."""

    content: Ad1666Content
    # The campaign as it stood before the game. Only bands need it, and it may take a replay.
    before: Callable[[], CampaignState]
    game: Played
    # Those that the game may have been, and whether the players may have had the other colours.
    scenarios: tuple[str, ...]
    may_swap: bool
    # The result that is being amended.
    original: Played | None = None
    # The sides whose points have yet to be given.
    unscored: tuple[Side, ...] = ()
    # The questions that must be answered before it can be sent.
    asks_tie: bool = False
    asks_thief: bool = False
    asks_killers_of: tuple[str, ...] = ()
    # Empty for the main page. A band's or an equipment's page is about `side`.
    page: str = ""
    side: Side = "red"
    # Whether the other band's page comes next.
    is_first_band: bool = False
    unread: Unread | None = None

    @property
    def scenario(self) -> Scenario:
        return self.content.every_scenario[self.game.scenario]

    @property
    def act(self) -> Act:
        return self.before().acts[self.game.act]

    @property
    def is_scored(self) -> bool:
        return not self.unscored and not self.asks_tie

    @property
    def has_bands(self) -> bool:
        return any(life.soldier for life in self.game.figures)

    @property
    def everybody(self) -> dict[str, Served]:
        return result_edits.everybody_in(self.content, self.game)

    def player(self, side: Side) -> CampaignPlayer:
        return self.before().players[self.game.players[side]]

    def equipment(self, side: Side) -> tuple[str, ...]:
        return (self.game.equipment or {}).get(side, ())

    def eligible(self, side: Side) -> tuple[str, ...]:
        """The soldiers who can be ticked for a side."""
        pool = fielding.eligible(self.before(), self.act, self.player(side), self.scenario)
        return tuple(dict.fromkeys((*pool, *fielded(self.game, side))))

    def with_band(self, side: Side, band: Iterable[str]) -> "ResultSheet":
        cards = {key: self.before().character(self.player(side), key).id for key in band}
        return replace(self, game=result_edits.with_band(self.game, side, cards), unread=None)

    def with_last_bands(self) -> "ResultSheet":
        sheet = self
        for side in SIDES:
            player = self.player(side)
            band = fielding.likely_band(self.before(), self.act, player, self.scenario, side)
            sheet = sheet.with_band(side, band)
        return sheet.with_thief(died=True) if self.game.thief_died else sheet

    def with_equipment(self, side: Side, cards: Iterable[str]) -> "ResultSheet":
        """The sheet with a side's equipment. None at all leaves it unrecorded, and so unfixed."""
        equipment = (self.game.equipment or {}) | {side: tuple(cards)}
        if not equipment[side]:
            del equipment[side]
        return replace(self, game=replace(self.game, equipment=equipment or None))

    def with_fallen(self, fallen: Iterable[str]) -> "ResultSheet":
        """The sheet on which just these fell. It goes on to ask who killed each new one."""
        game = result_edits.with_fallen(self.content, self.game, set(fallen))
        dead = result_edits.dead_in(self.game)
        new = tuple(key for key in result_edits.dead_in(game) if key not in dead)
        asks_thief = self.asks_thief and not game.thief_died
        return replace(self, game=game, asks_killers_of=new, asks_thief=asks_thief)

    def with_thief(self, *, died: bool) -> "ResultSheet":
        thief = {key for key, life in self.everybody.items() if result_edits.is_thief(life)}
        dead = set(result_edits.dead_in(self.game))
        sheet = self.with_fallen(dead | thief if died else dead - thief) if self.has_bands else self
        return replace(sheet, game=replace(sheet.game, thief_died=died), asks_thief=False)

    def with_pasted(self, side: Side, text: str) -> "ResultSheet":
        """The sheet with a pasted band and its equipment, or with why the text was not taken."""
        try:
            pasted = text_form.read(self.content, text)
            band = self._soldiers_in(side, pasted)
        except Refusal as refusal:
            return replace(self, unread=Unread(text, tuple(refusal.reasons)))
        cards = [card for member in pasted.roster for card in member.kit]
        sheet = self.with_band(side, band)
        return sheet.with_equipment(side, cards) if cards else sheet

    def _soldiers_in(self, side: Side, pasted: text_form.Pasted) -> list[str]:
        """The individuals whom a pasted band means. Of like ones, the ticked come first."""
        content, player = self.content, self.player(side)
        faction = content.faction[pasted.faction or player.faction]
        require(faction.id == player.faction, CampaignBandOfAnother(faction=faction.name))
        spare = list(dict.fromkeys((*fielded(self.game, side), *self.eligible(side))))
        joining = content.joining(self.scenario, side)
        band = []
        # A promoted soldier also answers to the basic card's name, so those named in full go first.
        cards = [content.character[member.character] for member in pasted.roster]
        for card in sorted(cards, key=lambda each: not each.promotion):
            exact = (key for key in spare if self.before().character(player, key).id == card.id)
            basic = (key for key in spare if plain_key(key) == card.id)
            if found := next(exact, None) or next(basic, None):
                spare.remove(found)
                band.append(found)
            else:
                require(card.base in joining, CampaignCannotHaveFielded(name=card.name))
        return band

    def _is_as_recorded(self, side: Side) -> bool:
        """Whether an amendment leaves a player's band and equipment alone, and so unquestioned."""
        if (was := self.original) is None:
            return False
        then = next(s for s in SIDES if was.players[s] == self.game.players[side])
        had = set(fielded(was, then)), (was.equipment or {}).get(then, ())
        return had == (set(fielded(self.game, side)), self.equipment(side))

    def faults(self, side: Side) -> Iterator[RuleFault]:
        """What is wrong or doubtful in a side's band and equipment."""
        if self._is_as_recorded(side):
            return
        campaign, player, band = self.before(), self.player(side), fielded(self.game, side)
        yield from fielding.band_faults(campaign, self.act, player, self.scenario, side, band)
        yield from fielding.equipment_faults(campaign, self.act, self.game, side)
        pool = fielding.eligible(campaign, self.act, player, self.scenario)
        known = fielding.known_pool(campaign, self.act, player)
        for key in band:
            name = campaign.character(player, key).name
            if key not in pool:
                yield RuleFault(CampaignCannotHaveFielded(name=name), firm=self.original is None)
            elif key not in known and (key in player.soldiers or key in player.last_band):
                yield RuleFault(CampaignCharacterDisbanded(name=name), firm=False)

    def all_faults(self) -> Iterator[tuple[Side | None, RuleFault]]:
        """What is wrong or doubtful anywhere on the sheet, with the side that it concerns."""
        if not self.has_bands or all(map(self._is_as_recorded, SIDES)):
            return
        yield from ((side, fault) for side in SIDES for fault in self.faults(side))
        bands = {self.game.players[side]: fielded(self.game, side) for side in SIDES}
        if twice := fielding.on_both_sides(self.before(), bands):
            on_both_sides = CampaignFigureOnBothSides(names=[each.name for each in twice])
            yield None, RuleFault(on_both_sides, firm=True)


def thief_matters(campaign: CampaignState, scenario: str) -> bool:
    """Whether a later scenario of the story depends on the Thief's surviving this one."""
    links = [link for act in campaign.content.story for link in act]
    before = {k for a, b in pairwise(links) if b.with_thief for k in (a.scenario, a.with_thief)}
    has_him = result_edits.THIEF in campaign.content.every_scenario[scenario].reserved
    return campaign.is_story and scenario in before and has_him
