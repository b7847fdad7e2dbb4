"""What a scenario's reports and corrections ask."""

from content.ad1666.pack_tables import SKILLS
from content.ad1666.scenario_schema import Side, roman
from content.translations import N_, Translator
from render.ad1666 import characters
from render.ad1666.answers import yes_or_no
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import SUITS
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import briefing, figures, score, status
from render.ad1666.scenario.labels import ANSWERS, FIXES, QUESTIONS, VERBS
from render.markup import dotted, lines, plain, small
from render.presenter import Choice, Layout, Question
from rules.ad1666.archenemy.summoning import too_expensive
from rules.ad1666.mechanics import all_mechanics
from rules.ad1666.mechanics.action import ScenarioAction
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.scenario import setting_up
from rules.ad1666.scenario.event_cards import OTHER_AMOUNT, Modifier
from rules.core.asking import YES
from rules.core.forms import Form
from rules.core.prompts import Field

# The fields whose answers need no description, so that buttons serve.
_BUTTON_FIELDS = {
    "side",
    "blocked",
    "way",
    "modifier",
    "suit",
    "wounds",
    "fate",
    *all_words.BUTTON_FIELDS,
}
_WORDS: dict[str, dict[str, str]] = {
    "cause": briefing.PEACE_ENDS,
    "fix": FIXES,
    "fate": figures.PLACES,
    "suit": {str(suit): name for suit, name in SUITS.items()},
}
# The special rule that a report shows, where it is not the one under its own verb.
_HINTS = {"delay": "arrive", "keeper": "capture"}


class ReportQuestions:
    """Words the moves at a table: their labels, their questions and each answer."""

    def __init__(self, tr: Translator, context: PlayContext) -> None:
        self._tr, self._context = tr, context

    def verb(self, verb: str) -> str:
        if verb == "end_turn":
            return self._tr("End turn {turn}", turn=self._context.play.turn)
        scenario = self._context.scenario
        own = (words.label_in(scenario, verb) for words in all_words.used_in(scenario))
        return self._tr(next(filter(None, own), VERBS[verb]))

    def question(self, form: Form, field: Field) -> Question:
        text = self._text(form, field)
        if YES in field.options:
            return yes_or_no(self._tr, text)
        choices = [self._choice(form, field.name, value) for value in field.options]
        layout: Layout = "buttons" if field.name in _BUTTON_FIELDS else "menu"
        note = self.hint(form.verb)
        if field.name == "modifier":
            note = self._modifier_text(self._modifier(form))
        return Question(text, choices, layout, 3, note, self._tr("Nobody"))

    def _text(self, form: Form, field: Field) -> str:
        if field.name == "chosen":
            due = setting_up.choice_due(self._context, self._context.side)
            assert due is not None
            return self._tr.name(due.pick.question)
        return self._tr(QUESTIONS.get(f"{form.verb}.{field.name}") or QUESTIONS[field.name])

    def hint(self, verb: str) -> str:
        told = self._context.scenario.briefing
        hint = told.hints.get(_HINTS.get(verb, verb)) if told else None
        return f"📜 {plain(self._tr.name(hint))}" if hint else ""

    def _modifier(self, form: Form) -> Modifier:
        figure = self._context.figure[str(form.answers["figure"])]
        return all_mechanics.MOVES[form.verb].card_modifier(self._context, figure)

    def _modifier_text(self, modifier: Modifier) -> str:
        tr, parts = self._tr, []
        for figure, skill, level in modifier.parts:
            character = self._context.character(figure)
            parts.append(f"{tr.name(character.name)}: {tr(SKILLS[skill])} {level}")
        told = plain(tr("May be subtracted: {parts}", parts=dotted(*parts)))
        return lines(
            told if parts else tr("Nothing can be subtracted."),
            small(tr("That is by our house values. Go by your real cards if they differ."))
            if modifier.is_house
            else None,
        )

    def _figure(self, form: Form, figure: Figure) -> Choice:
        tr, context = self._tr, self._context
        move = all_mechanics.MOVES.get(form.verb)
        doubted = isinstance(move, ScenarioAction) and move.unwillingness(context, figure)
        warning = f"⚠️ {tr('will not, by our house values')}" if doubted else None
        about = figures.condition(tr, context, figure)
        if form.verb == "choose":
            about = characters.skills_text(tr, context.character(figure))
        return Choice(figure.id, figures.label(tr, context, figure), dotted(warning, about))

    def _summoning_choice(self, form: Form, field: str, value: str) -> Choice | None:
        tr, content = self._tr, self._context.content
        if field == "combination":
            return Choice(
                value, tr(summons.KINDS[value]), summons.buys_text(tr, self._context, value)
            )
        if field in ("cards", "discarded"):
            return Choice(
                value, summons.numbered_text(content.event_faces, map(int, value.split(".")))
            )
        if field not in ("minion", "version"):
            return None
        minion, kind = content.character[value], form.answers.get("combination")
        doubted = isinstance(kind, str) and too_expensive(kind, minion)
        warning = f"⚠️ {tr('too dear, by our house values')}" if doubted else None
        facts = (
            characters.character_text(tr, content, minion, hired=False),
            characters.skills_text(tr, minion),
        )
        return Choice(value, tr.name(minion.name), dotted(warning, *facts))

    def _choice(self, form: Form, field: str, value: str) -> Choice:
        tr, context = self._tr, self._context
        if choice := self._summoning_choice(form, field, value):
            return choice
        if value in context.figure:
            return self._figure(form, context.figure[value])
        if field == "item":
            item = next(each for each in context.play.items if each.id == value)
            name = figures.item_name(tr, item.kind, face_down=context.is_face_down(item))
            return Choice(value, f"{name.capitalize()}: {status.whereabouts(tr, context, item)}")
        if field == "kit":
            key, index = value.split(".")
            card = context.content.equipment[context.figure[key].kit[int(index)].card]
            label = f"{tr.name(card.name)}: {figures.label(tr, context, context.figure[key])}"
            return Choice(value, label, characters.equipment_text(tr, card))
        return Choice(value, self._word(form, field, value))

    def _word(self, form: Form, field: str, value: str) -> str:
        tr = self._tr
        side: Side
        for side, name in characters.SIDES.items():
            if value == side:
                return f"{figures.BADGES[side]} {tr(name)}"
        if field == "modifier" and value != OTHER_AMOUNT:
            told = N_("Subtract {count}") if int(value) else N_("Subtract nothing")
            return tr(told, count=value)
        if field == "card":
            return f"{roman(int(value))} ({value})"
        if field == "points":
            return score.signed(int(value))
        if value.isdecimal():
            return value
        told = _WORDS.get(field, {}).get(value) or ANSWERS.get(f"{field}.{value}") or ANSWERS[value]
        return tr(told)[:1].upper() + tr(told)[1:]
