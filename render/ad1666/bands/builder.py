"""The band builder's questions, in a game or outside one."""

from collections import Counter

from content.ad1666.card_schema import Equipment
from content.translations import N_, Translator
from render.ad1666 import characters
from render.ad1666.bands import band_text
from render.ad1666.lobby import faction_choice, scenario_choice
from render.markup import bold, dotted
from render.presenter import Choice, Layout, Question
from rules.ad1666.bands.band import BANNED_ALIGNMENTS, Band
from rules.ad1666.bands.building import bearers
from rules.ad1666.bands.equipment import carrying_fault
from rules.ad1666.bands.obstacles import obstacles
from rules.ad1666.model.copies import plain_key
from rules.ad1666.reasons import bands as reasons
from rules.core.forms import Form
from rules.core.prompts import Field, SomeOf
from rules.core.refusal import Reason

_VERBS = {
    "own": N_("Your faction's characters"),
    "hired": N_("Mercenaries and Viennese"),
    "equip": N_("Add equipment"),
    "unequip": N_("Remove equipment"),
    "form": N_("Versions"),
    "suggest": N_("Suggest a band"),
    "paste": N_("Paste a band"),
    "lock": N_("Lock my band"),
    "unlock": N_("Unlock"),
    "faction": N_("Faction"),
    "scenario": N_("Scenario and gold"),
    "name": N_("Rename"),
}
_QUESTIONS = {
    "own": _VERBS["own"],
    "hired": _VERBS["hired"],
    "equipment": _VERBS["equip"],
    "member": N_("For whom?"),
    "carried": N_("Which card?"),
    "form": N_("Which version?"),
    "text": N_("The band in its text form"),
    "name": N_("The band's name"),
    "faction": N_("Choose your faction"),
    "scenario": N_("Choose a scenario"),
    "side": N_("Which side?"),
    "gold": N_("How much gold?"),
}
# Why one more character would not fit, by the fault that adding them would bring.
_OBSTACLES: dict[type[Reason], str] = {
    reasons.BandOverGoldLimit: N_("over the gold limit"),
    reasons.BandTooManyCharacters: N_("the band is full"),
    reasons.BandTooManyHeroes: N_("no hero's slot left"),
    reasons.BandTooManyCommoners: N_("no commoner's slot left"),
    reasons.BandTooFewContacts: N_("too few Contacts"),
    reasons.BandTooManyOutsiders: N_("too many outsiders"),
    reasons.BandCharacterTooExpensive: N_("only one may cost 8 or 9"),
    reasons.BandNotInPool: N_("not in your pool"),
    **dict.fromkeys(BANNED_ALIGNMENTS.values(), N_("barred by your faction")),
}


class BuildingPresenter:
    """Words the questions that edit one band, with a warning on each doubtful choice."""

    def __init__(self, tr: Translator, band: Band) -> None:
        self._tr, self._band, self._content = tr, band, band.content

    def verb(self, verb: str) -> str:
        return self._tr(_VERBS[verb])

    def question(self, form: Form, field: Field) -> Question:
        if field.name == "unspent":
            return self._unspent(field)
        if isinstance(field, SomeOf):
            choices = [self._candidate(key, key in (field.ticked or ())) for key in field.options]
        else:
            choices = [self._choice(form, field.name, value) for value in field.options]
        layout: Layout = "buttons" if field.name == "side" else "menu"
        card = self._content.equipment.get(str(form.answers.get("equipment")))
        note = bold(band_text.priced(self._tr.name(card.name), card.cost)) if card else ""
        return Question(self._tr(_QUESTIONS[field.name]), choices, layout, note=note)

    def _unspent(self, field: Field) -> Question:
        tr, equipment = self._tr, self._band.equipment
        text = tr(
            "Unspent kreuzers: {count}. Nothing can be bought later in this Act, so they are lost.",
            count=equipment.kreuzers - equipment.spent,
        )
        return Question(text, [Choice(field.options[0], tr("Lock it anyway"))], "buttons")

    def _candidate(self, copy: str, is_fielded: bool) -> Choice:
        tr, band, character = self._tr, self._band, self._content.character[plain_key(copy)]
        soldier = band.spec.carry_over.soldiers.get(copy) if band.spec.carry_over else None
        character = self._content.character.get((soldier and soldier.promoted_to) or "", character)
        facts = dotted(
            band_text.soldier_text(tr, band, copy), band_text.member_text(tr, band, character)
        )
        found = () if is_fielded else map(type, obstacles(band, character))
        warnings = [f"⚠️ {tr(_OBSTACLES[reason])}" for reason in found if reason in _OBSTACLES]
        name = tr.name(character.name)
        # An adventure takes no account of gold.
        label = name if band.slots else band_text.priced(name, character.cost)
        return Choice(copy, label, dotted(*warnings[-1:], facts))

    def _member_name(self, index: int) -> str:
        roster = self._band.roster
        key = roster[index].character
        name = self._tr.name(self._content.character[key].name)
        if Counter(member.character for member in roster)[key] == 1:
            return name
        return f"{name} {sum(member.character == key for member in roster[: index + 1])}"

    def _bearers(self, form: Form, value: str) -> Choice:
        """One member, or all the copies of a character at once."""
        tr, (first, *others) = self._tr, bearers(value)
        member, count = self._band.roster[first], 1 + len(others)
        character = self._content.character[member.character]
        card = self._content.equipment.get(str(form.answers.get("equipment")))
        doubted = card and carrying_fault(character, member.kit, card)
        warning = f"⚠️ {tr('cannot use it, by our house values')}" if doubted else None
        if not card or not others:
            kit = band_text.kit_text(tr, self._band, member)
            return Choice(value, self._member_name(first), dotted(warning, kit))
        label = tr("{name} ×{count}: one each", name=tr.name(character.name), count=count)
        cost = tr.plural("{n} kreuzer", "{n} kreuzers", card.cost * count)
        return Choice(value, label, dotted(warning or self._shortage(card, count), cost))

    def _shortage(self, card: Equipment, count: int = 1) -> str | None:
        """The warning that the band cannot have so many more of a card."""
        tr, equipment = self._tr, self._band.equipment
        left = equipment.supply(card) - equipment.cards.count(card)
        if left < count:
            return f"⚠️ {tr('too few copies') if left > 0 else tr('none left')}"
        if equipment.spent + card.cost * count > equipment.kreuzers:
            return f"⚠️ {tr('too few kreuzers')}"
        return None

    def _equipment(self, key: str) -> Choice:
        tr, card = self._tr, self._content.equipment[key]
        about = dotted(self._shortage(card), characters.equipment_text(tr, card))
        return Choice(key, band_text.priced(tr.name(card.name), card.cost), about)

    def _choice(self, form: Form, field: str, value: str) -> Choice:
        tr, content = self._tr, self._content
        match field:
            case "equipment":
                return self._equipment(value)
            case "member":
                return self._bearers(form, value)
            case "carried":
                index, at = map(int, value.split("."))
                card = content.equipment[self._band.roster[index].kit[at]]
                return Choice(value, tr.name(card.name), self._member_name(index))
            case "form":
                version = content.character[value]
                facts = (
                    characters.character_text(tr, content, version),
                    characters.skills_text(tr, version),
                )
                return Choice(value, tr.name(version.name), dotted(*facts))
            case "faction":
                return faction_choice(tr, content, value)
            case "scenario":
                return scenario_choice(tr, content.scenario[value])
            case "side":
                return Choice(value, tr(characters.SIDES["red" if value == "red" else "blue"]))
            case _:
                return Choice(value, tr("{gold} gold", gold=value))
