"""A campaign's privacy, and what no player or organiser can do alone, by commands and taps."""

import discord

from tests.support.campaigns import sheet_of
from tests.support.playing import steps


async def test_a_campaign_in_a_private_channel_is_unknown_outside_it(club):
    host, outsider = club.host, club.onlooker
    unknown = (await outsider.slash("campaign standings")).text
    rights = {
        club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        host.actor: discord.PermissionOverwrite(view_channel=True),
        club.world.env.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    private = club.guild.create_text_channel("private", overwrites=rights)
    await host.slash("campaign new", where=private, name="Plot")
    sheet = await steps(host, await sheet_of(host), "Join", "Defenders")
    for command in ("sheet", "standings", "chronicle", "ledger", "export"):
        for named in ({}, {"campaign": "Plot"}, {"campaign": "#1"}):
            assert (await outsider.slash(f"campaign {command}", **named)).text == unknown
    assert not await outsider.suggestions("campaign sheet", "campaign", "")
    assert not await outsider.suggestions("campaign opening", "player", "")
    own = await outsider.slash("campaign sheet")
    for label in ("Ledger", "Leave"):
        assert (await outsider.send_id(own, sheet.button(label)["custom_id"])).text == unknown
