"""The words on each page of the sheet on which a result is entered or amended."""

from content.ad1666.scenario_schema import Side
from content.translations import N_
from render.ad1666 import lobby
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.result_text import (
    band_text,
    figure_names,
    figures_text,
    score_text,
    with_badges,
)
from render.ad1666.scenario.figures import BADGES
from render.markup import bold, lines, small
from render.presenter import Choice, PageWords, Question
from render.refusals import reason_text
from rules.ad1666.campaign.result_pages import DO, DRAW, HEAD, OTHER, RARE, UNKNOWN, side_named
from rules.ad1666.campaign.result_sheet import ResultSheet
from rules.ad1666.model.copies import plain_key
from rules.ad1666.model.play_state import SIDES, enemy_of
from rules.core.asking import YES
from rules.core.prompts import Field, SheetPage

_QUESTIONS = {
    "above": N_("More than 23"),
    "below": N_("Below zero"),
    "discard": N_("Discard all that is on this sheet?"),
    "equipment": N_("Tick the equipment"),
    "fallen": N_("Tick everybody who fell"),
    "head": N_("What became of the head?"),
    "hired": N_("Tick any mercenaries"),
    "killer": N_("Who killed {name}?"),
    "own": N_("Tick the faction's own"),
    "paste": N_("Paste a band"),
    "points": N_("{player}: victory points"),
    "scenario": N_("Choose a scenario"),
    "thief": N_("Did the Thief die?"),
    "tie": N_("The points are level. Who won the tie?"),
    "victim": N_("Whose killer is wrong?"),
    "viennese": N_("Tick any Viennese"),
}
_THINGS_TO_DO = {
    "band": N_("Band: {player}"),
    "bands": N_("Add bands and deaths"),
    "discard": N_("Discard this sheet"),
    "equipment": N_("Equipment: {player}"),
    "meant": N_("Yes, I meant that"),
    "scenario": N_("It was another scenario"),
    "score_alone": N_("Leave out the bands"),
    "swap": N_("The players had the other colours"),
    "thief": N_("Whether the Thief died"),
    "tie": N_("Who won the tie"),
    "unpaste": N_("Tick them instead"),
    "victim": N_("Who killed somebody"),
}
_HEAD = {
    "blue_held": N_("Blue held it at the end"),
    "blue_off": N_("Blue carried it off, or red by a wrong edge"),
    "lost": N_("Nobody has it"),
    "red_held": N_("Red held it at the end"),
    "red_off": N_("Red carried it off, or blue by a wrong edge"),
}
_BUTTONS = (DO, RARE, "thief", "discard")
# These have a page to themselves, which ends with their question.
_ASKED_ALONE = ("thief", "discard", "killer", "scenario", "victim")
_MOST_WARNINGS = 4


