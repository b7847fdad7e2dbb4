"""The vocabulary in which a scenario of Anno Domini 1666 is written."""

from functools import cache
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from content.ad1666.fight_schema import Level
from content.data_files import load_data
from content.faults import Faulty, fault
from content.schema import ContentEntry, Count, Id, Model, Name, Positive, require_known
from content.translations import N_

EVENT_CARDS = 24

Side = Literal["red", "blue"]
# Heroes and commoners go by the slot that they take. Extras are those that the scenario adds.
Who = Literal["anyone", "heroes", "commoners", "extras", "inconspicuous"]
ItemKind = Literal["letter", "ring", "map", "document", "papers", "hand", "root", "head"]
# By `boat` with a friend aboard, and `adrift` without.
Way = Literal["edge", "marked", "other", "doors", "fled", "boat", "adrift"]
PeaceEnd = Literal["seen", "attack", "forced", "window", "fumble", "open_door", "empty_cell"]
Skill = Literal["contacts", "divination", "intelligence", "senses"]
Deed = Literal[
    "boat",
    "cut_hand",
    "dig_root",
    "ferry",
    "free",
    "light_fuse",
    "open_cell",
    "pigeon",
    "place",
    "search_body",
    "smash",
]
TalkOutcome = Literal["joins", "hands_over", "bolts", "unmasks"]
GoalRule = Literal[
    "prize",
    "ambush",
    "recruit",
    "rescue",
    "burglary",
    "escort",
    "chase",
    "contract",
    "kidnapping",
    "relic",
]
ObjectiveRule = Literal[
    "assassinate", "blow_up", "carry_off", "hold", "keep", "kidnap", "smash", "smuggle"
]
Penalty = Literal["hasty_execution", "innocent_blood", "child_killed"]


def roman(number: int) -> str:
    tens, units = divmod(number, 10)
    return "X" * tens + ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[units]


def require_whole_deck(ranges: list[tuple[int, int]]) -> None:
    covered = [card for first, last in ranges for card in range(first, last + 1)[: EVENT_CARDS + 1]]
    if covered != list(range(1, EVENT_CARDS + 1)):
        raise Faulty(fault(N_("The table must cover cards 1 to 24 once each, in order.")))


class Slots(Model):
    """How many heroes and commoners a side may field."""

    heroes: Count
    commoners: Count
    # The number of commoners is no maximum.
    or_more: bool = False


class Offer(Model):
    """A choice before the draft: a commoner's slot for a hero's, or a character for the pool."""

    side: Side
    character: Id | None = None


class TurnLimit(Model):
    """How long a scenario lasts, in watch tokens or in turns."""

    tokens: Positive | None = None
    turns: Positive | None = None
    # The tokens are the size of both bands plus 2, and `tokens` is the least.
    by_size: bool = False
    # More tokens for each Team player beyond two.
    for_each_further_player: Count = 0


class Peace(Model):
    """The quiet start of a scenario, and what ends it."""

    cards: Positive
    ends: tuple[PeaceEnd, ...] = ("seen", "attack")
    # The role of the blue figures that may activate meanwhile.
    awake: Id


class Part(Model):
    """What it means to have a role. A scenario's own character has its id for a role."""

    name: Name | None = None
    place: Literal["board", "reserve", "hidden"] = "board"
    bound: bool = False
    # The role of the enemy who holds it captive.
    keeper: Id | None = None
    holds: ItemKind | None = None
    marker: Literal["given", "never"] | None = None
    # Takes no Morale test for being seriously wounded.
    steadfast: bool = False
    # Moves by an event card during Peace.
    patrols: bool = False
    # Its death gives the other side no kill points.
    worthless: bool = False
    # Leaves the board once it has given up its item.
    vanishes: bool = False
    ways: tuple[Way, ...] | None = None

    @property
    def never_flees(self) -> bool:
        return self.steadfast or (self.ways is not None and "fled" not in self.ways)


