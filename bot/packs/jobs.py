"""The slow work on packs, as workers' jobs. Their arguments and results pass between processes."""

from dataclasses import dataclass
from enum import StrEnum

from bot.packs.checks import AnyPackChecks
from content.faults import Fault
from content.languages import Language
from content.packs import reading, writing, yaml_pack
from content.packs.format import PackFormat
from content.translations import translator


class FileFormat(StrEnum):
    """The kinds of file that a pack is exported as, by their suffixes."""

    XLSX = "xlsx"
    CSV = "csv"
    YAML = "yaml"


@dataclass(frozen=True, slots=True)
class Checked:
    """A game's content with a file merged in."""

    game: str
    # As canonical JSON.
    content: str
    # The section and id of each entry that the file speaks of.
    named: list[tuple[str, str]]
    notes: list[Fault]
    # The ids of whatever must still pass `try_out`.
    untried: list[str]


def check(
    raw: bytes, filename: str, bodies: dict[AnyPackChecks, str], language: Language
) -> Checked:
    """Merge a file into whichever of these games it is for, each given with its content's JSON."""
    current = {
        checks.pack_format: checks.pack_format.model.model_validate_json(body)
        for checks, body in bodies.items()
    }
    read = reading.read(raw, filename, current, translator(language))
    checks = next(each for each in bodies if each.pack_format is read.pack_format)
    old, new = current[read.pack_format], read.content
    checks.require_sound(old, new)
    untried = checks.needing_trial(old, new)
    return Checked(read.pack_format.game, new.canonical(), read.named, read.notes, untried)


def try_out(checks: AnyPackChecks, body: str, key: str, language: Language) -> list[Fault]:
    content = checks.pack_format.model.model_validate_json(body)
    return checks.try_out(translator(language), content, key)


def export(
    pack_format: PackFormat, body: str, file_format: FileFormat, language: Language
) -> bytes:
    content, tr = pack_format.model.model_validate_json(body), translator(language)
    match file_format:
        case FileFormat.XLSX:
            # Imported here, because the bot's own process never needs openpyxl.
            from content.packs.workbook import as_workbook

            return as_workbook(pack_format, content, tr)
        case FileFormat.CSV:
            return writing.as_csv(pack_format, content, tr)
        case FileFormat.YAML:
            return yaml_pack.write(pack_format, content).encode()