class _SheetWords:
    def __init__(self, naming: CampaignNames, sheet: ResultSheet) -> None:
        self._naming, self._tr, self._sheet, self._game = naming, naming.tr, sheet, sheet.game
        self._figures = with_badges(naming, sheet.game)

    def _player(self, side: Side) -> str:
        return f"{BADGES[side]} {self._naming.name(self._game.players[side])}"

    def _score(self) -> str:
        return score_text(self._naming, self._game, self._sheet.unscored)

    def _warnings(self) -> list[str]:
        sheet = self._sheet
        if sheet.unread:
            untaken = self._tr("I have taken none of that text yet.")
            return [untaken, *(f"❓ {reason_text(self._tr, r)}" for r in sheet.unread.reasons)]
        faults = ((None, f) for f in sheet.faults(sheet.side)) if sheet.page else sheet.all_faults()
        told = (
            f"{'⛔' if fault.firm else '❓'}{BADGES[side] if side else ''} "
            f"{reason_text(self._tr, fault.reason)}"
            for side, fault in faults
        )
        return list(dict.fromkeys(told))[:_MOST_WARNINGS]

    def text(self, first: Field) -> str:
        tr, sheet, naming, kind = self._tr, self._sheet, self._naming, first.name.partition(".")[0]
        if kind in _ASKED_ALONE:
            so_far = figures_text(naming, self._game) if sheet.has_bands else None
            return lines(self._score(), so_far, bold(self.question(first).text))
        if sheet.page == "points":
            asked = tr(_QUESTIONS["points"], player=self._player(sheet.side))
            return lines(self._score(), bold(asked))
        if sheet.page:
            band = band_text(naming, self._game, sheet.side, figure_names(naming, self._game))
            return lines(self._score(), band, *self._warnings(), small(self._hint()))
        check = bold(tr("Check this before you confirm it.")) if sheet.is_scored else None
        tie = bold(tr(_QUESTIONS["tie"])) if sheet.asks_tie else None
        whole = figures_text(naming, self._game) if sheet.has_bands or check else None
        return lines(self._score(), whole, *self._warnings(), check, tie)

    def _hint(self) -> str:
        tr, sheet = self._tr, self._sheet
        if sheet.page == "band":
            return "" if sheet.unread else tr("Tick on and off until this is the band that fought.")
        if self._game.players[sheet.side] in sheet.act.stock:
            return tr("This Act's equipment is already bought, and no more can be.")
        return tr("What is ticked here is this player's equipment for the whole Act.")

    def question(self, part: Field) -> Question:
        (kind, _, about), sheet = part.name.partition("."), self._sheet
        text = ""
        if kind in _QUESTIONS:
            victim = self._figures[sheet.asks_killers_of[0]] if sheet.asks_killers_of else ""
            wording = N_("Correct the text") if sheet.unread else _QUESTIONS[kind]
            text = self._tr(wording, name=victim, player=self._player(side_named(about)))
        text = self._tr(_THINGS_TO_DO["tie"]) if kind == "tie" else text
        choices = [self._choice(kind, about, value) for value in part.options]
        leads = kind == DO and part.options[0].startswith(("done", "next", "meant"))
        return Question(text, choices, "buttons" if kind in _BUTTONS else "menu", leads=leads)

    def _choice(self, kind: str, about: str, value: str) -> Choice:
        tr, content = self._tr, self._sheet.content
        if kind == "scenario":
            return lobby.setting(tr, content, kind, value)
        if kind == "equipment":
            card = content.equipment[plain_key(value)]
            price = tr.plural("{n} kreuzer", "{n} kreuzers", card.cost)
            return Choice(value, tr.name(card.name), price)
        return Choice(value, self._label(kind, about, value))

    def _label(self, kind: str, about: str, value: str) -> str:
        tr, sheet = self._tr, self._sheet
        match kind:
            case "points" if value == OTHER:
                return tr("Another number…")
            case "points":
                return f"{self._player(side_named(about))}: {value}"
            case "head":
                return tr(_HEAD[value])
            case "tie":
                if value == DRAW:
                    return tr("Nobody")
                return f"🏆 {self._player(side_named(value))}"
            case "thief" | "discard":
                return tr("Yes") if value == YES else tr("No")
            case "fallen" | "killer" | "victim":
                return tr("Nobody, or not known") if value == UNKNOWN else self._figures[value]
            case "own" | "hired" | "viennese":
                return self._naming.soldier_of(sheet.player(sheet.side), value)
            case _:
                return self._thing_to_do(value) if kind in (DO, RARE) else value

    def _thing_to_do(self, value: str) -> str:
        tr, sheet, (what, _, side) = self._tr, self._sheet, value.partition(".")
        if what == "done":
            return tr("Give the reason") if sheet.original else tr("Confirm")
        if what == "next":
            other = self._player(enemy_of(sheet.side))
            return tr("Next: {player}", player=other) if sheet.is_first_band else tr("That is all")
        return tr(_THINGS_TO_DO[what], player=self._player(side_named(side)))

    def given(self) -> dict[str, str]:
        sheet, points = self._sheet, self._game.points
        given = {f"points.{s}": str(points[s]) for s in SIDES if s not in sheet.unscored}
        for fate, worth in HEAD.items():
            if not sheet.unscored and worth == (points["red"], points["blue"]):
                given["head"] = fate
        return given | ({"paste": sheet.unread.text} if sheet.unread else {})


def result_page_words(naming: CampaignNames, page: SheetPage) -> PageWords:
    """What a page of the sheet shows, and how each of its parts is asked."""
    assert isinstance(page.filled_in, ResultSheet)
    words = _SheetWords(naming, page.filled_in)
    questions = {part.name: words.question(part) for part in page.parts}
    return PageWords(words.text(page.parts[0]), questions, words.given(), RARE, ("discard", YES))