class Items(Model):
    """A scenario's items of one kind, and what the players know of them."""

    kind: ItemKind
    count: Positive = 1
    # Where they are unless a part holds them.
    place: Literal["hidden", "ground"] = "hidden"
    # Each holder has a face-down token, and only their player knows the true one.
    face_down: bool = False
    # All are turned up as soon as the other side has one. Otherwise that waits for the end.
    shown_when_taken: bool = False
    # Each is turned up when its holder drops it.
    shown_when_dropped: bool = False
    # Nobody puts it down by choice.
    kept: bool = False


class Pick(Model):
    """A choice of figures for a role, made during set-up."""

    role: Id
    side: Side
    question: Name
    among: Who = "anyone"
    # Neutral figures of this character, in place of the side's own.
    neutral: Id | None = None
    least: Count = 0
    most: Positive | None = None
    # Half the band, rounded down, of whom at most half the heroes.
    half: bool = False


class Wave(Model):
    """Reinforcements. With `after_peace`, `turn` counts from the turn in which Peace ended."""

    side: Side
    turn: Positive
    who: Who = "anyone"
    # None is everybody who is left.
    count: Positive | None = 1
    after_peace: bool = False
    repeats: bool = False
    optional: bool = False
    # Whether the dead may come again: at any time, or once the reserve is empty. They never must.
    returns: Literal["never", "freely", "last"] = "never"


class Deployment(Model):
    """How figures go on the board. Only play by post reads this; the map has the squares."""

    first: Side = "red"
    # Otherwise the first side places all its figures before the other does.
    alternates: bool = True
    # What each side places in the market beforehand, in turn from red.
    terrain: tuple[Literal["stall", "crate", "stack"], ...] = ()
    hero_squares_may_stay_empty: bool = False
    entries_serve_once: bool = False
    # Reinforcements may also enter on their side's starting squares.
    enters_at_start: bool = False


class Search(Model):
    """How the search markers are searched, and what is found."""

    # The highest card that succeeds with all the markers there, with one gone, and so on.
    # The last marker always does.
    table: tuple[Positive, ...]
    skills: tuple[Skill, ...]
    whole_band: bool = False
    finds: Literal["figure", "item", "grave"]


class Talk(Model):
    """Persuading the neutral figures of one character."""

    character: Id
    outcomes: tuple[TalkOutcome, ...]
    # They stand guard, and fight anybody beside them who has no Inconspicuous marker.
    needs_marker: bool = False
    # By how much the persuader must win, or lose, for an outcome. For any other, 1 is enough.
    margins: dict[TalkOutcome, Positive] = Field(default_factory=dict)
    # A skill that is added to Charisma, and what is added for each side.
    skill: Literal["rich"] | None = None
    modifiers: dict[Side, Level] = Field(default_factory=dict)
    # This side's heroes succeed without a test.
    trusts: Side | None = None


class Capture(Model):
    """Which side can take captives, and whom."""

    by: Side
    # The role of the one figure that can be taken; without it, any enemy hero.
    role: Id | None = None
    # Has no effect, since the book ends no game so. Content that games have pinned still names it.
    ends_when_led_off: bool = False


class Goal(Model):
    """The rule that decides a scenario, and what it is about."""

    rule: GoalRule
    # A role or a kind of item.
    subject: Id
    breaks_ties: bool = True


class Bonus(Model):
    """Points for the side that a role's figure is on."""

    rule: Literal["escapes_with_item", "survives"]
    role: Id
    points: Positive


class Objective(Model):
    """One of red's secret objectives. Its penalty applies whichever of them was drawn."""

    cards: tuple[int, int]
    rule: ObjectiveRule
    subject: Id = "none"
    penalty: Penalty | None = None
    name: Name
    text: Name


class Briefing(Model):
    """A scenario's texts."""

    story: Name
    checklist: tuple[Name, ...]
    goals: dict[Side | Literal["both"], Name] = Field(default_factory=dict)
    tie: Name
    # Special rules, each under the report that it bears on, where it is also shown.
    hints: dict[str, Name] = Field(default_factory=dict)
    notes: tuple[Name, ...] = ()


