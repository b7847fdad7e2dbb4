"""Band lists in a tournament: checked, hidden, locked, and fielded."""

import pytest

from bot.ad1666.tournaments import Ad1666Format
from rules.ad1666.bands import text_form
from rules.ad1666.bands.suggestion import suggest
from rules.ad1666.bands.workshop import Design, Workshop
from rules.ad1666.games.scenario import ScenarioGame
from rules.core.journal import Journal
from tests.support.scenarios import CONTENT
from tests.support.tournaments import do, sheet_of, start, tables_of, tournament_of

BATTLES = [each.id for each in CONTENT.scenarios if each.is_battle]


def legal_list(faction="defenders", scenario=BATTLES[0], gold=45):
    band = Workshop(CONTENT).band(Design(faction, scenario, gold=gold))
    return f"{faction}; {text_form.as_ids(suggest(band))}"


def leader_of(faction):
    return CONTENT.character[CONTENT.faction[faction].leader].name.en


async def hand_in(person, text):
    return await person.type_into(await sheet_of(person), "Paste a band list", text)


async def test_lists_are_hidden_until_play_begins_and_are_then_locked_and_fielded(club):
    people = await tournament_of(club, 5, starts=False, game="ad1666", lists=True)
    ann, late, secret = people["Ann"], people.pop("Eve"), leader_of("defenders")
    await hand_in(ann, legal_list("mafia"))
    for person in people.values():
        assert secret in (await hand_in(person, legal_list())).text
    stale = await sheet_of(ann)
    for reader in (late, club.host):
        sheet = await sheet_of(reader)
        page = await reader.send_id(sheet, "tw1:tournament-page:lists:1")
        files = (await reader.slash("tournament export")).files
        seen = [page.text, (await sheet_of(reader)).text, *map(bytes.decode, files.values())]
        assert secret not in "".join(seen + [post.text for post in club.posts()])
    review = await do(club.host, "Start")
    assert "Not paired until they hand in a list: Eve." in review.text
    await club.host.tap(review, "Confirm")
    assert (await do(late, "Band lists")).text.count(secret) == 4
    await hand_in(late, legal_list("mafia"))
    assert leader_of("mafia") not in (await do(ann, "Band lists")).text
    await do(club.host, "Run the round", "Take the pairings back")
    assert "Paste a band list" not in (await ann.tap(stale, "Paste a band list")).offered
    await do(late, "Drop out", "Confirm")
    await start(club.host)
    await do(tables_of(club, people)[0][0], "Play it with the bot", "At a")
    state = club.world.state()
    listed = [member.character for member in text_form.read(CONTENT, legal_list()).roster]
    for side in ("red", "blue"):
        assert [f["character"] for f in state["now"]["figures"] if f["side"] == side] == listed


async def test_a_list_is_refused_with_its_cause_or_marked_if_only_a_house_value_forbids_it(club):
    ann = (await tournament_of(club, 1, starts=False, game="ad1666", lists=True, gold=30))["Ann"]
    assert "Zaglobba the Unknown" in (await hand_in(ann, "Zaglobba the Unknown")).text
    foreign = await hand_in(ann, f"{legal_list()}; {leader_of('musketeers')}")
    assert "⚠️" in foreign.text
    assert "Hand in your band list" in foreign.text
    doubted = await hand_in(ann, legal_list())
    assert "rests on a house value" in doubted.text
    assert "against our house values" in (await ann.tap(doubted, "Hand it in anyway")).text


async def test_a_saved_band_and_a_guests_list_can_be_handed_in(club):
    ann = (await tournament_of(club, 1, starts=False, game="ad1666", lists=True))["Ann"]
    workshop = await ann.tap(await ann.slash("play"), "A new band")
    await ann.type_into(workshop, "Paste", legal_list("mafia"))
    assert leader_of("mafia") in (await do(ann, "Hand in a saved band", "Band 1")).text
    await club.host.type_into(await sheet_of(club.host), "Add guests", "Al")
    sheet = await do(club.host, "Hand in a guest's list", "Al")
    await club.host.type_into(sheet, "Type it", legal_list())
    assert "Ann 📜, Al 📜" in club.posts()[0].text


@pytest.mark.parametrize(
    "scenario", [BATTLES[-1], *(pytest.param(b, marks=pytest.mark.soak) for b in BATTLES[:-1])]
)
def test_two_players_with_the_same_list_can_play_a_battle_out(scenario):
    table = Ad1666Format(CONTENT, Ad1666Format.typed_options(CONTENT, scenario, 30, has_lists=True))
    band, _ = table.check_list(legal_list("defenders", scenario, 30))
    game, journal = ScenarioGame(CONTENT), Journal(b"mirror")
    state = game.set_up(table.set_up("post", [band, band]), journal)
    while (result := game.result(state)) is None:
        seat, journal = game.awaited(state)[0], Journal(b"mirror", journal.position)
        seed = journal.position.to_bytes(4)
        game.apply(state, seat, game.computer_move(game.view(state, seat), "easy", seed), journal)
    totals = [sum(n.points for n in result.score if n.team == side) for side in ("red", "blue")]
    assert list(table.points(state)) == totals
    assert any(totals)
