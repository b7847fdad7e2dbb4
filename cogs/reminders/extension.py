"""/reminders and /away"""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from discord import app_commands

from bot import clock
from bot.client import Tablewarden
from bot.command_tree import about, word
from bot.store.people import Preferences
from cogs.reminders import zones
from cogs.ui import limits
from cogs.ui.autocomplete import Suggestions, suggestions
from cogs.ui.context import Interaction, InteractionContext, answering
from cogs.ui.controls import Control
from cogs.ui.message import Menu, Message
from content.translations import Translator
from render.markup import lines, plain, small
from render.pace import dated, days
from render.presenter import Choice
from rules.core.pace import DAY
from rules.core.reasons import (
    ControlUnknown,
    QuietHoursAllDay,
    QuietHoursIncomplete,
    TimeZoneUnknown,
)
from rules.core.refusal import Refusal

_QUIET = ((21, 7), (22, 8), (23, 7), (0, 9), (2, 10))
_DAYS_AWAY = (1, 2, 3, 7, 14, 30)
_MOST_DAYS_AWAY = 90


def _quiet_choice(tr: Translator, hours: tuple[int, int] | None) -> Choice:
    if hours is None:
        return Choice("0-0", tr("No quiet hours"))
    start, end = hours
    return Choice(f"{start}-{end}", tr("Quiet from {start}:00 to {end}:00", start=start, end=end))


def _away_blocks(tr: Translator, preferences: Preferences) -> list[str | Menu]:
    """The controls for starting or ending an absence."""
    until = preferences.away_until or 0
    is_away = until > clock.now()
    choices = [Choice("0", tr("I am back"))] if is_away else []
    choices += [Choice(str(count), days(tr, count)) for count in _DAYS_AWAY]
    told = tr(
        "You are away until {date}: no reminders, and a table says so when your turn comes. "
        "Deadlines still run, unless you use `/game pause`.",
        date=dated(until),
    )
    return [
        told if is_away else "",
        Menu(tr("I will be away for…"), Control.PREFER.id("away"), choices),
    ]


def _panel(tr: Translator, preferences: Preferences) -> Message:
    """A person's preferences, with the menus that change them."""
    zone, quiet = preferences.time_zone, preferences.quiet_hours
    local = datetime.fromtimestamp(clock.now(), ZoneInfo(zone))
    cities = [Choice(z, zones.city(z, tr.language)) for z in dict.fromkeys((*zones.USUAL, zone))]
    quiets = [_quiet_choice(tr, each) for each in dict.fromkeys((None, *_QUIET, quiet))]
    places = [Choice("table", tr("Remind me at the table")), Choice("dm", tr("Remind me by DM"))]
    closed = tr("⚠️ Your DMs were closed, so I remind you at the table. Choose DMs to try again.")
    by_dm = preferences.wants_dms and not preferences.dms_are_closed
    return Message(
        [
            lines(
                tr("### Your reminders"),
                tr(
                    "Your time zone: {city}, where it is now {time}.",
                    city=plain(zones.city(zone, tr.language)),
                    time=f"{local:%H:%M}",
                ),
                small(tr("For another city, type it in `/reminders`. These hold on every server.")),
            ),
            Menu(tr("Time zone"), Control.PREFER.id("zone"), cities, [zone]),
            Menu(
                tr("Quiet hours"),
                Control.PREFER.id("quiet"),
                quiets,
                [_quiet_choice(tr, quiet).value],
            ),
            closed if preferences.dms_are_closed else "",
            Menu(tr("Where"), Control.PREFER.id("place"), places, ["dm" if by_dm else "table"]),
            *_away_blocks(tr, preferences),
        ]
    )


async def _change(ctx: InteractionContext, **changes: Any) -> None:
    """Save any changes to the caller's preferences, and show the panel."""
    people, caller = ctx.services.people, ctx.caller
    if changes:
        preferences = await people.prefer(caller, language=ctx.tr.language, **changes)
    else:
        preferences = await people.preferences(caller.guild_id, caller.user_id)
    await ctx.reply(_panel(ctx.tr, preferences))


def _quiet_hours(start: int, end: int) -> tuple[int, int] | None:
    return None if start % 24 == end % 24 else (start % 24, end % 24)


