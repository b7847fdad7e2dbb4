"""One server never sees or touches another's data, even with a forged id."""

import pytest

from bot.store.forms import FormKey
from bot.store.server_sql import ServerSql
from cogs.ad1666.controls import Ad1666Control
from cogs.imperium.controls import ImperiumControl
from cogs.ui.controls import Control
from tests.support.forged_ids import forged_form_ids, forged_ids
from tests.support.playing import begin, drafted
from tests.support.world import Person

TABLES = (
    "games",
    "seats",
    "entries",
    "snapshots",
    "past_positions",
    "archives",
    "outbox",
    "saved_bands",
    "decks",
    "campaigns",
    "ledger",
    "forms",
    "members",
    "servers",
)
CONTROLS = [*Control, *Ad1666Control, *ImperiumControl]
WITHOUT_A_GAME = {
    Ad1666Control.MAP,
    Ad1666Control.MAP_PHOTO,
    Control.RULEBOOK_LINK_ASK_REMOVE,
    Control.RULEBOOK_LINK_EDIT,
    Control.RULEBOOK_LINK_REMOVE,
    Control.RULEBOOK_LINK_SAVE,
    Control.OWN_RULE,
    Control.OWN_RULE_ASK_REMOVE,
    Control.OWN_RULE_EDIT,
    Control.OWN_RULE_REMOVE,
    Control.OWN_RULE_SAVE,
    Control.OWN_RULES,
    Control.PLAY,
    Control.NEW,
    Control.NEW_TOURNAMENT,
    Control.NEW_AGAINST_COMPUTER,
    Ad1666Control.NEW_CAMPAIGN,
    Ad1666Control.NEW_BAND,
    Ad1666Control.TUTORIAL,
    Ad1666Control.SOLO,
    Ad1666Control.SOLO_GAME,
    Ad1666Control.SOLO_STORY,
    Control.MORE,
    Control.LIST,
    Ad1666Control.EVENT_DRAW,
    Control.SETTING,
    Control.HELP,
    ImperiumControl.CARD,
    Ad1666Control.BRIEFING,
    Ad1666Control.PRINT_SCENARIO,
    Control.RULE,
    Control.PREFER,
    Control.PRIVACY,
    # These are forged in `test_pack.py`.
    *(each for each in CONTROLS if each.startswith("pack-")),
}


FORGED_FOR_A_BAND = [
    *(c.id(1) for c in (Ad1666Control.DESIGN_OPEN, Ad1666Control.DESIGN_SHOW)),
    *forged_form_ids(FormKey("band", 1)),
    Ad1666Control.DESIGN_DELETE.id(1, 1),
    Ad1666Control.DESIGN_TEXT.id(1),
    Ad1666Control.PRINT_BAND.id(1),
]


FORGED_FOR_A_CAMPAIGN = [
    Ad1666Control.SHEET.id(1),
    Ad1666Control.STANDINGS_TEXT.id(1),
    Ad1666Control.ROSTER.id(1, 1),
    Ad1666Control.PRINT_ROSTER.id(1, 1),
    Ad1666Control.ACT_FOR.id(1, 0, 1),
    Ad1666Control.ACT_FOR_WHOM.id(1),
    *forged_form_ids(FormKey("campaign", 1)),
    Ad1666Control.CAMPAIGN_PAGE.id("ledger", 1),
    Ad1666Control.SHEET.id(10**30),
]


# It is the second ledger, after the campaign.
FORGED_FOR_A_TOURNAMENT = [
    Control.TOURNAMENT.id(2),
    Control.TOURNAMENT_JOIN.id(2),
    Control.TOURNAMENT_PAGE.id("files", 2),
    Control.LEDGER_MOVE.id("tournament", 2),
    *forged_form_ids(FormKey("tournament", 2)),
    Control.TOURNAMENT.id(10**30),
]


def test_no_two_controls_share_an_id():
    assert len(set(CONTROLS)) == len(CONTROLS)


def test_every_control_that_names_a_game_is_forged_here():
    forged = forged_ids(1, 0, 0) + FORGED_FOR_A_BAND + FORGED_FOR_A_CAMPAIGN
    forged += FORGED_FOR_A_TOURNAMENT
    assert {each.split(":")[1] for each in forged} == set(CONTROLS) - WITHOUT_A_GAME


async def test_a_player_on_another_server_finds_nothing(world, club):
    await begin(club)
    await drafted(club)
    await club.host.slash("imperium new")
    await club.host.slash("band new")
    await club.host.slash("campaign new")
    await club.host.slash("tournament new", game="imperium")
    card = await club.host.slash("event draw")
    await club.owner.slash("settings", language="pl")

    def stored():
        return [world.sql(f"SELECT * FROM {t} WHERE guild_id = ?", club.guild.id) for t in TABLES]

    before, other = stored(), world.server("Other")
    # The very same Discord user, who does hold a seat, and who manages the other server.
    role = other.guild.create_role("Admins", permissions=other.guild.me.guild_permissions.all())
    visitor = Person(
        world, other.guild.add_member(club.host.actor.user, roles=[role]), other.channel
    )
    message = await visitor.slash("help")
    for game, seat, prompt in world.sql(
        "SELECT game_id, number, revision FROM seats WHERE number = 0"
    ):
        for custom_id in forged_ids(game, seat, prompt):
            assert "no such game" in (await visitor.send_id(message, custom_id)).text, custom_id
        assert "no such game" in (await visitor.slash("game show", game=str(game))).text
    assert "No games yet" in (await visitor.slash("game list")).text
    assert await visitor.suggestions("game show", "game", "") == []
    for custom_id in FORGED_FOR_A_CAMPAIGN:
        assert "no such campaign" in (await visitor.send_id(message, custom_id)).text, custom_id
    for custom_id in FORGED_FOR_A_TOURNAMENT:
        assert "no such tournament" in (await visitor.send_id(message, custom_id)).text, custom_id
    for custom_id in FORGED_FOR_A_BAND:
        assert "no saved band" in (await visitor.send_id(message, custom_id)).text, custom_id
        assert "no saved band" in (await club.guest.send_id(card, custom_id)).text, custom_id
    assert "No game is waiting" in (await visitor.slash("band build")).text
    await visitor.send_id(message, card.button("Draw another")["custom_id"])
    assert "23 cards" in (await visitor.slash("event draw")).text
    assert stored() == before


async def test_the_store_rejects_a_statement_that_names_no_server():
    with pytest.raises(ValueError, match="not limited to a server"):
        await ServerSql(connection=None, guild_id=1).rows("SELECT * FROM games")
