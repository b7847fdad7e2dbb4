"""What a campaign sheet asks."""

from render.ad1666 import lobby
from render.ad1666.answers import overruling
from render.ad1666.campaign.arranging import time_question
from render.ad1666.campaign.facts import fact_text
from render.ad1666.campaign.labels import ANSWERS, QUESTIONS, VERBS
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.waiting import ruling_text, waiting_text
from render.long_lists import LongList
from render.markup import lines
from render.presenter import Choice, Layout, Question
from rules.ad1666.campaign import consent
from rules.ad1666.campaign.context import REVIEW, CampaignContext, NewFacts
from rules.ad1666.campaign.facts import Proposed
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.core.asking import NO, YES
from rules.core.forms import Form
from rules.core.prompts import Action, Field

_PLAYER_FIELDS = ("player", "opponent", "loser", "red")
_BRIEF = ("play", "red", "loser", "cards", "dear", "commoners", "what", "level")
_ASKED_ON_THE_SHEET = ("confirm", "rematch", "decider", "keep", "accept", "time")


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
        if form.verb == "propose":
            return time_question(self._tr, self._context, field)
        name = field.name
        text = self._tr(QUESTIONS[name])
        listed = LongList(field.options, lambda value: self._choice(form, name, value))
        choices = listed if name in ("line", "result") else list(listed)
        is_brief = name in _BRIEF or any(map(_is_yes_or_no, field.options[:2]))
        layout: Layout = "buttons" if is_brief else "menu"
        note = self._note(form, field)
        leads = form.verb in _ASKED_ON_THE_SHEET
        return Question(text, choices, layout, note=note, leads=leads)

    def _note(self, form: Form, field: Field) -> str:
        """What the question is about."""
        context, tr = self._context, self._tr
        match field.name:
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
