"""The Archenemy's hand of event cards, and the minions that it buys."""

from content.ad1666.card_schema import Character
from rules.ad1666.archenemy import combinations
from rules.ad1666.archenemy.combinations import GOLD, Combination
from rules.ad1666.archenemy.turn import EVENT_HAND_LIMIT, mode_of
from rules.ad1666.model.archenemy_events import EventHandDiscarded, MinionSummoned
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.event_deck import EventCard
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.archenemy import SummonsDiscardFirst, SummonsOnlyThug, SummonsTooExpensive
from rules.ad1666.scenario.roles import number_namesakes
from rules.core.asking import Ask, require

THUG = "thug"


def minions(context: PlayContext) -> list[Character]:
    """The pool, one entry for each copy. Nobody who has been on the board returns to it."""
    mode, _ = mode_of(context)
    pool = (context.content.character[key] for key in mode.minions)
    return sorted(pool, key=lambda each: -each.cost)


def too_expensive(kind: str, minion: Character) -> RuleFault | None:
    if (gold := GOLD[kind]) is None:
        return None if minion.base == THUG else RuleFault(SummonsOnlyThug(), firm=True)
    if minion.cost <= gold or minion.base == THUG:
        return None
    why = SummonsTooExpensive(name=minion.name, limit=gold)
    return RuleFault(why, not minion.is_house("cost"))


def affordable(context: PlayContext, kind: str) -> list[Character]:
    return [minion for minion in minions(context) if not too_expensive(kind, minion)]


def in_hand(context: PlayContext) -> dict[str, list[Combination]]:
    faces = context.content.event_faces
    return combinations.find(EventCard.numbered(number, faces) for number in context.known.hand)


def ask_version(context: PlayContext, ask: Ask, key: str) -> str:
    return ask.one(
        "version", (form.id for form in context.content.forms[key] if not form.promotion)
    )


def bring_in(referee: Referee, version: str) -> Figure:
    """Take a minion out of the pool, and add its figure to the game."""
    mode, _ = mode_of(referee)
    character, play = referee.content.character[version], referee.play
    figure = Figure(f"r{len(referee.band('red')) + 1}", version, "red", is_extra=True)
    mode.minions.remove(character.base)
    play.figures.append(figure)
    referee.figure[figure.id] = figure
    if character.inconspicuous and referee.may_have_marker(figure):
        figure.marker = "own"
    number_namesakes(play.figures)
    return figure


def require_hand_in_order(context: PlayContext) -> None:
    mode, _ = mode_of(context)
    context.require_play()
    require(context.side == "red" and mode.step == "target")
    require(mode.held <= EVENT_HAND_LIMIT, SummonsDiscardFirst(limit=EVENT_HAND_LIMIT))


def _spend(referee: Referee, cards: list[int]) -> None:
    mode, _ = mode_of(referee)
    referee.reveal("red")
    referee.known.hand = [card for card in referee.known.hand if card not in cards]
    referee.play.drawn += cards
    mode.held = len(referee.known.hand)


def discard(context: PlayContext, ask: Ask) -> Effect:
    mode, _ = mode_of(context)
    context.require_play()
    excess = mode.held - EVENT_HAND_LIMIT
    require(context.side == "red" and excess > 0)
    chosen = ask.some("discarded", map(str, context.known.hand), excess, excess, ticked=())

    def effect(referee: Referee) -> None:
        _spend(referee, [int(card) for card in chosen])
        referee.tell(EventHandDiscarded(tuple(sorted(map(int, chosen)))))

    return effect


def summon(context: PlayContext, ask: Ask) -> Effect:
    """Spend a combination of event cards on a minion."""
    require_hand_in_order(context)
    require(context.play.turn > 1)
    pool, held = {each.id: each for each in minions(context)}, in_hand(context)

    def within_reach(kind: str) -> list[str]:
        faults = ((key, too_expensive(kind, minion)) for key, minion in pool.items())
        return [
            key
            for key, fault in sorted(faults, key=lambda f: bool(f[1]))
            if not (fault and (fault.firm or context.bot_decides))
        ]

    kinds = (kind for kind in (GOLD if context.play.real_cards else held) if within_reach(kind))
    kind = ask.one("combination", kinds, always=True)
    sets = {each.key: [card.number for card in each.cards] for each in held.get(kind, ())}
    cards = sets[ask.one("cards", sets)] if sets else []
    faults = {key: too_expensive(kind, minion) for key, minion in pool.items()}
    key = ask.one(
        "minion",
        within_reach(kind),
        always=True,
        why_not=lambda answer: fault.reason if (fault := faults.get(answer)) else None,
    )
    version = ask_version(context, ask, key)
    if doubt := too_expensive(kind, context.content.character[version]):
        require(not (doubt.firm or context.bot_decides), doubt.reason)
        ask.overrule(doubt.reason)

    def effect(referee: Referee) -> None:
        _spend(referee, cards)
        referee.tell(
            MinionSummoned(
                figure=bring_in(referee, version).tag, combination=kind, hand=tuple(cards)
            )
        )

    return effect
