"""Who is making a move in a campaign, and what a move gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from zlib import crc32

from rules.ad1666.campaign.facts import LONGEST_REASON, Fact
from rules.ad1666.campaign.state import Act, CampaignPlayer, CampaignState
from rules.ad1666.reasons.campaign import CampaignGameUnsettled
from rules.core.asking import NO, YES, Ask, require
from rules.core.reasons import MoveStale
from rules.league.calendar import Calendar

REVIEW = "review"
# How long an organiser waits for an answer in their own cause, in seconds.
SILENCE = 48 * 3600


@dataclass(frozen=True, slots=True)
class CampaignContext:
    """What a move in a campaign is judged from: the campaign, and who is acting for whom."""

    campaign: CampaignState
    member: int | None
    # The member's own player, or the one whom an organiser is acting for.
    player: CampaignPlayer | None
    is_organiser: bool
    # The Acts that have a game with the bot in progress.
    busy: frozenset[int] = frozenset()
    # The lines up to this one were announced at least `SILENCE` ago.
    silent_through: int = 0

    # The players who are not on Discord, and so are never asked to agree to a ruling.
    guests: frozenset[int] = frozenset()
    # The member's coming days, for proposing a time.
    calendar: Calendar | None = field(default=None, kw_only=True)

    @property
    def own(self) -> CampaignPlayer | None:
        """The member's own player, whomever they are acting for."""
        return self.campaign.player_of(self.member)

    def may_act_for(self, player: CampaignPlayer) -> bool:
        """Whether the member may make a player's moves.

        An organiser may for any person but their own opponent, unless that is a guest.
        """
        own = self.own
        is_opponent = own and own.act and own.act.opponent(own.id) == player.id
        is_open = player.id in self.guests or not is_opponent
        return self.is_organiser and is_open and not player.computer

    @property
    def me(self) -> CampaignPlayer:
        require(self.player)
        assert self.player is not None
        return self.player

    @property
    def act(self) -> Act:
        """The player's Act, when nothing in it is waiting to be played out or confirmed."""
        act = self.me.act
        require(act)
        assert act is not None
        require(act.id not in self.busy and act.pending is None, CampaignGameUnsettled())
        return act

    def ask_player(self, ask: Ask, name: str, among: list[CampaignPlayer]) -> CampaignPlayer:
        return self.campaign.players[int(ask.one(name, (str(p.id) for p in among), always=True))]


@dataclass(frozen=True, slots=True)
class NewFacts:
    """The facts that a move adds to the ledger."""

    facts: tuple[Fact, ...]
    reason: str = ""
    # The name of the guest who joins.
    guest: str = ""


@dataclass(frozen=True, slots=True)
class Launch:
    """A game for the bot to run."""

    act: Act
    kind: str
    options: dict[str, str]
    handed_on: str


# Lazy, since merely offering a move must not pair a league.
Effect = Callable[[], NewFacts | Launch]
Move = Callable[[CampaignContext, Ask], Effect]


def new_facts(*facts: Fact, reason: str = "") -> Effect:
    return lambda: NewFacts(facts, reason)


def agrees(ask: Ask, name: str, shown: object, answers: tuple[str, ...] = (YES, NO)) -> bool:
    """Ask for a yes that holds only for what was shown, and is stale once that has changed."""
    stamp = f"{crc32(repr(shown).encode()):x}"
    offered = (f"{each}.{stamp}" for each in answers)
    answer = ask.one(name, offered, always=True, why_not=lambda _: MoveStale())
    return answer.startswith(YES)


def review(context: CampaignContext, ask: Ask, fact: Fact) -> Effect:
    """End a correction: ask for its reason, and then show what follows from it."""
    why = ask.text("reason", LONGEST_REASON)
    agrees(ask, REVIEW, (fact, len(context.campaign.lines)), (YES,))
    return new_facts(fact, reason=why)
