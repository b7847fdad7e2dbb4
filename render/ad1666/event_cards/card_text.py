"""Event cards and complications in words."""

from content.ad1666.archenemy_schema import Complication, Outcome, Test, Trait
from content.ad1666.deck_schema import Suit
from content.ad1666.scenario_schema import roman
from content.translations import N_, Translator
from render.markup import lines
from rules.ad1666.archenemy.complications import difficulty
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.model.play_state import Figure

_FACES: dict[Suit, str] = {
    "clubs": N_("{rank} of clubs"),
    "diamonds": N_("{rank} of diamonds"),
    "hearts": N_("{rank} of hearts"),
    "spades": N_("{rank} of spades"),
}
SUITS: dict[Suit, str] = {
    "clubs": N_("clubs"),
    "diamonds": N_("diamonds"),
    "hearts": N_("hearts"),
    "spades": N_("spades"),
}
_RANKS = {"J": N_("jack"), "Q": N_("queen"), "K": N_("king"), "A": N_("ace")}
TRAITS: dict[Trait, str] = {
    "agility": N_("Agility"),
    "charisma": N_("Charisma"),
    "intelligence": N_("Intelligence"),
    "senses": N_("Senses"),
    "stealth": N_("Stealth"),
    "strength": N_("Strength"),
}
OUTCOMES: dict[Outcome, str] = {
    "add_watch_token": N_("The watch is drawn elsewhere: add one watch token."),
    "darkness": N_(
        "Until this turn ends, nobody sees beyond 6 squares, and running tests have difficulty 7."
    ),
    "discard_two_watch_tokens": N_("Discard two watch tokens."),
    "discard_watch_token": N_("Discard one watch token."),
    "drizzle": N_(
        "Rain sets in: firearm shots are 1 harder, and nobody sees beyond 10 squares, for the "
        "rest of the game. If it is already raining, the rain stops instead."
    ),
    "knocked_down": N_("The target is knocked down."),
    "nothing": N_("A false alarm: no effect."),
    "partial_action": N_("The target gets only a partial action this turn."),
    "sidestep": N_("The target dodges: its player moves it 1 square."),
    "thug": N_(
        "If a Thug is left among the minions, the Archenemy brings one in on a “P” square. "
        "He can activate this turn."
    ),
    "wander": N_(
        "The target spends 2 movement points going as far as it can in a random direction, and "
        "gets only a partial action in its activation."
    ),
}


def face_text(tr: Translator, card: EventCard) -> str:
    rank = tr(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
    return tr(_FACES[card.suit], rank=rank)


def card_range(row: Complication) -> str:
    return "–".join(map(roman, row.cards))


def _test_text(tr: Translator, test: Test, known: int | None) -> str:
    traits = f" {tr('or')} ".join(f"**{tr(TRAITS[trait])}**" for trait in test.traits)
    text = tr(
        "The target takes a test: {traits}, difficulty **{difficulty}**.",
        traits=traits,
        difficulty=known or test.difficulty,
    )
    if (easier := test.inconspicuous_difficulty) is not None and known is None:
        text += " " + tr("If it is Inconspicuous, the difficulty is **{easier}**.", easier=easier)
    return text


def complication_text(tr: Translator, row: Complication, target: Figure | None = None) -> str:
    """With a target it is for a refereed game, where the bot draws any direction itself."""
    outcome = tr(OUTCOMES[row.outcome])
    if row.outcome == "wander" and target is None:
        outcome += " " + tr("For the direction, give each board edge a suit and use `/event draw`.")
    if row.test is None:
        return outcome
    passed = tr("No effect.") if row.on_pass == "nothing" else tr(OUTCOMES[row.on_pass])
    return lines(
        _test_text(tr, row.test, difficulty(row, target) if target else None),
        tr("- **Passed:** {outcome}", outcome=passed),
        tr("- **Failed:** {outcome}", outcome=outcome),
    )
