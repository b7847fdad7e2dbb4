"""A situation as one seat sees it, and as the referee, who may change it, does."""

from collections.abc import Callable, Collection, Iterable

from content.ad1666.scenario_schema import EVENT_CARDS, ItemKind, Part, Side, Who
from content.ad1666.schema import Ad1666Content, Character
from rules.ad1666.bands.brief import BandFault, takes_hero_slot
from rules.ad1666.reasons.scenario import (
    ScenarioCaptive,
    ScenarioDead,
    ScenarioEnded,
    ScenarioNotBegun,
    ScenarioOffBoard,
    ScenarioWrongSide,
)
from rules.ad1666.scenario.situation import Figure, Item, Secrets, Situation
from rules.core.asking import Ask, require
from rules.core.draws import Audience
from rules.core.journal import Journal
from rules.core.refusal import Reason

NOBODY = "none"

# Why a figure cannot be the answer, if it cannot.
Bar = Callable[[Figure], BandFault | None]


class Scene:
    def __init__(
        self, content: Ad1666Content, now: Situation, seat: int | None, known: Secrets
    ) -> None:
        self.content = content
        self.now = now
        self.seat = seat
        self.side = None if seat is None else now.sides[seat]
        self.known = known
        self.scenario = content.every_scenario[now.scenario]
        self.figure = {figure.id: figure for figure in now.figures}

    def character(self, figure: Figure) -> Character:
        return self.content.character[figure.character]

    def parts(self, figure: Figure) -> list[Part]:
        return [self.scenario.parts[role] for role in figure.roles if role in self.scenario.parts]

    def seats_of(self, side: Side) -> tuple[int, ...]:
        return tuple(seat for seat, each in enumerate(self.now.sides) if each == side)

    def band(self, side: Side | None) -> list[Figure]:
        return [figure for figure in self.now.figures if figure.side == side]

    @property
    def on_board(self) -> list[Figure]:
        return [figure for figure in self.now.figures if figure.place == "board"]

    def playing(self, role: str) -> Figure:
        return {each: f for f in reversed(self.now.figures) for each in f.roles}[role]

    def items(self, kind: ItemKind | str) -> list[Item]:
        return [item for item in self.now.items if item.kind == kind]

    def held_by(self, figure: Figure) -> list[Item]:
        return [i for i in self.now.items if i.holder == figure.id and i.place == "held"]

    def is_face_down(self, item: Item) -> bool:
        return item.is_token and self.now.true_item is None

    def captives_of(self, figure: Figure) -> list[Figure]:
        return [each for each in self.on_board if each.keeper == figure.id]

    def are_adjacent(self, one: Figure, other: Figure) -> bool | None:
        """None where the bot does not know, which is anywhere but on a drawn map."""
        return None

    def is_among(self, figure: Figure, who: Who) -> bool:
        character = self.character(figure)
        match who:
            case "anyone":
                return True
            case "extras":
                return figure.is_extra
            case "inconspicuous":
                return character.inconspicuous > 0 or character.is_house("inconspicuous")
            case _:
                is_commoner = self.scenario.is_battle and character.rank != "hero"
                return (takes_hero_slot(character) and not is_commoner) == (who == "heroes")

    def may_have_marker(self, figure: Figure) -> bool:
        barred = any(part.marker == "never" for part in self.parts(figure))
        return not barred and not self.scenario.no_inconspicuous

    @property
    def token_owner(self) -> Side | None:
        """The side that knows which face-down token is true."""
        kinds = [each.kind for each in self.scenario.items if each.face_down]
        holding = (p for p in self.scenario.picks if self.scenario.parts[p.role].holds in kinds)
        return next((pick.side for pick in holding), None)

    def cards_to_draw(self, side: Side) -> int:
        if self.now.in_peace and self.scenario.peace:
            return self.scenario.peace.cards
        return self.scenario.cards or self.now.card_halves[side] // 2

    def require_play(self, *, or_closing: bool = False) -> None:
        require(self.now.stage != "set_up", ScenarioNotBegun())
        allowed = self.now.stage == "play" or (or_closing and self.now.stage == "closing")
        require(allowed, ScenarioEnded())

    def firm(self, why: Reason) -> BandFault:
        return BandFault(why, firm=True)

    def absent(self, figure: Figure) -> BandFault | None:
        if figure.place == "board":
            return None
        name = self.character(figure).name
        if figure.place == "dead":
            return self.firm(ScenarioDead(name=name))
        return self.firm(ScenarioOffBoard(name=name))

    def helpless(self, figure: Figure) -> BandFault | None:
        if figure.place == "board" and figure.is_captive:
            return self.firm(ScenarioCaptive(name=self.character(figure).name))
        return self.absent(figure)

    def outside(self, sides: Collection[Side]) -> Bar:
        """Bars all but the figures of these sides that can act."""

        def bar(figure: Figure) -> BandFault | None:
            if figure.side not in sides:
                return self.firm(ScenarioWrongSide(name=self.character(figure).name))
            return self.helpless(figure)

        return bar

    def fault(self, figure: Figure, bars: Iterable[Bar]) -> BandFault | None:
        doubt = None
        for bar in bars:
            if (found := bar(figure)) and found.firm:
                return found
            doubt = doubt or found
        return doubt

    def eligible(self, *bars: Bar) -> list[Figure]:
        faults = ((figure, self.fault(figure, bars)) for figure in self.now.figures)
        return [figure for figure, fault in faults if not (fault and fault.firm)]

    def ask_figure(self, ask: Ask, name: str, *bars: Bar, always: bool = True) -> Figure:
        """One barred only by a house value is offered, and taken once that is overruled."""

        def why_not(key: str) -> Reason | None:
            fault = self.fault(self.figure[key], bars) if key in self.figure else None
            return fault.reason if fault else None

        offered = (figure.id for figure in self.eligible(*bars))
        figure = self.figure[ask.one(name, offered, always=always, why_not=why_not)]
        if doubt := self.fault(figure, bars):
            ask.overrule(doubt.reason)
        return figure

    def ask_figure_or_nobody(self, ask: Ask, name: str, among: Iterable[Figure]) -> Figure | None:
        def why_not(key: str) -> Reason | None:
            fault = self.helpless(self.figure[key]) if key in self.figure else None
            return fault.reason if fault else None

        return self.figure.get(ask.one(name, (*(f.id for f in among), NOBODY), why_not=why_not))


