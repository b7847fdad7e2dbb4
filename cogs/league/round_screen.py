"""The organiser's screen of a round: who is holding up what, with Nudge, Extend and Forfeit."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar
from zlib import crc32

from discord import ButtonStyle

from bot import clock
from bot.league.desk import RoundDesk, RoundDesks
from cogs.ui import limits
from cogs.ui.context import InteractionContext
from cogs.ui.controls import ControlSet
from cogs.ui.message import Block, Button, Menu, Message, Row, row
from cogs.ui.more_menu import more_menu
from render.league.overview import RoundWords
from render.league.rounds import duty_text, span_text
from render.markup import small
from render.presenter import Choice
from rules.core.pace import HOUR
from rules.league.overview import HoldUp, Overview

DeskT = TypeVar("DeskT", bound=RoundDesk)

# Each screen by the kind of ledger that it shows. A subclass adds itself.
ROUND_SCREENS: dict[str, type["RoundScreen[Any]"]] = {}
# In place of a hold-up's key: the whole round.
WHOLE_ROUND = 0
# Players were pinged when they came to owe something, so for this long a nudge does not stand out.
_JUST_ASKED = HOUR


class RoundControl(ControlSet):
    """The controls of the round screens. Each id begins with the ledger's kind and id."""

    OVERVIEW = "round"
    HOLD_UP = "round-hold"
    NUDGE = "round-nudge"
    EXTEND = "round-extend"
    REMEDY = "round-remedy"
    FIT_IN = "round-late"
    TAKE_BACK = "round-back"
    PREVIEW = "round-draw"
    LENGTH = "round-length"
    PICK = "round-pick"
    SWAP = "round-swap"
    PAIR = "round-pair"


def stamp_of(shown: object) -> str:
    """What a control carries, so that it is stale once the thing shown has changed."""
    return f"{crc32(repr(shown).encode()):x}"


def dates_stamp(overview: Overview) -> str:
    """It changes with every extension, so that a repeated tap gives no more time."""
    dates = sorted({each.due or 0 for each in overview.hold_ups})
    return stamp_of((dates, [each.key for each in overview.hold_ups if each.kind == "ruling"]))


def menus(placeholder: str, control: Callable[[int], str], choices: Sequence[Choice]) -> list[Menu]:
    """The choices in as many menus as they need. `control` makes each one's id from its number."""
    size = limits.MENU_CHOICES
    parts = [choices[first : first + size] for first in range(0, len(choices), size)]
    return [
        Menu(f"{placeholder} {n}/{len(parts)}" if parts[1:] else placeholder, control(n), part)
        for n, part in enumerate(parts, 1)
    ]


