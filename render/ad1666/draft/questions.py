"""What a draft asks."""

from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666 import characters
from render.ad1666.answers import overruling, yes_or_no
from render.ad1666.lobby import faction_choice
from render.markup import plain, times
from render.presenter import Choice, Question
from rules.ad1666.draft.auction import PASS, THE_REST, bid_limit
from rules.ad1666.draft.state import DraftView
from rules.ad1666.model.copies import plain_key
from rules.core.asking import YES
from rules.core.forms import Form
from rules.core.prompts import Field

_VERBS = {
    "faction": N_("Choose your faction"),
    "pick": N_("Pick a character"),
    "lay": N_("Lay a character down for auction"),
    "bid": N_("Bid or pass"),
    "enter": N_("I picked nobody"),
    "wishes": N_("Wish list"),
    "cancel_orders": N_("Cancel my orders"),
    "maximum": N_("Secret maximum"),
    **dict.fromkeys(("pick_wished", "lay_wished", "bid_ordered"), N_("Follow my orders")),
}
_QUESTIONS = {
    "entered": N_("Tick everybody whom you picked"),
    "owned": N_("Tick everybody whom you own"),
    "wishes": N_("Who is next on your list?"),
    "lot": N_("For whom?"),
    "maximum": N_("The most that you would pay"),
    "owns_all": N_("Do you own every mercenary and Viennese on the table?"),
    "swap": N_("Swap a commoner's slot for a hero's? If red does, blue may too."),
    "claim": N_("Take {name} into your pool without drafting? It uses a commoner's slot."),
}


class DraftQuestions:
    """Words the questions of one view of a draft."""

    def __init__(self, content: Ad1666Content, tr: Translator, view: DraftView) -> None:
        self._content, self._tr, self._view = content, tr, view

    def verb(self, verb: str) -> str:
        return self._tr(_VERBS[verb])

    def question(self, form: Form, field: Field) -> Question:
        tr, draft = self._tr, self._view.draft
        if question := overruling(tr, field):
            return question
        if YES in field.options:
            offers = self._content.every_scenario[draft.scenario].offers[draft.offers_taken :]
            offered = self._content.character.get(offers[0].character or "") if offers else None
            name = tr.name(offered.name) if offered else ""
            return yes_or_no(tr, tr(_QUESTIONS[field.name], name=name))
        ranked = " › ".join(plain(self._character(key).label) for key in form.picked)
        replaces_a_list = field.name == "wishes" and self._view.orders.wishes
        warning = tr("A new list replaces the old one.") if replaces_a_list else ""
        return Question(
            tr(_QUESTIONS[field.name]) if field.name in _QUESTIONS else self.verb(form.verb),
            [self._choice(field.name, value) for value in field.options],
            note=ranked or warning,
            none_label=tr("Nobody"),
        )

    def _choice(self, field: str, value: str) -> Choice:
        if field == "faction":
            return faction_choice(self._tr, self._content, value)
        if field in ("bid", "maximum"):
            return self._amount(int(value))
        if value == THE_REST:
            return Choice(value, self._tr("All the others"))
        copies = self._view.draft.table.count(value) if field == "character" else 1
        return self._character(value, copies)

    def _character(self, copy: str, copies: int = 1) -> Choice:
        character = self._content.character[plain_key(copy)]
        label = times(self._tr.name(character.name), copies or 1)
        return Choice(copy, label, characters.character_text(self._tr, self._content, character))

    def _amount(self, amount: int) -> Choice:
        tr, draft = self._tr, self._view.draft
        if amount == PASS:
            return Choice(str(PASS), tr("Pass"))
        label = tr.plural("{n} kreuzer", "{n} kreuzers", amount)
        beyond = amount > bid_limit(self._content, draft, self._view.seat or 0).limit
        warning = f"⚠️ {tr('more than you can spare, by our house values')}" if beyond else ""
        return Choice(str(amount), tr("{gold} gold", gold=amount) if draft.gold else label, warning)
