"""The band builder in a game, and bands kept outside one."""

import re

from tests.cogs.test_pack import enter
from tests.support.playing import StartedGame, begin, drafted, lobby_settings, steps

HIRED = "Tick mercenaries"


def described(screen, menu, label):
    return next(o for o in screen.menu(menu)["options"] if o["label"] == label)["description"]


async def test_an_illegal_band_shows_every_reason_and_cannot_be_locked(club):
    _, red, _ = await drafted(club, wishes=["Thug", "Thief", "Urchin", "Burgher"])
    builder = await red.choose(await red.slash("band build"), "Wołodyjowski")
    lock = builder.button("Lock")["custom_id"].split(":")
    await red.choose(builder, "Thug", "Thug", "Thief", "Urchin", "Burgher", menu=HIRED)
    for reason in (
        "Characters: 6 chosen, and the limit is 5",
        "Commoners: 5 chosen, with slots for 2",
        "Mercenaries and Viennese are 5 of 6",
    ):
        assert reason in builder.text
    assert "Lock my band" not in builder.labels
    lock[4] = builder.button("Suggest")["custom_id"].split(":")[4]
    assert "not open to you" in (await red.send_id(builder, ":".join(lock))).text
    assert "This band is legal" in (await red.tap(builder, "Suggest")).text


async def test_the_builder_says_why_somebody_does_not_fit(club):
    _, red, _ = await drafted(club, scenario="atak-o-swicie", gold=20)
    builder = await red.choose(await red.slash("band build"), "Wołodyjowski", "Dragoon", "Dragoon")
    assert "⚠️" not in described(builder, "", "Podbipięta")
    await red.choose(builder, "Wołodyjowski", "Zagłoba", "Dragoon", "Dragoon")
    assert r"Gold **18\*/20**" in builder.text
    assert "over the gold limit" in described(builder, "", "Podbipięta")


async def test_a_house_value_only_warns_and_going_on_is_on_the_record(club):
    draft, red, blue = await drafted(club, scenario="atak-o-swicie", gold=20)
    builder = await red.slash("band build")
    await red.choose(builder, "Wołodyjowski", "Podbipięta", "Zagłoba", "Dragoon", "Dragoon")
    assert "By our stand-in values this band is illegal" in (await red.tap(builder, "Lock")).text
    assert "Locked" in (await red.tap(builder, "Our cards say")).text
    await steps(blue, await blue.slash("band build"), "Suggest", "Lock")
    assert "The real cards are said to allow this" in draft.table.text
    page = await club.onlooker.choose(draft.table, "Bands and equipment")
    assert "costs 25 gold, and the limit is 20." in page.text


async def test_a_band_is_secret_and_can_change_until_both_are_locked(club):
    draft, red, blue = await drafted(club)
    builder, stale = await red.slash("band build"), await red.slash("band build")
    await red.choose(builder, "Zagłoba")
    assert "out of date" in (await red.tap(stale, "Suggest")).text
    theirs = await blue.slash("band build")
    await steps(
        red, builder, "Lock", "Unlock", ("Skrzetuski",), "Add equipment", "Disguise", "Lock"
    )
    for reader in (blue, club.onlooker):
        assert "Disguise" not in (await reader.choose(draft.table, "Bands and equipment")).text
        assert "Disguise" not in (await reader.slash("game log", where=draft.channel)).text
    await steps(blue, theirs, ("Boss",), "Lock")
    assert "fields: Skrzetuski + Disguise." in draft.table.text


async def test_versions_and_equipment_are_chosen_in_the_builder(club):
    _, red, _ = await drafted(club, scenario="krwawe-przyjecie")
    builder = await red.slash("band build")
    assert "**Urchin** · added by the scenario" in builder.text
    await steps(red, builder, "Versions", "Urchin", "Urchin II", "Suggest")
    await steps(red, builder, "Add equipment", "Whetstone", "Urchin II")
    assert "**Urchin II** + Whetstone" in builder.text
    assert r"Kreuzers **2\*/" in builder.text
    assert "Whetstone" not in (await steps(red, builder, "Remove equipment", "Whetstone")).text


async def test_a_band_for_a_game_needs_a_finished_draft_of_ones_own(club):
    assert "No game is waiting" in (await club.host.slash("band build")).text
    unfinished = await begin(club, "draft new")
    draft, _, _ = await drafted(club)
    assert "No game is" in (await club.host.slash("band build", where=unfinished.channel)).text
    assert "not playing" in (await club.onlooker.tap(draft.table, "Build my band")).text


