"""Scenarios as players referee them, by slash commands and taps."""

import pytest

from bot.demo import simulator
from cogs.ui import limits
from tests.support.playing import begin_scenario, steps

RED, BLUE = "d'Artagnan; Porthos; 2x Musketeer", "Boss; Fence; 2x Henchman"


async def tavern(club, settings=(), people=None):
    game, red, blue = await begin_scenario(
        club, "morderstwo-w-tawernie", RED, BLUE, settings, people
    )
    await steps(blue, await game.panel(blue), "Boss", "The table is set")
    return game, red, blue


async def test_morderstwo_w_tawernie_to_the_score(world, club):
    game, red, blue = await tavern(club)
    assert "Carry the letter off the board (5 VP)" in game.table.text
    assert "Red has the initiative, and must go first" in game.table.text
    panel = await steps(red, await game.panel(red), "Death", "Boss", "Porthos")
    assert "**Boss** dies. Killer: 🟥 **Porthos**." in game.table.text
    assert "**Porthos**.\n-# Reported by Host." in (await blue.tap(game.table, "Log")).text
    assert "Now on the ground: letter" in game.table.text
    await world.restart()
    await steps(red, panel, "Item changes", "Porthos", "Exit or flight", "Porthos", "Walked off")
    await steps(blue, await game.panel(blue), "Death", "Musketeer 2", "Fence")
    await steps(red, await game.panel(red), *["End turn"] * 9, "Discard a watch token")
    assert world.game()["status"] == "playing", "the last report does not end it by itself"
    panel = await game.panel(red)
    assert panel.button("Count the score")["style"] == 4
    await red.tap(panel, "Count the score")
    for line in (
        "🟥\u00a0**7** : 🔷\u00a0**1**",
        "**+2** Killed: Boss",
        "**+5** Carried off",
        "**Host** wins",
    ):
        assert (line in game.table.text, line in panel.text) == (True, True)
    assert game.table.text.index("**Host** wins") < game.table.text.index("Victory points")
    assert game.table.pinged == {blue.id}
    assert "Checked" in (await red.slash("game verify", where=game.channel)).text


async def test_both_players_ending_the_same_turn_end_it_once(world, club):
    game, red, blue = await tavern(club)
    panels = await game.panel(red), await game.panel(blue)
    with simulator.all_at_once(world.env):
        for person, panel in zip((red, blue), panels, strict=True):
            await person.actor.click(panel.handle, custom_id=panel.button("End turn")["custom_id"])
    await world.env.settle()
    assert world.state()["now"]["turn"] == 2
    assert sum("out of date" in panel.text for panel in panels) == 1


async def test_a_report_can_be_begun_from_a_panel_that_the_other_has_outdated(club):
    game, red, blue = await tavern(club)
    panel = await game.panel(blue)
    await steps(red, await game.panel(red), "Death", "Boss", "Porthos")
    await blue.tap(panel, "Death")
    assert "**Boss** dies" in panel.text
    assert "🔷 Boss" not in panel.options("Who died?")


async def test_two_reports_at_once_both_count_and_the_same_one_counts_once(world, club):
    game, red, blue = await tavern(club)
    reds = await steps(red, await game.panel(red), "Death", "Boss")
    blues = await steps(blue, await game.panel(blue), "Wounds", "Porthos", "2", "No")
    await steps(red, reds, "Porthos", "Death", "Fence")
    await steps(blue, blues, "Death", "Fence", "Porthos")
    assert "out of date" in (await steps(red, reds, "Porthos")).text
    await steps(red, reds, "Draw an event card")
    await steps(blue, blues, "End turn")
    now = world.state()["now"]
    assert (len(now["deaths"]), now["tokens"], now["turn"]) == (2, 9, 2)


async def test_the_other_player_asks_to_undo_a_report(world, club):
    game, red, blue = await tavern(club)
    await steps(red, await game.panel(red), "Death", "Boss", "Porthos")
    await steps(blue, await game.panel(blue), "Ask to undo", "Ask them")
    assert "**Boss** dies" in game.posts[-1].text
    await red.tap(game.posts[-1], "Agree")
    assert (world.state()["now"]["deaths"], world.state()["now"]["tokens"]) == ([], 12)


async def test_one_person_runs_both_sides(world, club):
    game, host, _ = await tavern(club, ["One person"], [club.host])
    panel = await game.panel(host)
    assert "You play red" in panel.text
    assert "You play blue" in (await host.tap(panel, "Other side")).text
    await steps(host, panel, "Draw an event card", "Undo", "End turn")
    assert "You play blue" in panel.text
    assert world.state()["now"]["turn"] == 2
    assert not any(post.pinged for post in game.posts[1:])
    assert (await host.slash("game list")).text.count("Anno Domini") == 1


async def test_only_a_long_report_ends_with_a_review(world, club):
    def wounds():
        return sum(each["wounds"] for each in world.state()["now"]["figures"])

    game, red, _ = await begin_scenario(club, "rabunek", RED, BLUE)
    world.rig(lambda state: state["now"].update(stage="play", turn=1))
    panel = await steps(red, await game.panel(red), "Wounds", "Fence", "2")
    assert "Fence" in panel.text
    # In Peace there is a fourth question: whether it was an attack.
    await steps(red, panel, "No", "Yes")
    assert (panel.labels, wounds()) == (["Confirm", "Back"], 0)
    await steps(red, panel, "Confirm")
    assert wounds() == 2
    await steps(red, panel, "Wounds", "Boss", "1", "No")
    assert wounds() == 3


