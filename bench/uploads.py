"""The real bot's memory and answer times under the heaviest files: python -m bench.uploads

Linux only. Memory is the sum of the resident sizes of the bot and all its processes, read every
10 ms. A time runs from sending the command to the bot's finished answer, on the loopback Discord.
"""

import asyncio
import csv
import time
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image

from bench.processes import with_workers
from bot.packs import jobs
from content.ad1666.pack_format import Ad1666PackFormat
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from render.ad1666.board.photo import MOST_BYTES
from tools.loopback import LoopbackDiscord
from tools.loopback.people import Upload

SERVERS = 8


def photo(kind, mode, size, is_padded=True, **options):
    """Padded to the most bytes allowed, since files that wait their turn take memory too."""
    saved = BytesIO()
    Image.new(mode, size).save(saved, kind, **options)
    raw = saved.getvalue()
    upload = Upload(f"board.{kind}", raw.ljust(MOST_BYTES, b"\0") if is_padded else raw)
    return "map photo", {"file": upload, "columns": 9, "rows": 6}


def pack(name, raw):
    return "pack import", {"file": Upload(name, raw if isinstance(raw, bytes) else raw.encode())}


def characters(count):
    rows = [[f"c{n}", f"Człowiek {n}", "mercenary", "hero", 5, "ż" * 600] for n in range(count)]
    return [["id", "Name", "Faction", "Rank", "Cost", "Card text"], *rows]


def as_csv(rows):
    written = StringIO()
    csv.writer(written).writerows(rows)
    return pack("a.csv", written.getvalue().encode("cp1250"))


def as_xlsx(rows, far_cell="", parts=None):
    book, saved, packed = Workbook(), BytesIO(), BytesIO()
    for row in rows:
        book.active.append(row)
    if far_cell:
        book.active[far_cell] = 1
    book.save(saved)
    with ZipFile(saved) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        for name, data in ({n: old.read(n) for n in old.namelist()} | (parts or {})).items():
            new.writestr(name, data)
    return pack("a.xlsx", packed.getvalue())


def swelling_ods():
    """Within every limit of size, but one text of 1 MiB is repeated in 40,000 cells."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            '<c xmlns:table="t" xmlns:office="o" xmlns:text="x"><table:table table:name="A">'
            '<table:table-row table:number-rows-repeated="200"><table:table-cell '
            'table:number-columns-repeated="200" office:value-type="string">'
            f"<text:p>{'x' * (1 << 20)}</text:p></table:table-cell></table:table-row>"
            "</table:table></c>",
        )
    return pack("a.ods", packed.getvalue())


def allowed():
    content = shipped_ad1666()
    room = 400 - len(content.characters)
    return {
        f"CSV, {room} new characters": as_csv(characters(room)),
        f"XLSX, {room} new characters": as_xlsx(characters(room)),
        "XLSX, 100,000 cells": as_xlsx([["Name", "Cost"], *[["Athos", 1, *range(48)]] * 1999]),
        "YAML, a whole export": pack(
            "a.yaml", jobs.export(Ad1666PackFormat(), content.canonical(), "yaml", Language.EN)
        ),
        "YAML, a changed scenario": pack("a.yaml", "scenarios: [{id: zasadzka, cards: 4}]"),
        "JPEG, 12 MP": photo("JPEG", "RGB", (4032, 3024)),
        "JPEG, 64 MP": photo("JPEG", "RGB", (9248, 6936)),
        "progressive CMYK JPEG, 13 MP": photo("JPEG", "CMYK", (3600, 3600), progressive=True),
        "PNG, 16 MP": photo("PNG", "RGBA", (4000, 4000)),
        "WebP, 5 MP": photo("WEBP", "RGBA", (2236, 2236), lossless=True),
    }


def past_a_limit():
    filler = "".join(f"  - {{id: c{n}, cost: 1}}\n" for n in range(20_000))
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    return {
        "CSV, 1,999 characters": as_csv(characters(1999)),
        "CSV, 400 more characters": as_csv(characters(400)),
        "CSV, 200,000 rows": as_csv([["Name", "Cost"], *[["Athos", 1]] * 200_000]),
        "XLSX, 3,000 rows": as_xlsx([list(range(40))] * 3000),
        "XLSX, a cell at XFD1048576": as_xlsx(characters(1), "XFD1048576"),
        "XLSX, 500 MiB unpacked": as_xlsx([], parts={"xl/sharedStrings.xml": bytes(500 << 20)}),
        "ODS that swells to 40 GiB": swelling_ods(),
        "YAML, deep after 480 KiB": pack("a.yaml", f"characters:\n{filler}b: {'[' * 9999}"),
        "YAML, a billion aliases": pack("a.yaml", f"a0: &a0 x\n{aliases}"),
        "PNG, 400 MP": photo("PNG", "1", (20_000, 20_000), is_padded=False),
        "WebP, 16 MP": photo("WEBP", "RGB", (4000, 4000), is_padded=False, method=0),
    }


def resident_mib(pid):
    try:
        statuses = [Path(f"/proc/{each}/status").read_text() for each in with_workers(pid)]
    except OSError:
        # A worker ended meanwhile.
        return 0
    sizes = (status.partition("VmRSS:")[2].split()[:1] for status in statuses)
    return sum(int(kib) for size in sizes for kib in size) >> 10


async def timed(person, request):
    started = time.monotonic()
    answer = await person.slash(request[0], **request[1])
    return time.monotonic() - started, " ".join(answer.text.split())


async def measure(discord, name, *sent):
    """Send these at once, and print the peak of memory and the last one's time and answer."""
    answers, peak = asyncio.gather(*(timed(*each) for each in sent)), 0
    while not answers.done():
        peak = max(peak, resident_mib(discord.bot.pid))
        await asyncio.sleep(0.01)
    seconds, told = answers.result()[-1]
    print(f"{name:42} {peak:4} MiB {seconds:5.1f} s  {told[:40]}…{told[-60:]}", flush=True)


async def main(folder):
    good, bad = allowed(), past_a_limit()
    async with LoopbackDiscord(folder) as discord:
        discord.rate_limits.lift()
        people = [discord.add_server().person("Ann", manager=True) for _ in range(SERVERS)]
        await discord.bot.start()
        print(f"At rest: {resident_mib(discord.bot.pid)} MiB")
        # The first also waits for the worker to start.
        for n, (name, request) in enumerate((bad | good).items()):
            await measure(discord, name, (people[n % SERVERS], request))
        heavy = list(good.values())
        everything = [(person, each) for n, person in enumerate(people) for each in heavy[n::3]]
        await measure(discord, f"{len(everything)} allowed files at once", *everything)
        refused = (discord.add_server().person("Bob", manager=True), bad["PNG, 400 MP"])
        swollen = (people[0], bad["ODS that swells to 40 GiB"])
        await measure(discord, "The same, and the ODS", *everything, swollen)
        await measure(discord, "A refusal, with all of them waiting", *everything, refused)
        busy, small = [(people[0], heavy[0])] * 6, pack("a.csv", "Name,Cost\nAthos,2")
        await measure(discord, "One row, behind another server's six", *busy, (people[1], small))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
