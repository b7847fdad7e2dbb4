"""What goes on paper. A printout is gathered in the bot, and laid out in a worker process."""

from collections import Counter
from dataclasses import dataclass, field, replace

from content.ad1666.card_schema import Character
from content.ad1666.map_schema import Map
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.bands import band_text
from render.ad1666.board.set_up_map import map_to_set_up
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.scenario.figures import name_of
from render.fonts import Face, drawable
from render.markup import dotted, tally
from render.players import Players
from rules.ad1666.bands.band import Band
from rules.ad1666.campaign.experience import entering
from rules.ad1666.campaign.state import CampaignPlayer
from rules.ad1666.games.refereed_state import RefereedView
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.event_parts import FigureTag
from rules.ad1666.play.starting_state import watch_tokens
from rules.core.contract import Options


@dataclass(frozen=True, slots=True)
class PrintedFigure:
    """One miniature, as it enters a game."""

    name: str
    character: Character
    soldier: RosterEntry
    kit: tuple[str, ...] = ()
    is_extra: bool = False


@dataclass(frozen=True, slots=True)
class BandPrintout:
    """A band. None of its texts is markdown."""

    content: Ad1666Content
    title: str
    # The lines under the title.
    about: tuple[str, ...]
    figures: tuple[PrintedFigure, ...]


@dataclass(frozen=True, slots=True)
class ScenarioPrintout:
    """A scenario, and what a game of it has settled. It holds nothing of any seat's."""

    content: Ad1666Content
    scenario: Scenario
    game_map: Map | None
    options: Options = field(default_factory=dict)
    # None until the bands are known.
    tokens: int | None = None
    # The version that was drawn for each neutral. None until then.
    neutrals: tuple[FigureTag, ...] | None = None
    # The photo of a real board that the map has.
    photo: bytes | None = None

    def title(self, tr: Translator) -> str:
        return tr.name(self.scenario.name)


Printout = BandPrintout | ScenarioPrintout


def of_band(tr: Translator, band: Band, title: str) -> BandPrintout:
    content, side, carry_over = band.content, band.spec.side, band.spec.carry_over
    soldiers = carry_over.soldiers if carry_over else {}
    copies, seen = Counter(member.character for member in band.roster), Counter[str]()
    figures = []
    for member in band.roster:
        key, soldier = member.character, soldiers.get(member.soldier, RosterEntry())
        seen[key] += 1
        tag = FigureTag(key, side, seen[key] if copies[key] > 1 else 0, soldier.name)
        name = name_of(tr, content, tag)
        figures.append(
            PrintedFigure(name, content.character[key], soldier, member.kit, member.free)
        )
    faction = tr.name(band.faction.name)
    title = drawable(Face.BODY, title, faction)
    about = (
        dotted(None if title == faction else faction, band_text.setting_text(tr, band)),
        dotted(*(f"{label} {used}" for label, used in band_text.totals(tr, band))),
    )
    return BandPrintout(content, title, about, tuple(figures))


def _as_in_play(
    tr: Translator, printout: BandPrintout, view: RefereedView, seat: int
) -> BandPrintout:
    """A band with the names that its game uses, whose numbers run on through a Team's bands."""
    assert view.play is not None
    sides = view.play.sides
    # A figure's id begins with its first side's letter, and the bands come in the seats' order.
    fielded = [each for each in view.play.figures if each.id[0] == sides[seat][0]]
    before = (each for each in range(seat) if sides[each] == sides[seat])
    first = sum(len(view.band(printout.content, each).roster) for each in before)
    named = (
        replace(printed, name=name_of(tr, printout.content, figure.tag))
        for printed, figure in zip(printout.figures, fielded[first:], strict=False)
    )
    return replace(printout, figures=tuple(named))


def bands_in_view(
    tr: Translator, content: Ad1666Content, players: Players, view: RefereedView
) -> dict[int, BandPrintout]:
    """The bands that a view shows, by seat."""
    bands = {seat: view.band(content, seat) for seat in view.rosters if view.has_bands}
    found = {
        seat: of_band(tr, band, drawable(Face.BODY, players.name(seat), players.numbered(seat)))
        for seat, band in bands.items()
    }
    return {
        seat: _as_in_play(tr, printout, view, seat) if view.play else printout
        for seat, printout in found.items()
        if printout.figures
    }


def scenario_in_view(content: Ad1666Content, view: RefereedView) -> ScenarioPrintout:
    scenario, tokens, neutrals = content.every_scenario[view.options["scenario"]], None, None
    if view.play:
        sizes = [len(view.band(content, seat).roster) for seat in view.rosters]
        tokens = watch_tokens(scenario, sizes)
        neutrals = tuple(each.tag for each in view.play.figures if each.id.startswith("n"))
    game_map = map_to_set_up(content, scenario, view.options.get("map", ""))
    return ScenarioPrintout(content, scenario, game_map, view.options, tokens, neutrals)


def neutrals_of(tr: Translator, printout: ScenarioPrintout) -> list[PrintedFigure]:
    """A scenario's neutrals. Where a version is yet to be drawn, each is given once."""
    content, tags = printout.content, printout.neutrals
    if tags is None:
        tags = ()
        for key, count in Counter(printout.scenario.neutrals).items():
            versions = [form.id for form in content.forms[key] if not form.promotion]
            numbers = range(1, count + 1) if count > 1 and not versions[1:] else [0]
            tags += tuple(FigureTag(each, None, n, "") for each in versions for n in numbers)
    return [
        PrintedFigure(
            name_of(tr, content, tag), content.character[tag.character], RosterEntry(), (), True
        )
        for tag in tags
    ]


def of_campaign_player(names: CampaignNames, player: CampaignPlayer) -> BandPrintout:
    """Everybody whom a player can field next, with their last band first."""
    tr, act, campaign = names.tr, player.act, names.campaign.within(player.act)
    pool = campaign.pool(player)
    # After a draft made at the table, the ledger does not know who is in the pool.
    unsure = player.soldiers if act and player.id not in act.pools else ()
    keys = sorted(dict.fromkeys((*pool, *unsure)), key=lambda key: key not in player.last_band)
    figures = (
        PrintedFigure(
            names.soldier_of(player, key),
            campaign.character(player, key),
            entering(player.soldier(key)),
        )
        for key in keys
    )
    stock = act.stock.get(player.id, ()) if act else ()
    bought = tally(tr.name(campaign.content.equipment[key].name) for key in stock)
    faction = names.faction(player.faction)
    about = (
        dotted(faction, names.title, names.act(act) if act else None),
        bought and tr("Equipment for this Act: {names}.", names=bought),
    )
    title = drawable(Face.BODY, names.name(player.id), faction)
    return BandPrintout(campaign.content, title, about, tuple(figures))
