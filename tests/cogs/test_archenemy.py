"""Archenemy mode by slash commands and taps."""

import pytest

from tests.support.playing import begin_archenemy, steps
from tests.support.soaks import sample


def table_of(club, size):
    return [club.host, club.guest, club.onlooker, club.person("Fourth"), club.person("Fifth")][
        :size
    ]


@pytest.mark.parametrize(
    ("scenario", "size"),
    sample(
        [("eskorta-posla", 4), ("wielka-ucieczka", 3), ("kontrakt-alchemika", 3), ("porwanie", 5)],
        every=4,
    ),
)
async def test_a_whole_game(world, club, rng, scenario, size):
    game = await begin_archenemy(club, scenario, table_of(club, size))
    for _ in range(8):
        await game.play_turn(rng)
    await world.restart()
    await game.play_out(rng)
    assert "Victory points" in game.table.text
    assert "Checked" in (await club.host.slash("game verify", where=game.channel)).text


async def test_a_complication_is_put_to_the_targets_player_and_lasts(world, club):
    people = enemy, first, second = table_of(club, 3)
    game = await begin_archenemy(club, "eskorta-posla", people, ["We draw real"])
    panel = await steps(enemy, await game.panel(enemy), "The table is set", "Complication")
    assert not any("Burgher" in label for label in panel.options())
    await steps(enemy, panel, "d'Artagnan", "V (5)")
    assert game.table.pinged == {first.id}
    assert "**Agility**, difficulty **5**" in game.table.text
    assert "No" not in (await game.panel(second)).labels
    await first.tap(await game.panel(first), "No")
    assert "d'Artagnan (knocked down)" in game.table.alt_text
    await steps(
        enemy, await game.panel(enemy), "End turn", "Complication", "Musketeer 1", "XV (15)"
    )
    await steps(enemy, await game.panel(enemy), "End turn")
    assert "🌧️ Rain" in game.table.alt_text
    assert "knocked down" not in game.table.alt_text


async def test_the_archenemy_alone_sees_its_hand_and_summons_twice(world, club):
    people = enemy, first, _ = table_of(club, 3)
    game = await begin_archenemy(club, "kontrakt-alchemika", people)
    await steps(enemy, await game.panel(enemy), "The table is set")

    def deal(state):
        # Two jacks and three tens.
        state["secrets"]["hand"], state["now"]["hunt"]["held"] = [5, 6, 7, 11, 12], 5
        state["now"]["turn"] = 2

    world.rig(deal)
    panel = await game.panel(enemy)
    assert list(panel.files) == ["hand.png"]
    assert "Full house (10♧ 10♢ 10♡ J♡ J♤): up to 6 gold → " in panel.alt_text
    for screen in (await game.panel(first), await first.slash("game show", where=game.channel)):
        assert "J♡" not in screen.text + screen.alt_text
        assert "hand.png" not in screen.files
    await steps(enemy, panel, "Summon", "Three of a kind", "Henchman", "Summon", "Pair", "Thug")
    assert "summons 🟥 **Thug** (Pair J♡ J♤)." in game.table.text
    assert "Summon a minion" not in panel.labels


async def test_a_team_that_is_too_large_is_refused(club):
    refused = await club.host.slash("archenemy new", scenario="eskorta posla", team=4)
    assert "Team of at most 3" in refused.text
    assert "The Great Escape" in (await club.host.slash("archenemy new", team=4)).text


async def test_summons_reads_real_cards_privately(club):
    answer = await club.host.slash("archenemy summons", cards="J♥ Js 10c 10d 10h")
    assert answer.private
    for line in (
        "**Full house** (10♧ 10♢ 10♡ J♡ J♤): up to 6 gold",
        "**Three of a kind** (10♧ 10♢ 10♡): up to 4 gold",
        "J♡ J♤): up to 3 gold",
        "J♡ J♤): any Thug",
    ):
        assert line in answer.text
    assert "“zz”" in (await club.host.slash("archenemy summons", cards="Jh zz")).text
    assert "**Straight flush**: up to 8 gold" in (await club.host.slash("archenemy summons")).text
