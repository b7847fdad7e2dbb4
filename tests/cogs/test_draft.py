"""The draft's methods, and the orders that spare a player the waiting."""

import pytest

from tests.support.budget import measure_play
from tests.support.playing import begin, steps


async def with_factions(club, *settings, **options):
    draft = await begin(club, "draft new", settings=("The host is red", *settings), **options)
    for person, faction in ((club.host, "Defenders"), (club.guest, "King's")):
        await person.choose(await draft.panel(person), faction)
    return draft, club.host, club.guest


async def test_a_wish_list_picks_while_its_player_is_away(world, club):
    draft, red, blue = await with_factions(club)
    posted = len(draft.posts)
    panel = await steps(red, await draft.panel(red), "Wish list", "Thief", "Urchin", "That is all")
    assert "Your wish list: Thief › Urchin" in panel.text
    assert len(draft.posts) == posted
    assert "wish list:" not in (await blue.slash("game log", where=draft.channel)).text
    await world.restart()
    await blue.choose(await draft.panel(blue), "Thief")
    assert "**Host** picks: Urchin" in draft.table.text
    assert draft.table.pinged == {blue.id}
    await blue.choose(await draft.panel(blue), "Burgher")
    assert draft.table.pinged == {red.id}
    panel = await draft.panel(red)
    assert "Your wish list picked for you: Urchin." in panel.text
    assert "picked for you" not in (await draft.panel(blue)).text
    assert "picked for you" not in (await red.choose(panel, next(iter(panel.options())))).text


async def test_a_wish_list_being_ranked_outlasts_the_others_pick(club):
    draft, red, blue = await with_factions(club)
    panel = await steps(red, await draft.panel(red), "Wish list", "Thief", "Burgher")
    await blue.choose(await draft.panel(blue), "Thief")
    await steps(red, panel, "Urchin", "That is all")
    assert "**Host** picks: Burgher" in draft.table.text
    assert "Your wish list: Urchin" in panel.text
    assert "wish list:" not in (await red.tap(panel, "Cancel my orders")).text


async def test_the_books_auction_with_a_secret_maximum(club):
    draft, red, blue = await with_factions(club, "Auction", scenario="atak-o-swicie", gold=55)
    await red.tap(await draft.panel(red), "Yes")
    panel = await steps(blue, await draft.panel(blue), "No", ("Antonio", "Basia", "Thug"))
    await steps(red, await draft.panel(red), "Secret maximum", "All the others", "1 gold")
    await steps(blue, panel, "Antonio")
    assert "**Host** bids 1" in draft.table.text
    assert "Your secret maximum is bidding for: Antonio." in (await draft.panel(red)).text
    await steps(blue, panel, "2 gold")
    assert "Your secret maximum was too low for: Antonio." in (await draft.panel(red)).text
    assert "**Guest** pays 2 and takes: Antonio" in draft.table.text
    await steps(blue, panel, "Pass", "Build my band")
    assert "53 gold" in panel.alt_text
    assert "55 gold" in (await red.slash("band build")).alt_text


async def test_a_draft_made_at_a_real_table_is_entered_by_both_at_once(club):
    draft, red, blue = await with_factions(club, "We drafted")
    reds, blues = await draft.panel(red), await draft.panel(blue)
    await blue.choose(blues, "Kmicic", "Thug")
    await red.tap(await red.choose(reds, "Kmicic"), "Nobody")
    assert "Kmicic, Thug" in draft.table.alt_text
    assert "The draft is complete" in draft.table.text


async def test_the_builder_says_what_the_orders_did_as_the_draft_ended(club):
    settings = ("The host is red", "Auction")
    game = await begin(club, "scenario new", settings=settings, scenario="atak-o-swicie")
    red, blue = club.host, club.guest
    for person, faction in ((red, "Defenders"), (blue, "King's")):
        await person.choose(await game.panel(person), faction)
    await red.tap(await game.panel(red), "Yes")
    panel = await steps(blue, await game.panel(blue), "No", ("Antonio",))
    await steps(red, await game.panel(red), "Secret maximum", "Antonio", "3 gold")
    await steps(blue, await game.panel(blue), "Pass")
    assert "Your secret maximum won you: Antonio." in (await game.panel(red)).text
    assert "secret maximum" not in panel.text


@pytest.mark.parametrize("method", ["Draft", "Auction"])
async def test_a_drafts_screens_keep_to_the_budget(club, rng, method):
    settings = ["Auction"] if method == "Auction" else []
    draft = await begin(club, "draft new", settings=settings, scenario="atak-o-swicie")
    (await measure_play(draft, rng, taps=30)).check()
