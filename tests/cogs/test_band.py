from tests.support.playing import Sitting, begin, drafted


async def test_an_illegal_band_is_refused_with_every_reason(club):
    _, red, _ = await drafted(club, wishes=["Thug", "Thief", "Urchin", "Burgher"])
    builder = await red.slash("band build")
    assert "The band is empty" in (await red.tap(builder, "Lock")).text
    await red.choose(builder, "Wołodyjowski", "Thug", "Thug", "Thief", "Urchin", "Burgher")
    await red.tap(builder, "Lock")
    for reason in (
        "Not locked: this band is illegal",
        "Characters: 6 chosen, and the limit is 5",
        "Commoners: 5 chosen, with slots for 2",
        "Mercenaries and Viennese are 5 of 6",
    ):
        assert reason in builder.text
    assert builder.labels == ["Lock my band"]
    insist = builder.button("Lock")["custom_id"].replace("band-lock", "band-insist")
    assert "this band is illegal" in (await red.send_id(builder, insist)).text


async def test_a_house_value_only_warns_and_going_on_is_on_the_record(club):
    draft, red, blue = await drafted(club, scenario="atak-o-swicie", gold=20)
    builder = await red.slash("band build")
    await red.choose(builder, "Wołodyjowski", "Podbipięta", "Zagłoba", "Dragoon", "Dragoon")
    assert r"Gold **25\*/20**" in builder.text
    await red.tap(builder, "Lock")
    assert "by our stand-in values this band is illegal" in builder.text
    assert "Locked" in (await red.tap(builder, "Our cards say")).text

    builder = await blue.slash("band build")
    await blue.choose(builder, "Boss", "Henchman", "Henchman")
    await blue.tap(builder, "Lock")
    assert f"**{red.name}** says that the real cards allow this band" in draft.posts[-1].text
    assert "costs 25 gold, and the limit is 20.\n" in draft.posts[-1].text
    assert "Podbipięta" in (await club.onlooker.slash("game show")).text


async def test_a_band_can_change_until_both_are_locked(club):
    _, red, blue = await drafted(club)
    builder, stale = await red.slash("band build"), await red.slash("band build")
    await red.choose(builder, "Zagłoba")
    assert "out of date" in (await red.tap(stale, "Lock")).text
    await red.tap(builder, "Lock")
    await red.tap(builder, "Unlock")
    await red.choose(builder, "Skrzetuski")
    await red.tap(builder, "Lock")
    theirs = await blue.slash("band build")
    await blue.choose(theirs, "Boss")
    await blue.tap(theirs, "Lock")
    await red.tap(builder, "Unlock")
    assert "Both bands are locked" in builder.text
    assert "Skrzetuski" in builder.text
    assert "Zagłoba" not in builder.text


async def test_a_band_needs_a_finished_draft_of_ones_own(club):
    assert "finished draft" in (await club.host.slash("band build")).text
    unfinished = await begin(club, "draft new")
    draft, _, _ = await drafted(club)
    assert "finished draft" in (await club.host.slash("band build", where=unfinished.channel)).text
    assert "secret until" in (await club.onlooker.tap(draft.table, "Build my band")).text


async def test_with_two_drafts_the_player_is_asked_which(club):
    await drafted(club)
    await drafted(club, scenario="zasadzka")
    question = await club.host.slash("band build")
    assert "The Ambush" in (await club.host.choose(question, "Anno Domini 1666 draft #2")).text


async def test_a_scenarios_own_characters_join_outside_the_limits(club):
    _, red, blue = await drafted(club, scenario="krwawe-przyjecie")
    assert "outside these limits: Urchin." in (await red.slash("band build")).text
    assert "Burgher, Glaive man-at-arms ×2." in (await blue.slash("band build")).text


async def test_a_house_cost_keeps_nobody_out_against_the_players_cards(club):
    lobby = await club.host.slash("draft new")
    assert "by our house costs: Eisenhans, Bohun" in lobby.text
    await club.host.select(lobby, lobby.parts(3)[1], ["in"])
    await club.guest.tap(lobby, "Join")
    assert "Our cards say" in lobby.text
    draft = Sitting(club, [club.host, club.guest], club.channel.threads[0])
    for faction in ("Order", "Viennese"):
        await draft.mover.choose(await draft.panel(), faction)
    assert "Eisenhans" in draft.table.text
