"""Finding a time zone from what somebody typed: a city in any of our languages, or UTC+2."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot import clock
from content.folding import fold
from content.languages import Language
from rules.core.pace import DAY

USUAL = (
    "UTC", "Europe/London", "Europe/Lisbon", "Europe/Warsaw", "Europe/Berlin", "Europe/Kyiv",
    "America/Sao_Paulo", "America/Manaus", "America/Rio_Branco", "America/Noronha",
    "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
    "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip
# A name that several zones have is asked about.
_NICKNAMES = {
    "UTC": ("GMT", "Z", "Greenwich", "Etc/UTC", "Etc/GMT"),
    "America/Sao_Paulo": (
        "Brasília", "Rio de Janeiro", "Belo Horizonte", "Curitiba", "Porto Alegre", "Goiânia",
        "Florianópolis", "Campinas", "Vitória", "BRT",
    ),
    "America/Bahia": ("Salvador",),
    "America/Manaus": ("AMT",),
    "Europe/Warsaw": (
        "Polska", "Poland", "Kraków", "Wrocław", "Łódź", "Poznań", "Gdańsk", "Szczecin", "Lublin",
        "Katowice", "Bydgoszcz", "Białystok", "CET", "CEST",
    ),
    "Europe/London": ("BST",),
    "Europe/Lisbon": ("WET", "WEST"),
    "Europe/Dublin": ("IST",),
    "Europe/Kyiv": ("EET", "EEST"),
    "Europe/Moscow": ("MSK",),
    "America/New_York": ("EST", "EDT", "ET"),
    "America/Panama": ("EST",),
    "America/Chicago": ("CST", "CDT", "CT"),
    "America/Mexico_City": ("CST",),
    "America/Denver": ("MST", "MDT", "MT"),
    "America/Phoenix": ("MST",),
    "America/Los_Angeles": ("PST", "PDT", "PT"),
    "Pacific/Honolulu": ("HST",),
    "Asia/Kolkata": ("IST", "India", "Delhi", "New Delhi", "Mumbai"),
    "Asia/Jerusalem": ("IST",),
    "Asia/Shanghai": ("CST", "Beijing"),
    "Asia/Tokyo": ("JST",),
    "Australia/Sydney": ("AEST", "AEDT"),
    "Australia/Brisbane": ("AEST",),
    "Pacific/Auckland": ("NZST", "NZDT"),
}  # fmt: skip
# Offsets that are no whole hours have no zones of their own, so places that keep them stand in.
_ODD_OFFSETS = (
    "Asia/Kolkata", "Asia/Kathmandu", "Asia/Tehran", "Asia/Kabul", "Asia/Yangon",
    "Australia/Darwin", "Australia/Eucla", "Pacific/Marquesas", "Australia/Adelaide",
    "Australia/Lord_Howe", "America/St_Johns", "Pacific/Chatham",
)  # fmt: skip
# The ends of old zones' names, such as Australia/South, which alone could mean other places.
_NO_CITIES = {"north", "south", "east", "central", "eastern", "general", "victoria", "continental"}
_OFFSET = re.compile(
    r"(?:utc|gmt)?\s*([-+−–])\s*([0-9]{1,2})(?:[:h]?([0-5][0-9])|h)?", re.IGNORECASE
)
_LABEL = re.compile(r"(.*?)\s*\((.+)\)")


def city(zone: str, language: Language) -> str:
    if zone.startswith("Etc/GMT"):
        # These are named with the opposite sign.
        return f"UTC{-int(zone.removeprefix('Etc/GMT') or 0):+}"
    known = Locale.parse(language, sep="-").time_zones.get(zone, {})
    return str(known.get("city") or zone.rpartition("/")[2].replace("_", " "))


def label(zone: str, language: Language) -> str:
    return city(zone, language) + (f" ({zone})" if "/" in zone and "Etc/" not in zone else "")


def _spellings(zone: str) -> list[str]:
    shown = (show(zone, language) for show in (city, label) for language in Language)
    return [zone, *_NICKNAMES.get(zone, ()), *shown]


@cache
def _names() -> dict[str, set[str]]:
    others = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return {zone: set(map(fold, _spellings(zone))) - _NO_CITIES for zone in (*USUAL, *others)}


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Its offset in each month of the coming year."""
    moments = (clock.now() + month * 30 * DAY for month in range(12))
    return tuple(datetime.fromtimestamp(at, ZoneInfo(zone)).utcoffset() for at in moments)


def _at_offset(sign: str, hours: str, minutes: str | None) -> tuple[list[str], list[str]]:
    """The zones that always have this offset, and those that have it for a part of the year."""
    offset = timedelta(hours=int(hours), minutes=int(minutes or 0)) * (1 if sign == "+" else -1)
    if not int(minutes or 0):
        zone = f"Etc/GMT{-offset // timedelta(hours=1):+}" if offset else "UTC"
        return [zone] if zone in available_timezones() else [], []
    having = [zone for zone in _ODD_OFFSETS if offset in _offsets(zone)]
    always = [zone for zone in having if len(set(_offsets(zone))) == 1]
    return always, [zone for zone in having if zone not in always]


def _fitting(typed: str) -> tuple[list[str], list[str]]:
    """The zones that all of the text names, and those that it only may mean."""
    typed, wanted = typed.strip(), fold(typed)
    if offset := _OFFSET.fullmatch(typed):
        return _at_offset(offset[1], offset[2], offset[3])
    if re.fullmatch(r"Etc/GMT[-+]\d+", typed) and typed in available_timezones():
        return [typed], []
    named = [zone for zone, names in _names().items() if wanted in names]
    if not named and (parts := _LABEL.fullmatch(typed)):
        # Discord sends a suggestion's label, with the zone in brackets, once it has been edited.
        before, within = (_fitting(part)[0] for part in parts.groups())
        return [zone for zone in within if zone in before], [*before, *within]
    begun = [z for z, names in _names().items() if any(f" {wanted}" in f" {n}" for n in names)]
    # A sign left over is the start of an offset.
    return [] if re.search("[+?]|[-−–]$", typed) else named, begun


def suggest(typed: str) -> list[str]:
    named, others = _fitting(typed)
    return list(dict.fromkeys((*named, *others)))


def find(typed: str) -> str | None:
    """The zone that the whole text names. None if there is none, or several with unlike clocks."""
    named, _ = _fitting(typed)
    return named[0] if len(set(map(_offsets, named))) == 1 else None
