"""Adding lines to a campaign without replaying it from the start.

The result is always what `replay_ledger` would give. New lines may change the sense of earlier
ones, as a confirmation or a correction does, so the replay resumes from the last checkpoint before
the first line that has changed. Nothing that was handed out is ever altered.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import fields, replace
from itertools import chain, compress, repeat
from operator import is_not
from typing import Any, TypeVar

from rules.ad1666.campaign import corrections, facts
from rules.ad1666.campaign.closings import Closings
from rules.ad1666.campaign.facts import Line, Played
from rules.ad1666.campaign.replay import apply_line
from rules.ad1666.campaign.sharing import SharingDict, SharingList
from rules.ad1666.campaign.state import Act, CampaignState, Trail
from rules.league.rounds import RoundExtended, RoundTakenBack

T = TypeVar("T")

_CLOSEST_CHECKPOINTS = 8
# How many earlier states' Acts are kept, for the news of what has changed since.
_STATES_REMEMBERED = 6
# For how many lines `replayed_before` keeps its answer.
_LINES_REMEMBERED = 4
_STEPS_AT_ONCE = 500
_COPIED = (list, dict, set, SharingList, SharingDict)


def _copied(original: T) -> T:
    """A copy of a dataclass with lists, dictionaries and sets of its own."""
    new: Any = copy(original)
    for each in fields(new):
        if isinstance(value := getattr(new, each.name), _COPIED):
            setattr(new, each.name, value.copy())
    return new  # type: ignore[no-any-return]


def _put_in(state: CampaignState, act: Act) -> None:
    """Put an Act in the place of the one with its id, for its players too."""
    state.acts[act.id] = act
    for player in act.players:
        for acts in (state.players[player].played_in, state.players[player].open_acts):
            if found := next((n for n in range(1, len(acts) + 1) if acts[-n].id == act.id), 0):
                acts[-found] = act


def _advanced(
    state: CampaignState, trail: Trail, steps: Sequence[Line], known: dict[int, Act]
) -> CampaignState:
    """A new state, with more steps applied."""
    for first in range(0, len(steps) or 1, _STEPS_AT_ONCE):
        state = _advanced_a_little(state, trail, steps[first : first + _STEPS_AT_ONCE], known)
    return state


def _advanced_a_little(
    checkpoint: CampaignState, trail: Trail, steps: Sequence[Line], known: dict[int, Act]
) -> CampaignState:
    """A checkpoint with more steps applied. It shares the past Acts and rounds that none names.

    It also shares those of the `known` Acts that end just as they did, as most do after a
    correction. Collecting and freeing thousands of copies would stop every thread.
    """
    state = _copied(checkpoint)
    state.players = {key: _copied(player) for key, player in state.players.items()}
    named = {getattr(line.fact, "act", 0) for line in steps}
    own = {act.id for act in state.open_acts} | {key for key in named if key in state.acts}
    for key in own:
        _put_in(state, _copied(state.acts[key]))
    extended = {line.fact.number for line in steps if isinstance(line.fact, RoundExtended)}
    for number in {len(state.rounds), *extended}:
        if 0 < number <= len(state.rounds):
            state.rounds[number - 1] = _copied(state.rounds[number - 1])
    for line in steps:
        apply_line(state, line, trail.voided, trail.closings)
    for key in own.union(line.number for line in steps):
        if (act := known.get(key)) and act.is_over and act == state.acts.get(key):
            _put_in(state, act)
    return state


def _position(steps: Sequence[Line], number: int) -> int:
    """Where a line is among the steps. One that is not there is given their end."""
    found = (back for back, line in enumerate(reversed(steps), 1) if line.number == number)
    return len(steps) - next(found, 0)


def _planned(lines: Sequence[Line]) -> Trail:
    steps, voided = corrections.as_they_count(lines)
    forfeited = {line.fact.act for line in lines if isinstance(line.fact, facts.Forfeited)}
    return Trail(SharingList(steps), voided, Closings.of(steps), forfeited)


def _planned_afresh(old: Trail, lines: Sequence[Line]) -> tuple[Trail, int]:
    """The trail of any lines, and how many of its first steps are as they were."""
    new = _planned(lines)
    changed: set[int | None] = {*(old.voided ^ new.voided)}
    for act in old.closings.players.keys() | new.closings.players.keys():
        changed |= {old.closings.line_of(act)} ^ {new.closings.line_of(act)}
    pairs = enumerate(zip(old.steps, new.steps, strict=False))
    unlike = (at for at, (a, b) in pairs if a.number in changed or (a is not b and a != b))
    return new, next(unlike, min(len(old.steps), len(new.steps)))


def _moves_lines(trail: Trail, line: Line, lines: Sequence[Line]) -> bool:
    """Whether a line may change the order of the steps, or strike some out."""
    match fact := line.fact:
        case Played():
            return fact.game is not None and fact.act in trail.forfeited
        case facts.Voided():
            return isinstance(lines[fact.line - 1].fact, facts.Forfeited)
        case _:
            return isinstance(fact, RoundTakenBack)


def _add_step(trail: Trail, line: Line) -> int:
    """Add a line, and give the position of the first step whose sense that changes."""
    fact, steps = line.fact, trail.steps
    steps.append(line)
    if isinstance(fact, facts.Forfeited):
        trail.forfeited.add(fact.act)
    if not isinstance(fact, facts.Confirmed | facts.Amended | facts.Voided):
        return len(steps)
    at = _position(steps, fact.line)
    if isinstance(fact, facts.Voided):
        trail.voided.add(fact.line)
        return at
    if at == len(steps) or not isinstance(played := steps[at].fact, Played):
        return len(steps)
    result = fact.result if isinstance(fact, facts.Amended) else played
    steps[at] = replace(steps[at], fact=replace(result, awaits=None))
    return at


def _closed_itself(act: Act | None) -> bool:
    """Whether an Act that had no closing was ended by one of its own lines, and not on paper."""
    return act is not None and act.is_over and all(game.scenario for game in act.games)


def _planned_further(
    campaign: CampaignState, old: Trail, lines: Sequence[Line]
) -> tuple[Trail, int]:
    """Like `_planned_afresh`, for a campaign's own lines and more, of which it reads only those."""
    new, kept = _copied(old), len(old.steps)
    new.closings, new.standings, new.before = _copied(old.closings), None, {}
    touched: set[int] = set()
    for line in lines[len(campaign.lines) :]:
        if _moves_lines(new, line, lines):
            return _planned_afresh(old, lines)
        kept = min(kept, _add_step(new, line))
        touched.update(new.closings.add(line))
    for act in touched:
        was, now = old.closings.line_of(act), new.closings.line_of(act)
        if was != now and (was or not _closed_itself(campaign.acts.get(act))):
            earlier = (each for each in (was, now) if each and each <= len(campaign.lines))
            kept = min([kept, *(_position(new.steps, each) for each in earlier)])
    return new, kept


