"""Who fought in a game and who fell to whom, with each individual by name."""

from collections.abc import Collection, Iterable, Mapping

from content.ad1666.scenario_schema import Side
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.scenario.figures import BADGES
from render.markup import bold, lines, plain, small, tally
from rules.ad1666.campaign.facts import Played, Served
from rules.ad1666.campaign.result_edits import everybody_in
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.copies import plain_key, plain_keys
from rules.ad1666.model.play_state import SIDES

_NEUTRAL_BADGE = "⚪"


def _everybody(naming: CampaignNames, game: Played) -> dict[str, Served]:
    campaign = naming.campaign
    return everybody_in(campaign.within(campaign.acts.get(game.act)).content, game)


def figure_names(naming: CampaignNames, game: Played) -> dict[str, str]:
    """The name of everybody in a game, by id. Like figures that are nobody's are numbered."""
    everybody = _everybody(naming, game)
    extras = [life for life in everybody.values() if not life.soldier]

    def name(life: Served) -> str:
        if life.soldier and life.side:
            # The card is the one that was fielded then, whatever has become of the soldier since.
            called = naming.campaign.players[game.players[life.side]].soldier(life.soldier).name
            form = None if life.character == plain_key(life.soldier) else life.character
            return naming.soldier(life.soldier, RosterEntry(promoted_to=form, name=called))
        alike = [each.figure for each in extras if each.character == life.character]
        card = naming.tr.name(naming.content.character[life.character].name)
        return f"{card} {alike.index(life.figure) + 1}" if alike[1:] else card

    return {key: name(life) for key, life in everybody.items()}


def with_badges(naming: CampaignNames, game: Played) -> dict[str, str]:
    """The same names, each after its side's badge."""
    names = figure_names(naming, game)
    return {
        key: f"{BADGES[life.side] if life.side else _NEUTRAL_BADGE} {names[key]}"
        for key, life in _everybody(naming, game).items()
    }


def score_text(naming: CampaignNames, game: Played, unscored: Collection[str] = ()) -> str:
    """The scenario, and under it the score, which a phone then shows on one line."""
    return lines(bold(naming.scenario(game.scenario)), plain(naming.score(game, unscored)))


def _equipment_text(naming: CampaignNames, cards: Iterable[str]) -> str:
    tr = naming.tr
    names = tally(tr.name(naming.content.equipment[key].name) for key in cards)
    return small(plain(tr("Equipment: {names}", names=names or "—")))


def band_text(naming: CampaignNames, game: Played, side: Side, names: Mapping[str, str]) -> str:
    """A player's band, with its equipment if that is recorded."""
    soldiers = {f.figure: f.soldier for f in game.figures if f.side == side and f.soldier}
    cards_in_order = plain_keys(soldiers.values())
    # Like soldiers stand together.
    band = sorted(soldiers, key=lambda k: (cards_in_order.index(plain_key(soldiers[k])), k))
    listed = plain(", ".join(names[key] for key in band) or "—")
    cards = (game.equipment or {}).get(side)
    return lines(
        f"{BADGES[side]} {naming.bold(game.players[side])}: {listed}",
        None if cards is None else _equipment_text(naming, cards),
    )


def figures_text(naming: CampaignNames, game: Played) -> str:
    """Both bands and every death, or what it means that a result has none."""
    tr = naming.tr
    thief = tr("The Thief died.") if game.thief_died else None
    if not game.figures:
        alone = tr("A score alone: nobody gains experience or falls, and earlier wounds heal.")
        return lines(thief, small(alone))
    names, badged = figure_names(naming, game), with_badges(naming, game)
    deaths = [
        plain(f"☠️ {badged[f.figure]}" + (f" ← {names[f.killer]}" if f.killer else ""))
        for f in game.figures
        if f.died
    ]
    bands = (band_text(naming, game, side, names) for side in SIDES)
    return lines(*bands, *deaths or [tr("Nobody fell.")], thief)
