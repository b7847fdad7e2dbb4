"""The lobby's choice of who decides the fights, and the profiles that players choose by."""

import sqlite3
from contextlib import closing

from content.ad1666.shipped import shipped_ad1666
from tests.support import released
from tests.support.campaigns import campaign_of, sheet_of
from tests.support.photos import add_photo
from tests.support.playing import begin, lobby_settings, steps
from tests.support.world import running

ATHOS = shipped_ad1666().character["athos"]
BY_POST = {"scenario": "morderstwo-w-tawernie", "play": "quick"}


async def quick_game(club, *settings):
    game = await begin(club, "scenario new", settings=settings, **BY_POST)
    for faction in ("King's", "Viennese"):
        await steps(game.mover, await game.panel(), faction)
    return game


async def test_the_bot_decides_unless_the_host_says_otherwise(world, club):
    lobby = await club.host.slash("scenario new", **BY_POST)
    assert "I decide the fights, by house rules and values, not the publisher's" in lobby.text
    await lobby_settings(club.host, lobby, "We decide")
    assert "You decide the fights, by your rulebook" in lobby.text
    await quick_game(club)
    await quick_game(club, "We decide")
    assert [world.state(n)["now"]["post"]["bot_decides"] for n in (2, 3)] == [True, False]


async def test_a_server_with_its_own_profiles_decides_for_itself_by_default(club):
    pack = ("nasze.csv", b"Nazwa;Ruch;Walka\nAtos;6;1")
    await club.owner.tap(await club.owner.slash("pack import", file=pack), "Apply")
    lobby = await club.host.slash("scenario new", **BY_POST)
    assert "You decide the fights" in lobby.text
    await lobby_settings(club.host, lobby, "The bot decides")
    assert "with this server's profiles" in lobby.text


async def test_over_a_photo_the_players_decide(club):
    await add_photo(club.owner, columns=9, rows=6, name="Ours")
    lobby = await club.host.slash("scenario new", **BY_POST)
    settings = await lobby_settings(club.host, lobby, "Map: Ours")
    assert "You decide the fights" in lobby.text
    assert "The bot decides" not in settings.options("Other settings")


async def test_a_real_table_is_not_asked(club):
    lobby = await club.host.slash("scenario new")
    assert "decide" not in str((await lobby_settings(club.host, lobby)).stored.components)


async def test_the_builder_and_the_card_show_the_profile(club):
    game = await begin(club, "scenario new", settings=["No draft", "The host is red"])
    for person, faction in ((club.host, "King's"), (club.guest, "Viennese")):
        await person.choose(await game.panel(person), faction)
    offered = str((await game.panel(club.host)).stored.components)
    assert f"Move {ATHOS.movement}, Fight {ATHOS.fight}, Shoot {ATHOS.shooting}" in offered
    card = (await club.guest.slash("card", name="Athos")).text.replace("\\", "")
    pistol = shipped_ad1666().weapon_card["pistol"]
    assert f"Health {ATHOS.health}*" in card
    assert f"damage {pistol.damage}* · range {pistol.range}*" in card


async def test_a_campaigns_game_asks_who_decides(world, club):
    await campaign_of(club, {club.host: "Defenders", club.guest: "King's"})
    sheet = await sheet_of(club.host)
    await steps(club.host, sheet, "Draft for", "Random deal", "Play it", "By post", "The bot dec")
    assert world.state(2)["options"]["decides"] == "bot"


async def test_a_released_lobby_and_game_stay_with_the_players(tmp_path, errors):
    path = released.copy_of(released.MID_PLAY, tmp_path)
    with closing(sqlite3.connect(path)) as stored, stored:
        stored.execute("""UPDATE games SET kind = 'draft', options = '{"play":"post"}',
            content_hash = (SELECT content_hash FROM games WHERE id = 6) WHERE status = 'lobby'""")
    async with running(path) as world:
        chosen = world.sql("SELECT id, options ->> 'decides' FROM games WHERE id IN (6, 11)")
    assert chosen == [(6, "players"), (11, "players")]


async def test_a_game_that_the_bot_decides_scores_itself_and_counts_at_once(world, club):
    game = await quick_game(club)

    def last_activation(state):
        play, board = state["now"], state["now"]["post"]
        last = next(each["id"] for each in play["figures"] if each["side"] == board["acting"])
        play["tokens"], board["activated"] = 1, [key for key in board["at"] if key != last]

    world.rig(last_activation)
    panel = await game.panel()
    await game.mover.choose(panel, next(each for each in panel.options() if "Stay here" in each))
    assert game.is_over
    assert "The result is right" not in game.table.labels
    assert "games: 1" in (await club.host.slash("stats", player=club.host.actor)).text
