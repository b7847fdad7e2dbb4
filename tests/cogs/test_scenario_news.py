"""What a scenario's posts and panels tell the players at a real table."""

from discord import ButtonStyle

from tests.cogs.test_scenario import BLUE, RED, tavern
from tests.support.playing import begin, begin_scenario, steps


async def test_each_report_is_told_apart_and_in_order(club):
    game, red, _ = await tavern(club)
    await steps(red, await game.panel(red), "End turn", "End turn", "Death", "Fence", "Porthos")
    for text in (game.table.text, (await game.panel(red)).text):
        assert "−2" not in text
        assert text.index("leaving **10**") < text.index("dies") < text.index("−1, leaving **9**")


async def test_a_conceded_game_leads_with_the_winner_and_announces_no_turn(club):
    game, red, _ = await tavern(club)
    await red.tap(await red.slash("game concede"), "Concede")
    text = game.table.text
    assert text.index("wins!") < text.index("concedes")
    assert "Cards to draw" not in text


async def test_the_set_up_has_a_line_for_each_band_and_names_the_book(club):
    game, _, blue = await begin_scenario(club, "morderstwo-w-tawernie", RED, BLUE)
    assert [line.count("fields:") for line in game.table.text.splitlines()].count(1) == 2
    assert "Scenario Book" in (await steps(blue, await game.panel(blue), "Boss")).text


async def test_beginning_leaves_the_table_above_the_panel(club):
    game, _, blue = await begin_scenario(club, "morderstwo-w-tawernie", RED, BLUE)
    panel = await steps(blue, await game.panel(blue), "Boss")
    posts = len(game.posts)
    await steps(blue, panel, "The table is set")
    assert len(game.posts) == posts
    assert "Turn 1" in game.table.text


async def test_no_wounds_is_the_last_answer_and_draws_no_blood(club):
    game, red, _ = await tavern(club)
    panel = await steps(red, await game.panel(red), "Wounds", "Fence")
    numbers = list(panel.options("How many"))
    assert (numbers[0], numbers[-1]) == ("1", "0")
    await red.choose(panel, "0", menu="How many")
    assert "has 0 wounds" in game.table.text
    assert "🩸" not in game.table.text


async def test_a_half_built_band_is_not_urged_to_lock_and_old_news_is_gone(club):
    settings = ("No draft", "The host is red")
    game = await begin(club, "scenario new", None, settings, scenario="morderstwo-w-tawernie")
    red, blue = game.people
    for person, faction in ((red, "King's"), (blue, "Viennese")):
        await person.choose(await game.panel(person), faction)
    if "No" in (panel := await game.panel(red)).labels:
        await red.tap(panel, "No")
    panel = await red.type_into(await game.panel(red), "Paste", "d'Artagnan")
    assert "Lock my band" in panel.labels
    assert is_primary(panel, "Lock my band") is False
    assert "Mafia" not in panel.text
    await steps(red, panel, "Suggest")
    assert is_primary(panel, "Lock my band")


def is_primary(screen, label):
    return screen.button(label)["style"] == ButtonStyle.primary.value
