"""Turning two locked bands into the figures and items that a scenario begins with."""

from collections.abc import Sequence

from content.ad1666.scenario_schema import Scenario, Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.model.carry_over import RETURNING_WOUNDS, CampaignCarryOver, RosterEntry
from rules.ad1666.model.play_state import SIDES, Figure, Item, Kit, PlayState
from rules.ad1666.model.referee import PlayJournal
from rules.ad1666.model.scenario_events import VersionDrawn
from rules.ad1666.scenario.roles import number_namesakes
from rules.core.contract import Options

_TOKENS_BEYOND_THE_BANDS = 2
_FEWEST_AGAINST_AN_ARCHENEMY = 2


def _apply_carry_over(figure: Figure, key: str, service: CampaignCarryOver) -> None:
    soldier = service.soldiers.get(key, RosterEntry())
    figure.soldier, figure.name, figure.weapons = key, soldier.name, soldier.weapons
    figure.experience = soldier.experience
    figure.wounds = RETURNING_WOUNDS if soldier.has_fallen else 0


def _band_figures(bands: Sequence[Band], side: Side) -> list[Figure]:
    figures: list[Figure] = []
    for seat, band in enumerate(bands):
        cast = band.content.every_scenario[band.spec.scenario].joins.get(side, ())
        for member in band.roster if band.spec.side == side else ():
            base = band.content.character[member.character].base
            figure = Figure(f"{side[0]}{len(figures) + 1}", member.character, side)
            figure.is_extra, figure.seat = member.free, None if member.free else seat
            figure.kit = [Kit(card) for card in member.kit]
            figure.roles = [base] if member.free and base in cast else []
            if band.spec.carry_over and member.soldier:
                _apply_carry_over(figure, member.soldier, band.spec.carry_over)
            figures.append(figure)
    return figures


def _neutrals(content: Ad1666Content, scenario: Scenario, journal: PlayJournal) -> list[Figure]:
    figures: list[Figure] = []
    for key in scenario.neutrals:
        versions = [form.id for form in content.forms[key] if not form.promotion]
        version = journal.draw("version", versions) if versions[1:] else key
        figures.append(Figure(f"n{len(figures) + 1}", version, None, roles=[key]))
        if versions[1:]:
            journal.tell(VersionDrawn(version))
    return figures


def _items(scenario: Scenario, options: Options) -> list[Item]:
    """The items that play begins with.

    Face-down tokens are made later, one for each figure that is chosen to carry one.
    """
    items = []
    for spec in (each for each in scenario.items if not each.face_down):
        count = int(options.get(f"{spec.kind}s", spec.count))
        items += [Item(f"{spec.kind}-{n + 1}", spec.kind, spec.place) for n in range(count)]
    return items


def watch_tokens(scenario: Scenario, band_sizes: Sequence[int]) -> int | None:
    """The watch tokens that a game begins with, given the size of each player's band."""
    clock = scenario.clock
    if not clock.tokens:
        return None
    by_size = sum(band_sizes) + _TOKENS_BEYOND_THE_BANDS if clock.by_size else 0
    further_players = max(len(band_sizes) - _FEWEST_AGAINST_AN_ARCHENEMY - 1, 0)
    return max(clock.tokens, by_size) + clock.for_each_further_player * further_players


def create(
    content: Ad1666Content, bands: Sequence[Band], options: Options, journal: PlayJournal
) -> PlayState:
    scenario = content.every_scenario[bands[0].spec.scenario]
    figures = [figure for side in SIDES for figure in _band_figures(bands, side)]
    figures += _neutrals(content, scenario, journal)
    number_namesakes(figures)
    play = PlayState(
        scenario.id,
        [band.spec.side for band in bands],
        figures,
        _items(scenario, options),
        {band.spec.side: band.card_halves for band in bands},
        real_cards=options.get("cards") == "real",
        catching_up=options.get("start") == "paper",
        information={
            b.spec.side: b.spec.carry_over.information for b in bands if b.spec.carry_over
        },
        tokens=watch_tokens(scenario, [len(band.roster) for band in bands]),
        in_peace=scenario.peace is not None,
    )
    for mechanic in all_mechanics.used_in(scenario):
        mechanic.set_up(play, scenario, options)
    return play
