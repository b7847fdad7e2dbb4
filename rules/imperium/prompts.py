"""The moves open to a seat, worked out from its view alone."""

from content.imperium.schema import ImperiumContent
from rules.core.prompts import Answers, Field, OneOf, Prompt, SomeOf
from rules.imperium import choices, usefulness
from rules.imperium.field import Place
from rules.imperium.steps import verbs_for
from rules.imperium.turns import damage_due
from rules.imperium.view import MatchView


def unplayed_effects(content: ImperiumContent, view: MatchView) -> list[str]:
    """The effects in hand that can still be played, and would do something."""
    assert view.turn is not None
    playable = choices.playable(content, view) if view.turn.effects else ()
    return [c for c in playable if usefulness.is_useful_effect(content, view, content.effect[c])]


def unused(content: ImperiumContent, view: MatchView) -> list[str]:
    """What ending the turn would waste. A buy that can fetch only a free card is no loss."""
    assert view.turn is not None
    if usefulness.is_winning_attack(content, view):
        return []
    wasted = ["play"] if unplayed_effects(content, view) else []
    if view.turn.buys and any(content.card[c].cost for c in choices.affordable(content, view)):
        wasted.append("buy")
    if view.turn.summons and choices.summonable(content, view):
        wasted.append("summon")
    return wasted


def _turn_prompts(content: ImperiumContent, view: MatchView) -> list[Prompt]:
    turn = view.turn
    assert turn is not None
    if turn.steps:
        return [Prompt(verb) for verb in verbs_for(turn.steps[0])]
    offered = []
    if turn.effects and choices.playable(content, view):
        offered.append(Prompt("play"))
    if turn.summons and choices.summonable(content, view):
        offered.append(Prompt("summon"))
    if turn.buys and choices.affordable(content, view):
        offered.append(Prompt("buy"))
    is_early = bool(unused(content, view))
    return [*offered, Prompt("end", folded=is_early, minor=is_early)]


def prompts(content: ImperiumContent, view: MatchView) -> list[Prompt]:
    if view.seat is None or view.result is not None or not view.me.life:
        return []
    acting = view.seat == view.acting
    if view.hand is None:
        return [Prompt("draw", on_opening=acting)]
    if view.plan is None:
        return _turn_prompts(content, view) if acting else [Prompt("plan")]
    if acting:
        return [Prompt("unplan"), Prompt("follow", unasked=True)]
    queueing = view.for_next_move is not view and view.for_next_move.turn is not None
    return [
        *(_turn_prompts(content, view.for_next_move) if queueing else ()),
        *([Prompt("step_back", minor=True)] if view.plan.actions else ()),
        Prompt("unplan", minor=True, under_more=queueing),
    ]


def _distinct_squares(view: MatchView, places: list[Place]) -> tuple[str, ...]:
    """The squares worth asking about. No rule tells empty columns apart, so one stands for all."""
    empty = [p for p in places if all(u.column != p.column for u in view.players[p.seat].field)]
    return tuple(p.key for p in places if p not in empty or p.column == empty[0].column)


def _summoning_field(content: ImperiumContent, view: MatchView, answers: Answers) -> Field | None:
    if "card" not in answers:
        return OneOf("card", choices.summonable(content, view))
    if "place" in answers:
        return None
    places = choices.places(content, view, str(answers["card"]))
    if "host" not in answers:
        return OneOf("host", tuple(dict.fromkeys(str(place.seat) for place in places)))
    return OneOf(
        "place", _distinct_squares(view, [p for p in places if str(p.seat) == answers["host"]])
    )


def _ending_field(content: ImperiumContent, view: MatchView) -> Field | None:
    """What ending the turn asks: whom to attack, or else whether to waste what is unused."""
    if len(view.foes) > 1 and damage_due(content, view.acting, view.me.field, view.boost):
        return OneOf("target", tuple(map(str, view.foes)))
    return OneOf("sure", ("yes",), always_asked=True) if unused(content, view) else None


def next_field(
    content: ImperiumContent, view: MatchView, verb: str, answers: Answers
) -> Field | None:
    view = view.for_next_move
    if verb in ("summon", "reinforce"):
        return _summoning_field(content, view, answers)
    if answers or view.turn is None:
        return None
    if verb == "buy":
        return OneOf("card", choices.affordable(content, view))
    if verb == "play":
        return OneOf("card", choices.playable(content, view))
    if verb in ("choose", "strike"):
        step = view.turn.steps[0]
        options = choices.options(content, view, step)
        if verb == "strike":
            return SomeOf("targets", options, step.amount, step.amount)
        return OneOf("choice", options)
    return _ending_field(content, view) if verb == "end" else None
