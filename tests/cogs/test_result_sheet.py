"""Entering and amending a result on its sheet, by taps."""

import json
import threading

import pytest

from rules.ad1666.campaign import resuming
from tests.support.budget import Measure
from tests.support.campaigns import (
    campaign_of,
    enter,
    fill_in,
    give_score,
    open_result,
    roster_of,
    sheet_of,
)
from tests.support.playing import steps

DEFENDERS = "Wołodyjowski; Zagłoba; 3x Dragoon; Kmicic"


async def pair_of(club, **options):
    return await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, **options)


async def last_played(person):
    ledger = json.loads((await person.slash("campaign export")).files["campaign.json"])["ledger"]
    return [line["fact"] for line in ledger if line["fact"]["kind"] == "played"][-1]


def counting_taps(person, monkeypatch):
    """A list that grows by one with each interaction that this person sends."""
    taps = []

    def counted(name):
        send = getattr(person.actor, name)
        monkeypatch.setattr(
            person.actor, name, lambda *given, **named: taps.append(name) or send(*given, **named)
        )

    for name in ("click", "select", "submit_modal"):
        counted(name)
    return taps


async def at_the_hosts_band(club, **options):
    await pair_of(club, **options)
    sheet = await open_result(club.host, await sheet_of(club.host), "Host")
    await club.host.tap(sheet, "Add bands")
    return sheet


async def test_a_score_alone_takes_four_taps_and_gives_no_experience(club, monkeypatch):
    host, standings = club.host, await pair_of(club)
    sheet, posted = await sheet_of(host), len(club.posts())
    taps = counting_taps(host, monkeypatch)
    await steps(host, sheet, "Enter a result", "Host: 7")
    assert ("?" in sheet.text, "Confirm" in sheet.labels) == (True, False)
    await steps(host, sheet, "Guest: 2")
    assert ("A score alone" in sheet.text, len(club.posts())) == (True, posted)
    await host.tap(sheet, "Confirm")
    assert len(taps) == 4
    await club.guest.tap(await sheet_of(club.guest), "Yes")
    roster = (await roster_of(host)).text
    assert "1. Host (1)" in standings.alt_text
    assert ("⭐" in roster, "Won toward the next Act: 2" in roster) == (False, True)


@pytest.mark.parametrize("is_pasted", [False, True])
async def test_two_bands_of_six_and_five_deaths_take_at_most_twenty_taps(
    club, monkeypatch, is_pasted
):
    """The colours are swapped too, and each band is changed on two lists."""
    host = club.host
    await pair_of(club)
    sheet = await sheet_of(host)
    taps = counting_taps(host, monkeypatch)
    await steps(host, sheet, "Enter a result", "The players had", "Host: 7", "Guest: 2")
    await host.tap(sheet, "Add bands")
    bands = {
        "Host": (("Wołodyjowski", "Zagłoba", "Dragoon", "Dragoon", "Dragoon"), "Kmicic"),
        "Guest": (("Athos", "Porthos", "d'Artagnan", *["King's Musketeer"] * 2), "Antonio"),
    }
    for _ in bands:
        own, hired = bands["Host" if "**Host**" in sheet.text else "Guest"]
        if is_pasted:
            await host.type_into(sheet, "Paste", "\n".join((*own, hired)))
        else:
            await host.choose(sheet, *own, menu="Tick the faction")
            await host.choose(sheet, hired, menu="Tick any merc")
        await host.tap(sheet, sheet.labels[0])
    killers = {
        "Dragoon 2": "Porthos",
        "Kmicic": "King's Musketeer 2",
        "Athos": "Wołodyjowski",
        "King's Musketeer 1": "Dragoon 3",
        "Antonio": "Nobody",
    }
    fallen = [value for label, value in sheet.options("Tick every").items() if label[2:] in killers]
    await host.select(sheet, sheet.menu("Tick every"), fallen)
    for _ in killers:
        await steps(host, sheet, killers[sheet.menu()["placeholder"][len("Who killed x ") : -1]])
    await host.tap(sheet, "Confirm")
    assert len(taps) == 18
    assert Measure.of(await sheet_of(club.guest.speaks("pl"))).characters <= 600
    club.guest.speaks("en-US")
    figures = (await last_played(host))["figures"]
    assert (len(figures), sum(each["died"] for each in figures)) == (12, 5)
    summary = (await sheet_of(club.guest)).text
    assert "Dragoon 1, Dragoon 2, Dragoon 3" in summary
    assert all(f"{dead} ← {by}" in summary for dead, by in killers.items() if by != "Nobody")


async def test_back_takes_back_one_step_and_discarding_asks_first(club):
    host = club.host
    await pair_of(club)
    sheet = await sheet_of(host)
    seen = [sheet.text]
    for label in (
        "Enter a result",
        "Guest: 4",
        "Host: 4",
        "🏆 🔷",
        "Add bands",
        "Next",
        "That is all",
    ):
        seen.append((await steps(host, sheet, label)).text)
    assert "🔷 🏆" in sheet.text
    assert (await steps(host, sheet, "Discard", "No")).text == seen[-1]
    await steps(host, sheet, "Back", "Back")
    for text in reversed(seen[:-1]):
        assert (await host.tap(sheet, "Back")).text == text
    assert (await steps(host, sheet, "Enter a", "Host: 4", "Discard", "Yes")).text == seen[0]