def _checkpoint_places(count: int) -> set[int]:
    """Where checkpoints are kept among so many steps: the further back, the further apart.

    They are few, since each refers to every Act, and a garbage collection follows them all.
    """
    gaps = (_CLOSEST_CHECKPOINTS * 4**power for power in range(count.bit_length()))
    return {0} | {max(count // gap - back, 0) * gap for gap in gaps for back in (0, 1)}


def _resumed(
    campaign: CampaignState, old: Trail, lines: Sequence[Line], new: Trail, kept: int
) -> CampaignState:
    """Replay a new trail from the last checkpoint within the first `kept` steps of the old one."""
    valid = {at: state for at, state in old.checkpoints.items() if at <= kept}
    start, places = max(valid), _checkpoint_places(len(new.steps))
    state = replace(valid[start], contents=campaign.contents)
    new.checkpoints = {at: each for at, each in valid.items() if at in places}
    for place in sorted(at for at in places if at > start):
        state = new.checkpoints[place] = _advanced(
            state, new, new.steps[start:place], campaign.acts
        )
        start = place
    state = _advanced(state, new, new.steps[start:], campaign.acts)
    state.lines, state.voided, state.trail = lines, new.voided, new
    return state


def _trail_of(campaign: CampaignState) -> Trail:
    """A campaign's trail. One that was replayed in full has only its start as a checkpoint."""
    if campaign.trail is not None:
        return campaign.trail
    start = CampaignState(campaign.contents[""], campaign.terms, [])
    return replace(_planned(campaign.lines), checkpoints={0: start})


def with_lines(campaign: CampaignState, added: Iterable[Line]) -> CampaignState:
    """A new state, with more lines. The campaign's `contents` must have whatever they name."""
    old, lines = _trail_of(campaign), SharingList(campaign.lines)
    lines.extend(added)
    new, kept = _planned_further(campaign, old, lines)
    earlier = [*old.earlier_acts.items(), (len(campaign.lines), campaign.acts)]
    new.earlier_acts = dict(earlier[-_STATES_REMEMBERED:])
    return _resumed(campaign, old, lines, new, kept)


def replayed_with(campaign: CampaignState, *added: facts.Fact) -> CampaignState:
    """The campaign as it would be with more lines."""
    first = len(campaign.lines) + 1
    return with_lines(campaign, (Line(n, fact) for n, fact in enumerate(added, first)))


def replayed_before(campaign: CampaignState, number: int) -> CampaignState:
    """The campaign as it stood just before that line counted, with every correction made since.

    It can take long, so the last few answers are kept.
    """
    trail = _trail_of(campaign)
    if state := trail.before.get(number):
        return state
    end = _position(trail.steps, number)
    start = max(at for at in trail.checkpoints if at <= end)
    checkpoint = replace(trail.checkpoints[start], contents=campaign.contents)
    state = _advanced(checkpoint, trail, trail.steps[start:end], campaign.acts)
    state.lines, state.voided = campaign.lines[: number - 1], trail.voided
    trail.before = dict([*trail.before.items(), (number, state)][-_LINES_REMEMBERED:])
    return state


def acts_at(campaign: CampaignState, count: int) -> dict[int, Act]:
    """The Acts as they stood when the ledger had so many lines."""
    old = _trail_of(campaign)
    if count in old.earlier_acts:
        return old.earlier_acts[count]
    lines = campaign.lines[:count]
    return _resumed(campaign, old, lines, *_planned_afresh(old, lines)).acts


def changed_acts(acts: dict[int, Act], others: dict[int, Act]) -> list[Act]:
    """The Acts of one state that another does not share, and so may have differently."""
    # Nearly all are in the same place in both, and are passed over without a step in Python.
    unlike = map(is_not, acts.values(), chain(others.values(), repeat(None)))
    return [act for act in compress(acts.values(), unlike) if act is not others.get(act.id)]
