"""The games that were running under the first release open whole, and play to the end."""

import json
import random
from types import SimpleNamespace

import pytest

from content.ad1666.schema import Ad1666Content
from rules.ad1666.games.scenario import ScenarioGame
from rules.core import forms, snapshots
from rules.core.journal import Journal
from tests.support import playing_by_post, released
from tests.support.playing import StartedGame
from tests.support.scenarios import CONTENT


@pytest.fixture
async def club(tmp_path, errors, seeds):
    async with released.stored_server(released.MID_PLAY, tmp_path) as club:
        yield club


@pytest.mark.soak
@pytest.mark.painted
async def test_every_stored_game_is_played_to_the_end(club, rng):
    world = club.world
    for (game_id,) in world.sql("SELECT id FROM games WHERE status IN ('lobby', 'playing')"):
        shown = await club.host.slash("game show", game=str(game_id))
        if world.game(game_id)["status"] == "lobby":
            # The id as it was posted then, not as it would be made now.
            await club.guest.send_id(shown, f"tw1:join:{game_id}")
            await club.host.tap(await club.host.slash("game concede", game=str(game_id)), "Concede")
        else:
            # The old simulation's posts are gone, so the table is owed again.
            owe = """INSERT INTO outbox (guild_id, subject, subject_id, kind, ping)
            VALUES (?, 'game', ?, 'table', '[]')"""
            world.sql(owe, released.GUILD_ID, game_id)
            await world.env.advance_time(5)
            started = StartedGame(club, [club.host, club.guest, club.owner], club.channel)
            if "board" in str(shown.files.keys()) and "Anno" in shown.text:
                await playing_by_post.play_out(started, started.mover, rng)
            else:
                await started.play_out(rng)
        assert world.game(game_id)["status"] == "finished"
        assert "Checked" in (await club.host.slash("game verify", game=str(game_id))).text
        log = await club.host.slash("game log", game=str(game_id))
        while "Earlier" in log.labels:
            await club.host.tap(log, "Earlier")


async def test_a_stored_draft_still_leads_to_its_bands(club):
    builders = [
        await person.send_id(await person.slash("help"), "tw1:band:1")
        for person in (club.host, club.guest)
    ]
    assert sum("Defenders of the Crown" in each.alt_text for each in builders) == 1


async def test_the_stored_bands_deck_and_settings_are_whole(club):
    for (band,) in club.world.sql("SELECT id FROM saved_bands"):
        shown = await club.host.slash("band show", band=f"#{band}")
        assert "Zagłoba + Disguise;\n2x Dragoon;" in shown.text
    club.world.sql("UPDATE games SET status = 'aborted' WHERE kind IN ('scenario', 'archenemy')")
    for (campaign,) in club.world.sql("SELECT id FROM campaigns"):
        sheet = await club.host.slash("campaign sheet", campaign=f"#{campaign}")
        assert "Wołodyjowski · ⭐ 1" in (await club.host.tap(sheet, "Roster")).text
    assert "20 cards are in the deck" in (await club.host.slash("event draw")).text
    assert (await club.owner.slash("settings")).menu("No role")["default_values"]


async def test_a_stored_game_takes_corrected_profiles_only_when_it_is_moved(club):
    preview = await club.owner.slash("pack import", file=("a.csv", b"Nazwa;Ruch\nAtos;7"))
    await club.owner.tap(preview, "Apply")
    assert pinned_content(club).character["athos"].movement == 4
    ((options,),) = club.world.sql("SELECT options FROM games WHERE id = 6")
    drawn = pinned_content(club).map[json.loads(options)["map"]]
    moved = await club.owner.send_id(await club.owner.slash("pack move"), "tw1:pack-move:game:6")
    assert "now uses the corrected" in moved.text
    assert pinned_content(club).character["athos"].movement == 7
    assert pinned_content(club).map[drawn.id].model_dump() == drawn.model_dump()


def pinned_content(club):
    query = "SELECT body FROM contents JOIN games ON hash = content_hash WHERE id = 6"
    ((body,),) = club.world.sql(query)
    return Ad1666Content.model_validate_json(body)


async def test_every_released_scenario_can_take_corrected_cards_and_blue_has_its_keys(club):
    pinned = pinned_content(club)
    for scenario in pinned.every_scenario:
        state = SimpleNamespace(options={"scenario": scenario, "map": scenario}, play=None)
        moved = ScenarioGame(pinned).content_to_move_to(CONTENT, state)
        assert ScenarioGame(pinned).can_go_on_with(moved, state), scenario
        assert moved.characters == CONTENT.characters
    with_keys = {each.id for each in pinned.scenarios if each.keys == "blue"}
    assert with_keys == {"atak-o-swicie", "krew-na-ulicach"}


async def test_the_stored_game_by_post_is_played_on_to_its_score(club):
    ((stored,),) = club.world.sql(
        "SELECT body FROM snapshots WHERE game_id = 6 ORDER BY number DESC LIMIT 1"
    )
    game, rng = ScenarioGame(pinned_content(club)), random.Random(1666)
    state, journal = snapshots.load(game, stored), Journal(b"")
    assert state.play.board
    # Everybody stays put, so that only the ends of turns spend the watch tokens.
    order = "choose deploy_rest trim card accept declare stand search done activate melees end_turn"
    while (result := game.result(state)) is None:
        seat = game.awaited(state)[0]
        view = game.view(state, seat)
        offered = {prompt.verb for prompt in game.prompts(view)}
        verb = next(each for each in ("follow", *order.split(), "finish") if each in offered)
        game.apply(state, seat, forms.fill_by_chance(game, view, verb, rng.choice), journal)
    assert (state.play.ending, state.play.tokens, state.play.deaths) == ("watch", 0, [])
    assert (result.winners, result.is_conceded) == ((), False)
