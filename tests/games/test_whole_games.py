"""Whole games by slash commands and taps alone, with a restart in the middle."""

import hashlib
import json
import re

import pytest

from tests.support.playing import begin, drafted


@pytest.mark.painted
async def test_an_imperium_duel(world, club, rng):
    duel = await begin(club)
    assert duel.channel.is_thread
    (posted_hash,) = re.findall(r"`(\w{64})`", club.posts()[0].text)
    first_table, turns = duel.table, 0
    while not duel.is_over:
        mover = duel.mover
        assert duel.table.pinged == {mover.id}
        if turns == 5:
            panel = await duel.panel()
            await world.restart()
            assert "⚠️" not in (await mover.choose(panel, "Bottle Cap", menu="Buy")).text
            assert "Your hand" in (await mover.tap(first_table, "My move")).text
        await duel.play_turn(rng)
        turns += 1

    assert len(duel.posts) == turns + 1, "one post for each turn"
    assert all(post.files["board.png"].startswith(b"\x89PNG") for post in duel.posts)
    assert f"🏆 **{mover.name}** wins!" in duel.table.text
    assert world.game()["status"] == "finished"

    # The draws, checked here as a player could, without the bot's code.
    verified = await club.onlooker.slash("game verify", where=duel.channel)
    record = json.loads(verified.files["game-1-draws.json"])
    seed = bytes.fromhex(record["seed"])
    assert record["seed"] in duel.table.text
    assert hashlib.sha256(seed).hexdigest() == posted_hash
    assert f"all {len(record['draws'])} draws follow" in verified.text
    for position, draw in enumerate(record["draws"]):
        word = int.from_bytes(hashlib.shake_256(seed + position.to_bytes(8)).digest(8))
        assert draw["drawn"] == draw["candidates"][word % len(draw["candidates"])]


async def test_a_draft_leads_to_both_bands_and_on_to_its_scenario(world, club, rng):
    draft, red, blue = await drafted(club, wishes=["Courtesan"])
    finished = draft.table
    assert "The draft is complete" in finished.text
    assert world.game()["status"] == "finished"

    builder = await red.tap(finished, "Build my band")
    assert draft.table.pinged == {blue.id}
    await red.choose(builder, "Wołodyjowski", "Zagłoba", "Dragoon")
    await red.choose(builder, "Courtesan", menu="Mercenaries")
    await world.restart()
    posted = draft.posts[-1].id
    assert "Locked" in (await red.tap(builder, "Lock my band")).text
    assert draft.posts[-1].id == posted, "a band is secret until both are locked"

    builder = await blue.tap(finished, "Build my band")
    assert "Zagłoba" not in builder.text + builder.alt_text
    await blue.choose(builder, "Boss", "Antonio", "Henchman", "Henchman")
    await blue.tap(builder, "Lock my band")
    assert "fields: Wołodyjowski, Zagłoba, Dragoon, Courtesan." in draft.table.text
    assert "fields: Boss, Antonio, Henchman ×2." in draft.table.text
    await draft.play_out(rng)
    assert world.sql("SELECT kind, status FROM games") == [
        ("draft", "finished"),
        ("scenario", "finished"),
    ]


@pytest.mark.parametrize(
    ("locale", "command", "public", "private"),
    [
        ("pl", "draft new", "Draft zakończony", "Twoja banda"),
        ("pl", "scenario new", "Punkty zwycięstwa", "Twoja banda"),
        ("pt-BR", "imperium new", "vence!", "Sua mão"),
    ],
)
@pytest.mark.soak
async def test_a_whole_game_in_another_language(world, club, rng, locale, command, public, private):
    world.locales[club.guild.id] = locale
    game = await begin(club, command, [club.host.speaks(locale), club.guest.speaks(locale)])
    assert private in (await game.panel()).text
    await game.play_out(rng)
    assert public in game.table.text
