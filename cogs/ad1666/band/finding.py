"""Which saved band a command means."""

from collections.abc import Sequence

from bot.ad1666.saved_bands import Bands
from bot.ad1666.store.bands import SavedBand
from cogs.ad1666.band.workshop import (
    band_title,
    workshop_of,
)
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext
from content.folding import fold
from render.ad1666.bands.band_text import setting_text
from render.markup import dotted
from render.presenter import Choice
from rules.ad1666.reasons.bands import BandUnknown
from rules.core.refusal import Refusal


async def band_choices(ctx: InteractionContext, saved: Sequence[SavedBand]) -> list[Choice]:
    """Saved bands as the choices of a menu."""
    tr, workshop, choices = ctx.tr, await workshop_of(ctx), []
    for each in saved:
        band = workshop.band(each.design)
        about = dotted(
            tr.name(band.faction.name) if each.design.name else "", setting_text(tr, band)
        )
        choices.append(Choice(str(each.id), band_title(tr, workshop, each.design), about))
    return choices


async def suggest_bands(interaction: Interaction, typed: str) -> Suggestions:
    ctx = InteractionContext(interaction)
    choices = await band_choices(ctx, await ctx.services.of(Bands).listed(ctx.caller))
    labelled = ((dotted(each.label, each.description), f"#{each.value}") for each in choices)
    return suggestions(pair for pair in labelled if fold(typed) in fold(pair[0]))


async def band_meant(ctx: InteractionContext, typed: str) -> int:
    """The id of the band meant by a suggestion, or by a name that only one band has."""
    choices = await band_choices(ctx, await ctx.services.of(Bands).listed(ctx.caller))
    fitting = [each for each in choices if typed in (f"#{each.value}", each.label)] or [
        each
        for each in choices
        if fold(typed)
        and fold(typed) in (fold(each.label), fold(dotted(each.label, each.description)))
    ]
    if len(fitting) != 1:
        raise Refusal(BandUnknown())
    return int(fitting[0].value)
