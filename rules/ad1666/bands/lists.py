"""Band lists for a tournament, which are chosen before the opponent or the side is known.

So there is no draft. By a house rule each list draws on its own whole collection, and two players
may field the same faction or the same character.
"""

from collections.abc import Sequence

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands import text_form
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import spec_from
from rules.ad1666.draft.pools import divide
from rules.ad1666.draft.state import Drafter, Drafting, Method
from rules.core.contract import Options

# The options that give a game each seat's list, as text.
LIST_OPTIONS = ("red_list", "blue_list")
_SIDES: tuple[Side, Side] = ("red", "blue")


def without_draft(content: Ad1666Content, options: Options, factions: Sequence[str]) -> Drafting:
    """A finished draft in which red, and then blue, has all whom their faction could field."""
    scenario, drafters = content.scenario[options["scenario"]], []
    for side, faction in zip(_SIDES, factions, strict=True):
        division = divide(content, scenario, [faction])
        hired = (*division.mercenaries, *division.viennese)
        drafters.append(Drafter(side, faction, tuple(division.by_faction[faction]), hired))
    return Drafting(scenario.id, int(options["gold"]), drafters, None, "done", method=Method.KEPT)


def listed_band(content: Ad1666Content, draft: Drafting, seat: int, members: str) -> Band:
    """A list as it takes the field on one seat's side, with whoever the scenario adds there."""
    spec = spec_from(content, draft, seat)
    roster = text_form.read(content, members).roster
    return Band(content, spec, text_form.fitted(content, spec, roster))
