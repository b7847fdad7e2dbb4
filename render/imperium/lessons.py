"""What the panel explains to a newcomer, each when it first matters."""

from collections.abc import Iterator

from content.translations import N_, Translator
from render.imperium.card_text import CLASSES, KEYWORDS, SEALS, seals_of
from render.imperium.match_text import MatchText
from rules.imperium.field import is_blocked

TOKENS = {
    "shielded": N_("**Shield**: takes the next harmful effect on the troop, and is then lost"),
    "stunned": N_("**Stunned**: the troop sits out its owner's next attack"),
    "silenced": N_("**Silenced**: no Agile, Group or new shield until its owner's next turn ends"),
}
_LESSONS = {
    "turn": N_(
        "Bring every enemy to 0 life. Each turn you may buy one card, summon one troop and play "
        "one effect. The coins in your hand are your money, and you never lose them."
    ),
    "deck": N_(
        "What you buy joins your deck, and each hand is five cards drawn afresh from all of it. "
        "Better coins buy better cards. Troops attack every turn, most from the turn after they "
        "arrive."
    ),
    "ffa": N_(
        "The last one standing wins. As you end a turn, you choose who takes all your damage."
    ),
    "coop": N_(
        "You win with your partner when only your pair is left, even if one of you has fallen. "
        "Life is separate, and you choose which enemy takes all your damage."
    ),
    "effect": N_(
        "Playing an effect costs no money. Its seals apply first, so play it before you buy."
    ),
    "spy": N_(
        "An enemy spy holds one of your squares. Only an effect that names spies removes it."
    ),
    "blocked": N_("A troop cannot attack while any troop stands in front of it."),
    "trap": N_(
        "An enemy has laid a trap. It goes off by itself when a matching troop is summoned."
    ),
    "strike": N_(
        "**Strike**: as the troop arrives it must remove an enemy troop, or a whole stack. A "
        "shield takes the blow instead."
    ),
    "discard": N_(
        "A card in your discard pile sits out this turn, and is back for your next hand."
    ),
    "graveyard": N_("Cards in your graveyard are gone, unless an effect brings them back."),
    "queue": N_(
        "You need not wait: see your next hand and queue the whole turn. It plays by itself, or "
        "I ping you if it is no longer legal."
    ),
}


def _general(words: MatchText) -> list[str]:
    view = words.view
    field, acting = view.me.field, view.turn is not None
    matters = {
        "turn": acting,
        "deck": acting,
        "coop": bool(words.pair(view.acting)),
        "ffa": len(set(view.teams)) > 2 and not words.pair(view.acting),
        "effect": acting and any(card in words.content.effect for card in view.hand or ()),
        "spy": any(unit.owner != view.seat for unit in field),
        "blocked": any(unit.owner == view.seat and is_blocked(field, unit) for unit in field),
        "trap": any(view.players[foe].traps for foe in view.foes),
        "strike": any(
            troop.strike for troop in words.content.troops if troop.id in (view.hand or ())
        ),
        "discard": acting and bool(view.me.discard),
        "graveyard": bool(view.me.graveyard),
        "queue": view.seat != view.acting,
    }
    return [key for key in _LESSONS if matters[key]]


def _of_cards(words: MatchText) -> Iterator[str]:
    """The key of each class, keyword and seal in the hand."""
    for card in words.view.hand or ():
        if troop := words.content.troop.get(card):
            yield troop.troop_class
            yield from troop.keywords
        elif effect := words.content.effect.get(card):
            yield from seals_of(effect)


def all_lessons(tr: Translator) -> dict[str, str]:
    """Every explanation, by its permanent key."""
    seals = [(seal, (name, does)) for seal, (name, _, does) in SEALS.items()]
    named = [*CLASSES.items(), *KEYWORDS.items(), *seals]
    texts = {key: tr(text) for key, text in _LESSONS.items()}
    texts |= {key: f"**{tr(name)}**: {tr(does)}." for key, (name, does) in named}
    texts |= {key: f"{tr(text)}." for key, text in TOKENS.items()}
    return {f"imperium.{key}": text for key, text in texts.items()}


def lessons(words: MatchText) -> dict[str, str]:
    """The explanations that matter in this view, by their permanent keys."""
    view = words.view
    if not view.me.life:
        return {}
    units = [unit for player in view.players for unit in player.field]
    tokens = [key for key in TOKENS if any(getattr(unit, key) for unit in units)]
    due = [f"imperium.{key}" for key in (*_general(words), *_of_cards(words), *tokens)]
    texts = all_lessons(words.tr)
    return {key: texts[key] for key in due}
