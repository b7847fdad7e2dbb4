"""The band builder in a game, and bands kept outside one."""

import re

import pytest

from tests.cogs.test_pack import enter
from tests.support.budget import Budget
from tests.support.playing import StartedGame, begin, control_of, drafted, lobby_settings, steps

HIRED = "Mercenaries"


def described(screen, menu, label):
    return next(o for o in screen.menu(menu)["options"] if o["label"].startswith(label))[
        "description"
    ]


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
    assert "Gold 18/20" in builder.alt_text
    assert "over the gold limit" in described(builder, "", "Podbipięta")


async def test_a_house_value_only_warns_and_going_on_is_on_the_record(club):
    draft, red, blue = await drafted(club, scenario="atak-o-swicie", gold=20)
    builder = await red.slash("band build")
    await red.choose(builder, "Wołodyjowski", "Podbipięta", "Zagłoba", "Dragoon", "Dragoon")
    assert "By our house values this band is illegal" in (await red.tap(builder, "Lock")).text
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
    await steps(red, builder, "Lock", "Unlock", ("Skrzetuski",), "Disguise", "Lock")
    for reader in (blue, club.onlooker):
        assert "Disguise" not in (await reader.choose(draft.table, "Bands and equipment")).text
        assert "Disguise" not in (await reader.slash("game log", where=draft.channel)).text
    await steps(blue, theirs, ("Boss",), "Lock")
    assert "fields: Skrzetuski + Disguise." in draft.table.text


async def test_versions_and_equipment_are_chosen_in_the_builder(club):
    _, red, _ = await drafted(club, scenario="krwawe-przyjecie")
    builder = await red.slash("band build")
    assert "Urchin · added by the scenario" in builder.alt_text
    await steps(red, builder, "Versions", "Urchin", "Urchin II", ("Zagłoba",))
    await steps(red, builder, "Whetstone", "Urchin II")
    assert "Urchin II + Whetstone (2)" in builder.alt_text
    assert "Kreuzers 2/" in builder.alt_text
    await steps(red, builder, "Remove equipment", "Whetstone")
    assert "Whetstone" not in builder.alt_text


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
    builder = await club.host.choose(question, "Anno Domini 1666 draft #2")
    assert "The Ambush" in builder.alt_text


async def test_a_house_cost_keeps_nobody_out_against_the_players_cards(club):
    lobby = await club.host.slash("draft new")
    assert "by our house costs: Eisenhans, Bohun" in (await lobby_settings(club.guest, lobby)).text
    await lobby_settings(club.host, lobby, "Our cards say")
    await club.guest.tap(lobby, "Join")
    draft = StartedGame(club, [club.host, club.guest], club.channel.threads[0])
    for faction in ("Order", "Viennese"):
        await draft.mover.choose(await draft.panel(), faction)
    assert "Eisenhans" in draft.table.alt_text


async def test_a_band_is_built_saved_shown_copied_and_deleted_outside_any_game(world, club):
    host = club.host
    builder = await steps(host, await host.slash("band new"), "Faction", "King's Musketeers")
    await steps(host, builder, "Scenario and gold", "Blood in the Streets", "Blue", "35 gold")
    await steps(host, builder, ("d'Artagnan", "Porthos", "King's", "King's"))
    await world.restart()
    await steps(host, builder, "Musket rest", "King's Musketeer 2")
    await host.type_into(builder, "Rename", "@everyone **One** for all")
    shown = await host.slash("band show", band="everyone one for all")
    assert (shown.private, shown.pinged, list(shown.files)) == (False, set(), ["roster.png"])
    assert "@everyone" not in shown.text
    assert "Kreuzers 1/7" in shown.alt_text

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
    assert "Zagłoba (" in builder.alt_text


async def test_a_saved_band_is_brought_into_a_game_and_checked_against_its_pool(club):
    _, red, _ = await drafted(club)
    await red.slash("band new", name="Mine", text="Zagłoba + Disguise; Skrzetuski; Athos")
    (suggested,) = await red.suggestions("band use", "band", "min")
    builder = await red.slash("band use", band=suggested["value"])
    assert re.search(r"Zagłoba \(\d\) \+ Disguise \(2\)", builder.alt_text)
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
    await steps(club.host, builder, "Disguise", names[-1], "The band in its text")
    (text,) = re.findall(r"```(.*)```", builder.text, re.S)
    fielded = text.replace(";", "").strip().splitlines()[1:]
    assert fielded == ["Kmicic", *names[-6:-1], f"{names[-1]} + Disguise"]


