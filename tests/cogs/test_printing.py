"""Printing for the table, by slash commands and taps."""

from unittest.mock import AsyncMock

import pytest
from PIL import Image, ImageStat

from bot.jobs.workers import TookTooLong, WorkerDied
from cogs.ui.message import Button
from cogs.ui.more_menu import more_menus
from content.ad1666 import map_file
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from content.translations import translator
from tests.support.campaigns import campaign_of, roster_of, sheet_of
from tests.support.pdfs import pages_of, text_of
from tests.support.photos import add_photo, as_file
from tests.support.playing import begin, begin_scenario, steps

PRINT, TAVERN = "Print for the table", "morderstwo-w-tawernie"
RED, BLUE = "d'Artagnan; Porthos; 2x Musketeer", "Boss; Fence; 2x Henchman"


@pytest.fixture
def _without_a_worker(monkeypatch):
    """Starting the process takes longer than any of these tests, so only one of them does."""

    async def run_here(ctx, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr("cogs.ad1666.printing.sheets.make_file", run_here)


quickly = pytest.mark.usefixtures("_without_a_worker")


def texts(screen):
    assert screen.private
    return {name: text_of(data) for name, data in screen.files.items()}


@quickly
async def test_a_saved_band_is_printed_in_any_language(club):
    host = club.host
    workshop = await host.slash("band new", name="Żółte pióra", text="King's Musketeers; Porthos")
    printed = await host.tap(workshop, PRINT)
    assert printed.id != workshop.id
    assert "Wounds" in texts(printed)["zolte-piora.pdf"]
    assert printed.labels == ["Polski", "Português do Brasil"]
    await host.tap(printed, "Português")
    assert ["Ferimentos" in each for each in texts(printed).values()] == [True]
    in_polish = await host.speaks("pl").slash("print band", band="żółte pióra")
    assert "Żywotność" in texts(in_polish)["zolte-piora.pdf"]
    assert "no saved band" in (await club.guest.slash("print band", band="#1")).text


@quickly
async def test_a_scenario_is_printed_and_set_up_with_the_servers_own_map(club):
    key, host = "morderstwo-w-tawernie", club.host
    drawn = map_file.write(shipped_ad1666().map[key]).replace("The tavern", "Our inn")
    await club.owner.slash("map upload", file=("inn.yaml", drawn.encode()))
    printed = await host.tap(await host.slash("scenario info", scenario=key), PRINT)
    assert "Our inn: this server's own map" in texts(printed)["murder-in-the-tavern.pdf"]
    await host.choose(printed, "The tavern")
    await host.tap(printed, "Polski")
    assert "Tawerna: mapa zastępcza" in texts(printed)["morderstwo-w-tawernie.pdf"]
    game, _, blue = await begin_scenario(club, key, RED, BLUE)
    assert "Our inn" in (await steps(blue, await game.panel(blue), "Boss")).alt_text


async def test_a_mistyped_scenario_is_refused(club):
    refused = await club.host.slash("print scenario", scenario="qqqq")
    assert ("qqqq" in refused.text, refused.files) == (True, {})


@quickly
async def test_a_band_that_is_still_secret_is_printed_only_for_its_player(club):
    settings = ("No draft", "The host is red")
    game = await begin(club, "scenario new", None, settings, scenario="morderstwo-w-tawernie")
    red, blue = game.people
    assert len(texts(await red.slash("print game"))) == 1
    for person, faction in ((red, "King's"), (blue, "Viennese")):
        await person.choose(await game.panel(person), faction)
    await red.tap(await red.type_into(await game.panel(red), "Paste", RED), "Lock")
    await blue.type_into(await game.panel(blue), "Paste", BLUE)
    for person, seen in ((red, ["Porthos"]), (blue, ["Fence"]), (club.onlooker, [])):
        printed = await person.tap(game.table, PRINT)
        text = str(texts(printed))
        assert [name for name in ("Porthos", "Fence") if name in text] == seen
        assert "left out" in printed.text
    await blue.tap(await game.panel(blue), "Lock")
    shown = texts(await club.onlooker.tap(game.table, PRINT))
    assert list(shown) == ["1-murder-in-the-tavern.pdf", "2-host.pdf", "3-guest.pdf"]
    assert "Henchman 2" in shown["3-guest.pdf"]


async def test_a_battles_print_does_not_depend_on_the_secret_objective(world, club):
    _, red, _ = await begin_scenario(club, "krew-na-ulicach", RED + "; Athos; Aramis", BLUE)
    printed = []
    for objective, card in ((0, 1), (2, 24)):
        world.rig(lambda state, o=objective, c=card: state["secrets"].update(objective=o, card=c))
        printed.append(texts(await red.slash("print game")))
    assert printed[0] == printed[1]
    assert len(printed[0]) == 3


async def test_the_set_up_is_a_picture_while_the_table_is_laid(club):
    game, _, blue = await begin_scenario(club, "morderstwo-w-tawernie", RED, BLUE)
    panel = await steps(blue, await game.panel(blue), "Boss")
    assert list(panel.files) == list(game.table.files) == ["set-up.png"]
    assert "a house map" in panel.alt_text
    await blue.tap(panel, "The table is set")
    assert list(panel.files) == ["sheet.png"]
    assert list((await blue.tap(panel, "Set-up and special")).files) == ["set-up.png"]


@quickly
async def test_a_campaigns_soldiers_are_printed(club):
    host, onlooker = club.host, club.onlooker
    await campaign_of(club, {host: "Defenders", club.guest: "King's"})
    for printed in (
        await host.tap(await sheet_of(host), PRINT),
        await host.tap(await roster_of(host), PRINT),
        await host.slash("print campaign"),
        await onlooker.slash("print campaign", player="Host"),
    ):
        assert "Wołodyjowski" in texts(printed)["host.pdf"]
    assert "Name a player" in (await onlooker.slash("print campaign")).text


@quickly
async def test_a_full_more_menu_goes_on_in_a_second_and_loses_nothing(club, monkeypatch):
    game, _, blue = await begin_scenario(club, TAVERN, RED, BLUE)
    offered = [each["label"] for each in (await game.panel(blue)).under_more]
    monkeypatch.setattr("cogs.ui.limits.MENU_CHOICES", len(offered) - 1)
    panel = await game.panel(blue)
    assert [each["label"] for each in panel.under_more] == offered
    assert "Newest last" in (await blue.choose(panel, "Log", menu="Still more…")).text


@pytest.mark.parametrize("count", [0, 22, 23, 25, 26, 60])
def test_more_menus_hold_any_number_of_moves(count):
    moves, others = (
        [Button(f"{k}{n}", f"{k}{n}") for n in range(m)] for k, m in (("m", count), ("o", 3))
    )
    menus = more_menus(translator(Language.EN), moves, others)
    assert [c.label for menu in menus for c in menu.choices] == [b.label for b in moves + others]
    assert max(len(menu.choices) for menu in menus) <= 25
    assert len({menu.control for menu in menus}) == len(menus)
    assert (len(menus) == 1) == (count <= 22)


@pytest.mark.parametrize("fault", [TookTooLong, WorkerDied])
async def test_a_print_that_fails_does_not_ask_for_a_smaller_file(club, monkeypatch, fault):
    monkeypatch.setattr("cogs.ui.uploads.run_in_worker", AsyncMock(side_effect=fault))
    refused = await club.host.slash("print scenario", scenario=TAVERN)
    assert ("while making that file" in refused.text, "smaller" in refused.text) == (True, False)


@quickly
@pytest.mark.parametrize("options", [{"walls": "tavern"}, {"columns": 13, "rows": 11}])
async def test_a_boards_photo_is_printed(club, options):
    green = as_file(Image.new("RGB", (390, 330), "#00a000"))
    await add_photo(club.owner, green, scenario=TAVERN, name="Ours", **options)
    printed = await club.host.slash("print scenario", scenario=TAVERN)
    if "walls" not in options:
        await club.host.choose(printed, "Ours")
    images = (each.image for each in pages_of(*printed.files.values())[0].images)
    red, green, blue = ImageStat.Stat(max(images, key=lambda each: each.width)).median
    assert green > 60 + max(red, blue)
