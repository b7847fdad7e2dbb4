"""The private panel, and the faults that have been reported against other bots."""

import pytest

from bot.demo import simulator
from tests.support.playing import begin, give


@pytest.fixture
async def duel(club):
    return await begin(club)


async def test_a_summon_asks_for_a_square_and_can_be_backed_out_of(world, duel):
    seat = world.state()["turn"]["seat"]
    world.rig(lambda state: state["players"][seat].update(field=[["tanque", seat, 2, 0]]))
    give(world, "akagi", "soldado")
    panel, player = await duel.panel(), duel.mover
    assert panel.private
    await player.tap(panel, "Akagi")
    assert panel.labels == ["A2", "⚠️ C2 · blocked by Tank", "Back"]
    await player.tap(panel, "Back")
    assert world.game()["moves"] == 0
    await player.tap(panel, "Akagi")
    await world.restart()
    await player.tap(panel, "⚠️ C2")
    assert ("summons Akagi" in panel.text, "C2 Akagi" in panel.alt_text) == (True, True)
    assert panel.labels == ["Soldier", "Skip", "Suggest a move", "Undo"]


async def test_a_double_tap_moves_once(world, duel):
    panel, player = await duel.panel(), duel.mover
    moves, buy = world.game()["moves"], panel.menu("Buy")["custom_id"]
    with simulator.all_at_once(world.env):
        taps = [await player.actor.select(panel.handle, ["nickel"], custom_id=buy) for _ in "12"]
    await world.env.settle()
    assert all(tap.acknowledged for tap in taps)
    assert world.game()["moves"] == moves + 1


async def test_a_double_tap_on_my_move_draws_one_hand(world, duel):
    with simulator.all_at_once(world.env):
        for _ in "12":
            await duel.mover.actor.click(duel.table.handle, label="My move")
    await world.env.settle()
    assert world.game()["moves"] == 1


async def test_two_players_tapping_at_once_both_succeed(world, duel):
    panel, other = await duel.panel(), await duel.panel(duel.waiter)
    with simulator.all_at_once(world.env):
        await duel.waiter.actor.click(other.handle, label="See next hand")
        await duel.mover.actor.select(
            panel.handle, ["nickel"], custom_id=panel.menu("Buy")["custom_id"]
        )
    await world.env.settle()
    assert "Your next hand" in other.text
    assert "buys Nickel" in panel.text


async def test_a_stale_panel_changes_nothing_and_catches_up(world, duel):
    give(world, "soldado", "tanque")
    player, old, new = duel.mover, await duel.panel(), await duel.panel()
    await player.tap(old, "Soldier")
    assert "out of date" in (await player.tap(new, "Tank")).text
    await player.tap(new, "Back")
    await player.tap(new, "Tank")
    await player.tap(old, "A1")
    assert "out of date" in old.text
    assert "Tank: on which square?" in old.text
    assert world.game()["moves"] == 0


async def test_a_button_acts_on_its_own_game_only(world, club, duel):
    panel = await duel.panel()
    await begin(club)
    await duel.mover.choose(panel, "Nickel", menu="Buy")
    assert (world.game(1)["moves"], world.game(2)["moves"]) == (2, 0)


async def test_a_hand_is_shown_to_its_owner_alone(world, club, duel):
    world.rig(lambda state: state["players"][state["turn"]["seat"]].update(deck=["alabama"]))
    owner, other = duel.mover, duel.waiter
    panel = await duel.panel()
    assert "Alabama" in panel.alt_text
    assert "draws: Alabama" in (await owner.slash("game log")).text
    seen = [
        await duel.panel(other),
        await other.send_id(duel.table, panel.button("End")["custom_id"]),
    ]
    for person in (other, club.onlooker):
        seen += [await person.slash(f"game {verb}", game="1") for verb in ("log", "show", "verify")]
    assert "not playing" in (await duel.panel(club.onlooker)).text
    assert "belongs to another player" in seen[1].text
    assert not any("Alabama" in str(screen.stored.components) for screen in seen + duel.posts)
    assert world.game()["moves"] == 1


async def test_a_forged_answer_is_refused_with_the_rules_reason(world, duel):
    panel = await duel.panel()
    await duel.mover.send_id(panel, panel.menu("Buy")["custom_id"], "alabama")
    assert "and you have 5" in panel.text
    assert world.game()["moves"] == 1


@pytest.mark.parametrize(
    "forged",
    ["tw1:mine:x", "tw1:mine", "tw1:mine:1:2", "tw1:nothing:1", "tw9:mine:1", "tw1:game:x:1"],
)
async def test_an_unknown_control_gets_an_answer(duel, forged):
    assert "do not recognise" in (await duel.mover.send_id(duel.table, forged)).text


async def test_names_ping_nobody_and_break_nothing(club, rng):
    people = [club.person("@everyone **<@&1>**"), club.person("\u202e🎲 [x](https://a.example)")]
    duel = await begin(club, people=people)
    await duel.play_turn(rng)
    assert duel.table.pinged == {duel.mover.id}
    for text in ("@everyone", "<@&1>", "https://", "\u202e"):
        assert text not in duel.table.text


async def test_a_26th_option_goes_on_a_second_page(club):
    rows = "".join(f"x{n},Extra {n},Viennese,commoner,1\n" for n in range(20))
    pack = ("ours.csv", f"id,Name,Faction,Rank,Cost\n{rows}".encode())
    await club.owner.tap(await club.owner.slash("pack import", file=pack), "Apply")
    draft = await begin(club, "draft new")
    for faction in ("Defenders", "Viennese"):
        await draft.mover.choose(await draft.panel(), faction)
    panel, blue = await draft.panel(), draft.mover
    assert len(panel.options()) == 25
    await blue.tap(panel, "More choices")
    await blue.choose(panel, "Extra 19")
    assert "picks: Extra 19" in draft.table.text
