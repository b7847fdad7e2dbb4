"""Whatever a feature lays out, the sending path gives Discord something that it accepts."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui import limits
from cogs.ui.message import Button, Menu, Message, Row
from cogs.ui.posting import Poster
from content.languages import Language
from content.translations import translator
from render.canvas import Picture
from render.presenter import Choice
from tests.support.world import Screen
from tools.messages import ROOT

texts = st.builds(
    lambda unit, times: unit * times, st.sampled_from(["a", "🎲", "line\n"]), st.integers(0, 3000)
)


def units(text):
    return sum(2 if ord(char) > 0xFFFF else 1 for char in text)


@given(st.lists(texts, max_size=8))
def test_text_is_cut_to_4000_and_a_short_line_survives(blocks):
    fitted = limits.fit(Message([*blocks, "<@1> to move"]))
    assert sum(map(units, fitted)) <= 4000
    assert fitted[-1] == "<@1> to move"
    if sum(map(units, blocks)) < 3980:
        assert fitted[:-1] == [block for block in blocks if block]


async def test_a_message_too_big_in_every_way_is_still_sent(world, club, errors):
    long = "x" * 6000
    blocks = [
        long,
        Picture("a.png", long, partial(bytes, b"png")),
        Menu(long, "menu", [Choice(str(n), long, long) for n in range(26)]),
        Row([Button(long, f"button-{n}") for n in range(60)]),
    ]
    poster = Poster(world.env.bot, club.guild.id, club.channel.id, translator(Language.EN))
    await poster.post(Message(blocks), "1")
    sent = Screen(world, club.channel, club.channel.last_message.id)
    assert len(sent.menu()["options"]) == 25
    assert len(sent.parts(12)[0]["items"][0]["description"]) == 1024
    assert sent.labels
    assert errors, "leaving controls out is a fault of the layout, and is logged"
    errors.clear()


@pytest.mark.parametrize(
    "call",
    [".send(nonce", ".followup.", ".response.defer", ".send_message(", ".edit_message(", ".edit("],
)
def test_nothing_else_talks_to_discord(call):
    sources = [*(ROOT / "cogs").rglob("*.py"), *(ROOT / "bot").rglob("*.py")]
    assert {path.name for path in sources if call in path.read_text(encoding="utf-8")} <= {
        "posting.py",
        "responding.py",
    }