async def test_a_text_that_is_partly_understood_is_asked_about_and_not_half_taken(club):
    host, sheet = club.host, await at_the_hosts_band(club)
    before = sheet.text.splitlines()[3]
    await host.type_into(sheet, "Paste", DEFENDERS + "; qqqq")
    assert (before in sheet.text, "qqqq" in sheet.text) == (True, True)
    assert sheet.labels == ["Tick them instead", "Correct the text", "Back"]
    await host.type_into(sheet, "Correct", "Athos")
    assert "Athos is not in this player's pool" in sheet.text
    await host.type_into(sheet, "Correct", DEFENDERS.replace("Wołodyjowski", "Wolodek"))
    assert (before in sheet.text, "Did you mean: Wołodyjowski?" in sheet.text) == (True, True)
    await host.tap(sheet, "Yes, I meant")
    assert ("Kmicic" in sheet.text, "Dragoon 3" in sheet.text, "❓" in sheet.text) == (1, 1, 0)


async def test_an_illegal_band_is_marked_as_it_is_ticked_and_cannot_be_left(club):
    host, sheet = club.host, await at_the_hosts_band(club, kind="story")
    await host.select(sheet, sheet.menu("Tick the"), list(sheet.options("Tick the").values()))
    assert "⛔" in sheet.text
    await host.tap(sheet, "Next")
    assert ("⚠️" in sheet.text, sheet.labels[0][:4]) == (True, "Next")


async def test_equipment_is_fixed_for_the_act_and_the_next_band_starts_from_the_last(club):
    host, sheet = club.host, await at_the_hosts_band(club)
    await host.type_into(sheet, "Paste", DEFENDERS + " + Whetstone")
    await steps(host, sheet, "Next", "That is all", "Equipment: 🔷", ("Disguise",), "That is all")
    await host.tap(await give_score(host, sheet, 7, 2), "Confirm")
    theirs = await sheet_of(club.guest)
    assert ("Equipment: Whetstone" in theirs.text, "Equipment: Disguise" in theirs.text) == (1, 1)
    await steps(club.guest, theirs, "Yes", "Yes")
    assert "Equipment for this Act: Whetstone." in (await roster_of(host)).text
    sheet = await fill_in(host, await sheet_of(host), "Host", 3, 1, confirms=False)
    assert "Wołodyjowski" in sheet.text
    assert list((await host.tap(sheet, "Equipment: 🟥")).options()) == ["Whetstone"]


async def test_a_tap_on_a_sheet_for_a_game_that_has_since_been_entered_changes_nothing(club):
    host, guest = club.host, club.guest
    await pair_of(club, kind="story")
    mine = await fill_in(host, await sheet_of(host), "Host", 9, 0, confirms=False)
    await fill_in(guest, await sheet_of(guest), "Host", 7, 2)
    await steps(club.owner, await sheet_of(club.owner), "Organise", "Answer a", "5.", "Yes")
    await host.tap(mine, "Confirm")
    assert ("out of date" in mine.text, "Enter a result" in mine.labels) == (True, True)
    assert (await last_played(host))["points"] == {"red": 7, "blue": 2}


async def test_a_half_made_result_of_the_first_release_is_put_on_the_sheet(world, club):
    host = club.host
    await pair_of(club)
    await host.tap(await sheet_of(host), "Enter a result")
    answers = {
        **{"scenario": "atak-o-swicie", "red": "1", "red_points": "7", "blue_points": "2"},
        **{"red_usual": "no", "red_band": ["wolodyjowski", "dragoon", "dragoon.2", "kmicic"]},
        **{"blue_usual": "yes", "fallen": ["blue.athos", "red.kmicic"]},
        "killer.red.kmicic": "blue.athos",
    }
    form = json.dumps({"verb": "enter", "answers": answers, "picked": []})
    ((revision,),) = map(
        tuple,
        world.sql("UPDATE forms SET form = ? WHERE form IS NOT NULL RETURNING revision", form),
    )
    sheet = await sheet_of(host)
    await host.send_id(sheet, f"tw1:form:campaign.1.0:answer:{revision}:enter", "unknown")
    assert ("out of date" in sheet.text, "Who killed 🔷 Athos?" in sheet.text) == (True, True)
    await steps(host, sheet, "Dragoon 2", "Confirm")
    played = await last_played(host)
    killers = {each["figure"]: each["killer"] for each in played["figures"] if each["died"]}
    assert killers == {"red.kmicic": "blue.athos", "blue.athos": "red.dragoon.2"}
    assert played["points"] == {"red": 7, "blue": 2}
    assert sum(each["side"] == "red" for each in played["figures"]) == 4


async def test_correcting_a_result_replays_nothing_on_the_event_loop(club, monkeypatch):
    host, guest, owner = club.host, club.guest, club.owner
    await pair_of(club)
    await enter(host, guest, host, 5, 2)
    threads, advanced = set(), resuming._advanced

    def noting_the_thread(*arguments):
        threads.add(threading.current_thread())
        return advanced(*arguments)

    monkeypatch.setattr(resuming, "_advanced", noting_the_thread)
    sheet = await steps(host, await sheet_of(host), "Organise", "Amend", "Host")
    await give_score(host, sheet, 1, 2)
    await steps(host, sheet, "Band", "Back", "Give the reason")
    await host.tap(await host.type_into(sheet, "Type", "Miscounted"), "Yes")
    desk = await owner.slash("campaign round")
    held = desk.menu("Forfeit")
    for option in held["options"]:
        await owner.send_id(desk, held["custom_id"], option["value"])
    answer = await sheet_of(guest)
    assert "Points 1 → 0" in answer.text
    await guest.tap(answer, "Yes")
    assert threads
    assert threading.current_thread() not in threads
