"""Imperium's lobby, turn, help and queue, through the simulated Discord."""

from random import Random

import pytest

from content.imperium.shipped import shipped_imperium
from tests.support.budget import measure_play
from tests.support.playing import StartedGame, begin, give, lobby_settings, steps
from tests.support.world import BUTTON, MENU


@pytest.fixture
async def duel(club):
    return await begin(club)


async def test_a_table_is_set_up_by_taps_alone(world, club):
    host, lobby = club.host, await club.host.slash("imperium new")
    own = await lobby_settings(host, lobby, "Free-for-all")
    assert "Players: 1 of 3" in lobby.text
    await host.select(own, own.parts(MENU)[1], ["4"])
    await host.choose(own, "Short game", menu="Other")
    theirs = await lobby_settings(club.guest, lobby, "Japan")
    assert "Japan" not in theirs.options("Choose a country")
    assert "too few seats" in (await host.select(own, own.parts(MENU)[2], ["3"])).text
    await host.select(own, own.parts(MENU)[2], ["2"])
    assert "Players: 4 of 4" in lobby.text
    late = await lobby_settings(club.onlooker, lobby)
    assert "Every seat is taken" in (await club.onlooker.tap(late, "I was in a fight")).text
    assert "Only the host" in (await club.guest.tap(lobby, "Start")).text
    await host.tap(lobby, "Start")
    state = world.state()
    assert state["players"][1]["country"] == "japan"
    assert min(state["history"][0]) == shipped_imperium().measures.short_life
    assert "Computer (normal) 2" in StartedGame(club, [], club.channel.threads[0]).table.alt_text


async def test_an_impossible_table_is_explained(club):
    assert "co-op 4 or 6" in (await club.host.slash("imperium new", mode="coop", players=3)).text


@pytest.mark.parametrize("players", [2, 3])
async def test_an_ordinary_turn_takes_five_taps_with_the_menu_counted_twice(world, club, players):
    game = await begin(
        club, people=[club.host, club.guest, club.onlooker][:players], players=players
    )
    give(world, "mitsubishi", "dollar", "dollar")
    player, panel = game.mover, await game.panel()
    await player.tap(panel, "Mitsubishi")
    await player.choose(panel, "Nickel", menu="Buy")
    await player.tap(panel, "End turn" if players == 2 else game.waiter.name)
    assert f"**{player.name}** deals" in game.table.text


async def test_an_unused_buy_or_summon_warns_once(world, duel):
    give(world, "soldado", "dollar")
    player, panel = duel.mover, await duel.panel()
    await player.tap(panel, "End turn")
    assert "You can still buy a card" in panel.text
    assert "You can still summon a troop" in panel.text
    assert duel.mover is player
    await player.tap(panel, "Yes, end it")
    assert duel.waiter is player


async def test_the_buy_menu_offers_only_what_is_affordable_with_its_text(duel):
    panel = await duel.panel()
    options, cards = panel.menu("Buy")["options"], shipped_imperium().card
    assert {each["value"] for each in options} == {k for k, c in cards.items() if c.cost <= 5}
    assert all(option["description"] for option in options)
    assert "Alabama" in (await duel.mover.tap(panel, "The market")).text


async def test_the_panels_picture_has_the_enemys_life_and_field_and_the_hand(world, duel):
    enemy = 1 - world.state()["turn"]["seat"]
    world.rig(lambda state: state["players"][enemy].update(life=7, field=[["tanque", enemy, 1, 0]]))
    give(world, "artilharia", "dollar")
    panel = await duel.panel()
    assert f"{duel.waiter.name} · life 7 · attack 2\nB1 Tank" in panel.alt_text
    assert "2 damage to an opponent" in panel.alt_text
    assert "Tank" not in panel.text


@pytest.mark.parametrize(("card", "warns"), [("artilharia", True), ("emboscada", False)])
async def test_ending_warns_of_an_effect_only_if_it_would_do_something(world, duel, card, warns):
    give(world, card, "dollar")
    player, panel = duel.mover, await duel.panel()
    await player.choose(panel, "Nickel", menu="Buy")
    await player.tap(panel, "End turn")
    assert ("You can still play an effect: Artillery." in panel.text) == warns
    assert (duel.mover is player) == warns


