import pytest

from tests.support.playing import begin

DANGER = 4
KINDS = pytest.mark.parametrize("command", ["imperium new", "draft new"])


@KINDS
async def test_conceding_asks_first(world, club, command):
    game = await begin(club, command)
    question = await club.host.slash("game concede")
    assert question.button("Concede")["style"] == DANGER
    await club.host.tap(question, "No")
    assert world.game()["status"] == "playing"
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    assert world.game()["status"] == "finished"
    assert "**Host** concedes." in game.table.text
    assert ("**Guest** wins!" in game.table.text) is (command == "imperium new")
    assert game.table.pinged == {club.guest.id}
    for verb in ("undo", "concede", "abort"):
        assert "is over" in (await club.guest.slash(f"game {verb}")).text


@KINDS
async def test_a_player_aborts_only_with_the_others_consent(world, club, command):
    game = await begin(club, command)
    assert "Only this game's players" in (await club.onlooker.slash("game abort", game="1")).text
    await club.host.tap(await club.host.slash("game abort"), "Abort")
    assert world.game()["status"] == "playing"
    await club.guest.tap(game.posts[-1], "Agree")
    assert world.game()["status"] == "aborted"
    assert "The players agree to abort" in game.table.text


async def test_two_requests_to_abort_are_an_agreement(world, club):
    await begin(club)
    for player in (club.host, club.guest):
        await player.tap(await player.slash("game abort"), "Abort")
    assert world.game()["status"] == "aborted"


async def test_a_channels_commands_reach_its_threads_and_pass_over_lobbies(club):
    await begin(club)
    assert "board.png" in (await club.onlooker.slash("game show")).files
    await club.host.slash("draft new")
    assert "Imperium #1" in (await club.host.slash("game concede")).text
    assert "Which game" in (await club.host.slash("game abort")).text


async def test_an_organiser_aborts_at_once_on_the_record(world, club):
    role = club.guild.create_role("Referees")
    referee = club.person("Referee", [role])
    game = await begin(club)
    assert "Only this game's players" in (await referee.slash("game abort", game="1")).text
    await club.owner.slash("settings", organiser=role)
    await referee.tap(await referee.slash("game abort", game="#1"), "Abort")
    assert world.game()["status"] == "aborted"
    assert "**Referee** aborts the game, as an organiser." in game.table.text


@pytest.mark.parametrize(("verb", "button"), [("concede", "Concede"), ("abort", "Abort")])
async def test_a_game_that_no_longer_loads_can_still_be_ended(world, club, verb, button):
    game, person = await begin(club), club.owner if verb == "abort" else club.host
    world.rig(lambda state: state.clear())
    assert "position is damaged" in (await game.panel()).text
    await person.tap(await person.slash(f"game {verb}"), button)
    assert world.game()["status"] in ("finished", "aborted")
    assert "The seed was" in game.posts[-1].text


async def test_with_several_games_the_thread_or_the_player_says_which(club):
    await begin(club)
    draft = await begin(club, "draft new")
    assert "draft #2" in (await club.host.slash("game show", where=draft.channel)).text
    question = await club.host.slash("game show")
    assert "Which game" in question.text
    shown = await club.host.choose(question, "Imperium #1")
    assert "board.png" in shown.files
    assert "My move" in shown.labels


async def test_a_finished_games_thread_never_means_another_game(world, club):
    finished = await begin(club)
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    await begin(club)
    assert "is over" in (await club.host.slash("game concede", where=finished.channel)).text


@pytest.mark.parametrize("typed", ["7", "0", "abc", "#", "9" * 40, "-1", "1' OR 1=1"])
async def test_a_game_that_is_not_there(club, typed):
    await begin(club)
    assert "no such game" in (await club.host.slash("game log", game=typed)).text


async def test_the_list_puts_games_that_await_you_first_and_pages(club):
    assert "No games yet" in (await club.host.slash("game list")).text
    game = await begin(club)
    for _ in range(30):
        await club.onlooker.slash("draft new")
    listed = await game.mover.slash("game list")
    assert listed.text.splitlines()[1].startswith("- **Imperium #1** · your move")
    await game.mover.tap(listed, "Next")
    assert "draft #22" in listed.text
    assert len(await club.host.suggestions("game show", "game", "")) == 25
    assert [s["value"] for s in await club.host.suggestions("game show", "game", "guest")] == ["1"]


async def test_a_long_log_pages_back_to_the_start(club, rng):
    game = await begin(club)
    for _ in range(12):
        await game.play_turn(rng)
    log = await club.onlooker.tap(game.table, "Log")
    assert "go first" not in log.text
    while "Earlier" in log.labels:
        await club.onlooker.tap(log, "Earlier")
    assert "go first" in log.text


async def test_the_seed_stays_sealed_while_the_game_is_on(world, club):
    game = await begin(club)
    ((seed,),) = world.sql("SELECT seed FROM games")
    answer = await club.host.slash("game verify")
    assert "stays sealed" in answer.text
    assert not answer.files
    assert seed.hex() not in str(world.env.http_requests) + game.table.text


async def test_verify_finds_a_draw_altered_in_the_database(world, club):
    await begin(club, "draft new")
    await club.host.tap(await club.host.slash("game concede"), "Concede")
    flipped = "CAST(1 - json_extract(draws, '$[0].drawn') AS TEXT)"
    world.sql(
        f"UPDATE entries SET draws = json_set(draws, '$[0].drawn', {flipped}) WHERE number = 0"
    )
    assert "Draw 0 does not follow" in (await club.host.slash("game verify")).text
