"""Reading the state of play as one seat, and asking that seat for a figure."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from content.ad1666.card_schema import Character
from content.ad1666.scenario_schema import ItemKind, Part, Side, Who
from content.ad1666.schema import Ad1666Content
from rules.ad1666.model.characters import takes_hero_slot
from rules.ad1666.model.play_state import Figure, Item, PlayState, Secrets
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.scenario import (
    ScenarioCaptiveCannotAct,
    ScenarioEnded,
    ScenarioFigureDead,
    ScenarioNeedsHero,
    ScenarioNotBegun,
    ScenarioOffBoard,
    ScenarioWrongSide,
)
from rules.core.asking import Ask, require
from rules.core.refusal import Reason

NOBODY = "none"
OptionT = TypeVar("OptionT", bound=str)

# Why a figure cannot be the answer, if it cannot.
Check = Callable[[Figure], RuleFault | None]


class PlayContext:
    """What a move is judged from: the content, the public state, and the secrets that one seat
    knows.
    """

    def __init__(
        self, content: Ad1666Content, play: PlayState, seat: int | None, known: Secrets
    ) -> None:
        self.content = content
        self.play = play
        self.seat = seat
        self.side = None if seat is None else play.sides[seat]
        self.known = known
        self.scenario = content.every_scenario[play.scenario]
        self.figure = {figure.id: figure for figure in play.figures}

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickle only what it is made from. A worker has the scenario, and its own paths."""
        return type(self), (self.content, self.play, self.seat, self.known)

    @property
    def bot_decides(self) -> bool:
        """Whether the bot applies the ruleset, and so takes house values for real ones."""
        return self.play.board is not None and self.play.board.bot_decides

    def character(self, figure: Figure) -> Character:
        return self.content.character[figure.character]

    def parts(self, figure: Figure) -> list[Part]:
        """What the scenario says of each of a figure's roles."""
        return [self.scenario.parts[role] for role in figure.roles if role in self.scenario.parts]

    def seats_of(self, side: Side) -> tuple[int, ...]:
        return tuple(seat for seat, each in enumerate(self.play.sides) if each == side)

    def band(self, side: Side | None) -> list[Figure]:
        return [figure for figure in self.play.figures if figure.side == side]

    @property
    def on_board(self) -> list[Figure]:
        return [figure for figure in self.play.figures if figure.place == "board"]

    def playing(self, role: str) -> Figure:
        """The first figure that has a role."""
        return {each: f for f in reversed(self.play.figures) for each in f.roles}[role]

    def items(self, kind: ItemKind | str) -> list[Item]:
        return [item for item in self.play.items if item.kind == kind]

    def held_by(self, figure: Figure) -> list[Item]:
        return [i for i in self.play.items if i.holder == figure.id and i.place == "held"]

    def is_face_down(self, item: Item) -> bool:
        return item.is_token and self.play.true_item is None

    def captives_of(self, figure: Figure) -> list[Figure]:
        return [each for each in self.on_board if each.keeper == figure.id]

    def are_adjacent(self, one: Figure, other: Figure) -> bool | None:
        """Whether two figures are side by side. None if the bot does not know, as without a drawn
        map.
        """
        return None

    def is_among(self, figure: Figure, who: Who) -> bool:
        character = self.character(figure)
        match who:
            case "anyone":
                return True
            case "extras":
                return figure.is_extra
            case "inconspicuous":
                is_in_doubt = character.is_house("inconspicuous") and not self.bot_decides
                return character.inconspicuous > 0 or is_in_doubt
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
        if self.play.in_peace and self.scenario.peace:
            return self.scenario.peace.cards
        return self.scenario.cards or self.play.card_halves[side] // 2

    def require_play(self, *, or_closing: bool = False) -> None:
        require(self.play.stage != "set_up", ScenarioNotBegun())
        allowed = self.play.stage == "play" or (or_closing and self.play.stage == "closing")
        require(allowed, ScenarioEnded())

    def firm(self, why: Reason) -> RuleFault:
        """A fault that no real card could overrule."""
        return RuleFault(why, firm=True)

    def check_on_board(self, figure: Figure) -> RuleFault | None:
        if figure.place == "board":
            return None
        name = self.character(figure).name
        if figure.place == "dead":
            return self.firm(ScenarioFigureDead(name=name))
        return self.firm(ScenarioOffBoard(name=name))

    def check_can_act(self, figure: Figure) -> RuleFault | None:
        if figure.place == "board" and figure.is_captive:
            return self.firm(ScenarioCaptiveCannotAct(name=self.character(figure).name))
        return self.check_on_board(figure)

    def check_is_hero(self, figure: Figure) -> RuleFault | None:
        character = self.character(figure)
        if character.rank == "hero":
            return None
        return RuleFault(ScenarioNeedsHero(name=character.name), not character.is_house("rank"))

    def check_acts_for(self, sides: Collection[Side]) -> Check:
        """A check that passes only the figures of these sides that can act."""

        def check(figure: Figure) -> RuleFault | None:
            if figure.side not in sides:
                return self.firm(ScenarioWrongSide(name=self.character(figure).name))
            return self.check_can_act(figure)

        return check

    def fault(self, figure: Figure, checks: Iterable[Check]) -> RuleFault | None:
        """The first firm fault that the checks find, or else the first that rests
        on a house value.
        """
        doubt = None
        for check in checks:
            if (found := check(figure)) and (found.firm or self.bot_decides):
                return self.firm(found.reason)
            doubt = doubt or found
        return doubt

    def eligible(self, *checks: Check) -> list[Figure]:
        """The figures in which the checks find no firm fault."""
        faults = ((figure, self.fault(figure, checks)) for figure in self.play.figures)
        return [figure for figure, fault in faults if not (fault and fault.firm)]

    def ask_figure(self, ask: Ask, name: str, *checks: Check, always: bool = True) -> Figure:
        """Ask for a figure that passes the checks. One that fails on a house value can be insisted
        on.
        """

        def why_not(key: str) -> Reason | None:
            fault = self.fault(self.figure[key], checks) if key in self.figure else None
            return fault.reason if fault else None

        offered = (figure.id for figure in self.eligible(*checks))
        figure = self.figure[ask.one(name, offered, always=always, why_not=why_not)]
        if doubt := self.fault(figure, checks):
            ask.overrule(doubt.reason)
        return figure

    def ask_figure_or_nobody(self, ask: Ask, name: str, among: Iterable[Figure]) -> Figure | None:
        def why_not(key: str) -> Reason | None:
            fault = self.check_can_act(self.figure[key]) if key in self.figure else None
            return fault.reason if fault else None

        return self.figure.get(ask.one(name, (*(f.id for f in among), NOBODY), why_not=why_not))


def ask_option(ask: Ask, name: str, options: Iterable[OptionT], *, always: bool = False) -> OptionT:
    """Ask for one of a closed set, such as the sides, and keep its type."""
    by_answer: dict[str, OptionT] = {option: option for option in options}
    return by_answer[ask.one(name, by_answer, always=always)]