async def test_an_empty_field_asks_only_for_the_row(world, duel):
    give(world, "soldado")
    panel = await duel.mover.tap(await duel.panel(), "Soldier")
    assert panel.labels == ["A1", "A2", "Back"]


async def test_a_square_says_whom_it_would_block_and_comes_last(world, duel):
    seat = world.state()["turn"]["seat"]
    field = [["akagi", seat, 0, 1], ["tanque", seat, 1, 0], ["soldado", seat, 3, 0]]
    world.rig(lambda state: state["players"][seat].update(field=field))
    give(world, "soldado")
    panel = await duel.mover.tap(await duel.panel(), "Soldier")
    assert panel.labels == [
        "D1 · joins the stack",
        "C1",
        "C2",
        "⚠️ B2 · blocked by Tank",
        "⚠️ D2 · blocked by Soldier",
        "⚠️ A1 · blocks Akagi",
        "Back",
    ]


async def test_a_turn_is_told_in_two_lines_with_the_damage_first(world, duel):
    give(world, "artilharia", "mitsubishi", "dollar")
    player, enemy = duel.mover, duel.waiter
    await steps(player, await duel.panel(), "Artillery", "Mitsubishi", "Nickel", "End turn")
    assert (
        f"💥 **{player.name}** deals 5 damage to **{enemy.name}**.\n"
        f"**{player.name}** plays Artillery, summons Mitsubishi and buys Nickel.\n"
    ) in duel.table.text


@pytest.mark.parametrize(
    ("people", "options"),
    [
        (2, {}),
        (3, {"mode": "ffa", "players": 3}),
        (2, {"mode": "coop", "computers": 2}),
        (1, {"computers": 1}),
        (1, {"mode": "ffa", "players": 4, "computers": 3}),
    ],
    ids=["duel", "free-for-all", "co-op", "one computer", "three computers"],
)
@pytest.mark.parametrize("taps", [30, pytest.param(150, marks=pytest.mark.soak)])
async def test_screens_keep_to_the_budget(club, people, options, taps):
    game = await begin(club, people=[club.host, club.guest, club.onlooker][:people], **options)
    (await measure_play(game, Random(1), taps)).check()


async def test_an_effect_with_a_choice_waits_across_a_restart(world, duel):
    give(world, "midia-imparcial", "tampinha", "soldado")
    player, panel = duel.mover, await duel.panel()
    assert "hand.png" in panel.files
    await player.tap(panel, "Impartial Press")
    await world.restart()
    await player.tap(panel, "Bottle Cap")
    await player.tap(panel, "Skip")
    assert "trashes Bottle Cap" in panel.text
    assert (
        "graveyard: Bottle Cap" in (await player.choose(panel, "The graveyards", menu="More")).text
    )


async def test_a_huge_hand_still_fits_the_panel(world, club):
    people = [club.person(f"Player {n}") for n in range(6)]
    game = await begin(club, people=people, players=6)
    content = shipped_imperium()
    give(world, *content.troop, *list(content.effect)[:10], *["dollar"] * 3)
    panel = await game.mover.tap(await game.panel(), "Suggest")
    assert {"Do that", "More choices (1 of 2)"} <= set(panel.labels)
    assert {"Alabama", "Minefield"} <= set(panel.labels)
    await game.waiter.tap(await game.waiter.slash("game abort"), "Abort")
    panel = await game.mover.tap(await game.panel(), "Suggest")
    assert len(panel.options("Summon")) == 7, "with a request on it too, buttons become menus"


