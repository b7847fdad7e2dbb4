"""Finding a time zone from what somebody typed: a city in any of our languages, or UTC+2."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from content.folding import fold
from content.languages import Language
from rules.core.refusal import Refusal

USUAL = (
    "UTC", "Europe/London", "Europe/Lisbon", "Europe/Warsaw", "Europe/Berlin", "Europe/Kyiv",
    "America/Sao_Paulo", "America/Manaus", "America/Rio_Branco", "America/Noronha",
    "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
    "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip
_NICKNAMES = {
    "America/Sao_Paulo": (
        "Brasília", "Rio de Janeiro", "Belo Horizonte", "Curitiba", "Porto Alegre", "Goiânia",
        "Florianópolis", "Campinas", "Vitória",
    ),
    "America/Bahia": ("Salvador",),
    "Europe/Warsaw": (
        "Polska", "Poland", "Kraków", "Wrocław", "Łódź", "Poznań", "Gdańsk", "Szczecin", "Lublin",
        "Katowice", "Bydgoszcz", "Białystok", "CET",
    ),
}  # fmt: skip
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−])\s*(\d{1,2})(?::00)?", re.IGNORECASE)


def city(zone: str, language: Language) -> str:
    if zone.startswith("Etc/GMT"):
        # These are named with the opposite sign.
        return f"UTC{-int(zone.removeprefix('Etc/GMT') or 0):+}"
    known = Locale.parse(language, sep="-").time_zones.get(zone, {})
    return str(known.get("city") or zone.rpartition("/")[2].replace("_", " "))


@cache
def _names() -> dict[str, set[str]]:
    others = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return {
        zone: set(
            map(fold, (zone, *_NICKNAMES.get(zone, ()), *(city(zone, each) for each in Language)))
        )
        for zone in (*USUAL, *others)
    }


def suggest(typed: str) -> list[str]:
    if offset := _OFFSET.fullmatch(typed.strip()):
        zone = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        return [zone] if zone in available_timezones() else []
    wanted = fold(typed)
    fitting = [zone for zone, names in _names().items() if any(wanted in each for each in names)]
    return sorted(fitting, key=lambda zone: wanted not in _names()[zone])


def find(typed: str) -> str:
    if re.fullmatch(r"Etc/GMT[-+]\d+", typed) and typed in available_timezones():
        return typed
    # Discord sends a suggestion's label, with the zone in brackets, once it has been edited.
    typed = typed.rpartition("(")[2].rstrip(")")
    found = suggest(typed)
    if found and (len(found) == 1 or fold(typed) in _names()[found[0]]):
        return found[0]
    raise Refusal.because("zone.unknown", typed=typed)