async def touches(person, screen, *labels):
    """Take these steps, and count each touch: a menu is opened, and a list is closed as well."""
    count = 0
    for label in labels:
        if isinstance(label, tuple):
            ticked = [each["label"] for each in screen.menu()["options"] if each.get("default")]
            await person.choose(screen, *ticked, *label)
            count += 2 + len(label)
        else:
            count += 1 if any(each.startswith(label) for each in screen.labels) else 2
            await steps(person, screen, label)
    return count


# The book's example: three Musketeers, each with a musket rest and paper cartridges.
EXAMPLE = [("King's Musketeer",), "Musket rest", "one each", "Paper cartridges", "one each"]


def is_the_books_band(screen):
    equipped = r"King's Musketeer \(\d\) ×3 \+ Musket rest \(1\) \+ Paper cartridges \(1\)"
    return re.search(equipped, screen.alt_text) and "Kreuzers 6/6" in screen.alt_text


async def battle_builder(club):
    settings = ("Random deal", "The host is red")
    game = await begin(club, "scenario new", settings=settings, scenario="atak-o-swicie")
    for faction in ("King's", "Viennese"):
        await game.mover.choose(await game.panel(), faction)
    return await game.panel(club.host)


async def test_the_books_band_takes_twelve_touches_in_a_game(club):
    builder = await battle_builder(club)
    assert builder.labels[0] == "Suggest a band"
    assert await touches(club.host, builder, *EXAMPLE, "Lock") == 12
    assert "Locked" in builder.text
    assert is_the_books_band(builder)


async def test_the_books_band_takes_fourteen_touches_in_the_workshop(club):
    builder = await club.host.slash("band new")
    assert await touches(club.host, builder, "Faction", "King's Musketeers", *EXAMPLE) == 14
    assert "This band is legal" in builder.text
    assert is_the_books_band(builder)


async def test_a_builder_opens_with_the_obligatory_characters_and_their_costs(club):
    options = (await battle_builder(club)).menu()["options"]
    ticked = [each["label"] for each in options if each.get("default")]
    assert [label[:-4] for label in ticked] == ["d'Artagnan", *["King's Musketeer"] * 2]
    assert all(re.search(r" \(\d+\)$", each["label"]) for each in options)


async def test_an_outsider_is_flagged_only_once_no_majority_is_left_to_be_had(club):
    _, red, _ = await drafted(club, wishes=["Thug", "Thief", "Urchin", "Burgher"])
    builder = await red.slash("band build")
    assert "outsiders" not in str(builder.menu(HIRED))
    await red.choose(builder, "Thief", "Urchin", menu=HIRED)
    assert "too many outsiders" in described(builder, HIRED, "Burgher")


@pytest.mark.parametrize(
    ("scenario", "chosen"),
    [("uwolnic-wilhelma", "begins on the board"), ("atak-o-swicie", "is the prisoner")],
)
async def test_a_quick_start_asks_for_a_faction_and_nothing_else(world, club, scenario, chosen):
    game = await begin(club, "scenario new", scenario=scenario, play="quick")
    for faction in ("King's", "Viennese"):
        await game.mover.choose(await game.panel(), faction)
    assert (list(game.table.files), world.game()["moves"]) == (["board.png"], 2)
    assert "**Turn 1**" in game.table.text
    for person in game.people:
        panel = await game.panel(person)
        assert "I make the set-up choices" in panel.text
    assert chosen in (await club.host.slash("game log")).text


async def test_the_builder_and_the_workshop_keep_to_the_budget(club, rng):
    budget, host = Budget(), club.host
    draft, _, _ = await drafted(club, scenario="atak-o-swicie")
    for screen in (await host.speaks("pl").slash("band build"), await host.slash("band new")):
        for _ in range(20):
            moves = [
                part
                for part in budget.add(screen).parts(2, 3)
                if control_of(part) in ("answer", "tick")
            ]
            if "options" in (part := rng.choice(moves)):
                await host.select(screen, part, [rng.choice(part["options"])["value"]])
            else:
                await host.press(screen, part)
    budget.add(draft.table)
    budget.check()
