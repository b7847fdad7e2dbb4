"""A server enters its own cards."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook
from PIL import Image

from tests.support.campaigns import campaign_of
from tests.support.packs import as_xlsx, saved
from tests.support.playing import begin, drafted, steps
from tests.support.world import MENU


async def send(person, text, name="ours.csv"):
    return await person.slash(
        "pack import", file=(name, text.encode() if isinstance(text, str) else text)
    )


async def enter(person, text, name="ours.csv"):
    return await person.tap(await send(person, text, name), "Apply")


async def card(person, name):
    return (await person.slash("card", name=name)).text


def own_values(text):
    return text.partition("From this server's own cards")[2].partition("House values")[0]


async def test_an_evening_with_the_workbook(world, club):
    (raw,) = (await club.owner.speaks("pl").slash("pack export")).files.values()
    book = load_workbook(BytesIO(raw))
    (athos,) = (row for row in book["Postacie"] if row[0].value == "Atos")
    athos[[cell.value for cell in book["Postacie"][1]].index("Koszt")].value = 2
    preview = await send(club.owner.speaks("en-US"), saved(book), "karty.xlsx")
    assert preview.private
    assert "Athos: Cost 6 → 2" in preview.text
    assert "Cost: 2" not in await card(club.guest, "athos")
    apply = preview.button("Apply")["custom_id"]
    await world.restart()
    assert "version 1" in (await club.owner.tap(preview, "Apply")).text
    assert "applied already" in (await club.owner.send_id(preview, apply)).text
    assert "Cost: 2" in own_values(await card(club.guest, "athos"))
    assert "Cost: 6" in await card(world.server("Other").guest, "athos")


async def test_one_bad_row_changes_nothing(world, club):
    refused = await send(club.owner, "Name,Cost\nAthos,2\nAramis,@everyone\n")
    assert "Row 3, column B" in refused.text
    assert (refused.labels, refused.pinged) == ([], set())
    assert world.sql("SELECT * FROM packs") == []


async def test_organisers_only_even_with_a_forged_id(world, club):
    await begin(club)
    preview, screen = await send(club.owner, "Name,Cost\nAthos,2"), await club.guest.slash("help")
    apply = preview.button("Apply")["custom_id"]
    for command in ("export", "owned", "history", "restore", "move"):
        assert "Only an organiser" in (await club.guest.slash(f"pack {command}")).text
    assert "Only an organiser" in (await send(club.guest, "Name,Cost\nAthos,1")).text
    for forged in (
        apply,
        "tw1:pack-set:characters:athos:cost:1",
        "tw1:pack-tick:expansions",
        "tw1:pack-restore:ad1666:0",
        "tw1:pack-move:game:1",
    ):
        assert "Only an organiser" in (await club.guest.send_id(screen, forged)).text
    stranger = world.server("Other").owner
    assert "already" in (await stranger.send_id(await stranger.slash("help"), apply)).text
    assert "Cost: 6" in await card(club.guest, "athos")


async def test_editing_from_a_phone_then_going_back(club):
    owner = club.owner
    sheet = await owner.slash("pack edit", name="portos")
    for typed, said in (("dużo", "is not a number"), ("4,0", "Cost 6 → 4")):
        dialog = await owner.actor.select(
            sheet.handle, ["cost"], custom_id=sheet.menu("Change")["custom_id"]
        )
        await owner.actor.submit_modal(dialog, {"text": typed})
        assert said in sheet.text
    await owner.tap(sheet, "All of this agrees")
    assert "House values" not in await card(owner, "porthos")
    history = await owner.slash("pack history")
    assert list(history.options()) == ["Version 1", "Version 0"]
    assert "Cost 4 → 6" in (await owner.choose(history, "Version 0")).text
    assert "version 3" in (await owner.tap(history, "Apply")).text
    assert not own_values(await card(owner, "porthos"))
    assert "no version 9" in (await owner.slash("pack restore", version=9)).text


async def type_in(person, sheet, field, typed):
    menu = next(m for m in sheet.parts(MENU) if field in (o["value"] for o in m["options"]))
    dialog = await person.actor.select(sheet.handle, [field], custom_id=menu["custom_id"])
    await person.actor.submit_modal(dialog, {"text": typed})
    return sheet.text


@pytest.mark.parametrize(
    ("name", "field", "typed", "said"),
    [
        ("athos", "health", "9", "Health 7 → 9"),
        ("athos", "armament", "szabla, muszkiet", "Armament Rapier, Pistol → Sabre, Musket"),
        ("athos", "named_values", "Wzrost: 3\nHerb rodowy: Lis", "→ Herb rodowy: Lis · Wzrost: 3"),
        ("athos", "named_values", "Ruch: 3", "“Ruch” has a column of its own"),
        ("muszkiet", "damage", "5", "Musket: Damage 3 → 5"),
        ("potion", "amount", "4", "Size of the effect 3 → 4"),
        ("zasady", "face_values", "A=7", "→ A=7"),
        ("player_deck/only", "hand_limit", "6", "Hand limit 5 → 6"),
    ],
)
async def test_what_fights_read_is_edited_from_a_phone(club, name, field, typed, said):
    sheet = await club.owner.slash("pack edit", name=name)
    assert said in (await type_in(club.owner, sheet, field, typed)).replace("\\", "")


async def test_drafts_use_only_what_is_owned(club):
    screen = await club.owner.slash("pack owned")
    await club.owner.select(screen, screen.menu("No expansions"), [])
    await enter(club.owner, "Name,We own it\nBurgher,no\nUrchin,no\nSkrzetuski,no\n")
    started, _, _ = await drafted(club, ("Defenders", "King's"))
    told = " ".join(post.text for post in started.posts)
    assert "Thug" in told
    assert not any(name in told for name in ("Burgher", "Urchin", "Skrzetuski"))


async def test_an_import_says_which_scenario_it_spoils(club):
    leaders = ("Wołodyjowski", "d'Artagnan", "Siegfried", "Ibrahim")
    preview = await send(club.owner, "Name,Owned\n" + "".join(f"{n},no\n" for n in leaders))
    assert "cannot be played: It needs two factions" in preview.text
    assert "lacks: Wołodyjowski" in preview.text
    await club.owner.tap(preview, "Apply")
    assert "two factions" in (await club.host.slash("scenario new", scenario="rzez-w-lesie")).text


@pytest.mark.soak
async def test_a_new_faction_needs_no_code(world, club, rng):
    book = as_xlsx(
        Factions=[
            ["Name", "Leader", "Obligatory", "Largest band"],
            ["**Swedes** @here", "Gustav", "2x Reiter", 9],
        ],
        Characters=[
            ["Name", "Faction", "Rank", "Cost", "Copies"],
            ["Gustav", "swedes here", "hero", 7, 1],
            ["Reiter", "swedes here", "commoner", 3, 4],
        ],
    )
    await enter(club.owner, book, "a.xlsx")
    game = await begin(club, "scenario new", scenario="rzez-w-lesie")
    await game.mover.choose(await game.panel(), "**Swedes")
    await game.play_out(rng)
    assert world.game()["status"] == "finished"
    told = " ".join(post.text for post in game.posts)
    assert "Gustav" in told
    assert "\\*\\*Swedes" in told


async def test_a_running_game_keeps_its_cards_until_it_is_moved_on_the_record(club):
    async def nickel():
        return next(o for o in (await game.panel()).options("Buy") if o.startswith("Nickel"))

    game = await begin(club)
    before = await nickel()
    await enter(club.owner, "Name,Cost,Value\nNickel,1,2")
    assert await nickel() == before
    moving = await club.owner.slash("pack move")
    await club.owner.select(moving, moving.menu(), ["1"])
    assert "now uses the corrected" in (await club.owner.tap(moving, "Move it")).text
    assert "Owner" in game.table.text
    assert "version 1" in game.table.text
    assert await nickel() != before


async def test_an_act_keeps_its_cards_until_it_is_moved(club):
    await campaign_of(club, {club.host: "Defenders", club.guest: "King's"}, name="Winter")
    await enter(club.owner, "Name,Cost\nAthos,2")
    moving = await steps(club.owner, await club.owner.slash("pack move"), "Winter", "Move it")
    assert "Everything that is running uses the current cards" in moving.text
    assert "open Acts are moved" in (await club.host.slash("campaign ledger")).text


@pytest.mark.parametrize(
    "row", ["Cost\nDragoon,33", "Alignment\nDragoon,evil", "Copies\nDragoon,1"]
)
async def test_an_import_that_leaves_a_faction_no_band_says_so(club, row):
    preview = await club.owner.slash("pack import", file=("a.csv", f"Name,{row}".encode()))
    assert "**Defenders of the Crown** can field no band for a battle" in preview.text


async def test_each_game_has_a_preview_of_its_own(club):
    first = await club.owner.slash("pack import", file=("a.csv", b"Name,Cost\nTank,2"))
    await club.owner.slash("pack import", file=("b.csv", b"Name,Cost\nAthos,2"))
    assert "now at version 1" in (await club.owner.tap(first, "Apply")).text
    assert "Version 1" in (await club.owner.slash("pack history")).text


async def test_a_file_whose_header_is_past_a_limit_does_not_wait_for_the_worker(club, monkeypatch):
    monkeypatch.setattr("cogs.ui.uploads.run_in_worker", None)
    swollen = BytesIO()
    with ZipFile(swollen, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11 << 20))
    assert "over 10 MiB" in (await send(club.owner, swollen.getvalue(), "ours.xlsx")).text
    for kind in ("PNG", "JPEG"):
        wide = BytesIO()
        Image.new("L", (20_001, 8)).save(wide, kind)
        file = (f"wide.{kind}", wide.getvalue())
        told = await club.owner.slash("map photo", file=file, columns=12, rows=12)
        assert "along" in told.text


async def test_a_hidden_game_leaves_the_pack_commands_and_keeps_its_cards(club):
    owner, athos = club.owner, "Name,Cost\nAthos,2"
    await enter(owner, athos)
    await owner.choose(await owner.slash("settings"), "Imperium", menu="Games")
    for command in ("pack export", "pack history", "pack restore"):
        assert "Anno" not in str(await owner.suggestions(command, "game", ""))
        assert "Imperium" in str(await owner.suggestions(command, "game", "imp"))
        assert "has hidden Anno" in (await owner.slash(command, game="ad1666")).text
    assert "cannot use “chess”" in (await owner.slash("pack export", game="chess")).text
    assert "Imperium" in (await owner.slash("pack history")).text
    assert "has hidden Anno" in (await send(owner, athos)).text
    await enter(owner, "Name,Cost\nTank,1")
    ((name, raw),) = (await owner.slash("pack export", format="yaml")).files.items()
    assert name == "imperium-1.yaml"
    await enter(owner, "Name,Cost\nTank,2")
    await enter(owner, raw, name)
    await owner.choose(await owner.slash("settings"), "Anno", "Imperium", menu="Games")
    assert "Cost: 2" in own_values(await card(owner, "athos"))
    assert "Cost: 1" in own_values(await card(owner, "tank"))