class RoundScreen(ABC, Generic[DeskT]):
    """One organiser's screens for one ledger's rounds.

    A subclass names its ledger's kind, as in `class Rounds(RoundScreen[Desk], kind="campaign")`,
    and says where its desk comes from and what things are called. `round_taps.py` does the rest.
    """

    kind: ClassVar[str]
    accent: ClassVar[int | None] = None

    def __init_subclass__(cls, *, kind: str) -> None:
        super().__init_subclass__()
        cls.kind, ROUND_SCREENS[kind] = kind, cls

    def __init__(self, ctx: InteractionContext, ledger_id: int, desk: DeskT) -> None:
        self.ctx, self.tr, self.ledger_id, self.desk = ctx, ctx.tr, ledger_id, desk
        self._now = clock.now()

    @property
    def words(self) -> RoundWords:
        # Not kept: it refers to the screen, and such a cycle would keep a whole ledger alive.
        return RoundWords(self.tr, self.name, self._now)

    @staticmethod
    @abstractmethod
    def service(ctx: InteractionContext) -> RoundDesks[DeskT]: ...

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def name(self, player: int) -> str:
        """A player's name, which is not markdown."""

    @abstractmethod
    def details(self, held: HoldUp) -> str:
        """What an organiser should know before ending a hold-up, such as the waiting result.

        It runs in a thread.
        """

    @abstractmethod
    def way_out(self) -> Button:
        """The button that leaves these screens."""

    @classmethod
    async def load(cls, ctx: InteractionContext, ledger_id: int) -> Self:
        return cls(ctx, ledger_id, await cls.service(ctx).load(ctx.caller, ledger_id))

    @cached_property
    def overview(self) -> Overview:
        return self.desk.overview()

    def control(self, control: RoundControl, *arguments: int | str) -> str:
        return control.id(self.kind, self.ledger_id, *arguments)

    def menu_key(self, number: int) -> int:
        """Part of a menu's id. It differs from tap to tap, or the last choice would stay shown."""
        return crc32(str(self.ctx.interaction.id).encode()) % 999 + number

    async def show(self, blocks: Sequence[Block | None]) -> None:
        await self.ctx.reply(Message([self.heading(), *blocks], self.accent))

    async def show_overview(self, notice: str | None = None) -> None:
        """`notice` says what the last tap did, or why it did nothing."""
        tr, overview = self.tr, self.overview
        likely, *others = self._round_buttons()
        await self.show(
            [
                self.words.overview(overview),
                notice,
                row(Button(likely.label, likely.control, ButtonStyle.primary), *others),
                self._extend_menu(WHOLE_ROUND, tr("Extend…")),
                *menus(
                    tr("Forfeit or settle…"),
                    lambda number: self.control(RoundControl.HOLD_UP, self.menu_key(number)),
                    list(map(self._choice, overview.hold_ups)),
                ),
                more_menu(tr, self._rare_buttons()),
            ]
        )

    async def show_hold_up(self, held: HoldUp) -> None:
        """One hold-up, with the ways to end it."""
        tr = self.tr
        remedies = [
            Button(
                self.words.remedy_label(held, remedy),
                self.control(RoundControl.REMEDY, held.key, stamp_of(held), index),
                ButtonStyle.danger if remedy.kind == "forfeit" else ButtonStyle.primary,
            )
            for index, remedy in enumerate(held.remedies)
        ]
        waits = tr("You play too, so another player's forfeit waits for them or another organiser.")
        back = Button(tr("Back"), self.control(RoundControl.OVERVIEW))
        await self.show(
            [
                self.words.hold_up(held),
                await asyncio.to_thread(self.details, held),
                small(waits) if any(each.needs_agreement for each in held.remedies) else None,
                Row(remedies, width=2),
                self._extend_menu(held.key, tr("Extend for these two…"))
                if held.can_extend
                else None,
                row(self._nudge_button(held.key, held.owing), back),
            ]
        )

    def _choice(self, held: HoldUp) -> Choice:
        label = self.words.pair_label(held.players[:2])
        return Choice(str(held.key), label, duty_text(self.tr, held.kind))

    def _nudge_button(self, key: int, players: Sequence[int]) -> Button | None:
        if not (count := len(self.overview.nudgeable.intersection(players))):
            return None
        label = self.tr("Nudge ({count})", count=count)
        return Button(label, self.control(RoundControl.NUDGE, key))

    def _extend_menu(self, key: int, placeholder: str) -> Menu:
        choices = [Choice(str(n), f"+{span_text(self.tr, n)}") for n in self.overview.extensions]
        control = self.control(RoundControl.EXTEND, key, dates_stamp(self.overview))
        return Menu(placeholder, control, choices)

    def _pair_button(self) -> Button:
        return Button(self.tr("Pair a round"), self.control(RoundControl.PREVIEW))

    def _round_buttons(self) -> list[Button]:
        """The buttons of the overview, the likeliest first."""
        overview, buttons = self.overview, []
        if pair := overview.late_pair:
            label = self.tr("Pair {pair}", pair=self.words.pair_label(pair))
            buttons.append(Button(label, self.control(RoundControl.FIT_IN, *pair)))
        if overview.can_pair and not self._is_being_played:
            buttons.append(self._pair_button())
        nudge = self._nudge_button(WHOLE_ROUND, list(overview.nudgeable))
        is_early = all(each.since > clock.now() - _JUST_ASKED for each in overview.hold_ups)
        rest = (self.way_out(), nudge) if is_early else (nudge, self.way_out())
        return [*buttons, *filter(None, rest)]

    @property
    def _is_being_played(self) -> bool:
        return any(each.kind != "ruling" for each in self.overview.hold_ups)

    def _rare_buttons(self) -> list[Button]:
        overview = self.overview
        buttons = [self._pair_button()] if overview.can_pair and self._is_being_played else []
        if overview.round and overview.can_take_back:
            control = self.control(RoundControl.TAKE_BACK, overview.round.line)
            buttons.append(Button(self.tr("Take the pairings back"), control))
        return buttons
