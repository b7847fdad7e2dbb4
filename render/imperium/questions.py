"""Imperium's prompts as questions, and its actions in words."""

from content.translations import N_
from render.imperium.card_text import card_text, price
from render.imperium.match_text import MatchText
from render.markup import dotted, lines, plain
from render.presenter import Choice, Question
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.imperium import choices, usefulness
from rules.imperium.field import FRONT, PLACES, Place
from rules.imperium.prompts import unplayed_effects, unused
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
_UNUSED = {
    "buy": N_("You can still buy a card."),
    "play": N_("You can still play an effect: {cards}."),
    "summon": N_("You can still summon a troop."),
}
_SQUARES_ACROSS = 4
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
                return self._squares(tr("{card}: on which square?", card=name), options)
            return self._squares(tr("{card}: on which enemy square?", card=name), options)
        if form.verb == "end":
            return self._ending(field)
        step = self._step
        text = tr(_STEP_QUESTIONS[step.kind], amount=step.amount)
        if step.kind == "move_to":
            return self._squares(text, options, Place.of_key(step.subject))
        return Question(
            text, [Choice(each, self._label(step, each)) for each in options], "buttons"
        )

    def _cards(self, verb: str, options: tuple[str, ...]) -> Question:
        if verb == "buy":
            return self._market()
        text = {
            "play": self._tr("Play an effect"),
            "summon": self._tr("Summon a troop"),
            "reinforce": self._tr("Reinforce: summon another troop for free?"),
        }[verb]
        return Question(text, [self._card(card) for card in options], "buttons")

    def _card(self, card: str) -> Choice:
        content, name = self._words.content, self._words.card_name(card)
        effect = content.effect.get(card)
        if effect and usefulness.lacks_target(content, self._view, effect):
            return Choice(card, self._tr("{card} (no target)", card=name))
        return Choice(card, name)

    def _market(self) -> Question:
        """Ask which card to buy. Those out of reach are on the market's page."""
        content, tr = self._words.content, self._tr
        offers = [
            Choice(
                card.id, dotted(tr.name(card.name), price(tr, card)), card_text(content, tr, card)
            )
            for card in self._words.offers()
        ]
        return Question(tr("Buy a card"), offers)

    def _ending(self, field: Field) -> Question:
        tr, words = self._tr, self._words
        cards = plain(", ".join(map(words.card_name, unplayed_effects(words.content, self._view))))
        wasted = unused(words.content, self._view)
        note = lines(*(f"⚠️ {tr(_UNUSED[each], cards=cards)}" for each in wasted))
        if field.name == "sure":
            return Question(
                tr("End the turn anyway?"), [Choice("yes", tr("Yes, end it"))], "buttons", note=note
            )
        text = tr(
            "End the turn: who takes attack {attack}?", attack=words.damage(self._view.acting)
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

    def _squares(self, text: str, legal: tuple[str, ...], leaving: Place | None = None) -> Question:
        """Ask for a square, the best first. `leaving` is where a troop that moves stands now."""
        ranked = sorted(
            (self._square(Place.of_key(key), leaving) for key in legal), key=lambda pair: pair[0]
        )
        return Question(text, [choice for _, choice in ranked], "buttons", _SQUARES_ACROSS)

    def _square(self, place: Place, leaving: Place | None) -> tuple[int, Choice]:
        """A square's rank, lowest best, and its label with what a troop there would do."""
        view, tr, name = self._view, self._tr, self._words.card_name
        square, is_own = place.square.upper(), place.seat == view.seat
        is_own_column = leaving is not None and leaving.column == place.column
        behind = None if is_own_column else usefulness.troop_behind(view, place)
        in_front = None if is_own_column else usefulness.troop_in_front(view, place)
        if behind:
            label = tr("{square} · blocks {card}", square=square, card=name(behind.card))
            return (4, Choice(place.key, f"⚠️ {label}")) if is_own else (0, Choice(place.key, label))
        if in_front and is_own:
            label = tr("{square} · blocked by {card}", square=square, card=name(in_front.card))
            return 3, Choice(place.key, f"⚠️ {label}")
        if choices.unit_on(view, place):
            return 0, Choice(place.key, tr("{square} · joins the stack", square=square))
        return 1 if place.row == FRONT else 2, Choice(place.key, square)

    def bare_action(self, action: Action) -> str:
        """A move in words that rest on nothing in the view, for one that is no longer legal."""
        tr, words = self._tr, self._words
        if action.verb == "end" and "target" in action.answers:
            target = words.players.name(int(action.one("target")))
            return tr("end the turn, attacking {player}", player=target)
        if action.verb == "end":
            return tr("end the turn")
        if action.verb not in ("choose", "strike"):
            return self.action(action)
        picks = action.some("targets") if action.verb == "strike" else [action.one("choice")]
        return tr("choose {choice}", choice=", ".join(map(self._bare_label, picks)))

    def _bare_label(self, option: str) -> str:
        if option in PLACES:
            return self._square_name(PLACES[option])
        if option in self._words.content.card:
            return self._words.card_name(option)
        return self._words.players.name(int(option))

    def _square_name(self, place: Place) -> str:
        host = "" if place.seat == self._view.seat else f" ({self._words.players.name(place.seat)})"
        return place.square.upper() + host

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
        square = self._square_name(Place.of_key(action.one("place")))
        return tr("summon {card} to {square}", card=card, square=square)
