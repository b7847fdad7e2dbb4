"""Every event that the first release could store is read and worded as it was then."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.games.loaded_game import LoadedGame
from bot.store.database import Database
from cogs.ui.display import GameDisplay
from content.languages import Language
from content.translations import translator
from tests.support import released

# The wordings changed on purpose since: for a kind of event, each old text and its replacement.
REWORDED = {
    "attacked": {f"obrażenia: {n}.": f"{n} pkt obrażeń." for n in range(100)},
    "peace_ended": {
        "Somebody attacks.": "Somebody attacks (house rule).",
        "Ktoś atakuje.": "Ktoś atakuje (zasada domowa).",
        "Somebody dies.": "Somebody dies (house rule).",
        "Ktoś ginie.": "Ktoś ginie (zasada domowa).",
        "nobody on the board.": "nobody on the board (house rule).",
        "na planszy.": "na planszy (zasada domowa).",
    },
}
REWORDED["declared"] = {
    "wygrywa 🟥 **Czerwoni**": "wygrywają 🟥 **Czerwoni**",
    "wygrywa 🔷 **Niebiescy**": "wygrywają 🔷 **Niebiescy**",
    ": niezdany.": ": porażka.",
    ": zdany.": ": sukces.",
}
REWORDED["fixed_acting"] = {
    f"Teraz aktywują się: {side}.": f"{side} aktywują teraz postać."
    for side in ("Czerwoni", "Niebiescy")
}
# These carried house marks, which play no longer shows.
for marked in (
    "body_searched",
    "event_card",
    "moved",
    "patrolled",
    "placed",
    "searched",
    "wandered",
):
    REWORDED[marked] = {"\\*": ""}
# Polish that read badly, in events of any kind. Most of it had a side in the singular.
REWORDED_POLISH = {
    "Niebieski widzi": "Niebiescy widzą",
    "niebieski widzi": "niebiescy widzą",
    "Niebieski może": "Niebiescy mogą",
    "Niebieski porusza": "Niebiescy poruszają",
    "Czerwony może": "Czerwoni mogą",
    "Czerwony próbuje": "Czerwoni próbują",
    "Czerwony ma ": "Czerwoni mają ",
    "Czerwony nie ma": "Czerwoni nie mają",
    "Czerwony trzyma": "Czerwoni trzymają",
    "cel czerwonego": "cel czerwonych",
    "wskazuje czerwonemu": "wskazuje czerwonym",
    "którykolwiek z trzech to jest": "niezależnie od tego, który z trzech wylosują",
    "talia czerwonego": "talia czerwonych",
    "talia niebieskiego": "talia niebieskich",
    "swoje polecenia": "swoje rozkazy",
    "Zapis dogonił stół": "Zapis zgadza się już z sytuacją na stole",
    "ma jeszcze aktywację": "jest jeszcze przed aktywacją",
    "Karta to:": "Wypada",
    "koloru staje:": "koloru staje",
    "Prawdziwy ma:": "Prawdziwy żeton ma",
    "przejmuje kontrolę:": "przejmuje kontrolę nad postacią:",
    "gra o jej inicjatywę": "gra w jej imieniu o inicjatywę",
}
# A report's first line ended with a name in brackets. Now a sentence follows the report.
REPORTER = re.compile(r"(.*) \((Host|Guest|Onlooker|Owner)\)((?s:\n.*)?)")
CREDITS = (r"\1\3\n-# Reported by \2.", r"\1\3\n-# Zgłasza to \2.")
NAMED = re.compile(r"\*\*.+?\*\*|\w+[♧♢♡♤]")
# The release named a seat's last holder throughout. Now it is whoever held the seat at the time.
# For each such game: the last holder in English and in Polish, and the one before.
PASSED_SEATS = dict.fromkeys((6, 13, 16, 18), (("Onlooker",), "Guest")) | {
    10: (("Computer (normal)", "Komputer (średni)"), "Host")
}


async def worded(tx, game_id):
    """A game's log through the store and the presenter: each event in English and in Polish."""
    table = await LoadedGame.load(tx, game_id)
    entries = await table.entries(tx)
    readers = [GameDisplay(table, translator(language)) for language in (Language.EN, Language.PL)]
    return [[r.event(entry, event) for r in readers] for entry in entries for event in entry.events]


def replaced(text, replacements):
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


def credited(text, credit):
    found = REPORTER.fullmatch(text)
    return found.expand(credit) if found else text


def comparable(kind, texts):
    """Of an event whose sentence has been rewritten, only the names and cards must be the same."""
    is_rewritten = kind in ("chosen", "summoned")
    return [NAMED.findall(text) for text in texts] if is_rewritten else texts


def expected(log, passed_seat=None):
    """The release's wording of a log, with the changes that were meant."""
    renamed = dict.fromkeys(*passed_seat) if passed_seat else {}
    for kind, *texts in log:
        renamed = {} if kind == "table.seat_passed" else renamed
        changes = REWORDED.get(kind, {}) | REWORDED_POLISH | renamed
        yield kind, [replaced(text, changes) for text in map(credited, texts, CREDITS)]


async def differences(path, logs):
    database, found = Database(path), []
    await database.open()
    try:
        for game_id, log in logs.items():
            async with database.read(released.GUILD_ID) as tx:
                now = await worded(tx, game_id)
            for (kind, then), texts in zip(log, now, strict=True):
                if comparable(kind, texts) != comparable(kind, then):
                    found.append(f"game {game_id}, {kind}: {then} is now {texts}")
    finally:
        await database.close()
    return found


@pytest.mark.parametrize("name", [released.MID_PLAY, released.ENDED])
async def test_the_released_logs_read_as_before(name, tmp_path, errors):
    passed, logs = PASSED_SEATS if name == released.ENDED else {}, {}
    for key, log in json.loads(released.read("schema-7-logs.json.gz"))[name].items():
        logs[int(key)] = expected(log, passed.get(int(key)))
    found = await differences(released.copy_of(name, tmp_path), logs)
    assert not found, "\n".join(found)


async def test_every_kind_and_shape_of_released_event_reads_as_before(tmp_path, errors):
    path, events, logs = released.copy_of(released.ENDED, tmp_path), {}, {}
    for game_id, event, *texts in released.rows("event-samples.jsonl"):
        events.setdefault(game_id, []).append(event)
        logs.setdefault(game_id, []).append([event["kind"], *texts])
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE entries SET events = '[]'")
        for game_id, samples in events.items():
            replace = "UPDATE entries SET events = ? WHERE game_id = ? AND number = 0"
            connection.execute(replace, (json.dumps(samples), game_id))
    found = await differences(path, {key: expected(log) for key, log in logs.items()})
    assert not found, "\n".join(found)
