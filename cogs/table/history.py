"""Stepping back through a game: each earlier position, as its reader was allowed to see it then."""

from bot.games.history import Step
from cogs.ui.context import InteractionContext
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, Menu, row
from cogs.ui.more_menu import more_menu
from cogs.ui.news import news_text
from render.markup import bold, dotted, house_marks, lines, small
from render.presenter import Choice

_LONGEST_NEWS = 400
_MOST_JUMPS = 24


def _jumps(display: GameDisplay, step: Step) -> Menu | None:
    """A menu of the rounds, thinned out if they are many, and then of the latest position."""
    starts: dict[int, int] = {}
    for index, position in enumerate(step.positions):
        starts.setdefault(position.round, index)
    last = len(step.positions) - 1
    rounds = [(number, index) for number, index in starts.items() if index != last]
    if not rounds:
        return None
    choices = [
        Choice(str(index), display.presenter.round_name(number))
        for number, index in rounds[:: -(-len(rounds) // _MOST_JUMPS)]
    ]
    choices.append(Choice(str(last), display.tr("The latest position")))
    return Menu(display.tr("Jump to…"), Control.STEP.id(display.game.id), choices)


@Control.STEP.handler
async def show_step(ctx: InteractionContext, game: int, index: int = -1) -> None:
    """Show a past position, or with no index the latest.

    Controls carry the index and not the log entry's number, which would count private moves.
    """
    step = await ctx.services.history.step(ctx.caller, game, None if index < 0 else index)
    tr, position, user_id = ctx.tr, step.position, ctx.caller.user_id
    display = GameDisplay(step.loaded, tr, step.loaded.holders_at(position.number))
    seat, index, count = step.seat_held(user_id, position.number), step.index, len(step.positions)
    held_throughout = all(step.seat_held(user_id, each.number) == seat for each in step.entries[:1])
    view = step.loaded.view(seat)
    with house_marks(shown=False):
        news = news_text(display, step.entries, seat if held_throughout else None, _LONGEST_NEWS)
        picture = display.described(display.presenter.table_picture(view), view)
        secrets = None if seat is None else display.presenter.secrets(view)
    place = dotted(
        bold(display.presenter.round_name(position.round)),
        tr("position {number} of {count}", number=index + 1, count=count),
    )
    is_seated = step.loaded.game.seat_of(user_id) is not None
    buttons = row(
        Button("◀", Control.STEP.id(game, index - 1), enabled=index > 0),
        Button("▶", Control.STEP.id(game, index + 1), enabled=index + 1 < count),
        display.next_step() if is_seated else None,
    )
    more = more_menu(tr, [Button(tr("Log"), Control.GAME.id(GameAction.LOG, game))])
    gap = tr("The positions just before this one were not kept. Their moves are in the log.")
    text = lines(
        display.heading, place, small(gap) if position.follows_gap else None, news, secrets
    )
    await ctx.reply(display.message(text, picture, buttons, _jumps(display, step), more))
