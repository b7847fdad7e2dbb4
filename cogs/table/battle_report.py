"""A finished game's battle report: its button, and the post with the replay."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

import discord

from bot.client import Tablewarden
from bot.games.battle_reports import Battle
from bot.jobs.replaying import draw_replay
from bot.jobs.workers import REPLAYS, run_in_worker
from bot.store.personal_data import is_erased
from cogs.ui import codes, limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control
from cogs.ui.display import GameDisplay, title
from cogs.ui.message import Button, Message, row
from cogs.ui.posting import Poster
from render.battle_report import Replay, spread
from render.canvas import Picture
from render.markup import bold, bullets, dotted, house_marks, lines, plain, small, unmarked
from rules.core.draws import commitment
from rules.core.events import StoredEvent
from rules.core.log import LogEntry
from rules.core.table_events import is_table_event

_MOST_QUOTES = 5
_LONGEST_TURNING_POINT = 300


@Control.BATTLE_REPORT.handler
async def ask_for_report(ctx: InteractionContext, game: int) -> None:
    loaded = await ctx.services.battle_reports.ask_for(ctx.caller, game)
    told = ctx.tr(
        "I am drawing the replay. The report will be in {channel} within a few minutes.",
        channel=f"<#{loaded.game.channel_id}>",
    )
    await ctx.whisper(GameDisplay(loaded, ctx.tr).note(told))


def _public_moves(battle: Battle) -> list[tuple[LogEntry, StoredEvent]]:
    return [
        (entry, event)
        for entry in battle.entries
        if not entry.undone
        for event in entry.events
        if event.audience is None and not is_table_event(event)
    ]


def _turning_points(display: GameDisplay, battle: Battle, replay: Replay) -> Iterator[str]:
    """For each: when it came, what happened, and the score that it left."""
    # Narration has its own part, which is left out if the server's filter blocks it.
    moves = [each for each in _public_moves(battle) if not display.presenter.narration(each[1])]
    for index in replay.turning_points:
        before, after = battle.positions[index - 1 : index + 1]
        step = [each for each in moves if before.number < each[0].number <= after.number]
        runs = (list(run) for _, run in groupby(step, lambda each: each[0].seat))
        told = display.presenter.headlines([event for _, event in step], ()) or lines(
            *(display.digest(run[0][0], [event for _, event in run]) for run in runs)
        )
        sentences = (line.lstrip("->#").strip() for line in told.splitlines())
        what = " ".join(filter(None, sentences))
        if len(what) > _LONGEST_TURNING_POINT:
            what = plain(limits.clip(unmarked(what), _LONGEST_TURNING_POINT))
        if not what and after is battle.positions[-1]:
            what = display.tr("The final score is counted.")
        score = "\u00a0:\u00a0".join(str(each.points) for each in replay.scores[index])
        yield dotted(bold(display.presenter.round_name(before.round)), score, what)


def report_message(battle: Battle, replay: Replay, *, with_narration: bool = True) -> Message:
    """The report in the table's language. It pings nobody."""
    display = GameDisplay(battle.loaded)
    tr, presenter = display.tr, display.presenter
    with house_marks(shown=False):
        turning = list(_turning_points(display, battle, replay))
        spoken = (event for _, event in _public_moves(battle) if not is_erased(event))
        said = list(filter(None, map(presenter.narration, spoken)))
    # The points come first, since a name may end in a number.
    scores = dotted(*(f"**{each.points}**\u00a0{plain(each.name)}" for each in replay.scores[-1]))
    heading = tr("Battle report: {game}", game=title(display.game, tr))
    alt_text = tr("The game played again, from the first position to the last.")
    quotes = spread(said, _MOST_QUOTES) if with_narration else []
    has_gap = any(each.follows_gap for each in battle.positions)
    return display.message(
        lines(f"### {heading}", display.outcome(), f"{tr(presenter.score_name)}: {scores}"),
        Picture("replay.gif", alt_text, partial(bytes, replay.gif)),
        small(tr("The replay skips the positions that were not kept.")) if has_gap else None,
        lines(bold(tr("Turning points")), bullets(turning)) if turning else None,
        lines(bold(tr("In the players' words")), *quotes) if quotes else None,
        row(Button(tr("Step back through the game"), Control.STEP.id(display.game.id))),
    )


async def post_report(bot: Tablewarden, battle: Battle) -> None:
    """Post in the game's own channel, wherever it was asked for, or else in the game's thread."""
    display, game = GameDisplay(battle.loaded), battle.loaded.game
    rules, presenter = type(battle.loaded.rules), display.presenter
    replay = await run_in_worker(
        REPLAYS, game.guild_id, draw_replay, rules, presenter, battle.positions
    )

    async def post(channel_id: int, *, with_narration: bool = True) -> None:
        message = report_message(battle, replay, with_narration=with_narration)
        poster = Poster(bot, game.guild_id, channel_id, display.tr)
        try:
            await poster.post(message, f"{commitment(game.seed)[:8]}-report-{game.moves}")
        except discord.HTTPException as error:
            if with_narration and error.code in codes.FILTERED:
                await post(channel_id, with_narration=False)
            elif codes.is_final(error) and channel_id != game.table_channel_id:
                await post(game.table_channel_id)
            else:
                raise

    await post(game.channel_id)
