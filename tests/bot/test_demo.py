import asyncio

from bot.demo import simulator
from bot.demo.preview import tick


async def test_a_click_that_comes_during_the_clocks_tick_waits_for_it(world, club):
    env = world.env
    async with env.preview(club.channel, viewers=[club.host.actor], layout="channel") as preview:
        clicks, page = simulator.queue_actions(preview), preview._python
        click = {"protocol_version": 3, "sequence": 1, "request_id": "a", "kind": "refresh"}
        click |= {"generation": page.generation, "bot_generation": env._generation}
        _, receipt = await asyncio.gather(
            tick(env, preview, clicks), preview._action(page.id, click)
        )
    assert receipt["rejected"] is False
