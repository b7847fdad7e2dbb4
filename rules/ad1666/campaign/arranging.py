"""Agreeing when to play an Act's next game, and saying who did not come. All are house rules."""

from dataclasses import dataclass, field

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.context import CampaignContext, Effect, agrees, new_facts
from rules.ad1666.campaign.state import Act, CampaignState
from rules.ad1666.campaign.steps import next_step
from rules.core.asking import YES, Ask, require
from rules.core.pace import DAY, HOUR

# How long to wait for an opponent before saying that they did not come.
PATIENCE = HOUR // 2
_FEWEST_DAYS, _USUAL_DAYS, _MOST_DAYS = 7, 14, 24


@dataclass(slots=True)
class Arrangement:
    """What two players have done toward their next game."""

    # It stands until another is agreed.
    agreed: int | None = None
    unanswered: facts.Arranged | None = None
    # The players who are said to have missed the agreed time.
    absent: set[int] = field(default_factory=set)
    # Those who have proposed a time since the Act's date.
    late_proposers: set[int] = field(default_factory=set)
    # Whether either has done anything, even entering a result that was then struck out.
    is_tried: bool = False
    # Whether an entered result has been withdrawn or rejected.
    was_struck: bool = False
    # The result that the opponent rejected, until another is entered or a new time is agreed.
    rejected: facts.Played | None = None
    # Whoever entered it, unless they were to blame already. They say that the game was played.
    _spared: int | None = None

    def holding_up(self, act: Act) -> int | None:
        """The player who alone is to blame that the game has not been played."""
        blamed = self._blamed(act)
        return None if self.rejected and blamed == self._spared else blamed

    def _blamed(self, act: Act) -> int | None:
        if self.absent:
            return None if len(self.absent) > 1 else min(self.absent)
        # Or two who cannot agree would pass the blame to and fro for ever.
        if self.unanswered is None or len(self.late_proposers) > 1:
            return None
        return act.opponent(self.unanswered.player)

    def _add(self, act: Act, fact: facts.Arranged, at: int) -> None:
        self.is_tried = True
        if fact.what == "proposes":
            self.unanswered = fact
            if act.deadline and at > act.deadline:
                self.late_proposers.add(fact.player)
        elif fact.what == "agrees":
            self.agreed, self.unanswered, self.absent = fact.time, None, set()
            self.rejected = self._spared = None
        else:
            self.absent.add(act.opponent(fact.player))

    def _reject(self, act: Act, result: facts.Played, by: int) -> None:
        claimant = act.opponent(by)
        self.rejected = result
        if self._blamed(act) != claimant:
            self._spared = claimant


def arrangement(campaign: CampaignState, act: Act) -> Arrangement:
    """How the arranging of an Act's next game stands. Each game that counts starts it afresh."""
    found, waiting = Arrangement(), dict[int, facts.Played]()
    for line in campaign.lines[act.id :]:
        fact = line.fact
        if isinstance(fact, facts.Arranged) and fact.act == act.id:
            found._add(act, fact, line.at)
        elif isinstance(fact, facts.Played) and fact.act == act.id:
            found.is_tried, found.rejected = True, None
            waiting[line.number] = fact
            if line.number in campaign.results:
                found = Arrangement()
        elif isinstance(fact, facts.Confirmed):
            waiting.pop(fact.line, None)
        elif isinstance(fact, facts.Voided) and (result := waiting.pop(fact.line, None)):
            found.was_struck = True
            if result.awaits and campaign.players[result.awaits].member == line.by:
                found._reject(act, result, result.awaits)
    return found


def is_between_people(campaign: CampaignState, act: Act, guests: frozenset[int]) -> bool:
    """Whether both players can be asked for a time."""
    return guests.isdisjoint(act.players) and not campaign.computer_in(act)


def _arranging(context: CampaignContext) -> tuple[Act, Arrangement, int]:
    """The player's Act while it waits for a game, how that is arranged, and the time now."""
    act, campaign = context.act, context.campaign
    require(context.calendar and is_between_people(campaign, act, context.guests))
    require(next_step(campaign, act).kind == "play")
    assert context.calendar is not None
    return act, arrangement(campaign, act), context.calendar.now


def propose(context: CampaignContext, ask: Ask) -> Effect:
    """The move that proposes a time. Proposing the opponent's own agrees to it."""
    act, arranged, now = _arranging(context)
    days = (act.deadline - now) // DAY + 2 if act.deadline else _USUAL_DAYS
    assert context.calendar is not None
    offered = context.calendar.days(min(max(days, _FEWEST_DAYS), _MOST_DAYS))
    day = ask.one("day", offered, always=True)
    time = int(ask.one("hour", map(str, context.calendar.times(day)), always=True))
    is_theirs = arranged.unanswered == facts.Arranged(
        act.id, act.opponent(context.me.id), "proposes", time
    )
    what: facts.ArrangingStep = "agrees" if is_theirs else "proposes"
    return new_facts(facts.Arranged(act.id, context.me.id, what, time))


def accept(context: CampaignContext, ask: Ask) -> Effect:
    """The move that accepts the opponent's time. To decline it, one proposes another."""
    act, arranged, now = _arranging(context)
    offer = arranged.unanswered
    require(offer and offer.player != context.me.id and offer.time > now)
    assert offer is not None
    agrees(ask, "time", offer, (YES,))
    return new_facts(facts.Arranged(act.id, context.me.id, "agrees", offer.time))


def report_absence(context: CampaignContext, ask: Ask) -> Effect:
    """The move that says that the opponent did not come at the agreed time."""
    act, arranged, now = _arranging(context)
    time = arranged.agreed
    require(time and time + PATIENCE <= now and act.opponent(context.me.id) not in arranged.absent)
    assert time is not None
    agrees(ask, "absent", (act.id, time), (YES,))
    return new_facts(facts.Arranged(act.id, context.me.id, "waited", time))
