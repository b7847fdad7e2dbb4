"""What a campaign sheet asks."""

from content.ad1666.scenario_schema import Side
from render.ad1666 import lobby
from render.ad1666.answers import overruling
from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.labels import ANSWERS, QUESTIONS, VERBS
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.waiting import entered_text, ruling_text, waiting_text
from render.ad1666.scenario.figures import BADGES
from render.markup import lines, plain
from render.presenter import Choice, Layout, Question
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.context import REVIEW, CampaignContext, NewFacts
from rules.ad1666.campaign.facts import Played, Proposed
from rules.ad1666.campaign.fielding import fielded, likely_band
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.campaign.replay import replayed_before
from rules.ad1666.campaign.state import Act, CampaignPlayer
from rules.ad1666.campaign.steps import next_step
from rules.core.asking import NO, YES
from rules.core.forms import Form
from rules.core.prompts import Action, Field

_PLAYER_FIELDS = ("player", "opponent", "loser", "red")
_ASKED_ON_THE_SHEET = ("confirm", "rematch", "decider", "keep", "accept")
_BRIEF = ("play", "red", "tie", "loser", "cards", "dear", "commoners", "what", "level")


def _is_yes_or_no(value: str) -> bool:
    """Whether an option is a yes or a no, with or without a stamp of what it answers."""
    return value.partition(".")[0] in (YES, NO)


class CampaignPresenter:
    """Words the questions of a campaign's moves."""

    def __init__(self, naming: CampaignNames, context: CampaignContext) -> None:
        self._naming, self._tr, self._context, self._campaign = (
            naming,
            naming.tr,
            context,
            context.campaign,
        )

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
        leads = form.verb in _ASKED_ON_THE_SHEET
        return Question(
            text, choices, layout, note=note, none_label=self._tr("Nobody"), leads=leads
        )

    def entered(self, form: Form) -> str:
        """The result that a complete form would enter, as the opponent will be shown it."""
        written = CAMPAIGN_MOVES.settle(self._context, Action(form.verb, form.answers))
        assert isinstance(written, NewFacts)
        (game,) = written.facts
        assert isinstance(game, Played)
        return entered_text(self._naming, game)

    def _note(self, form: Form, field: Field) -> str:
        """What the question is about."""
        context, tr = self._context, self._tr
        match field.name:
            case "red_usual" | "blue_usual":
                return self._usual_band(form, "red" if field.name == "red_usual" else "blue")
            case "is_right" | "is_agreed":
                chosen = int(str(form.answers.get("line", 0)))
                line = self._campaign.lines[chosen - 1] if chosen else consent.to_answer(context)
                return waiting_text(self._naming, line) if line else ""
            case "leave" if (act := context.me.act) and act.pending:
                counts = tr("If you leave without answering this result, it counts.")
                is_asked = context.me.id in consent.awaited(act.pending)
                return lines(waiting_text(self._naming, act.pending), counts if is_asked else None)
            case name if name == REVIEW:
                return self._review(form.answered(REVIEW, field.options[0]))
            case _:
                return ""

    def _review(self, form: Form) -> str:
        written = CAMPAIGN_MOVES.settle(self._context, Action(form.verb, form.answers))
        assert isinstance(written, NewFacts)
        (fact,) = written.facts
        if not isinstance(fact, Proposed):
            return ruling_text(self._naming, fact)
        waits = self._tr(
            "You are a party to this, so it waits for another player's or organiser's agreement."
        )
        return lines(ruling_text(self._naming, fact.ruling), waits)

    def _game(self, form: Form) -> tuple[Act, str, dict[Side, int]]:
        """The Act, scenario and players of the result that is being entered or amended."""
        if "result" in form.answers:
            game = self._campaign.results[int(str(form.answers["result"]))]
            return self._campaign.acts[game.act], game.scenario, game.players
        act = self._context.act
        step = next_step(self._campaign, act)
        red = int(str(form.answers.get("red", step.red)))
        return (
            act,
            str(form.answers.get("scenario", step.scenario)),
            {"red": red, "blue": act.opponent(red)},
        )

    def _player(self, form: Form, side: Side) -> CampaignPlayer:
        return self._campaign.players[self._game(form)[2][side]]

    def _usual_band(self, form: Form, side: Side) -> str:
        (act, scenario, _), player = self._game(form), self._player(form, side)
        line = int(str(form.answers.get("result", 0)))
        band = fielded(self._campaign.results[line], side) if line else ()
        if not band:
            campaign = replayed_before(self._campaign, line) if line else self._campaign
            played = campaign.content.every_scenario[scenario]
            band = likely_band(
                campaign, campaign.acts[act.id], campaign.players[player.id], played, side
            )
        names = ", ".join(self._naming.soldier_of(player, key) for key in band)
        return f"{BADGES[side]} {self._naming.bold(player.id)}: {plain(names)}"

    def _figure(self, form: Form, figure: str) -> str:
        colour, _, key = figure.partition(".")
        side: Side = "red" if colour == "red" else "blue"
        return f"{BADGES[side]} {self._naming.soldier_of(self._player(form, side), key)}"

    def _choice(self, form: Form, field: str, value: str) -> Choice:
        tr, content = self._tr, self._campaign.content
        if _is_yes_or_no(value):
            return Choice(value, tr("Yes") if value.startswith(YES) else tr("No"))
        if f"{field}.{value}" in ANSWERS:
            return Choice(value, tr(ANSWERS[f"{field}.{value}"]))
        if field == "faction":
            return lobby.faction_choice(tr, content, value)
        if field in ("scenario", "method", "cards", "dear", "play", "map", "decides", "level"):
            return lobby.setting(tr, content, field, value)
        if field == "weapon":
            weapon = content.weapon[value]
            return Choice(
                value, tr.name(weapon.name), tr.plural("{n} kreuzer", "{n} kreuzers", weapon.cost)
            )
        return Choice(value, self._label(form, field, value))

    def _label(self, form: Form, field: str, value: str) -> str:
        naming, campaign = self._naming, self._campaign
        match field:
            case _ if field in _PLAYER_FIELDS:
                return naming.name(int(value))
            case "fallen" | "red_fallen" | "blue_fallen" | "killer" | "victim":
                return self._figure(form, value)
            case "red_band" | "blue_band":
                return naming.soldier_of(
                    self._player(form, "red" if field == "red_band" else "blue"), value
                )
            case "soldier":
                player = (
                    campaign.players.get(int(str(form.answers.get("player", 0))))
                    or self._context.me
                )
                return naming.soldier_of(player, value)
            case "form":
                return self._tr.name(campaign.content.character[value].name)
            case "act":
                act = campaign.acts[int(value)]
                return f"{naming.act(act)}: {naming.pair(act)}"
            case "result" | "line":
                fact = campaign.results.get(int(value)) or campaign.lines[int(value) - 1].fact
                return f"{value}. {fact_text(naming, fact)}"
            case _:
                return f"{int(value):+}" if field == "amount" else value
