"""The moves open to a seat, worked out from its view alone."""

from content.schema.imperium import ImperiumContent
from rules.core.prompts import Answers, Field, OneOf, Prompt, SomeOf
from rules.imperium.field import Place, places_for, strike_targets
from rules.imperium.view import MatchView


def places(content: ImperiumContent, view: MatchView, card: str) -> list[Place]:
    assert view.seat is not None
    columns = content.measures.columns
    return places_for(content.troop[card], view.seat, view.foes, view.fields(), columns)


def summonable(content: ImperiumContent, view: MatchView) -> tuple[str, ...]:
    held = dict.fromkeys(view.hand or ())
    return tuple(card for card in held if card in content.troop and places(content, view, card))


def affordable(content: ImperiumContent, view: MatchView) -> tuple[str, ...]:
    money = view.turn.money if view.turn else 0
    return tuple(
        key for key, card in content.card.items() if card.cost <= money and view.supply[key]
    )


def prompts(content: ImperiumContent, view: MatchView) -> list[Prompt]:
    if view.seat is None or view.result is not None:
        return []
    if view.hand is None:
        return [Prompt("draw", on_opening=view.seat == view.acting)]
    turn = view.turn
    if turn is None:
        return []
    if turn.step is not None:
        verbs = ["strike"] if turn.step.kind == "strike" else ["reinforce", "decline"]
        return [Prompt(verb) for verb in verbs]
    offered = []
    if turn.summons and summonable(content, view):
        offered.append(Prompt("summon"))
    if turn.buys and affordable(content, view):
        offered.append(Prompt("buy"))
    return [*offered, Prompt("end")]


def next_field(
    content: ImperiumContent, view: MatchView, verb: str, answers: Answers
) -> Field | None:
    if verb == "buy" and "card" not in answers:
        return OneOf("card", affordable(content, view))
    if verb in ("summon", "reinforce"):
        if "card" not in answers:
            return OneOf("card", summonable(content, view))
        if "place" not in answers:
            squares = places(content, view, str(answers["card"]))
            return OneOf("place", tuple(place.key for place in squares))
    if verb == "strike" and "targets" not in answers and view.turn and view.turn.step:
        keys = tuple(place.key for place in strike_targets(view.foes, view.fields()))
        return SomeOf("targets", keys, view.turn.step.amount, view.turn.step.amount)
    return None
