"""The draft under the game contract: sides, factions, then picks until the table is empty."""

from dataclasses import dataclass

from content.schema.ad1666 import Ad1666Content, Side
from rules.ad1666.pools import divide, doubtfully_dear
from rules.core import names
from rules.core.contract import Game, Options, Result, Setting, SetUp
from rules.core.journal import Journal
from rules.core.prompts import Action, Answers, Field, OneOf, Prompt
from rules.core.refusal import Refusal

DRAFTED = "drafted"
MERCENARIES_LAID_OUT = 6
GOLD_LIMITS = range(20, 201)


@dataclass(slots=True)
class Drafter:
    side: Side
    faction: str | None = None
    own: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()

    @property
    def pool(self) -> tuple[str, ...]:
        return self.own + self.picked


@dataclass(slots=True)
class DraftState:
    scenario: str
    # The limit for a battle's bands; an adventure has none.
    gold: int | None
    drafters: list[Drafter]
    # None once the draft is over.
    acting: int | None
    table: tuple[str, ...] = ()
    keeps_doubtful: bool = False


@dataclass(slots=True)
class DraftView:
    """A draft is played face up, so every seat sees the same."""

    seat: int | None
    scenario: str
    gold: int | None
    drafters: list[Drafter]
    acting: int | None
    table: tuple[str, ...]


def typed_options(content: Ad1666Content, scenario: str | None, gold: int | None) -> dict[str, str]:
    """The lobby's options for what a command named. Gold alone means the first battle."""
    chosen = None if scenario is None else names.find(scenario, content.scenarios)
    if gold is None:
        return {"scenario": chosen.id} if chosen else {}
    chosen = chosen or next(each for each in content.scenarios if each.is_battle)
    if not chosen.is_battle:
        raise Refusal.because("draft.gold_in_adventure")
    return {"scenario": chosen.id, "gold": str(gold)}


def _verb_due(drafters: list[Drafter]) -> str:
    return "pick" if all(drafter.faction for drafter in drafters) else "faction"


class Draft(Game[Ad1666Content, DraftState, DraftView]):
    kind = "draft"
    content_type = Ad1666Content
    state_type = DraftState
    has_winner = False

    def settings(self, chosen: Options) -> list[Setting]:
        scenarios = tuple(self.content.scenario)
        settings = [Setting("scenario", scenarios[0], scenarios)]
        scenario = self.content.scenario[chosen.get("scenario", scenarios[0])]
        if scenario.is_battle:
            settings.append(Setting("gold", "45", ("35", "45", "55"), GOLD_LIMITS))
        if doubtfully_dear(self.content, scenario):
            settings.append(Setting("dear", "out", ("out", "in")))
        return settings

    def seat_count(self, options: Options) -> int:
        return 2

    def set_up(self, set_up: SetUp, journal: Journal) -> DraftState:
        red = int(journal.draw("red", ("0", "1")))
        journal.tell("sides", seat=red, target=1 - red)
        journal.post_table()
        gold = set_up.options.get("gold")
        drafters = [Drafter("red" if seat == red else "blue") for seat in range(2)]
        state = DraftState(set_up.options["scenario"], int(gold) if gold else None, drafters, red)
        state.keeps_doubtful = set_up.options.get("dear") == "in"
        return state

    def awaited(self, state: DraftState) -> tuple[int, ...]:
        return () if state.acting is None else (state.acting,)

    def view(self, state: DraftState, seat: int | None) -> DraftView:
        drafters = [Drafter(d.side, d.faction, d.own, d.picked) for d in state.drafters]
        return DraftView(seat, state.scenario, state.gold, drafters, state.acting, state.table)

    def prompts(self, view: DraftView) -> list[Prompt]:
        if view.acting is None or view.seat != view.acting:
            return []
        return [Prompt(_verb_due(view.drafters))]

    def next_field(self, view: DraftView, verb: str, answers: Answers) -> Field | None:
        if answers:
            return None
        if verb == "pick":
            return OneOf("character", tuple(dict.fromkeys(view.table)))
        taken = {drafter.faction for drafter in view.drafters}
        return OneOf("faction", tuple(key for key in self.content.faction if key not in taken))

    def apply(self, state: DraftState, seat: int, action: Action, journal: Journal) -> None:
        if state.acting is None:
            raise Refusal.because("game.over")
        if seat != state.acting:
            raise Refusal.because("move.not_your_turn")
        if action.verb != _verb_due(state.drafters):
            raise Refusal.because("move.not_offered")
        if action.verb == "faction":
            self._take_faction(state, seat, action.one("faction"), journal)
        elif action.one("character") in state.table:
            self._pick(state, action.one("character"), "picked", journal)
        else:
            raise Refusal.because("draft.not_on_table")
        if _verb_due(state.drafters) == "pick":
            self._make_forced_picks(state, journal)
        journal.post_table()

    def result(self, state: DraftState) -> Result | None:
        return Result(DRAFTED) if state.acting is None else None

    def _take_faction(self, state: DraftState, seat: int, faction: str, journal: Journal) -> None:
        if faction not in self.content.faction:
            raise Refusal.because("move.not_offered")
        rival = state.drafters[1 - seat].faction
        if faction == rival:
            raise Refusal.because("draft.faction_taken", faction=self.content.faction[faction].name)
        state.drafters[seat].faction = faction
        journal.tell("faction", seat=seat, faction=faction)
        if rival is None:
            state.acting = 1 - seat
            return
        # Blue chose its faction second and picks first, so the same seat goes on.
        scenario = self.content.scenario[state.scenario]
        division = divide(
            self.content, scenario, (faction, rival), keep_doubtful=state.keeps_doubtful
        )
        for drafter in state.drafters:
            drafter.own = tuple(division.by_faction[drafter.faction or ""])
        mercenaries = journal.deal("mercenary", division.mercenaries, MERCENARIES_LAID_OUT)
        state.table = (*sorted(mercenaries), *division.viennese)
        journal.tell("laid_out", characters=sorted(mercenaries))

    def _pick(self, state: DraftState, character: str, told_as: str, journal: Journal) -> None:
        assert state.acting is not None
        index = state.table.index(character)
        state.table = state.table[:index] + state.table[index + 1 :]
        state.drafters[state.acting].picked += (character,)
        journal.tell(told_as, seat=state.acting, character=character)
        state.acting = 1 - state.acting

    def _make_forced_picks(self, state: DraftState, journal: Journal) -> None:
        while len(set(state.table)) == 1:
            self._pick(state, state.table[0], "left_with", journal)
        if not state.table:
            state.acting = None
