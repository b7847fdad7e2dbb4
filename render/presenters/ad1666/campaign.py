"""What a campaign sheet asks."""

from content.schema.scenario import Side
from render.presenters.ad1666 import settings
from render.presenters.ad1666.answers import overruling
from render.presenters.ad1666.campaign_words import ANSWERS, QUESTIONS, VERBS
from render.presenters.base import Choice, Layout, Question
from render.text.ad1666.figures import BADGES
from render.text.campaign.ledger import fact_text
from render.text.campaign.scribe import Scribe
from render.text.campaign.waiting import ruling_text, waiting_text
from render.text.markup import lines, plain
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.book import Act, Player
from rules.ad1666.campaign.clerk import CLERK
from rules.ad1666.campaign.desk import REVIEW, Desk, Writing
from rules.ad1666.campaign.facts import Proposed
from rules.ad1666.campaign.fielding import fielded, likely_band
from rules.ad1666.campaign.keeping import kept_before
from rules.ad1666.campaign.steps import next_step
from rules.core.asking import NO, YES
from rules.core.forms import Form
from rules.core.prompts import Action, Field

_PLAYER_FIELDS = ("player", "opponent", "loser", "red")
_BRIEF = ("play", "red", "tie", "loser", "cards", "dear", "commoners", "what")


def _is_yes_or_no(value: str) -> bool:
    """It may carry a stamp of what it answers."""
    return value.partition(".")[0] in (YES, NO)


class CampaignPresenter:
    def __init__(self, scribe: Scribe, desk: Desk) -> None:
        self._scribe, self._tr, self._desk, self._book = scribe, scribe.tr, desk, desk.book

    def verb(self, verb: str) -> str:
        return self._tr(VERBS[verb])

    def question(self, form: Form, field: Field) -> Question:
        if doubted := overruling(self._tr, field):
            return doubted
        name, _, about = field.name.partition(".")
        text = self._tr(QUESTIONS[name], name=self._figure(form, about) if about else "")
        choices = [self._choice(form, name, value) for value in field.options]
        is_brief = name in _BRIEF or any(map(_is_yes_or_no, field.options))
        layout: Layout = "buttons" if is_brief else "menu"
        note = self._note(form, field)
        return Question(text, choices, layout, note=note, none_label=self._tr("Nobody"))

    def _note(self, form: Form, field: Field) -> str:
        """What the question is about."""
        desk, tr = self._desk, self._tr
        match field.name:
            case "red_usual" | "blue_usual":
                return self._usual_band(form, "red" if field.name == "red_usual" else "blue")
            case "is_right" | "is_agreed":
                chosen = int(str(form.answers.get("line", 0)))
                line = self._book.lines[chosen - 1] if chosen else consent.to_answer(desk)
                return waiting_text(self._scribe, line) if line else ""
            case "leave" if (act := desk.me.act) and act.pending:
                counts = tr("If you leave without answering this result, it counts.")
                is_asked = desk.me.id in consent.awaited(act.pending)
                return lines(waiting_text(self._scribe, act.pending), counts if is_asked else None)
            case name if name == REVIEW:
                return self._review(form.answered(REVIEW, field.options[0]))
            case _:
                return ""

    def _review(self, form: Form) -> str:
        written = CLERK.settle(self._desk, Action(form.verb, form.answers))
        assert isinstance(written, Writing)
        (fact,) = written.facts
        if not isinstance(fact, Proposed):
            return ruling_text(self._scribe, fact)
        waits = self._tr(
            "You are a party to this, so it waits for another player's or organiser's agreement."
        )
        return lines(ruling_text(self._scribe, fact.ruling), waits)

    def _game(self, form: Form) -> tuple[Act, str, dict[Side, int]]:
        """The Act, scenario and players of the result that is being entered or amended."""
        if "result" in form.answers:
            game = self._book.results[int(str(form.answers["result"]))]
            return self._book.acts[game.act], game.scenario, game.players
        act = self._desk.act
        step = next_step(self._book, act)
        red = int(str(form.answers.get("red", step.red)))
        return (
            act,
            str(form.answers.get("scenario", step.scenario)),
            {"red": red, "blue": act.opponent(red)},
        )

    def _player(self, form: Form, side: Side) -> Player:
        return self._book.players[self._game(form)[2][side]]

    def _usual_band(self, form: Form, side: Side) -> str:
        (act, scenario, _), player = self._game(form), self._player(form, side)
        line = int(str(form.answers.get("result", 0)))
        band = fielded(self._book.results[line], side) if line else ()
        if not band:
            book = kept_before(self._book, line) if line else self._book
            played = book.content.every_scenario[scenario]
            band = likely_band(book, book.acts[act.id], book.players[player.id], played, side)
        names = ", ".join(self._scribe.soldier_of(player, key) for key in band)
        return f"{BADGES[side]} {self._scribe.bold(player.id)}: {plain(names)}"

    def _figure(self, form: Form, figure: str) -> str:
        colour, _, key = figure.partition(".")
        side: Side = "red" if colour == "red" else "blue"
        return f"{BADGES[side]} {self._scribe.soldier_of(self._player(form, side), key)}"

    def _choice(self, form: Form, field: str, value: str) -> Choice:
        tr, content = self._tr, self._book.content
        if _is_yes_or_no(value):
            return Choice(value, tr("Yes") if value.startswith(YES) else tr("No"))
        if f"{field}.{value}" in ANSWERS:
            return Choice(value, tr(ANSWERS[f"{field}.{value}"]))
        if field == "faction":
            return settings.faction_choice(tr, content, value)
        if field in ("scenario", "method", "cards", "dear", "play", "map"):
            return settings.setting(tr, content, field, value)
        if field == "weapon":
            weapon = content.weapon[value]
            return Choice(
                value, tr.name(weapon.name), tr.plural("{n} kreuzer", "{n} kreuzers", weapon.cost)
            )
        return Choice(value, self._label(form, field, value))

    def _label(self, form: Form, field: str, value: str) -> str:
        scribe, book = self._scribe, self._book
        match field:
            case _ if field in _PLAYER_FIELDS:
                return scribe.name(int(value))
            case "fallen" | "red_fallen" | "blue_fallen" | "killer" | "victim":
                return self._figure(form, value)
            case "red_band" | "blue_band":
                return scribe.soldier_of(
                    self._player(form, "red" if field == "red_band" else "blue"), value
                )
            case "soldier":
                player = book.players.get(int(str(form.answers.get("player", 0)))) or self._desk.me
                return scribe.soldier_of(player, value)
            case "form":
                return self._tr.name(book.content.character[value].name)
            case "act":
                return f"{scribe.act(book.acts[int(value)])}: {scribe.pair(book.acts[int(value)])}"
            case "result" | "line":
                fact = book.results.get(int(value)) or book.lines[int(value) - 1].fact
                return f"{value}. {fact_text(scribe, fact)}"
            case _:
                return f"{int(value):+}" if field == "amount" else value
