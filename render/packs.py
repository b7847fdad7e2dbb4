"""A pack's values and changes in words. Only what says so is markdown."""

from collections import Counter
from itertools import groupby

from content.ad1666.schema import Ad1666Content
from content.packs.changes import Change, title_of
from content.packs.entries import Entries, Entry, context_of, name_of, value_at
from content.packs.tables import BY_SECTION, Column, PackTable
from content.packs.values import NOTHING, Context
from content.schema import Content
from content.translations import N_, Translator
from render.markup import HOUSE_MARK, bold, bullets, dotted, lines, one_line, plain
from render.refusals import cause_text, reason_text
from rules.ad1666.bands import smallest_band
from rules.ad1666.board import map_check
from rules.ad1666.draft import playable

GAMES = {"ad1666": "Anno Domini 1666", "imperium": "Imperium"}
_COUNTS = {
    "changed": N_("changed: {count}"),
    "added": N_("added: {count}"),
    "removed": N_("removed: {count}"),
    "confirmed": N_("confirmed: {count}"),
    "unconfirmed": N_("house again: {count}"),
}
_SOURCES = {
    "book": N_("From the rulebook"),
    "owner": N_("From this server's own cards"),
    "house": N_("House values, which are our stand-ins"),
}


def value_text(column: Column, value: object, context: Context) -> str:
    return one_line(str(column.kind.write(value, context)), 600)


def tally(tr: Translator, changes: list[Change]) -> str:
    counts = Counter(change.kind for change in changes)
    told = dotted(
        *(
            tr(text, count=n)
            for kind, text in _COUNTS.items()
            for k, n in counts.items()
            if k == kind
        )
    )
    return told[:1].upper() + told[1:] or tr("Nothing would change.")


def _change_text(change: Change, context: Context) -> str:
    tr, table = context.tr, BY_SECTION.get(change.section)
    if (column := table.column(change.field) if table else None) is None:
        return change.field
    old, new = (one_line(value_text(column, v, context), 60) for v in (change.old, change.new))
    warning = f" ({tr('the rulebook says otherwise')})" if change.was_book else ""
    return f"{tr(column.header)} {old} → {new}{warning}"


def _values(table: PackTable, entry: Entry, context: Context) -> str:
    told = (
        f"{context.tr(c.header)} {value_text(c, value_at(entry, c.field), context)}"
        for c in table.values
    )
    return "; ".join(told)


def change_lines(tr: Translator, changes: list[Change], old: Entries, new: Entries) -> list[str]:
    """A line for each entry."""
    context, told = context_of(tr, old, new), []
    for (section, key), group in groupby(changes, key=lambda each: (each.section, each.id)):
        own, table = list(group), BY_SECTION.get(section)
        parts = [_change_text(each, context) for each in own if each.kind == "changed"]
        parts += (
            [tally(tr, rest).lower()] if (rest := [c for c in own if c.kind != "changed"]) else []
        )
        if own[0].kind == "added":
            parts = [
                dotted(tr("new"), _values(table, new[section][key], context) if table else None)
            ]
        told.append(f"{one_line(title_of(own[0], tr, new, old))}: {'; '.join(parts)}")
    return told


def understood(tr: Translator, entries: Entries, named: list[tuple[str, str]]) -> list[str]:
    context, told = context_of(tr, entries), []
    for section, listed in entries.items():
        table = BY_SECTION.get(section)
        for key, entry in ((k, e) for k, e in listed.items() if (section, k) in named):
            values = _values(table, entry, context) if table else ""
            told.append(dotted(f"{section}/{key}", name_of(entry, tr), values))
    return told


def spoilt(tr: Translator, old: Content, new: Content) -> dict[str, str]:
    """Markdown, for each scenario or faction that could be played before and now cannot."""
    if not isinstance(old, Ad1666Content) or not isinstance(new, Ad1666Content):
        return {}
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


def source_of(entry: Entry, column: Column) -> str:
    return next((each for each in ("book", "owner") if column.source in entry[each]), "house")


def card_sheet(table: PackTable, entry: Entry, context: Context) -> str:
    """Markdown: every value, under where it comes from. Noughts are mostly left out."""
    tr, told = context.tr, []
    for source, heading in _SOURCES.items():
        columns = (c for c in table.values if c.source and source_of(entry, c) == source)
        values = ((tr(c.header), value_text(c, value_at(entry, c.field), context)) for c in columns)
        mark = HOUSE_MARK if source == "house" else ""
        shown = [
            f"{name}: {v}{mark}"
            for name, v in values
            if source == "book" or name == tr("Cost") or v not in ("0", NOTHING)
        ]
        told.append(shown and lines(f"**{tr(heading)}**", bullets(map(plain, shown))))
    return lines(*(each or None for each in told))
