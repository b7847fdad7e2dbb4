"""The preview of a round's pairings, where players are swapped and its length is chosen.

Nothing is stored until it is confirmed: the controls carry the swaps.
"""

import asyncio
from dataclasses import dataclass, replace
from string import ascii_letters, digits
from typing import Any, Self

from discord import ButtonStyle

from bot.league.desk import RoundDesk
from cogs.league.round_screen import RoundControl, RoundScreen, menus, stamp_of
from cogs.ui.message import Button, Menu, row
from render.league.rounds import span_text
from render.markup import bold
from render.presenter import Choice
from rules.core.asking import require
from rules.core.reasons import ControlUnknown, MoveStale
from rules.league.overview import Preview
from rules.league.pairing import swapped
from rules.league.reasons import RoundOwnBye, RoundTooManySwaps
from rules.league.rounds import Pair

# One for each of 64 players, by their place in the draw.
_LETTERS = f"{ascii_letters}{digits}-_"
# As many as a control's id has room for.
_MOST_SWAPS = 20


@dataclass(frozen=True, slots=True)
class Proposal:
    """The drawn round with an organiser's changes. Each swap is its two players' letters."""

    preview: Preview
    seconds: int | None
    swaps: str = ""

    @classmethod
    async def drawn(cls, desk: RoundDesk) -> Self:
        require(desk.overview().can_pair, MoveStale())
        preview = await asyncio.to_thread(desk.preview)
        return cls(preview, preview.seconds)

    @property
    def letters(self) -> dict[str, int]:
        return dict(zip(_LETTERS, self.preview.players, strict=False))

    @property
    def pairs(self) -> list[Pair]:
        pairs, letters = list(self.preview.pairs), self.letters
        for one, other in zip(self.swaps[::2], self.swaps[1::2], strict=True):
            pairs = swapped(pairs, letters[one], letters[other])
        return pairs

    @property
    def arguments(self) -> tuple[str, int, str]:
        """What a control carries, for `changed` to read."""
        preview = self.preview
        stamp = stamp_of((preview.number, preview.pairs, preview.still_open))
        return stamp, self.seconds or 0, self.swaps

    def changed(self, stamp: str, seconds: int, swaps: str) -> Self:
        """The proposal that a control carries. It is stale if the draw is no longer the same."""
        require(stamp == self.arguments[0], MoveStale())
        require((seconds or None) in (self.preview.seconds, *self.preview.lengths), MoveStale())
        require(len(swaps) % 2 == 0 and set(swaps) <= set(self.letters), ControlUnknown())
        require(len(swaps) <= 2 * _MOST_SWAPS, RoundTooManySwaps(most=_MOST_SWAPS))
        changed = replace(self, seconds=seconds or None, swaps=swaps)
        require(not self.preview.takes_bye(changed.pairs), RoundOwnBye())
        return changed


def _player_choices(screen: RoundScreen[Any], proposal: Proposal, picked: int = 0) -> list[Choice]:
    """The players to swap, each with whom they would meet. A pair's own two cannot be swapped."""
    tr, choices = screen.tr, []
    letter = {player: key for key, player in proposal.letters.items()}
    for first, second in (pair for pair in proposal.pairs if picked not in pair):
        for player, other in ((first, second), (second, first)):
            if player is not None:
                now = tr("against {player}", player=screen.name(other)) if other else tr("Bye")
                choices.append(Choice(letter[player], screen.name(player), now))
    return choices


def _length_menu(screen: RoundScreen[Any], proposal: Proposal) -> Menu:
    tr = screen.tr
    choices = [
        Choice(str(seconds or 0), span_text(tr, seconds) if seconds else tr("No date"))
        for seconds in proposal.preview.lengths
    ]
    control = screen.control(RoundControl.LENGTH, *proposal.arguments)
    return Menu(tr("Change the round's length…"), control, choices)


async def show_proposal(
    screen: RoundScreen[Any], proposal: Proposal, notice: str | None = None
) -> None:
    tr, preview, arguments = screen.tr, proposal.preview, proposal.arguments
    control = screen.control(RoundControl.PAIR, *arguments)
    confirm = (
        Button(tr("Pair without them"), control)
        if preview.still_open
        else Button(tr("Yes, pair them"), control, ButtonStyle.primary)
    )
    choices = _player_choices(screen, proposal) if preview.pairs[1:] else []
    await screen.show(
        [
            screen.words.preview(preview, proposal.pairs, proposal.seconds),
            notice,
            row(confirm, Button(tr("Back"), screen.control(RoundControl.OVERVIEW))),
            *menus(
                tr("Swap a player…"),
                lambda number: screen.control(
                    RoundControl.PICK, *arguments, screen.menu_key(number)
                ),
                choices,
            ),
            _length_menu(screen, proposal),
        ]
    )


async def ask_for_swap(screen: RoundScreen[Any], proposal: Proposal, letter: str) -> None:
    """Ask who is to change places with the player who has this letter."""
    require(letter in proposal.letters, ControlUnknown())
    tr, picked, arguments = screen.tr, proposal.letters[letter], proposal.arguments
    unchanged = screen.control(RoundControl.LENGTH, *arguments, proposal.seconds or 0)
    await screen.show(
        [
            screen.words.preview(proposal.preview, proposal.pairs, proposal.seconds),
            tr("Who changes places with {player}?", player=bold(screen.name(picked))),
            *menus(
                tr("Which player?"),
                lambda number: screen.control(RoundControl.SWAP, *arguments, letter, number),
                _player_choices(screen, proposal, picked),
            ),
            row(Button(tr("Back"), unchanged)),
        ]
    )
