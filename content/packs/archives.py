"""The limit on what a zipped workbook unpacks to."""

from pathlib import Path
from zipfile import BadZipFile, ZipFile

from content.faults import Faulty, fault
from content.translations import N_

MOST_UNPACKED = 10 * 1024 * 1024


def require_small_unpacked(archive: ZipFile) -> None:
    """Refuse an archive by the sizes that it declares, without unpacking anything."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        told = N_("Unpacked, this is over {most} MiB, which no pack needs.")
        raise Faulty(fault(told, most=MOST_UNPACKED >> 20))


def refuse_early(path: Path) -> None:
    """Refuse a file that is a zip and too large. Any other fault is left for its reader to tell."""
    try:
        archive = ZipFile(path)
    except (BadZipFile, NotImplementedError, OSError, ValueError):
        return
    with archive:
        require_small_unpacked(archive)
