"""Building the bands in secret, until all are locked."""

from collections.abc import Callable

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.building import EDITS, Edit
from rules.ad1666.bands.enlisting import enlisted
from rules.ad1666.bands.suggestion import wastes_kreuzers
from rules.ad1666.reasons.bands import BandDoubtful, BandLocked
from rules.ad1666.scenario.state import RefereedState, RefereedView
from rules.core.asking import YES, Ask, is_open, require
from rules.core.journal import Journal
from rules.core.prompts import Prompt
from rules.core.refusal import Refusal

Effect = Callable[[RefereedState, Journal], None]


class Mustering:
    def __init__(self, content: Ad1666Content, view: RefereedView) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.band: Band = view.band(content, view.seat)
        self.is_locked = view.locked[view.seat]


Move = Callable[[Mustering, Ask], Effect]


def _editing(edit: Edit) -> Move:
    def move(mustering: Mustering, ask: Ask) -> Effect:
        require(not mustering.is_locked, BandLocked())
        edited = edit(mustering.band, ask)

        def effect(state: RefereedState, journal: Journal) -> None:
            state.rosters[mustering.seat] = enlisted(
                mustering.band.content, mustering.band.brief, edited()
            )
            journal.tell("band_changed", (mustering.seat,))

        return effect

    return move


def _lock(mustering: Mustering, ask: Ask) -> Effect:
    require(not mustering.is_locked, BandLocked())
    faults = mustering.band.faults()
    if firm := [fault.reason for fault in faults if fault.firm]:
        raise Refusal(*firm)
    if faults:
        ask.overrule(BandDoubtful())
    if wastes_kreuzers(mustering.band):
        ask.one("unspent", (YES,), always=True)

    def effect(state: RefereedState, journal: Journal) -> None:
        state.rosters[mustering.seat], state.locked[mustering.seat] = mustering.band.roster, True
        journal.tell("locked", seat=mustering.seat)

    return effect


def _unlock(mustering: Mustering, ask: Ask) -> Effect:
    require(mustering.is_locked)

    def effect(state: RefereedState, journal: Journal) -> None:
        state.locked[mustering.seat] = False
        journal.tell("unlocked", seat=mustering.seat)

    return effect


MOVES: dict[Prompt, Move] = {
    Prompt("lock", folded=True): _lock,
    **{prompt: _editing(edit) for prompt, edit in EDITS.items()},
    Prompt("unlock", minor=True): _unlock,
}
BY_VERB = {prompt.verb: move for prompt, move in MOVES.items()}


def prompts(mustering: Mustering) -> list[Prompt]:
    return [prompt for prompt, move in MOVES.items() if is_open(move, mustering)]
