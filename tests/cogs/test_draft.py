"""The draft's methods, and the orders that spare a player the waiting."""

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
    await steps(blue, panel, "2 gold")
    assert "**Guest** pays 2 and takes: Antonio" in draft.table.text
    await steps(blue, panel, "Pass", "Build my band")
    assert "53 gold" in panel.text
    assert "55 gold" in (await red.slash("band build")).text


async def test_a_draft_made_at_a_real_table_is_entered_by_both_at_once(club):
    draft, red, blue = await with_factions(club, "We drafted")
    reds, blues = await draft.panel(red), await draft.panel(blue)
    await blue.choose(blues, "Kmicic", "Thug")
    await red.tap(await red.choose(reds, "Kmicic"), "Nobody")
    assert "Kmicic, Thug" in draft.table.text
    assert "The draft is complete" in draft.table.text
