"""Starting, losing the connection, stopping, and what `doctor` makes of a host's set-up."""

import pytest

from tools.evening import begin


async def test_a_game_goes_on_through_reconnects_and_a_restart(discord, server, people):
    duel, gateway = await begin(people, "imperium new"), discord.gateway
    for interrupt in (gateway.ask_to_reconnect, gateway.drop, gateway.invalidate_session):
        sessions = gateway.identifies + gateway.resumes
        interrupt()
        await discord.until(lambda before=sessions: gateway.identifies + gateway.resumes > before)
        await duel.play_turn()
    assert (gateway.identifies, gateway.resumes) == (2, 2)

    person, panel = await duel.start_turn()
    assert await discord.bot.stop() == 0
    await discord.bot.start()
    assert "buys Nickel" in (await person.choose(panel, "Nickel", menu="Buy")).text
    await duel.play_turn()
    assert len(duel.channel.posts) == len(discord.notifications) == 5


async def test_stopping_finishes_what_is_in_hand_and_tells_late_taps(discord, server, people):
    discord.upload_seconds = 2
    drawing = people[0].send_slash("event draw")
    await drawing.acknowledged()
    discord.bot.terminate()
    await discord.until(lambda: "Stopping" in discord.bot.output)
    assert "restarting" in (await people[1].slash("imperium new")).text
    assert (await drawing.finished()).files
    assert await discord.bot.exited() == 0


@pytest.mark.parametrize(
    ("part", "setting", "value", "said"),
    [
        ("gateway", "is_up", False, "Cannot reach Discord's gateway: 503"),
        ("application", "approximate_guild_count", 2501, "up to 2,500 servers"),
    ],
)
async def test_a_first_connection_that_fails_is_one_line(discord, part, setting, value, said):
    setattr(getattr(discord, part), setting, value)
    code, output = await discord.bot.command("run")
    assert (code, said in output.splitlines()[-1], "trace" in output.lower()) == (1, True, False)


async def test_a_host_that_wipes_its_disk_is_refused(discord):
    code, output = await discord.bot.command("run", env={"DYNO": "worker.1"})
    assert (code, "mounted volume" in output, discord.bot.database.exists()) == (1, True, False)


async def test_doctor(discord):
    code, output = await discord.bot.command("doctor")
    assert (code, output.count("ok   "), discord.gateway.identifies) == (0, 5, 0)

    application = discord.application
    application.interactions_endpoint_url = "http://127.0.0.1/"
    application.bot_require_code_grant = True
    application.install_scopes = ["applications.commands"]
    discord.gateway.is_up = False
    code, output = await discord.bot.command("doctor", env={"DYNO": "worker.1"})
    assert code == 1
    for cure in ("Endpoint URL", "Code Grant", "bot scope", "WebSockets", "mounted volume"):
        assert cure in output

    application.approximate_guild_count, application.session_starts_left = 2501, 0
    discord.gateway.is_up = True
    _, output = await discord.bot.command("doctor")
    assert ("2,500 servers" in output, "today's starts" in output) == (True, True)
