"""The slow work on packs. Its arguments and results pass between processes."""

from dataclasses import dataclass

from content.faults import Fault, Faulty, fault
from content.languages import Language
from content.packs import reading, writing, yaml_pack
from content.packs.entries import MODELS, game_of
from content.schema.ad1666 import Ad1666Content
from content.schema.scenario import Scenario
from content.translations import N_, Translator, translator
from render.text.ad1666.briefing import briefing
from rules.ad1666.archenemy.game import ArchenemyGame
from rules.ad1666.post import survey
from rules.ad1666.scenario import simulation
from rules.ad1666.scenario.game import ScenarioGame
from rules.core.refusal import Refusal, reason

FORMATS = ("xlsx", "csv", "yaml")
_TRIALS = 3


@dataclass(frozen=True, slots=True)
class Checked:
    game: str
    # As canonical JSON.
    content: str
    named: list[tuple[str, str]]
    notes: list[Fault]


def _try_out(content: Ad1666Content, scenario: Scenario, tr: Translator) -> list[Fault]:
    """A scenario's parts can be valid one by one and still not fit, which only playing shows."""
    shelved = [each.model_copy(update={"owned": True}) for each in content.standalone_scenarios]
    fields = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    count, everybody = len(content.scenarios), {"owned": True, "expansion": None}
    trial = Ad1666Content(
        **fields
        | {"scenarios": shelved[:count], "archenemy_scenarios": shelved[count:]}
        | {"characters": [each.model_copy(update=everybody) for each in content.characters]}
    )
    game = (ArchenemyGame if scenario.id in content.archenemy_scenario else ScenarioGame)(trial)
    ways = [False] * _TRIALS + [True] * bool(content.maps_for(scenario.id))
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


def _require_working(old: Ad1666Content, new: Ad1666Content, tr: Translator) -> None:
    for drawn in new.maps:
        is_changed = drawn.id not in old.map or old.map[drawn.id].model_dump() != drawn.model_dump()
        if is_changed and (found := survey.faults(new, drawn)):
            raise Refusal(reason("pack.bad_map", name=drawn.id), *found)
    unlike = {"owned", "owner", "book", "name"}
    changed = (
        each
        for each in new.standalone_scenarios
        if each.id not in old.every_scenario
        or old.every_scenario[each.id].model_dump(exclude=unlike) != each.model_dump(exclude=unlike)
    )
    if faults := [found for scenario in changed for found in _try_out(new, scenario, tr)]:
        raise Faulty(faults)


def check(raw: bytes, filename: str, contents: dict[str, str], language: Language) -> Checked:
    tr = translator(language)
    current = {game: MODELS[game].model_validate_json(body) for game, body in contents.items()}
    read = reading.read(raw, filename, current, tr)
    old = current[game := game_of(read.content)]
    if isinstance(old, Ad1666Content) and isinstance(read.content, Ad1666Content):
        _require_working(old, read.content, tr)
    return Checked(game, read.content.canonical(), read.named, read.notes)


def export(game: str, body: str, form: str, language: Language) -> bytes:
    content, tr = MODELS[game].model_validate_json(body), translator(language)
    if form == "xlsx":
        from content.packs.workbook import as_workbook

        return as_workbook(content, tr)
    return writing.as_csv(content, tr) if form == "csv" else yaml_pack.write(content).encode()