async def test_with_two_drafts_the_player_is_asked_which(club):
    await drafted(club)
    await drafted(club, scenario="zasadzka")
    question = await club.host.slash("band build")
    assert "The Ambush" in (await club.host.choose(question, "Anno Domini 1666 draft #2")).text


async def test_a_house_cost_keeps_nobody_out_against_the_players_cards(club):
    lobby = await club.host.slash("draft new")
    assert "by our house costs: Eisenhans, Bohun" in (await lobby_settings(club.guest, lobby)).text
    await lobby_settings(club.host, lobby, "Our cards say")
    await club.guest.tap(lobby, "Join")
    draft = StartedGame(club, [club.host, club.guest], club.channel.threads[0])
    for faction in ("Order", "Viennese"):
        await draft.mover.choose(await draft.panel(), faction)
    assert "Eisenhans" in draft.table.text


async def test_a_band_is_built_saved_shown_copied_and_deleted_outside_any_game(world, club):
    host = club.host
    builder = await steps(host, await host.slash("band new"), "Faction", "King's Musketeers")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets", "Blue", "35 gold")
    await steps(host, builder, ("d'Artagnan", "Porthos", "King's", "King's"))
    await world.restart()
    await steps(host, builder, "Add equipment", "Musket rest", "King's Musketeer 2")
    await host.type_into(builder, "Rename", "@everyone **One** for all")
    shown = await host.slash("band show", band="everyone one for all")
    assert (shown.private, shown.pinged, list(shown.files)) == (False, set(), ["roster.png"])
    assert "@everyone" not in shown.text
    assert "Kreuzers **1/7**" in shown.text

    (text,) = re.findall(r"```.*```", shown.text, re.S)
    copy = await club.guest.slash("band check", text=text.replace("\n", " "))
    assert text in copy.text
    assert "This band is legal" in copy.text
    assert "Your saved bands: 0" in (await club.guest.slash("band list")).text

    opened = await host.choose(await host.slash("band list"), "@everyone")
    assert "deleted" in (await steps(host, opened, "Delete", "Delete")).text
    assert "no saved band" in (await host.tap(builder, "Suggest")).text


async def test_a_text_that_cannot_be_read_changes_nothing(club):
    builder = await club.host.slash("band new", text="Zagłoba")
    await club.host.type_into(builder, "Paste", "Wolodek\nAthos + Cannon")
    assert "Did you mean: Wołodyjowski?" in builder.text
    assert "“Cannon”" in builder.text
    assert "```\nWolodek\nAthos + Cannon\n```" in builder.text
    assert "Zagłoba;" in builder.text


async def test_a_saved_band_is_brought_into_a_game_and_checked_against_its_pool(club):
    _, red, _ = await drafted(club)
    await red.slash("band new", name="Mine", text="Zagłoba + Disguise; Skrzetuski; Athos")
    (suggested,) = await red.suggestions("band use", "band", "min")
    builder = await red.slash("band use", band=suggested["value"])
    assert "**Zagłoba** + Disguise" in builder.text
    assert "Athos: 1 chosen, and your pool has 0" in builder.text
    await red.select(builder, builder.menu(HIRED), [])
    assert "This band is legal" in builder.text


async def test_a_band_may_be_called_what_a_control_says(club):
    builder = await club.host.slash("band new")
    for name in ("_page2", "_enough"):
        await club.host.type_into(builder, "Rename", name)
        assert builder.text.replace("\\", "").startswith(f"### {name}")


async def test_a_long_list_of_long_names_is_ticked_page_by_page(club):
    names = [f"Rotmistrz {n:02} of the Very Long and Winding Company" for n in range(30)]
    rows = "".join(f"{n:z>32},{name},mercenary,hero,1\n" for n, name in enumerate(names))
    await enter(club.owner, f"Id,Name,Faction,Rank,Cost\n{rows}")
    builder = await club.host.slash("band new", text="Kmicic")
    await club.host.tap(builder, "More choices")
    await club.host.choose(builder, *names[-7:], menu=HIRED)
    assert "More choices (2 of 2)" in builder.labels
    await club.host.choose(builder, *names[-6:], menu=HIRED)
    await steps(club.host, builder, "Add equipment", "Disguise", names[-1])
    (text,) = re.findall(r"```(.*)```", builder.text, re.S)
    fielded = text.replace(";", "").strip().splitlines()[1:]
    assert fielded == ["Kmicic", *names[-6:-1], f"{names[-1]} + Disguise"]
