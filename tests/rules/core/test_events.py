"""Events as types, and the stored form that they keep."""

import json
import sqlite3
from contextlib import closing
from dataclasses import FrozenInstanceError

import pytest

from rules.ad1666.draft.events import DraftEvent
from rules.core.events import Event, StoredEvent, parse, stored_fields, types_by_kind
from rules.core.journal import Journal
from rules.core.table_events import Paused, TableEvent, table_events_in
from rules.imperium.events import ImperiumEvent
from tests.support import released


class Rolled(Event, kind="rolled"):
    dice: tuple[int, ...]
    bonus: int = 0


def test_a_journal_stores_an_event_with_its_audience_pings_and_reporter():
    journal = Journal(b"seed")
    journal.tell(Rolled((1, 2)), (0,))
    journal.tell(Rolled((3,), bonus=2))
    journal.notify([1], about=1)
    journal.name_reporter(0, about=1)
    assert journal.events == [
        StoredEvent("rolled", {"dice": [1, 2]}, (0,)),
        StoredEvent("rolled", {"dice": [3], "bonus": 2, "notify": [1], "by": 0}),
    ]
    assert [parse(Rolled, stored) for stored in journal.events] == journal.told
    assert journal.notified == {1}


def test_an_event_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Rolled((1,)).bonus = 1


def test_unknown_and_damaged_table_events_are_skipped():
    stored = [
        StoredEvent("table.unheard_of", {}),
        StoredEvent("table.seat_passed", {"seat": "?"}),
        StoredEvent("table.pause", {"member": 4}),
    ]
    assert list(table_events_in(stored)) == [Paused(member=4)]


@pytest.fixture(scope="module")
def released_events(tmp_path_factory):
    """Each event of the release's ended games, and each of its samples, with its kind of game."""
    path = released.copy_of(released.ENDED, tmp_path_factory.mktemp("released"))
    with closing(sqlite3.connect(path)) as connection:
        kinds = dict(connection.execute("SELECT id, kind FROM games"))
        rows = connection.execute("SELECT game_id, events FROM entries").fetchall()
    events = [(game_id, event) for game_id, stored in rows for event in json.loads(stored)]
    events += [row[:2] for row in released.rows("event-samples.jsonl")]
    return [(kinds[game_id], StoredEvent(**event)) for game_id, event in events]


@pytest.mark.parametrize(
    ("union", "games"),
    [
        pytest.param(TableEvent, {"imperium", "draft", "scenario", "archenemy"}, id="table"),
        pytest.param(ImperiumEvent, {"imperium"}, id="imperium"),
        pytest.param(DraftEvent, {"draft", "scenario"}, id="draft"),
    ],
)
def test_events_are_stored_exactly_as_the_release_stored_them(union, games, released_events):
    kinds = types_by_kind(union)
    events = [event for game, event in released_events if game in games and event.kind in kinds]
    assert len(events) > 10
    for event in events:
        fields = {key: value for key, value in event.data.items() if key not in ("notify", "by")}
        assert stored_fields(parse(union, event)) == fields
