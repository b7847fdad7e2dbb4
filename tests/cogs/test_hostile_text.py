"""Whatever people type or call themselves pings nobody and breaks no message or picture."""

import io
import json
import re

import pytest
from PIL import Image

from tests.support.campaigns import campaign_of
from tests.support.playing import begin, begin_archenemy, steps
from tests.support.playing_by_post import quick_start
from tests.support.soaks import sample
from tests.support.world import Screen
from tools.command_tree import full_name, leaves, syncs

pytestmark = pytest.mark.painted

NAMES = (
    "@everyone <@&1> ||**_`",
    "\u202eمرحبا 👨‍👩‍👧 [x](https://a.example)",
    "# Z" + "\u0301" * 29,
)
TEXTS = (
    "@everyone @here <@1> <@&1> <#1> </x:1> ||**_` [x](https://a.example) discord.gg/x",
    "\u202eשלום\x00 👨‍👩‍👧\n# {0} {name} %s '; --",
    "W🎲" * 2000,
    "*" * 6000,
    " ",
)
LIVE = re.compile(r"@everyone|@here|<@&|<@1>|https://a|discord\.gg|\u202e|\x00")
STRING = 3


@pytest.fixture
def rogues(club):
    return [club.person(name) for name in NAMES]


def assert_harmless(world):
    backend = world.env.backend
    for channel_id in backend.messages:
        for message_id in backend.messages[channel_id]:
            screen = Screen(world, backend.channels[channel_id], message_id)
            assert not LIVE.search(screen.text), screen.text
            for name, body in screen.files.items():
                if name.endswith(".png"):
                    Image.open(io.BytesIO(body)).load()
    for request in world.env.http_requests:
        allowed = re.findall(r'"(?:parse|roles)": \[[^\]]', json.dumps(request.json))
        assert not allowed, request.path


def text_options(world):
    """Each command that takes typed text and no file, with those options and its required ones."""
    for path in leaves(syncs(world.env)[0]):
        name, options = full_name(path), path[-1].get("options", [])
        typed = [each for each in options if each["type"] == STRING and not each.get("choices")]
        required = [each for each in options if each.get("required")]
        if all(each["type"] == STRING for each in required):
            yield from ((name, option, required) for option in typed)


@pytest.mark.parametrize("text", sample(TEXTS, every=5), ids=range(len(TEXTS)))
async def test_every_option_that_takes_text(world, club, text):
    await campaign_of(club, {club.owner: "King's", club.host: "Viennese"})
    game = await quick_start(club)
    tried = set()
    for name, option, required in text_options(world):
        given = {
            each["name"]: each["choices"][0]["value"]
            if each.get("choices")
            else text[: each.get("max_length")]
            for each in (*required, option)
        }
        person = game.present if name in ("move", "board") else club.owner
        await person.slash(name, game.started.channel, **given)
        if option.get("autocomplete"):
            await person.suggestions(name, option["name"], text[:100])
        tried.add(name)
        await world.env.advance_time(1)
    assert {"move", "rules", "campaign new", "band new", "reminders"} <= tried
    assert_harmless(world)


async def test_narration(world, club):
    game = await quick_start(club)
    figure = "Porthos" if game.present is club.host else "Henchman 1"
    squares = ("H11", "I11", "J11", "K11") if game.present is club.host else ("J2", "K2") * 2
    for square, text in zip(squares, TEXTS, strict=False):
        await game.present.slash(
            "move", game.started.channel, figure=figure, to=square, say=text[:200]
        )
    await steps(game.present, await game.started.panel(game.present), "End activation")
    assert "שלום" in game.started.table.text
    assert_harmless(world)


@pytest.mark.parametrize(
    ("command", "seats", "options"),
    [
        ("imperium new", 3, {"players": 3}),
        ("draft new", 2, {}),
        ("scenario new", 2, {"scenario": "zasadzka", "play": "quick"}),
    ],
)
async def test_names_in_a_game(world, club, rogues, rng, command, seats, options):
    game = await begin(club, command, rogues[:seats], **options)
    await game.play_turn(rng)
    await world.wait(25)
    for verb in ("show", "log", "undo", "export", "list", "seat", "watch", "abort", "concede"):
        await rogues[0].slash(f"game {verb}", game.channel)
    await rogues[1].slash("stats", player=rogues[0].actor)
    assert_harmless(world)


async def test_names_in_archenemy_mode(world, club, rogues):
    await begin_archenemy(club, "porwanie", rogues)
    assert_harmless(world)


async def test_names_in_a_campaign(world, club, rogues):
    factions = dict(zip(rogues, ("King's", "Viennese", "Defenders"), strict=True))
    await campaign_of(club, factions, name=TEXTS[0][:40])
    for view in ("sheet", "standings", "chronicle", "ledger", "export"):
        await rogues[1].slash(f"campaign {view}")
    assert_harmless(world)