def _away_until(count: int) -> int | None:
    return clock.now() + min(count, _MOST_DAYS_AWAY) * DAY if count else None


@Control.PREFER.handler
async def choose(ctx: InteractionContext, name: str, value: str) -> None:
    start, _, end = value.partition("-")
    if name == "zone" and (zone := zones.find(value)):
        await _change(ctx, time_zone=zone)
    elif name == "quiet" and start.isdecimal() and end.isdecimal():
        await _change(ctx, quiet_hours=_quiet_hours(int(start), int(end)))
    elif name == "place":
        await _change(ctx, wants_dms=value == "dm", dms_are_closed=False)
    elif name == "away" and value.isdecimal():
        await _change(ctx, away_until=_away_until(int(value)))
    else:
        raise Refusal(ControlUnknown())


async def _zones(interaction: Interaction, typed: str) -> Suggestions:
    language = InteractionContext(interaction).tr.language
    found = zones.suggest(typed)[: limits.MENU_CHOICES]
    return suggestions((zones.label(zone, language), zone) for zone in found)


async def _ask_which_zone(ctx: InteractionContext, typed: str, changes: dict[str, Any]) -> None:
    """Ask which of several zones is meant. `changes`, the command's other options, are saved."""
    tr, found = ctx.tr, zones.suggest(typed)
    if not 0 < len(found) <= limits.MENU_CHOICES:
        raise Refusal(TimeZoneUnknown(typed=typed))
    if changes:
        await ctx.services.people.prefer(ctx.caller, language=tr.language, **changes)
    told = tr("Which time zone do you mean by “{typed}”?", typed=plain(typed))
    choices = [Choice(zone, zones.label(zone, tr.language)) for zone in found]
    await ctx.reply(Message([told, Menu(tr("Time zone"), Control.PREFER.id("zone"), choices)]))


@app_commands.command(
    name=word("command", "reminders"), description=about("Your time zone, quiet hours and DMs")
)
@app_commands.rename(
    zone=word("option", "timezone"),
    quiet_from=word("option", "quiet_from"),
    quiet_until=word("option", "quiet_until"),
    dm=word("option", "dm"),
)
@app_commands.describe(
    zone=about("A large city in your time zone, or an offset such as UTC+2"),
    quiet_from=about("The hour from which you want no reminders"),
    quiet_until=about("The hour at which reminders may start again"),
    dm=about("Whether reminders come by DM"),
)
@app_commands.autocomplete(zone=_zones)
async def reminders(
    interaction: Interaction,
    zone: app_commands.Range[str, 1, 100] | None = None,
    quiet_from: app_commands.Range[int, 0, 24] | None = None,
    quiet_until: app_commands.Range[int, 0, 24] | None = None,
    dm: bool | None = None,
) -> None:
    async with answering(interaction) as ctx:
        changes: dict[str, Any] = {}
        if {quiet_from, quiet_until} == {0, 24}:
            raise Refusal(QuietHoursAllDay())
        if quiet_from is not None and quiet_until is not None:
            changes["quiet_hours"] = _quiet_hours(quiet_from, quiet_until)
        elif quiet_from is not None or quiet_until is not None:
            raise Refusal(QuietHoursIncomplete())
        if dm is not None:
            changes |= {"wants_dms": dm, "dms_are_closed": False}
        if zone is None:
            await _change(ctx, **changes)
        elif found := zones.find(zone):
            await _change(ctx, time_zone=found, **changes)
        else:
            await _ask_which_zone(ctx, zone, changes)


@app_commands.command(
    name=word("command", "away"), description=about("Stop your reminders for some days")
)
@app_commands.rename(count=word("option", "days"))
@app_commands.describe(count=about("For how many days; 0 if you are back"))
async def away(
    interaction: Interaction, count: app_commands.Range[int, 0, _MOST_DAYS_AWAY] | None = None
) -> None:
    async with answering(interaction) as ctx:
        if count is not None:
            await _change(ctx, away_until=_away_until(count))
            return
        stored = await ctx.services.people.preferences(ctx.caller.guild_id, ctx.caller.user_id)
        await ctx.reply(Message([ctx.tr("For how long?"), *_away_blocks(ctx.tr, stored)]))


async def setup(bot: Tablewarden) -> None:
    bot.tree.add_command(reminders)
    bot.tree.add_command(away)
