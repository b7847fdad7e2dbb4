"""Warnings about what a changed pack would make unplayable."""

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.markup import bold
from render.refusals import cause_text, reason_text
from rules.ad1666.bands import smallest_band
from rules.ad1666.board import map_check
from rules.ad1666.draft import playable


def newly_unplayable(tr: Translator, old: Ad1666Content, new: Ad1666Content) -> dict[str, str]:
    """A warning in markdown, by id, for each scenario or faction that can no longer be played."""
    found = {}
    for scenario in new.standalone_scenarios:
        before = old.every_scenario.get(scenario.id)
        name, reasons = bold(tr.name(scenario.name)), playable.faults(new, scenario)
        told = N_("{name} cannot be played: {why}")
        if before and playable.faults(old, before):
            continue
        if not reasons and (before != scenario or old.factions != new.factions):
            reasons = [
                each for drawn in new.maps_for(scenario.id) for each in map_check.faults(new, drawn)
            ]
            told = N_("{name} does not fit its map for play by post: {why}")
        if reasons:
            found[scenario.id] = tr(
                told, name=name, why=" ".join(reason_text(tr, r) for r in reasons[:3])
            )
    for faction in new.factions:
        was_able = faction.id not in old.faction or not smallest_band.battle_faults(
            old, old.faction[faction.id]
        )
        if was_able and (reasons := smallest_band.battle_faults(new, faction)):
            found[faction.id] = tr(
                "{name} can field no band for a battle: {why}",
                name=bold(tr.name(faction.name)),
                why=" ".join(cause_text(tr, r) for r in reasons[:3]),
            )
    return found
