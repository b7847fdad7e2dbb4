"""The lobby's choice of who decides the fights, and the profiles that players choose by."""

from content.ad1666.shipped import shipped_ad1666
from tests.support.photos import picture
from tests.support.playing import begin, lobby_settings, steps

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
    await club.owner.slash("map photo", file=picture(), columns=9, rows=6, name="Ours")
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
