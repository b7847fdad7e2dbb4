"""Trying out a scenario that a pack adds or changes."""

from content.ad1666.schema import Ad1666Content
from content.faults import Fault, fault
from content.translations import N_, Translator
from render.ad1666.scenario.briefing import briefing
from rules.ad1666.games import simulation

_TRIALS = 3


def play_trials(tr: Translator, content: Ad1666Content, key: str) -> list[Fault]:
    """Play a scenario at random, since parts that are valid one by one may still not fit."""
    scenario = content.every_scenario[key]
    scenarios = [each.model_copy(update={"owned": True}) for each in content.standalone_scenarios]
    fields = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    count, everybody = len(content.scenarios), {"owned": True, "expansion": None}
    trial = Ad1666Content(
        **fields
        | {"scenarios": scenarios[:count], "archenemy_scenarios": scenarios[count:]}
        | {"characters": [each.model_copy(update=everybody) for each in content.characters]}
    )
    game = simulation.game_for(trial, scenario.id)
    ways = [False] * _TRIALS + ([True] if content.maps_for(scenario.id) else [])
    told = N_(
        "A trial game of it does not reach its end ({problem}). Check that its roles, items and "
        "goal agree."
    )
    try:
        briefing(tr, content, scenario)
        played = (
            simulation.play(game, scenario.id, str(n), by_post=way) for n, way in enumerate(ways)
        )
        problem = "" if all(each.result for each in played) else "no way on"
    except Exception as error:
        problem = f"{type(error).__name__} {error}"[:120]
    return [fault(told, problem=problem).at(key=scenario.id)] if problem else []
