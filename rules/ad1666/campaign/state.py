"""A campaign as it stands. Nothing here is stored: `replay.py` computes it from the ledger."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from content.ad1666.card_schema import Character
from content.ad1666.schema import Ad1666Content
from rules.ad1666.campaign.closings import Closings
from rules.ad1666.campaign.facts import Line, Played, Terms
from rules.ad1666.campaign.sharing import SharingList
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.copies import numbered, plain_key
from rules.core.draws import Draw, LaterSeed
from rules.core.outcome import Outcome
from rules.core.refusal import Reason
from rules.league.rounds import Round


@dataclass(slots=True)
class CampaignPlayer:
    """One player's standing and soldiers. The id is the number of the line by which they joined."""

    id: int
    member: int | None
    faction: str
    # The level, if the computer is this player.
    computer: str | None = None
    is_active: bool = True
    points: int = 0
    acts: int = 0
    acts_won: int = 0
    byes: int = 0
    # The games that they have conceded and the Acts that they have forfeited.
    concessions: int = 0
    record: Counter[Outcome] = field(default_factory=Counter)
    difference: int = 0
    # By opponent: the points earned in Acts against them, less theirs.
    leads: dict[int, int] = field(default_factory=dict)
    # Added to the faction's kreuzers for the current Act, or the next.
    kreuzers: int = 0
    # Those drafted for the current Act, or the last. None if that is not known.
    drafted: tuple[str, ...] | None = None
    soldiers: dict[str, RosterEntry] = field(default_factory=dict)
    last_band: tuple[str, ...] = ()
    challengers: list[int] = field(default_factory=list)
    played_in: list["Act"] = field(default_factory=list)
    # Those of them that are not over. There are several only where a line is flagged.
    open_acts: list["Act"] = field(default_factory=list, compare=False)
    # The round that they joined too late for. It is counted among their `acts`.
    late_for: int | None = None

    @property
    def act(self) -> "Act | None":
        """The Act that they are playing now."""
        return self.open_acts[0] if self.open_acts else None

    def soldier(self, key: str) -> RosterEntry:
        return self.soldiers.get(key) or RosterEntry()


@dataclass(slots=True)
class Act:
    """A draft and a few games between two players. Its id is the line that opened it."""

    id: int
    players: tuple[int, int]
    number: int
    seed: bytes
    deadline: int | None
    pools: dict[int, tuple[str, ...]] = field(default_factory=dict)
    # What each paid at its auction. Gold comes off a battle's limit, and kreuzers off equipment.
    gold_paid: dict[int, int] = field(default_factory=dict)
    kreuzers_paid: dict[int, int] = field(default_factory=dict)
    games: list[Played] = field(default_factory=list)
    # A result that waits to be confirmed. It may outlast a forfeit by whoever entered it.
    pending: Line | None = None
    answers: dict[tuple[str, int], bool] = field(default_factory=dict)
    # A scenario that a player chose, by the number of games played before it.
    chosen: dict[int, str] = field(default_factory=dict)
    stock: dict[int, tuple[str, ...]] = field(default_factory=dict)
    # The story's campaign points, and what each has earned here for the standings and in kreuzers.
    campaign_points: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)
    winnings: Counter[int] = field(default_factory=Counter)
    draws: list[Draw] = field(default_factory=list)
    later_seeds: list[LaterSeed] = field(default_factory=list)
    launched: int | None = None
    # Whether its players kept the bands of their last Act, and so did not draft.
    keeps_bands: bool = False
    is_over: bool = False
    winner: int | None = None
    # Empty for the content that the campaign began with.
    content_hash: str = ""
    # None if it came of a challenge, or was paired by hand.
    round: int | None = None

    def opponent(self, player: int) -> int:
        return self.players[1] if self.players[0] == player else self.players[0]


@dataclass(slots=True)
class Trail:
    """How a state was reached, so that `resuming.py` can go on from it."""

    # The lines as they count: corrected, in their order, and without any that were taken back.
    steps: SharingList[Line]
    voided: set[int]
    closings: Closings
    # The Acts that have ever had a forfeit.
    forfeited: set[int]
    # The state after so many steps. None of them is ever handed out.
    checkpoints: dict[int, "CampaignState"] = field(default_factory=dict)
    # The Acts of the last few states, by how many lines each had.
    earlier_acts: dict[int, dict[int, Act]] = field(default_factory=dict)
    # This state's standings, once they have been asked for.
    standings: list[tuple[int, CampaignPlayer]] | None = None
    # How things stood before the last few lines that were asked about, by line.
    before: dict[int, "CampaignState"] = field(default_factory=dict)


