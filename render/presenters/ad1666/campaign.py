"""What a campaign sheet asks."""

from content.schema.scenario import Side
from render.presenters.ad1666 import settings
from render.presenters.ad1666.answers import overruling
from render.presenters.ad1666.campaign_words import ANSWERS, QUESTIONS, VERBS
from render.presenters.base import Choice, Layout, Question
from render.text.ad1666.figures import BADGES
from render.text.campaign.ledger import fact_text
from render.text.campaign.scribe import Scribe
from render.text.markup import plain
from rules.ad1666.campaign.book import Act, Player
from rules.ad1666.campaign.desk import Desk
from rules.ad1666.campaign.entering import fielded, likely_band
from rules.ad1666.campaign.steps import next_step
from rules.core.asking import NO, YES
from rules.core.forms import Form
from rules.core.prompts import Field

_PLAYER_FIELDS = ("player", "opponent", "loser", "red")
_BRIEF = ("play", "red", "tie", "loser", "cards", "dear", "commoners", "what")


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
        layout: Layout = "buttons" if YES in field.options or name in _BRIEF else "menu"
        note = (
            self._usual_band(form, "red" if name == "red_usual" else "blue")
            if name.endswith("_usual")
            else ""
        )
        return Question(text, choices, layout, note=note, none_label=self._tr("Nobody"))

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
        amended = self._book.results.get(int(str(form.answers.get("result", 0))))
        band = (amended and fielded(amended, side)) or likely_band(
            self._book, act, player, self._book.content.every_scenario[scenario], side
        )
        names = ", ".join(self._scribe.soldier_of(player, key) for key in band)
        return f"{BADGES[side]} {self._scribe.bold(player.id)}: {plain(names)}"

    def _figure(self, form: Form, figure: str) -> str:
        colour, _, key = figure.partition(".")
        side: Side = "red" if colour == "red" else "blue"
        return f"{BADGES[side]} {self._scribe.soldier_of(self._player(form, side), key)}"

    def _choice(self, form: Form, field: str, value: str) -> Choice:
        tr, content = self._tr, self._book.content
        if value in (YES, NO):
            return Choice(value, tr("Yes") if value == YES else tr("No"))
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
            case "fallen" | "killer":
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
