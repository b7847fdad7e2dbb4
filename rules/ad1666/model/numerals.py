"""The numerals I to XXIV on the event cards."""

import unicodedata

from content.ad1666.scenario_schema import EVENT_CARDS, roman
from rules.ad1666.reasons.scenario import EventNoSuchCard
from rules.core.refusal import Refusal


def read_card(typed: str) -> int:
    """The card that somebody typed, as XII or as 12."""
    text = unicodedata.normalize("NFKC", typed).strip().removesuffix(".").lstrip("0").upper()
    for number in range(1, EVENT_CARDS + 1):
        if text in (str(number), roman(number)):
            return number
    raise Refusal(EventNoSuchCard(typed=typed))