@dataclass(slots=True)
class CampaignState:
    """A campaign's players, Acts and results, as its ledger's lines make them."""

    content: Ad1666Content
    terms: Terms
    lines: Sequence[Line]
    players: dict[int, CampaignPlayer] = field(default_factory=dict)
    acts: dict[int, Act] = field(default_factory=dict)
    # Every result that counts, as amended, by its line.
    results: dict[int, Played] = field(default_factory=dict)
    voided: set[int] = field(default_factory=set)
    # The Acts that have a result which was never confirmed. Only they can have one `pending`.
    unconfirmed: set[int] = field(default_factory=set)
    # The organisers' rulings that wait for agreement, by line.
    proposals: dict[int, Line] = field(default_factory=dict)
    # What is against the rules, by line. It counts all the same, as far as it can.
    flags: dict[int, list[Reason]] = field(default_factory=dict)
    was_ended: bool = False
    # Every content that it has used, by hash, and that of the next Act. `content` is the latter.
    contents: dict[str, Ad1666Content] = field(default_factory=dict)
    content_hash: str = ""
    rounds: list[Round] = field(default_factory=list)
    # The number of the Act that the last round stands for.
    round_act: int = 0
    # What an organiser last said on whether rounds pair themselves.
    pairing_set: bool | None = None
    trail: Trail | None = field(default=None, compare=False, repr=False)

    def within(self, act: Act | None) -> "CampaignState":
        """The same campaign, read with the content that an Act is played with."""
        if act is None or act.content_hash == self.content_hash:
            return self
        return replace(self, content=self.contents[act.content_hash])

    @property
    def pairs_itself(self) -> bool:
        return self.terms.pairs_itself if self.pairing_set is None else self.pairing_set

    @property
    def open_acts(self) -> list[Act]:
        """The Acts that are not over, oldest first."""
        found = {act.id: act for player in self.players.values() for act in player.open_acts}
        return [found[key] for key in sorted(found)]

    def acts_of(self, last: Round) -> list[Act]:
        """A round's Acts, oldest first, found without going through those before it."""
        since = takewhile(lambda act: act.id > last.line, reversed(self.acts.values()))
        return [act for act in since if act.round == last.number][::-1]

    @property
    def parts(self) -> list[object]:
        """What there is very much of in a long campaign."""
        return [*self.lines, *self.acts.values(), *(self.trail.steps if self.trail else ())]

    @property
    def is_story(self) -> bool:
        return self.terms.kind == "story"

    @property
    def act_limit(self) -> int | None:
        return len(self.content.story) if self.is_story else self.terms.acts

    def has_acts_left(self, player: CampaignPlayer) -> bool:
        return player.is_active and (self.act_limit is None or player.acts < self.act_limit)

    def has_dropped_out(self, player: CampaignPlayer) -> bool:
        """Whether they left with Acts still to play."""
        return not player.is_active and (self.act_limit is None or player.acts < self.act_limit)

    def is_finale(self, act: Act) -> bool:
        return self.is_story and act.number >= len(self.content.story)

    def is_free(self, player: CampaignPlayer) -> bool:
        """Whether a player can be paired now."""
        return self.has_acts_left(player) and player.act is None

    def is_late(self, player: CampaignPlayer) -> bool:
        """Whether a player joined after the last round was paired, and could still play in it."""
        return player.is_active and player.late_for == len(self.rounds) and player.act is None

    @property
    def resting(self) -> CampaignPlayer | None:
        """The player with the last round's bye, unless they have since left or begun an Act."""
        last = self.rounds[-1] if self.rounds else None
        if last is None or last.bye is None:
            return None
        player = self.players[last.bye]
        has_gone_on = any(act.id > last.line for act in player.played_in[-1:])
        return player if player.is_active and not has_gone_on else None

    @property
    def is_over(self) -> bool:
        everybody = self.players.values()
        played_out = bool(self.acts) and not any(p.act or self.has_acts_left(p) for p in everybody)
        return self.was_ended or (played_out and self.act_limit is not None)

    @property
    def computer(self) -> CampaignPlayer | None:
        """The computer's player. There is only one, as nobody would begin a game between two."""
        return next((player for player in self.players.values() if player.computer), None)

    def computer_in(self, act: Act) -> str | None:
        """The level of the computer, if it plays in this Act."""
        return next(filter(None, (self.players[key].computer for key in act.players)), None)

    def player_of(self, member: int | None) -> CampaignPlayer | None:
        return next((p for p in self.players.values() if member and p.member == member), None)

    def is_between_acts(self, player: CampaignPlayer) -> bool:
        """Whether a player may promote and arm soldiers, as until the next Act's first game."""
        return player.acts > 0 and not (player.act and (player.act.games or player.act.pending))

    def own(self, faction: str, rival: str = "") -> tuple[str, ...]:
        """A faction's characters, less any for whom the rival's has priority."""
        return tuple(
            each.id
            for each in self.content.at_hand
            if not each.form_of and faction in each.arms
            if each.arms[0] == faction or each.arms[0] != rival
            for _ in range(each.copies)
        )

    def pool(self, player: CampaignPlayer) -> tuple[str, ...]:
        """The keys of all the soldiers that a player can field."""
        act = player.act
        rival = self.players[act.opponent(player.id)].faction if act else ""
        drafted = act.pools.get(player.id) if act else player.drafted
        return numbered((*self.own(player.faction, rival), *(drafted or ())))

    def character(self, player: CampaignPlayer, key: str) -> Character:
        """The card that a soldier is fielded as, promoted or not."""
        return self.content.character[player.soldier(key).promoted_to or plain_key(key)]
