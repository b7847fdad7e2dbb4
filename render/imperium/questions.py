"""Imperium's prompts as questions, and its actions in words."""

from content.translations import N_
from render.imperium.card_text import card_text, price
from render.imperium.match_text import MatchText
from render.markup import dotted, lines
from render.presenter import Choice, Question
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.imperium import choices
from rules.imperium.effects import steps_of
from rules.imperium.field import BACK, FRONT, Place
from rules.imperium.prompts import unused
from rules.imperium.state import Step

_STEP_QUESTIONS = {
    "copy": N_("Copy which effect?"),
    "damage": N_("Who takes {amount} damage?"),
    "destroy": N_("Destroy which troop?"),
    "move": N_("Move which troop?"),
    "move_to": N_("Move it to which square?"),
    "rescue": N_("Bring back which card?"),
    "sacrifice": N_("Sacrifice which troop?"),
    "shield": N_("Shield which troop?"),
    "silence": N_("Silence which troop?"),
    "strike": N_("Strike: which enemy troop is removed?"),
    "stun": N_("Stun what?"),
    "trash": N_("Trash which card?"),
}
_UNUSED = {"buy": N_("You can still buy a card."), "summon": N_("You can still summon a troop.")}
_CARD_STEPS = ("copy", "rescue", "trash")


class ImperiumQuestions:
    """Words the questions and moves of one view."""

    def __init__(self, words: MatchText) -> None:
        self._words, self._view, self._tr = words, words.view, words.tr

    @property
    def _step(self) -> Step:
        assert self._view.turn is not None
        return self._view.turn.steps[0]

    def ask(self, form: Form, field: Field) -> Question:
        tr, options = self._tr, field.options
        if field.name == "card":
            return self._cards(form.verb, options)
        if field.name == "host":
            return Question(tr("On whose field?"), [self._opponent(o) for o in options], "buttons")
        if field.name == "place":
            name = self._words.card_name(str(form.answers["card"]))
            if Place.of_key(options[0]).seat == self._view.seat:
                return self._grid(
                    tr("{card}: on which square? Row 1 is the front.", card=name), options
                )
            return self._grid(
                tr("{card}: on which enemy square? Row 1 is the front.", card=name), options
            )
        if form.verb == "end":
            return self._ending(field)
        step = self._step
        text = tr(_STEP_QUESTIONS[step.kind], amount=step.amount)
        if step.kind == "move_to":
            return self._grid(text, options)
        return Question(
            text, [Choice(each, self._label(step, each)) for each in options], "buttons"
        )

    def _cards(self, verb: str, options: tuple[str, ...]) -> Question:
        if verb == "buy":
            return self._market(options)
        text = {
            "play": self._tr("Play an effect"),
            "summon": self._tr("Summon a troop"),
            "reinforce": self._tr("Reinforce: summon another troop for free?"),
        }[verb]
        return Question(text, [self._card(card) for card in options], "buttons")

    def _card(self, card: str) -> Choice:
        content, name = self._words.content, self._words.card_name(card)
        steps = steps_of(content.effect[card]) if card in content.effect else []
        aimed = [step for step in steps if step.kind in choices.AIMED]
        if aimed and not any(choices.options(content, self._view, step) for step in aimed):
            return Choice(card, self._tr("{card} (no target)", card=name))
        return Choice(card, name)

    def _market(self, affordable: tuple[str, ...]) -> Question:
        """Ask which card to buy: the affordable, costliest first; then the rest, cheapest first."""
        content, tr = self._words.content, self._tr
        cards = sorted(
            (card for card in content.card.values() if self._view.supply[card.id]),
            key=lambda card: (0, -card.cost) if card.id in affordable else (1, card.cost),
        )
        market = [
            Choice(
                card.id,
                ("" if card.id in affordable else "🔒 ")
                + dotted(tr.name(card.name), price(tr, card)),
                card_text(content, tr, card),
                enabled=card.id in affordable,
            )
            for card in cards
        ]
        return Question(tr("Buy a card"), market)

    def _ending(self, field: Field) -> Question:
        tr, words = self._tr, self._words
        note = lines(*(f"⚠️ {tr(_UNUSED[each])}" for each in unused(words.content, self._view)))
        if field.name == "sure":
            return Question(
                tr("End the turn anyway?"), [Choice("yes", tr("Yes, end it"))], "buttons", note=note
            )
        text = tr(
            "End the turn: who takes attack {attack}?", attack=words.attack(self._view.acting)
        )
        return Question(
            text, [self._opponent(each) for each in field.options], "buttons", note=note
        )

    def _opponent(self, option: str) -> Choice:
        life = self._tr("life {life}", life=self._view.players[int(option)].life)
        return Choice(option, dotted(self._words.players.name(int(option)), life))

    def _label(self, step: Step, option: str) -> str:
        if step.kind in _CARD_STEPS:
            return self._words.card_name(option)
        if step.kind == "damage":
            return self._opponent(option).label
        place, tr = Place.of_key(option), self._tr
        if step.kind == "move_to":
            return place.square.upper()
        if step.target == "enemy_row":
            what = tr("front row") if place.row == FRONT else tr("back row")
        else:
            unit = choices.unit_on(self._view, place)
            assert unit is not None
            what = self._words.unit(place.seat, unit)
        is_plain = step.target == "own_troop" or (
            len(self._view.players) == 2 and place.seat != self._view.seat
        )
        return what if is_plain else f"{self._words.players.name(place.seat)}: {what}"

    def _grid(self, text: str, legal: tuple[str, ...]) -> Question:
        """A field as buttons, the same way up as in the picture. A plus marks a stack to join."""
        view, host = self._view, Place.of_key(legal[0]).seat
        columns = self._words.content.measures.columns
        rows = (BACK, FRONT) if len(view.players) == 2 and host != view.seat else (FRONT, BACK)
        grid = [
            Choice(
                place.key,
                place.square.upper()
                + ("+" if place.key in legal and choices.unit_on(view, place) else ""),
                enabled=place.key in legal,
            )
            for place in (Place(host, column, row) for row in rows for column in range(columns))
        ]
        return Question(text, grid, "buttons", columns)

    def action(self, action: Action) -> str:
        """One of this view's moves, in words that are not markdown."""
        tr, words, verb = self._tr, self._words, action.verb
        if verb == "end":
            if len(self._view.foes) > 1 and words.damage(self._view.acting):
                target = words.players.name(int(action.one("target")))
                return tr("end the turn, attacking {player}", player=target)
            return tr("end the turn")
        if verb == "decline":
            return tr("skip this")
        if verb in ("choose", "strike"):
            picks = action.some("targets") if verb == "strike" else [action.one("choice")]
            return tr(
                "choose {choice}", choice=", ".join(self._label(self._step, p) for p in picks)
            )
        card = words.card_name(action.one("card"))
        if verb == "buy":
            return tr("buy {card}", card=card)
        if verb == "play":
            return tr("play {card}", card=card)
        place = Place.of_key(action.one("place"))
        host = "" if place.seat == self._view.seat else f" ({words.players.name(place.seat)})"
        return tr("summon {card} to {square}", card=card, square=place.square.upper() + host)
