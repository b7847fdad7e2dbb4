import pytest
import simcord

from tests.support.playing import begin


async def test_settings_need_manage_server(world, club):
    with pytest.raises(simcord.SetupError, match="not visible"):
        await club.host.slash("settings")
    own_message = await club.host.slash("help")
    refused = await club.host.send_id(own_message, "tw1:setting:language", "pl")
    assert "Manage Server" in refused.text
    assert world.sql("SELECT language FROM servers") == []


async def test_public_posts_follow_the_table_and_private_ones_the_reader(world, club):
    await club.owner.choose(await club.owner.slash("settings"), "Polski", menu="Language")
    await world.restart()
    duel = await begin(club)
    await club.owner.slash("settings", language="en")
    assert "Na ruchu" in duel.table.text
    assert "Sua mão" in (await duel.panel(duel.mover.speaks("pt-BR"))).text
    assert "Your hand" in (await duel.panel(duel.mover.speaks("de"))).text
    await duel.end_turn()
    assert "Na ruchu" in duel.table.text, "a table keeps the language that it began in"


async def test_games_can_be_kept_in_the_channel(club):
    await club.owner.choose(await club.owner.slash("settings"), "In the channel", menu="Where")
    assert not (await begin(club)).channel.is_thread
    await club.owner.slash("settings", threads=True)
    assert (await begin(club)).channel.is_thread


async def test_the_organiser_role_is_set_and_cleared(world, club):
    role, panel = club.guild.create_role("Referees"), await club.owner.slash("settings")
    assert "correct or abort games, run campaigns and change the cards" in panel.text
    await club.owner.select(panel, panel.menu("No role"), [role])
    assert world.sql("SELECT organiser_role_id FROM servers") == [(role.id,)]
    await club.owner.select(panel, panel.menu("No role"), [])
    assert world.sql("SELECT organiser_role_id FROM servers") == [(None,)]


@pytest.mark.parametrize("locale", ["en-GB", "pl", "pt-BR"])
async def test_every_help_page_opens_whole(club, locale):
    page = await club.host.speaks(locale).slash("help")
    assert page.private
    pages = {page.text}
    for topic in list(page.options().values()):
        pages.add((await club.host.select(page, page.menu(), [topic])).text)
    assert len(pages) == len(page.options()) + 1
    assert not any(text.endswith("…") for text in pages)


async def test_help_opens_with_the_ways_to_play_alone(club):
    page = await club.host.slash("help")
    assert "against the computer" in page.text
    assert "**Learn to play**" in page.text
