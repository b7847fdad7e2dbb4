"""What each tap on the round screens does. One that is refused brings up how things stand.

Where a handler takes `menu`, that only keeps the ids of several menus apart.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.league.desk import RoundDesk
from cogs.league.pairing_screen import Proposal, ask_for_swap, show_proposal
from cogs.league.round_screen import (
    ROUND_SCREENS,
    WHOLE_ROUND,
    RoundControl,
    RoundScreen,
    dates_stamp,
    stamp_of,
)
from cogs.ui.context import InteractionContext
from cogs.ui.message import Button
from content.translations import Translator
from render.league.rounds import round_fact_text, span_text
from render.markup import plain
from rules.core.asking import require
from rules.core.reasons import ControlUnknown, MoveStale
from rules.core.refusal import Refusal
from rules.league.overview import HoldUp, Overview, nudge
from rules.league.rounds import RoundTakenBack


def _screen_class(kind: str) -> type[RoundScreen[Any]]:
    require(kind in ROUND_SCREENS, ControlUnknown())
    return ROUND_SCREENS[kind]


async def _screen(ctx: InteractionContext, kind: str, ledger: int) -> RoundScreen[Any]:
    return await _screen_class(kind).load(ctx, ledger)


def _held(overview: Overview, key: int) -> HoldUp:
    for each in overview.hold_ups:
        if each.key == key:
            return each
    raise Refusal(MoveStale())


def _warning(ctx: InteractionContext, refusal: Refusal) -> str:
    return f"⚠️ {ctx.notice_of(refusal)}"


@asynccontextmanager
async def _else_overview(ctx: InteractionContext, kind: str, ledger: int) -> AsyncIterator[None]:
    try:
        yield
    except Refusal as refusal:
        await (await _screen(ctx, kind, ledger)).show_overview(_warning(ctx, refusal))


class _Change:
    """A change that is being made at a desk. `done` is what to tell the organiser of it."""

    def __init__(self, screen: RoundScreen[Any]) -> None:
        self.words, self.overview = screen.words, screen.overview
        self.desk: RoundDesk = screen.desk
        self.done = ""
        self.is_proposed = False


@asynccontextmanager
async def _changing(ctx: InteractionContext, kind: str, ledger: int) -> AsyncIterator[_Change]:
    """Make a change, and then show the overview."""
    screen_class = _screen_class(kind)
    async with screen_class.service(ctx).changing(ctx.caller, ledger) as desk:
        yield (change := _Change(screen_class(ctx, ledger, desk)))
    screen = await screen_class.load(ctx, ledger)
    before, after = (
        {each.key for each in overview.hold_ups if each.kind == "ruling"}
        for overview in (change.overview, screen.overview)
    )
    proposed = ctx.tr("You play too, so this waits for another player or organiser to agree.")
    is_proposed = change.is_proposed or after - before
    await screen.show_overview(f"⚖️ {proposed}" if is_proposed else f"✅ {plain(change.done)}")


def overview_button(tr: Translator, kind: str, ledger: int) -> Button:
    return Button(tr("Run the round"), RoundControl.OVERVIEW.id(kind, ledger))


@RoundControl.OVERVIEW.handler
async def open_overview(ctx: InteractionContext, kind: str, ledger: int) -> None:
    await (await _screen(ctx, kind, ledger)).show_overview()


@RoundControl.HOLD_UP.handler
async def open_hold_up(
    ctx: InteractionContext, kind: str, ledger: int, menu: str, key: int
) -> None:
    async with _else_overview(ctx, kind, ledger):
        screen = await _screen(ctx, kind, ledger)
        await screen.show_hold_up(_held(screen.overview, key))


@RoundControl.NUDGE.handler
async def send_nudge(ctx: InteractionContext, kind: str, ledger: int, key: int) -> None:
    async with _else_overview(ctx, kind, ledger), _changing(ctx, kind, ledger) as change:
        overview = change.overview
        fact = nudge(overview, overview.hold_ups if key == WHOLE_ROUND else [_held(overview, key)])
        require(fact.owed, MoveStale())
        await change.desk.write(fact)
        players = ", ".join(map(change.words.name, fact.owed))
        change.done = ctx.tr("A reminder for {players}.", players=players)


@RoundControl.EXTEND.handler
async def extend(
    ctx: InteractionContext, kind: str, ledger: int, key: int, stamp: str, seconds: int
) -> None:
    async with _else_overview(ctx, kind, ledger), _changing(ctx, kind, ledger) as change:
        overview = change.overview
        held = None if key == WHOLE_ROUND else _held(overview, key)
        require(stamp == dates_stamp(overview) and seconds in overview.extensions, MoveStale())
        require(held is None or held.can_extend, MoveStale())
        await change.desk.extend(seconds, held)
        change.done = ctx.tr("More time is given: {time}.", time=span_text(ctx.tr, seconds))


@RoundControl.REMEDY.handler
async def apply_remedy(
    ctx: InteractionContext, kind: str, ledger: int, key: int, stamp: str, index: int
) -> None:
    async with _else_overview(ctx, kind, ledger), _changing(ctx, kind, ledger) as change:
        held, words = _held(change.overview, key), change.words
        require(stamp == stamp_of(held) and index in range(len(held.remedies)), MoveStale())
        await change.desk.remedy(held, remedy := held.remedies[index])
        change.is_proposed = remedy.needs_agreement
        change.done = f"{words.pair_label(held.players[:2])}: {words.remedy_label(held, remedy)}"


@RoundControl.FIT_IN.handler
async def fit_in(ctx: InteractionContext, kind: str, ledger: int, first: int, second: int) -> None:
    async with _else_overview(ctx, kind, ledger), _changing(ctx, kind, ledger) as change:
        require(change.overview.late_pair == (first, second), MoveStale())
        await change.desk.fit_in((first, second))
        pair = change.words.pair_label((first, second))
        change.done = ctx.tr("Added to the round: {pair}.", pair=pair)


@RoundControl.TAKE_BACK.handler
async def take_back(ctx: InteractionContext, kind: str, ledger: int, line: int) -> None:
    async with _else_overview(ctx, kind, ledger), _changing(ctx, kind, ledger) as change:
        last = change.overview.round
        require(change.overview.can_take_back and last and last.line == line, MoveStale())
        assert last is not None
        await change.desk.write(fact := RoundTakenBack(last.number))
        change.done = round_fact_text(ctx.tr, fact, change.words.name)


@RoundControl.PREVIEW.handler
async def open_preview(ctx: InteractionContext, kind: str, ledger: int) -> None:
    async with _else_overview(ctx, kind, ledger):
        screen = await _screen(ctx, kind, ledger)
        await show_proposal(screen, await Proposal.drawn(screen.desk))


@asynccontextmanager
async def _else_preview(
    ctx: InteractionContext, kind: str, ledger: int, shown: tuple[str, int, str]
) -> AsyncIterator[None]:
    """After a refusal, show the proposal that was on the screen, or a fresh one if it is stale."""
    async with _else_overview(ctx, kind, ledger):
        try:
            yield
        except Refusal as refusal:
            screen = await _screen(ctx, kind, ledger)
            proposal = await Proposal.drawn(screen.desk)
            if proposal.arguments[0] == shown[0]:
                proposal = proposal.changed(*shown)
            await show_proposal(screen, proposal, _warning(ctx, refusal))


async def _show_changed(
    ctx: InteractionContext, kind: str, ledger: int, stamp: str, seconds: int, swaps: str
) -> None:
    screen = await _screen(ctx, kind, ledger)
    await show_proposal(screen, (await Proposal.drawn(screen.desk)).changed(stamp, seconds, swaps))


@RoundControl.LENGTH.handler
async def choose_length(
    ctx: InteractionContext, kind: str, ledger: int, stamp: str, seconds: int, swaps: str, new: int
) -> None:
    async with _else_preview(ctx, kind, ledger, (stamp, seconds, swaps)):
        await _show_changed(ctx, kind, ledger, stamp, new, swaps)


@RoundControl.PICK.handler
async def pick_to_swap(
    ctx: InteractionContext,
    kind: str,
    ledger: int,
    stamp: str,
    seconds: int,
    swaps: str,
    menu: int,
    letter: str,
) -> None:
    async with _else_preview(ctx, kind, ledger, (stamp, seconds, swaps)):
        screen = await _screen(ctx, kind, ledger)
        proposal = (await Proposal.drawn(screen.desk)).changed(stamp, seconds, swaps)
        await ask_for_swap(screen, proposal, letter)


@RoundControl.SWAP.handler
async def swap(
    ctx: InteractionContext,
    kind: str,
    ledger: int,
    stamp: str,
    seconds: int,
    swaps: str,
    one: str,
    menu: int,
    other: str,
) -> None:
    async with _else_preview(ctx, kind, ledger, (stamp, seconds, swaps)):
        await _show_changed(ctx, kind, ledger, stamp, seconds, swaps + one + other)


@RoundControl.PAIR.handler
async def pair(
    ctx: InteractionContext, kind: str, ledger: int, stamp: str, seconds: int, swaps: str
) -> None:
    async with (
        _else_preview(ctx, kind, ledger, (stamp, seconds, swaps)),
        _changing(ctx, kind, ledger) as change,
    ):
        proposal = (await Proposal.drawn(change.desk)).changed(stamp, seconds, swaps)
        await change.desk.pair(proposal.pairs, proposal.seconds, proposal.preview.pairs)
        change.done = ctx.tr("Round {number} is paired.", number=proposal.preview.number)