async def test_anyone_can_look_around_but_a_deck_is_for_its_player(world, club, duel):
    world.rig(lambda state: state["players"][0].update(field=[["soldado", 0, 0, 0, 2]]))
    market = await club.onlooker.choose(duel.table, "The market")
    assert market.private
    assert "market.png" in market.files
    assert all(card.name.en in market.text for card in shipped_imperium().card.values())
    assert "not playing" in (await club.onlooker.choose(duel.table, "My deck")).text
    assert "Bottle Cap ×5" in (await club.guest.choose(duel.table, "My deck")).text
    threats = await club.guest.choose(duel.table, "The damage")
    assert f"Soldier ×2: {2 * shipped_imperium().troop['soldado'].attack}" in threats.text


async def test_each_tip_stays_until_its_player_has_moved(world, club, duel):
    player, first = duel.mover, "Bring every enemy to 0 life"
    assert first in (await duel.panel()).text
    await world.restart()
    panel = await duel.panel()
    assert first in panel.text
    await player.choose(panel, "Nickel", menu="Buy")
    assert (first in panel.text, panel.text.count("💡")) == (False, 1)
    give(world, "tanque", "dollar")
    tips = (await player.tap(panel, "Tips")).text
    assert first in tips
    assert "💡 **Armoured**" in tips
    await player.tap(panel := await duel.panel(), "End turn")
    if "Yes, end it" in panel.labels:
        await player.tap(panel, "Yes, end it")
    assert first in (await duel.panel()).text


async def test_a_tip_that_no_longer_applies_can_be_read_again(duel):
    player, seen, unseen = duel.mover, "Bring every enemy to 0 life", "has laid a trap"
    assert seen in (await duel.panel()).text
    await duel.end_turn()
    tips = await player.tap(duel.table, "Tips")
    assert ("You need not wait" in tips.text, seen in tips.text) == (True, False)
    earlier = await player.tap(tips, "Earlier tips")
    assert (seen in earlier.text, unseen in earlier.text) == (True, False)
    assert "You need not wait" in (await player.tap(earlier, "Back to the first")).text


@pytest.mark.parametrize(
    ("mode", "lesson"), [("ffa", "last one standing"), ("coop", "your partner")]
)
async def test_each_mode_explains_itself(club, mode, lesson):
    game = await begin(club, people=[club.host], mode=mode, computers=3, level="easy")
    assert lesson in (await club.host.tap(game.table, "Tips")).text


async def test_a_suggestion_moves_nothing_until_it_is_taken(world, duel):
    player, panel = duel.mover, await duel.panel()
    await player.tap(panel, "Suggest a move")
    suggested = panel.text.split("**Suggestion:** buy ")[1].splitlines()[0]
    assert world.game()["moves"] == 1
    assert f"buys {suggested}." in (await player.tap(panel, "Do that")).text


async def queue(duel, *taps):
    waiter, panel = duel.waiter, await duel.panel(duel.waiter)
    for label in taps:
        await waiter.tap(panel, label)
    await waiter.choose(panel, "Bottle Cap", menu="Buy")
    return await waiter.tap(panel, "End turn")


async def test_a_queued_turn_plays_when_its_time_comes(world, club, duel):
    first, second = duel.mover, duel.waiter
    panel = await queue(duel, "See next hand", "Queue my turn")
    assert "- buy Bottle Cap\n- end the turn" in panel.text
    assert "queue" not in (await first.slash("game log")).text
    await world.restart()
    await duel.end_turn()
    assert len(duel.posts) == 2
    assert f"**{second.name}** buys Bottle Cap" in duel.table.text
    assert duel.table.pinged == {first.id}


async def test_a_queued_turn_that_is_no_longer_legal_pings_its_player(world, duel):
    first, second = duel.mover, duel.waiter
    give(world, "espiao")
    give(world, "soldado", seat=1 - world.state()["turn"]["seat"])
    await queue(duel, "Queue my turn", "Soldier", "A1")
    panel = await duel.panel()
    for label in ("Spy", "A1", "End turn"):
        await first.tap(panel, label)
    assert duel.table.pinged == {second.id}
    assert "buys" not in duel.table.text
    assert (
        "Your queued turn has stopped. A square that it needs is no longer free.\n"
        "- summon Soldier to A1 ❌\n- buy Bottle Cap\n- end the turn"
    ) in (await duel.panel()).text


