"""A band built outside any game, from everybody whom its faction could ever field."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from content.ad1666.scenario_schema import Side
from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands import text_form
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.building import EDITS, PASTE, Edit
from rules.ad1666.bands.spec import BOOK_GOLD, BandSpec, Roster
from rules.ad1666.bands.starting_roster import missing_members
from rules.ad1666.draft.pools import divide
from rules.ad1666.draft.settings import GOLD_LIMITS
from rules.ad1666.reasons.bands import BandGoldLimitOutOfRange
from rules.core import asking
from rules.core.asking import Ask, require
from rules.core.prompts import Action, Answers, Field, Prompt

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Design:
    """A band made outside any game, with the faction, scenario and limits that it is for."""

    faction: str
    scenario: str
    side: Side = "red"
    gold: int = BOOK_GOLD
    roster: Roster = ()
    name: str = ""


# Lazy, since merely offering a move must not suggest a whole band.
_Move = Callable[[Design, Ask], Callable[[], Design]]


def _deferred(change: Callable[[Design, Ask], Design]) -> _Move:
    def move(design: Design, ask: Ask) -> Callable[[], Design]:
        changed = change(design, ask)
        return lambda: changed

    return move


class Workshop:
    """The moves that edit a `Design`, offered as a game's are, so that the same forms ask."""

    def __init__(self, content: Ad1666Content) -> None:
        self.content = content
        # Every move asks for it, and a large pack takes long to divide.
        self._bands: dict[Design, Band] = {}
        edits = {prompt: self._editing(edit) for prompt, edit in EDITS.items()}
        at_once = {
            PASTE: self._paste,
            Prompt("faction", folded=True, minor=True): self._choose_faction,
            Prompt("scenario", under_more=True): self._choose_scenario,
            Prompt("name", minor=True): self._rename,
        }
        self._moves = edits | {prompt: _deferred(move) for prompt, move in at_once.items()}
        self._by_verb = {prompt.verb: move for prompt, move in self._moves.items()}

    def blank(self) -> Design:
        battle = next(each for each in self.content.scenarios if each.is_battle)
        return self._with_obligatory(Design(self.content.factions[0].id, battle.id))

    def band(self, design: Design) -> Band:
        if design not in self._bands:
            self._bands[design] = self._new_band(design)
        return self._bands[design]

    def _new_band(self, design: Design) -> Band:
        scenario = self.content.scenario[design.scenario]
        division = divide(self.content, scenario, [design.faction], keep_doubtful=True)
        slots = scenario.slots[design.side] if scenario.slots else None
        if slots and scenario.agreed_commoners:
            slots = slots.model_copy(update={"commoners": max(scenario.agreed_commoners)})
        spec = BandSpec(
            scenario.id,
            design.side,
            design.faction,
            (*division.by_faction[design.faction], *division.mercenaries, *division.viennese),
            gold=None if slots else design.gold,
            slots=slots,
            joins=self.content.joining(scenario, design.side),
            promoted=scenario.is_battle,
        )
        return Band(self.content, spec, text_form.fitted(self.content, spec, design.roster))

    def read(self, design: Design, text: str) -> Design:
        """Apply pasted text to a design.

        What the text leaves unsaid stays as it was, but the members can imply a faction.
        """
        pasted = text_form.read(self.content, text)
        gold = design.gold if pasted.gold is None else pasted.gold
        limits = BandGoldLimitOutOfRange(least=GOLD_LIMITS[0], most=GOLD_LIMITS[-1])
        require(gold in GOLD_LIMITS, limits)
        arms = [self.content.character[member.character].arms for member in pasted.roster]
        implied = [each[0] for each in sorted(arms, key=len) if each[0] in self.content.faction]
        return Design(
            pasted.faction or next(iter(implied), design.faction),
            pasted.scenario or design.scenario,
            pasted.side or design.side,
            gold,
            pasted.roster,
            design.name,
        )

    def prompts(self, design: Design) -> list[Prompt]:
        return [prompt for prompt, move in self._moves.items() if asking.is_open(move, design)]

    def next_field(self, design: Design, verb: str, answers: Answers) -> Field | None:
        return asking.next_field(self._by_verb.get(verb), design, answers)

    def apply(self, design: Design, action: Action) -> Design:
        changed = asking.settle(self._by_verb.get(action.verb), design, action.answers)()
        return replace(changed, roster=self.band(changed).roster)

    def _with_obligatory(self, design: Design) -> Design:
        return replace(design, roster=(*missing_members(self.band(design)), *design.roster))

    def _editing(self, edit: Edit) -> _Move:
        def move(design: Design, ask: Ask) -> Callable[[], Design]:
            edited = edit(self.band(design), ask)
            return lambda: replace(design, roster=edited())

        return move

    def _paste(self, design: Design, ask: Ask) -> Design:
        return self.read(design, ask.text("text", text_form.LONGEST))

    def _choose_faction(self, design: Design, ask: Ask) -> Design:
        changed = replace(design, faction=ask.one("faction", self.content.faction, always=True))
        pool, character = self.band(changed).spec.pool, self.content.character
        kept = (m for m in design.roster if m.free or character[m.character].base in pool)
        return self._with_obligatory(replace(changed, roster=tuple(kept)))

    def _choose_scenario(self, design: Design, ask: Ask) -> Design:
        scenario = self.content.scenario[ask.one("scenario", self.content.scenario, always=True)]
        side: Side = "red" if ask.one("side", ("red", "blue")) == "red" else "blue"
        gold = ask.number("gold", range(20, 101, 5)) if scenario.is_battle else design.gold
        return self._with_obligatory(replace(design, scenario=scenario.id, side=side, gold=gold))

    def _rename(self, design: Design, ask: Ask) -> Design:
        return replace(design, name=" ".join(ask.text("name", LONGEST_NAME).split()))
