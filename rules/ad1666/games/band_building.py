"""Building the bands in secret, until all are locked."""

from collections.abc import Callable
from dataclasses import replace

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.building import EDITS, SUGGEST, Edit
from rules.ad1666.bands.enlisting import enlisted
from rules.ad1666.bands.suggestion import purchases, suggest, wastes_kreuzers
from rules.ad1666.games.refereed_state import GameJournal, RefereedState, RefereedView
from rules.ad1666.model.scenario_events import RosterChanged, RosterLocked, RosterUnlocked
from rules.ad1666.reasons.bands import BandIllegalByHouseValues, BandLocked
from rules.core.asking import YES, Ask, is_open, require
from rules.core.prompts import Prompt
from rules.core.refusal import Refusal

BuildingEffect = Callable[[RefereedState, GameJournal], None]


class BandBuilder:
    """What one seat's moves on its band are judged from."""

    def __init__(self, content: Ad1666Content, view: RefereedView) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.band: Band = view.band(content, view.seat)
        self.is_locked = view.locked[view.seat]
        self.is_untouched = view.rosters[view.seat] is None


BuildingMove = Callable[[BandBuilder, Ask], BuildingEffect]


def _editing(edit: Edit) -> BuildingMove:
    def move(builder: BandBuilder, ask: Ask) -> BuildingEffect:
        require(not builder.is_locked, BandLocked())
        edited = edit(builder.band, ask)

        def effect(state: RefereedState, journal: GameJournal) -> None:
            state.rosters[builder.seat] = enlisted(
                builder.band.content, builder.band.spec, edited()
            )
            journal.tell(RosterChanged(), (builder.seat,))

        return effect

    return move


def _lock(builder: BandBuilder, ask: Ask) -> BuildingEffect:
    require(not builder.is_locked, BandLocked())
    faults = builder.band.faults()
    if firm := [fault.reason for fault in faults if fault.firm]:
        raise Refusal(*firm)
    if faults:
        ask.overrule(BandIllegalByHouseValues())
    if wastes_kreuzers(builder.band):
        ask.one("unspent", (YES,), always=True)

    def effect(state: RefereedState, journal: GameJournal) -> None:
        state.rosters[builder.seat], state.locked[builder.seat] = builder.band.roster, True
        journal.tell(RosterLocked(builder.seat))

    return effect


def _unlock(builder: BandBuilder, ask: Ask) -> BuildingEffect:
    require(builder.is_locked)

    def effect(state: RefereedState, journal: GameJournal) -> None:
        state.locked[builder.seat] = False
        journal.tell(RosterUnlocked(builder.seat))

    return effect


_LOCK = Prompt("lock", folded=True)
MOVES: dict[Prompt, BuildingMove] = {
    _LOCK: _lock,
    **{prompt: _editing(edit) for prompt, edit in EDITS.items()},
    Prompt("unlock", minor=True): _unlock,
}
BY_VERB = {prompt.verb: move for prompt, move in MOVES.items()}


def _is_half_built(band: Band) -> bool:
    """Whether a slot is still empty, or no kreuzer is spent though some could be."""
    if band.slots and len(band.members) < band.slots.heroes + band.slots.commoners:
        return True
    return not band.equipment.spent and any(purchases(band))


def prompts(builder: BandBuilder) -> list[Prompt]:
    """The open moves. The likely one is to take a suggestion at first, and to lock a full band."""
    open_now = [prompt for prompt, move in MOVES.items() if is_open(move, builder)]
    if SUGGEST not in open_now or (_LOCK in open_now and not builder.is_untouched):
        is_early = _LOCK in open_now and _is_half_built(builder.band)
        return [replace(each, minor=True) for each in open_now] if is_early else open_now
    others = (replace(each, minor=True) for each in open_now if each != SUGGEST)
    return [replace(SUGGEST, minor=False), *others]


def lock_suggested(builder: BandBuilder, state: RefereedState) -> None:
    """Give a seat the suggested band, for a quick start. One that is not legal stays unlocked."""
    band = builder.band
    state.rosters[builder.seat] = roster = suggest(band)
    state.locked[builder.seat] = not Band(band.content, band.spec, roster).faults()
