"""Reading a workbook, CSV or YAML file, and merging it into the content that it is for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from content.faults import Fault, Faulty, fault
from content.packs import grids, rows, text_file, yaml_file, yaml_pack
from content.packs.entries import Entries, context_of
from content.packs.format import PackFormat
from content.packs.grids import Grid
from content.packs.merging import Merge
from content.packs.rows_found import Found, Row
from content.packs.settings_list import SettingsList
from content.packs.values import Context
from content.schema import Content
from content.translations import N_, Translator

MOST_BYTES = 2 * 1024 * 1024
# YAML is slow to parse, so it gets less.
MOST_YAML_BYTES = 1024 * 1024
_ZIP = b"PK\x03\x04"
_NO_TABLE = N_(
    "I found no table here. It needs a header row with a Name or id column and at least one more,"
    " such as Cost."
)


@dataclass(frozen=True, slots=True)
class MergedPack:
    """A game's content with a file merged in."""

    pack_format: PackFormat
    content: Content
    # The sections and ids of the entries that the file speaks of.
    named: list[tuple[str, str]]
    notes: list[Fault]


def _is_of_cards(header: rows.Header, settings: int) -> bool:
    """Whether a sheet holds cards, although some of its rows begin with a setting's name."""
    values = sum(column in header.table.values for column in header.columns.values())
    return not header.table.is_single and (values > 1 or header.matched >= settings)


def _read_sheet(grid: Grid, contexts: dict[PackFormat, Context], found: Found) -> PackFormat | None:
    """Add a sheet's cards or settings to `found`, and tell which game they are for, if any."""
    header = rows.find_header(grid, contexts)
    listed = max(
        (SettingsList(grid, game) for game in contexts), key=lambda each: len(each.settings)
    )
    if listed.settings and not (header and _is_of_cards(header, len(listed.settings))):
        listed.read(contexts[listed.pack_format], found)
        return listed.pack_format
    if header:
        rows.read_rows(grid, header, contexts[header.pack_format], found)
    return header.pack_format if header else None


def _read_sheets(
    sheets: list[Grid], contexts: dict[PackFormat, Context], found: Found
) -> PackFormat:
    """Add every sheet's rows to `found`, and tell which game they are for."""
    games = set()
    for grid in (each for each in sheets if not rows.is_guide(each)):
        if grid.is_hidden:
            found.notes.append(fault(N_("This is hidden, so it is left out.")).at(sheet=grid.title))
        elif game := _read_sheet(grid, contexts, found):
            games.add(game)
        elif grid.rows:
            found.notes.append(
                fault(N_("I found no table here, so it is left out.")).at(sheet=grid.title)
            )
    if not games:
        raise Faulty([fault(_NO_TABLE), *found.notes])
    if len(games) > 1:
        raise Faulty(fault(N_("This has sheets of both games. Send each by itself.")))
    return games.pop()


def _best_split(text: str, contexts: dict[PackFormat, Context]) -> Grid:
    """Split CSV text by whichever delimiter gives the header that fits best."""
    start = "\n".join(text.split("\n", 40)[:40])
    if start.count('"') % 2:
        # The sample has been cut inside a quoted cell.
        start += '"'

    def fit(delimiter: str) -> tuple[int, ...]:
        try:
            header = rows.find_header(grids.csv_grid(start, delimiter), contexts)
        except Faulty:
            return ()
        return header.fit if header else ()

    return grids.csv_grid(text, max(grids.DELIMITERS, key=fit))


def _is_yaml(filename: str, text: str) -> bool:
    suffix = filename.lower().rpartition(".")[2]
    return suffix in ("yaml", "yml", "json") or (
        suffix not in ("csv", "tsv") and bool(re.search(r"(?m)^\w+:\s*$", text))
    )


def _yaml_game(document: yaml_file.Document, current: dict[PackFormat, Entries]) -> PackFormat:
    """The game whose sections a YAML file names most."""
    keys = (
        [key for key in document.data if key != "format"] if isinstance(document.data, dict) else []
    )
    counts = {
        game: sum(bool(yaml_pack.section_named(game, key, e)) for key in keys)
        for game, e in current.items()
    }
    if not any(counts.values()):
        told = N_(
            "A pack needs at least one section, such as characters or troops. Start from an "
            "exported one."
        )
        raise Faulty(fault(told))
    return max(counts, key=counts.__getitem__)


def merged(
    pack_format: PackFormat,
    content: Content,
    entries: Entries,
    new_rows: list[Row],
    tr: Translator,
    found: Found,
) -> MergedPack:
    """Merge rows into the content's entries, or raise their faults with those in `found`."""
    merge = Merge(pack_format, entries, tr, found)
    merge.add_rows(new_rows)
    if found.faults:
        order = dict.fromkeys(each.place.get("sheet") for each in found.faults)
        raise Faulty(
            sorted(
                found.faults,
                key=lambda f: (
                    list(order).index(f.place.get("sheet")),
                    int(str(f.place.get("row") or f.place.get("line") or 0)),
                ),
            )
        )
    data = pack_format.data_of(merge.entries, content)
    whole = yaml_file.validated(pack_format.model, data, yaml_file.Document())
    return MergedPack(pack_format, whole, list(merge.rows), found.notes)


def read(
    raw: bytes, filename: str, contents: Mapping[PackFormat, Content], tr: Translator
) -> MergedPack:
    """Merge a file into one of these games' content. The file itself shows which game it is for."""
    if len(raw) > MOST_BYTES:
        raise Faulty(
            fault(N_("This is over {most} KiB, which no pack needs."), most=MOST_BYTES >> 10)
        )
    current, found = {game: game.entries_of(content) for game, content in contents.items()}, Found()
    contexts, named = {game: context_of(tr, entries) for game, entries in current.items()}, []
    if raw.startswith((_ZIP, grids.OLD_EXCEL)):
        # Imported here, because the bot's own process never needs its libraries.
        from content.packs.workbook_reading import workbook_grids

        game = _read_sheets(workbook_grids(raw), contexts, found)
        return merged(game, contents[game], current[game], found.rows, tr, found)
    decoded = text_file.decode(raw)
    if decoded.code_page:
        told = N_("This is not UTF-8, so I read it as {page}. Check the accented letters.")
        found.notes.append(fault(told, page=decoded.code_page))
    if not _is_yaml(filename, decoded.text):
        game = _read_sheets([_best_split(decoded.text, contexts)], contexts, found)
    elif len(decoded.text) > MOST_YAML_BYTES:
        raise Faulty(
            fault(N_("This is over {most} KiB, which no pack needs."), most=MOST_YAML_BYTES >> 10)
        )
    else:
        document = yaml_file.load(decoded.text)
        game = _yaml_game(document, current)
        reader = yaml_pack.Reader(game, document, current[game], contexts[game], found)
        reader.read()
        named = reader.named
    reading = merged(game, contents[game], current[game], found.rows, tr, found)
    return MergedPack(game, reading.content, reading.named + named, reading.notes)
