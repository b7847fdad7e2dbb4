"""What a campaign waits for, and how time settles each thing. All of it is house rules.

Whoever alone holds an Act up forfeits it. Where nobody alone does, it ends as it stands.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from rules.ad1666.campaign import facts, rounds
from rules.ad1666.campaign.arranging import Arrangement, arrangement, is_between_people
from rules.ad1666.campaign.duties import duties
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.core.pace import DAY, HOUR
from rules.league.duties import Duty, RunningGame
from rules.league.waits import FULL_NOTICE, Wait

# In place of a player: the founder, and the channel with no ping.
ORGANISER, CHANNEL = 0, -1
_BEFORE_A_MEETING, _AFTER_A_MEETING = 2 * HOUR, 12 * HOUR
# How long after its date an open Act may keep the others from their next round.
_FOR_STRAGGLERS = 7 * DAY


class Cause(StrEnum):
    """Why a campaign is waiting."""

    RESULT = auto()
    RULING = auto()
    REMATCH = auto()
    DECIDER = auto()
    MEETING = auto()
    MEETING_OVER = auto()
    NEXT_ROUND = auto()
    ASLEEP = auto()
    DISPUTE = auto()
    # For these, the players who are waited for forfeit.
    NO_ANSWER = auto()
    ABSENT = auto()
    NO_CHOICE = auto()
    NO_MOVE = auto()
    NO_GAME = auto()
    NO_GAME_WITH_COMPUTER = auto()
    # For this one nobody does.
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class Matter:
    """One wait, with its cause and the lines that end it when its time is up."""

    wait: Wait
    cause: Cause
    act: Act | None = None
    settlement: tuple[facts.Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What bears on a campaign's waits, and is not in its ledger. Games are by their Act."""

    guests: frozenset[int] = frozenset()
    running: Mapping[int, RunningGame] = field(default_factory=dict)
    # How many moves each has had.
    moves: Mapping[int, int] = field(default_factory=dict)
    # The games that nobody is held to: their table cannot be posted, or their result is claimed.
    resting: frozenset[int] = frozenset()
    disputed: frozenset[int] = frozenset()


def _answer(campaign: CampaignState, duty: Duty) -> Matter | None:
    """An answer that has 48 hours, with a warning half way."""
    act, key = campaign.acts.get(duty.table or 0), f"{duty.kind}.{duty.player}.{duty.since}"
    wait = Wait(f"{key}.{duty.line or duty.table}", (duty.player,), duty.since)
    timed = replace(wait, warn_at=duty.since + DAY, due=duty.since + FULL_NOTICE, notice=DAY)
    match duty.kind:
        case "ruling":
            return Matter(replace(wait, remind_at=duty.since + DAY), Cause.RULING)
        case "confirm" if duty.line:
            return Matter(timed, Cause.RESULT, act, (facts.Confirmed(duty.line),))
        case "rematch" | "decider" if act:
            declined = facts.Decided(act.id, duty.player, duty.kind, agrees=False)
            return Matter(timed, Cause(duty.kind), act, (declined,))
        case _:
            return None


def _meeting(act: Act, time: int) -> Iterator[Matter]:
    """The reminder of an agreed time, and that of its result."""
    before = Wait(f"meeting.{act.id}.{time}", act.players, time, time - _BEFORE_A_MEETING)
    yield Matter(replace(before, appointment=time), Cause.MEETING, act)
    after = Wait(f"met.{act.id}.{time}", act.players, time, time + _AFTER_A_MEETING)
    yield Matter(after, Cause.MEETING_OVER, act)


def _is_gone(campaign: CampaignState, player: CampaignPlayer) -> bool:
    """Whether a player forfeited their last Act by silence, and has done nothing since it began."""
    if len(acts := player.played_in[-2:]) < 2 or any(act.games or act.pools for act in acts):
        return False
    since = campaign.lines[acts[0].id :]
    forfeits = (line.fact for line in since if line.by is None and line.reason)
    return all(line.by != player.member for line in since) and any(
        isinstance(fact, facts.Forfeited) and fact.act == acts[0].id and player.id in fact.losers
        for fact in forfeits
    )


def _blame(
    campaign: CampaignState,
    act: Act,
    owed: list[Duty],
    arranged: Arrangement,
    guests: frozenset[int],
) -> tuple[Cause, tuple[int, ...]]:
    """Why an Act is stuck, and who is waited for."""
    owing, kind = tuple(duty.player for duty in owed), owed[0].kind if owed else "move"
    if not (owing and guests.isdisjoint(act.players)):
        return Cause.UNFINISHED, tuple(k for k in act.players if not campaign.players[k].computer)
    if len(owing) == 1:
        causes = {"move": Cause.NO_MOVE, "choose": Cause.NO_CHOICE}
        return causes.get(kind, Cause.NO_GAME_WITH_COMPUTER), owing
    if kind != "move" and (player := arranged.holding_up(act)):
        return Cause.ABSENT if arranged.absent else Cause.NO_ANSWER, (player,)
    is_begun = kind == "move" or arranged.is_tried or act.games or act.launched
    return Cause.UNFINISHED if is_begun else Cause.NO_GAME, owing


