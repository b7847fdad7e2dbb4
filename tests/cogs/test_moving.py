"""Movement's limits as players and organisers meet them in Discord."""

from tests.support.playing import begin_scenario, steps
from tests.support.playing_by_post import BLUE_BAND, RED_BAND, tavern, to_square


def squares(world):
    return world.state()["now"]["post"]["at"].values()


async def test_where_the_bot_decides_a_long_move_is_refused_and_the_organiser_corrects(world, club):
    settings = ["By post, on"]
    game, red, blue = await begin_scenario(
        club, "morderstwo-w-tawernie", RED_BAND, BLUE_BAND, settings
    )
    await steps(red, await game.panel(red), "Place the rest")
    await steps(blue, await game.panel(blue), "Boss", "Place the rest")
    refused = await red.slash("move", game.channel, figure="Porthos", to="B1")
    assert "B1 is too far" in refused.text
    assert "Porthos has at most 8" in refused.text
    panel = await club.owner.slash("scenario correct", game.channel)
    await steps(club.owner, panel, "A figure's square", "Porthos")
    await to_square(club.owner, panel, "B1")
    assert "B1" not in squares(world)
    await club.owner.tap(panel, "Confirm")
    assert "Porthos (B1" in game.table.alt_text


async def test_where_the_players_decide_a_long_move_warns_and_can_be_made(world, club):
    game, red, _ = await tavern(club)
    panel = await red.slash("move", game.channel, figure="Porthos", to="B1")
    assert ("B1 is too far" in panel.text, "B1" in squares(world)) == (True, False)
    await red.tap(panel, "Our cards say otherwise")
    assert "B1" in squares(world)