async def test_a_game_begun_on_paper(world, club):
    game, red, _ = await begin_scenario(club, "dorwac-malego", RED, BLUE, ["Take over"])
    panel = await steps(red, await game.panel(red), "The table is set", "4", "7")
    await steps(red, panel, "Death", "Fence", "Nobody", "Set a fact", "The markers", "2")
    await steps(red, panel, "We have caught up", "End turn 4")
    assert "Turn 5 · Watch tokens: 6 · 2 markers to search" in game.table.alt_text
    assert "A search needs at most X" in game.table.alt_text


async def test_a_secret_objective_reaches_only_red_until_the_end(world, club):
    game, red, blue = await begin_scenario(club, "rzez-w-lesie", RED, BLUE, ["We draw real"])
    panel = await steps(red, await game.panel(red), "Enter my secret card", "XVII (17)")
    assert "||XVII · **Precious loot**||" in panel.text
    assert "||XVII · **Precious loot**: " in (await red.tap(game.table, "Goals")).text
    await steps(blue, await game.panel(blue), "Thug 2", "The table is set")
    await steps(red, await game.panel(red), "Item changes", "Porthos")
    seen = [await game.panel(blue), await blue.choose(game.table, "The score"), *game.posts]
    seen += [await blue.tap(game.table, page) for page in ("Goals", "The picture as text")]
    seen += [await who.slash("game log", where=game.channel) for who in (blue, club.onlooker)]
    assert not any("XVII ·" in screen.text or "objective met" in screen.text for screen in seen)
    assert "🟥\u00a00 : 🔷\u00a00" in game.table.alt_text
    assert "real event cards" in (await red.slash("event draw", where=game.channel)).text
    await steps(red, await game.panel(red), *["End turn"] * 8, "Count the score")
    assert "secret objective was XVII · **Precious loot**" in game.table.text
    assert "🟥\u00a0**5** : 🔷\u00a0**0**" in game.table.text


async def test_the_pigeon_is_offered_only_to_whoever_knows_the_ring(club):
    game, red, blue = await begin_scenario(club, "zasadzka", RED, BLUE)
    await steps(red, await game.panel(red), "Porthos", "Musketeer 1")
    panel = await steps(blue, await game.panel(blue), "Fence", "The table is set")
    assert "The true token: ||🔷 Fence||" in panel.text
    assert "Send the pigeon" not in (await game.panel(red)).offered
    await steps(blue, panel, "Send the pigeon", "Count the score")
    assert "**+5** Sent by pigeon: ring" in game.table.text


async def test_a_lawful_figure_digs_only_if_the_real_card_allows(club):
    game, red, _ = await begin_scenario(club, "hieny-cmentarne", "Athos", BLUE)
    panel = await steps(red, await game.panel(red), "The table is set", "Dig")
    assert "Digging is a full action" in panel.text
    assert "Athos is lawful" in (await steps(red, panel, "Athos")).text
    assert "Athos: Contacts 1" in (await red.tap(panel, "Our cards say")).text
    assert "That is by our house values" in panel.text
    await red.tap(panel, "Subtract 1")
    assert "needing at most VI" in game.table.text
    assert "real cards are said to allow this" in game.table.text


async def test_event_draw_uses_the_games_deck_in_its_thread_and_the_channels_elsewhere(world, club):
    game, red, _ = await tavern(club)
    await red.slash("event draw", where=game.channel)
    assert len(world.state()["now"]["drawn"]) == 1
    assert "An event card is drawn" in game.table.text
    assert "not playing" in (await club.onlooker.slash("event draw", where=game.channel)).text
    assert "reshuffled for you" in (await red.slash("event shuffle", where=game.channel)).text
    assert "23 cards" in (await red.slash("event draw")).text


async def test_an_organiser_corrects_a_game_even_after_its_end(world, club):
    game, red, _ = await tavern(club)
    owner = club.owner
    assert "Only an organiser" in (await red.slash("scenario correct")).text
    panel = await steps(owner, await owner.slash("scenario correct"), "The watch tokens")
    await steps(owner, panel, "More choices", "30", "The watch tokens", "1")
    assert "**Owner** corrects the game, as an organiser" in game.table.text
    assert "no move to take back" in (await red.slash("game undo")).text
    await steps(owner, panel, "Where an item is")
    await steps(red, await game.panel(red), "End turn", "Count the score")
    assert "**Guest** wins" in game.table.text
    assert "out of date" in (await owner.choose(panel, "Letter")).text
    panel = await owner.slash("scenario correct", where=game.channel)
    await steps(owner, panel, "Where an item is", "Letter", "Porthos")
    assert "**Host** wins" in game.table.text
    assert world.game()["status"] == "finished"


async def test_a_conceded_game_is_not_brought_back_by_a_correction(club):
    _, red, _ = await tavern(club)
    await red.tap(await red.slash("game concede"), "Concede")
    assert "This game is over" in (await club.owner.slash("scenario correct")).text


@pytest.mark.parametrize("locale", ["en-US", "pl", "pt-BR"])
async def test_every_briefing_fits_one_message_whole(club, locale):
    reader = club.host.speaks(locale)
    page = await reader.slash("scenario info")
    for key in page.options().values():
        await reader.select(page, page.menu(), [key])
        assert 700 < limits.length(page.text) < limits.TEXT - 100, key
    assert "12" in (await reader.slash("scenario info", scenario="dorwac malego")).text