def _settlement(
    campaign: CampaignState, act: Act, cause: Cause, players: tuple[int, ...]
) -> tuple[facts.Fact, ...]:
    if cause is Cause.UNFINISHED:
        return (facts.Lapsed(act.id),)
    # Or they would spoil somebody's every round.
    gone = (facts.Left(key) for key in players if _is_gone(campaign, campaign.players[key]))
    return facts.Forfeited(act.id, players), *gone


def _of_act(
    campaign: CampaignState, act: Act, owed: list[Duty], outside: Circumstances
) -> Iterator[Matter]:
    opened, game = campaign.lines[act.id - 1].at, outside.running.get(act.id)
    # It has one key all through, so that every outage since the Act began is allowed for.
    resting = Wait(f"act.{act.id}", (), opened)
    arranged = Arrangement() if game else arrangement(campaign, act)
    if act.id in outside.disputed or arranged.rejected:
        asked = Wait(f"dispute.{act.id}", (ORGANISER,), opened, warn_at=opened, patience=DAY)
        yield Matter(asked, Cause.DISPUTE, act)
    has_own_clock = act.pending or any(duty.kind in ("rematch", "decider") for duty in owed)
    if has_own_clock or act.id in outside.resting or not (owed or game):
        # Or entering a result and withdrawing it would buy another 48 hours, again and again.
        yield Matter(replace(resting, keeps_warnings=bool(act.pending)), Cause.UNFINISHED, act)
        return
    if arranged.agreed and not arranged.absent and is_between_people(campaign, act, outside.guests):
        yield from _meeting(act, arranged.agreed)
    if act.deadline is None:
        yield Matter(resting, Cause.UNFINISHED, act)
        return
    cause, players = _blame(campaign, act, owed, arranged, outside.guests)
    half_way = (opened + act.deadline) // 2
    # A game that is about to be played, or is moving, is left in peace.
    busy_until = (arranged.agreed or 0) + _AFTER_A_MEETING
    progress = len(act.games), act.launched, outside.moves.get(act.id), arranged.was_struck
    warn_at = max(act.deadline - FULL_NOTICE, half_way, busy_until)
    is_reminded = not (game or arranged.agreed) and half_way + DAY <= warn_at
    wait = replace(
        resting,
        players=players,
        remind_at=half_way if is_reminded else None,
        warn_at=warn_at,
        due=act.deadline,
        threat=f"{cause} {players} {act.deadline} {busy_until} {progress}",
        patience=DAY if game else 0,
    )
    yield Matter(wait, cause, act, _settlement(campaign, act, cause, players))


def _next_round(campaign: CampaignState) -> Iterator[Matter]:
    """The pause before a round that pairs itself. An organiser always pairs the first."""
    if not (campaign.pairs_itself and campaign.rounds and rounds.to_be_paired(campaign)):
        return
    last = campaign.rounds[-1]
    acts = campaign.acts_of(last)
    dates = [act.deadline for act in acts if not act.is_over]
    written = campaign.lines[last.line + len(last.pairs) :]
    if acts and not any(line.by for line in written):
        # Or a campaign that everybody has forgotten would go on pinging them.
        if not dates:
            yield Matter(Wait(f"asleep.{last.line}", (ORGANISER,), last.opened_at, 0), Cause.ASLEEP)
    elif all(dates):
        at = max((date + _FOR_STRAGGLERS for date in dates if date), default=0)
        wait = Wait(f"round.{last.line}", (CHANNEL,), campaign.lines[-1].at, notice=DAY)
        yield Matter(replace(wait, warn_at=at, due=at, threat=str(at)), Cause.NEXT_ROUND)


def settlement(campaign: CampaignState, matter: Matter) -> list[facts.Fact]:
    """The lines that end a matter whose time is up."""
    if matter.cause is Cause.NEXT_ROUND:
        return rounds.next_round(campaign)
    return list(matter.settlement)


def matters(campaign: CampaignState, outside: Circumstances) -> list[Matter]:
    """All that a campaign's players are waited for. Somebody who plays alone holds nobody up."""
    if campaign.was_ended or sum(not each.computer for each in campaign.players.values()) < 2:
        return []
    owed = duties(campaign, outside.running)
    found = [matter for duty in owed if (matter := _answer(campaign, duty))]
    for act in campaign.open_acts:
        found += _of_act(campaign, act, [duty for duty in owed if duty.table == act.id], outside)
    return [*found, *_next_round(campaign)]