async def test_a_queue_steps_back_one_move_at_a_time(duel):
    waiter, panel = duel.waiter, await queue(duel, "See next hand", "Queue my turn")
    await waiter.tap(panel, "Take back a step")
    assert "**Queueing your turn**\n- buy Bottle Cap\n\n" in panel.text
    await steps(waiter, panel, "Take back a step", "Nickel", "End turn")
    await duel.end_turn(buying="Soldier")
    assert f"**{waiter.name}** buys Nickel." in duel.table.text


async def test_a_queue_survives_the_movers_undo(duel):
    first, panel = duel.mover, await duel.panel()
    await first.choose(panel, "Nickel", menu="Buy")
    await queue(duel, "See next hand", "Queue my turn")
    await first.tap(panel, "Undo")
    assert "**Queued.**" in (await duel.panel(duel.waiter)).text


async def test_with_three_the_game_goes_on_after_one_concedes(world, club):
    game = await begin(club, people=[club.host, club.guest, club.onlooker], players=3)
    first = game.mover
    await game.end_turn()
    leaver = game.mover
    assert "You are out" in (await leaver.tap(await leaver.slash("game concede"), "Concede")).text
    assert game.mover not in (first, leaver)
    assert "You are out" in (await leaver.slash("game abort")).text
    assert "no move to take back" in (await first.slash("game undo")).text
    await first.tap(await first.slash("game abort"), "Abort")
    assert game.posts[-1].pinged == {game.mover.id}, "whoever is out is not waited for"


@pytest.mark.parametrize("typed", ["czolg", "TANQUE", "tank"])
async def test_any_card_can_be_shown_by_any_of_its_names(club, typed):
    shown = await club.host.slash("imperium card", name=typed)
    assert "tanque.png" in shown.files
    assert "Armoured" in shown.text


@pytest.mark.parametrize("locale", ["en-US", "pl", "pt-BR"])
async def test_all_26_cards_can_be_reached_without_typing(club, locale):
    shown, pictures = await club.host.speaks(locale).slash("imperium card"), set()
    for number in range(2):
        for option in shown.parts(MENU)[number]["options"]:
            await club.host.select(shown, shown.parts(MENU)[number], [option["value"]])
            pictures.update(shown.files.values())
    assert len(pictures) == 26
    assert not shown.parts(BUTTON)


async def test_whoever_is_eliminated_is_told(world, club):
    people = [club.host, club.guest, club.onlooker]
    game = await begin(club, people=people, players=3, life=1)
    give(world, "artilharia")
    player, victim, panel = game.mover, game.waiter, await game.panel()
    await player.tap(await player.tap(panel, "Artillery"), victim.name)
    assert game.table.pinged == {victim.id}
    assert "You are out" in (await game.panel(victim)).text


async def test_an_effect_with_no_target_says_so_before_and_after(world, duel):
    give(world, "emboscada")
    panel = await duel.mover.tap(await duel.panel(), "Ambush (no target)")
    assert "plays Ambush. There is no target for it." in panel.text
    assert "Ambush goes to the graveyard." in (await duel.mover.slash("game log")).text


async def test_an_undone_queued_turn_is_not_replayed_by_somebody_elses_tap(duel):
    first, second = duel.mover, duel.waiter
    await queue(duel, "See next hand", "Queue my turn")
    await duel.end_turn()
    await second.slash("game undo")
    await first.tap(await duel.panel(first), "See next hand")
    assert duel.mover is second
    assert "Play my queued turn" in (await duel.panel()).labels


async def test_an_undo_does_not_give_away_that_a_turn_was_being_queued(duel):
    first, panel = duel.mover, await duel.panel(duel.waiter)
    for label in ("See next hand", "Queue my turn"):
        await duel.waiter.tap(panel, label)
    await duel.end_turn()
    assert "Your hand" in (await first.slash("game undo")).text