@cache
def _shipped_file(scenario: str) -> dict[str, Any]:
    """What a shipped two-player scenario's own file says. Any other scenario has none."""
    listed = load_data("content.ad1666", "scenarios")
    if scenario not in (*listed["scenarios"], *listed["story_scenarios"]):
        return {}
    own: dict[str, Any] = load_data("content.ad1666", f"scenarios/{scenario}")
    return own


class Scenario(ContentEntry):
    """A two-player scenario. An adventure has slots for each side; a battle is built with gold."""

    owned: bool = True
    slots: dict[Side, Slots] | None = None
    # Other numbers of commoners that the players may agree on.
    agreed_commoners: tuple[Positive, ...] = ()
    # Each is offered only if the one before it was taken.
    offers: tuple[Offer, ...] = ()
    # Without a draft, this side adds all its commoners and all the Viennese.
    draftless: Side | None = None
    # Characters that the scenario itself uses, and so keeps out of the draft.
    reserved: tuple[Id, ...] = ()
    # Those of them who join a side's band, outside all its limits.
    joins: dict[Side, tuple[Id, ...]] = Field(default_factory=dict)
    every_copy_joins: Side | None = None
    neutrals: tuple[Id, ...] = ()

    clock: TurnLimit = TurnLimit(tokens=12)
    initiative: Side | None = None
    must_go_first: bool = False
    # None goes by the icons of each band.
    cards: Positive | None = None
    peace: Peace | None = None
    # The side that has keys to the barred doors.
    keys: Side | None = None
    gloom: Literal["night", "fog"] | None = None
    no_inconspicuous: bool = False

    parts: dict[Id, Part] = Field(default_factory=dict)
    items: tuple[Items, ...] = ()
    # Who begins in reserve, unless a pick gives them a role on the board.
    reserves: dict[Side, Who] = Field(default_factory=dict)
    picks: tuple[Pick, ...] = ()
    waves: tuple[Wave, ...] = ()
    deployment: Deployment = Deployment()

    ways: tuple[Way, ...] = ("edge", "fled")
    # This side's figures count as killed if they leave by any way but the marked one.
    cut_off: Side | None = None
    # The lawful and those with Faith do not search or dig.
    scruples: bool = False
    search: Search | None = None
    # Who may find the hidden item by a test.
    finders: tuple[Side, ...] = ()
    talks: tuple[Talk, ...] = ()
    capture: Capture | None = None
    deeds: tuple[Deed, ...] = ()
    ends_when_carried_off: bool = False

    scores_kills: bool = True
    goal: Goal | None = None
    objectives: tuple[Objective, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    has_winner: bool = True
    briefing: Briefing | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_the_books_rules(cls, given: object) -> object:
        """Take what a stored scenario does not say of its keys and talks from the shipped one."""
        if not isinstance(given, dict):
            return given
        shipped = _shipped_file(str(given.get("id")))
        given = {"keys": shipped.get("keys")} | given
        if not isinstance(talks := given.get("talks"), list | tuple):
            return given
        book = {talk["character"]: talk for talk in shipped.get("talks", ())}
        filled = [
            book.get(str(talk.get("character")), {}) | talk if isinstance(talk, dict) else talk
            for talk in talks
        ]
        return given | {"talks": filled}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        require_known("role", (pick.role for pick in self.picks), self.parts)
        if self.objectives:
            require_whole_deck([each.cards for each in self.objectives])
        return self

    @property
    def is_battle(self) -> bool:
        return self.slots is None

    @property
    def cast(self) -> tuple[Id, ...]:
        """Every character that the scenario names."""
        joining = (key for keys in self.joins.values() for key in keys)
        offered = (offer.character for offer in self.offers if offer.character)
        return (*self.reserved, *joining, *self.neutrals, *offered)