def tag(figure: Figure) -> list[object]:
    """Enough to name a figure in the log, whatever becomes of it."""
    return [figure.character, figure.side, figure.number, *[figure.name] * bool(figure.name)]


class Referee(Scene):
    """Knows every secret."""

    def __init__(
        self,
        content: Ad1666Content,
        now: Situation,
        seat: int | None,
        secrets: Secrets,
        journal: Journal,
    ) -> None:
        super().__init__(content, now, seat, secrets)
        self.journal = journal

    def tell(self, kind: str, audience: Audience = None, /, **data: object) -> None:
        told = {key: tag(v) if isinstance(v, Figure) else v for key, v in data.items()}
        self.journal.tell(kind, audience, **told)

    def reveal(self, side: Side) -> None:
        for seat in self.seats_of(side):
            self.journal.reveal(seat)

    def sample_event_deck(self, purpose: str, audience: Audience = None) -> int:
        held = {*self.known.hand, self.known.card} - {None}
        if len(self.now.drawn) + len(held) >= EVENT_CARDS:
            self.now.drawn.clear()
            self.tell("deck_reshuffled")
        left = set(range(1, EVENT_CARDS + 1)).difference(held, self.now.drawn)
        return int(self.journal.draw(purpose, (f"{card:02}" for card in left), audience))

    def draw_event(self, purpose: str) -> int:
        """For a draw that the book calls for. As at a table, it shows one card that is not held."""
        if self.known.hand or self.known.card:
            self.reveal("red")
        self.now.drawn.append(card := self.sample_event_deck(purpose))
        return card

    def draw_freely(self, purpose: str) -> int:
        """For a draw that players can repeat at will, which would show a held card by its absence.

        Where cards can be held it comes from a second, whole deck. That leaves the first deck as
        it is, since emptying that would make the book's next draw give as much away.
        """
        if not (self.scenario.objectives or self.now.hunt):
            return self.draw_event(purpose)
        drawn = self.now.drawn_freely
        if len(drawn) == EVENT_CARDS:
            drawn.clear()
            self.tell("deck_reshuffled")
        left = (f"{card:02}" for card in range(1, EVENT_CARDS + 1) if card not in drawn)
        drawn.append(int(self.journal.draw(purpose, left)))
        return drawn[-1]


Effect = Callable[[Referee], None]
Report = Callable[[Scene, Ask], Effect]
