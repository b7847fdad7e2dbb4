"""Typed text sets a time zone only if all of it names one."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.reminders import zones
from content.languages import Language

PLACES = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))


def offsets(zone):
    return [datetime(2027, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7)]


@pytest.mark.parametrize(
    "typed",
    ["MST", "IST", "Amster", "York", "Central", "UTC+", "UTC-3:30", "Warsaw+2", "London (Ontario)"],
)
def test_text_that_is_partly_understood_sets_no_zone(typed):
    assert zones.find(typed) is None


@given(st.integers(-15, 15), st.sampled_from([0, 15, 30, 45]), st.sampled_from(["UTC", "gmt ", ""]))
def test_an_offset_is_kept_exactly_all_year_or_not_taken(hours, minutes, prefix):
    zone = zones.find(f"{prefix}{hours:+}:{minutes:02}")
    meant = timedelta(hours=hours, minutes=-minutes if hours < 0 else minutes)
    assert offsets(zone) == [meant, meant] if zone else minutes or not -12 <= hours <= 14


@given(st.sampled_from([*PLACES, "UTC", "Etc/GMT+0", "Etc/GMT-2"]), st.sampled_from(Language))
def test_every_suggestion_and_stored_zone_is_understood(zone, language):
    for typed in (zone, zones.label(zone, language)):
        assert offsets(zones.find(typed)) == offsets(zone)
