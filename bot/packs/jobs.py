"""The slow work on packs. Its arguments and results pass between processes."""

from dataclasses import dataclass

from content.ad1666 import map_file
from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from content.faults import Fault, fault
from content.languages import Language
from content.packs import reading, writing, yaml_pack
from content.packs.entries import MODELS, game_of
from content.translations import N_, translator
from render.ad1666.scenario.briefing import briefing
from rules.ad1666.board import map_check
from rules.ad1666.games import simulation
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.reasons.board import PackBadMap
from rules.core.refusal import Refusal

FORMATS = ("xlsx", "csv", "yaml")
_TRIALS = 3


@dataclass(frozen=True, slots=True)
class Checked:
    game: str
    # As canonical JSON.
    content: str
    named: list[tuple[str, str]]
    notes: list[Fault]
    # The ids of the scenarios that it adds or changes, each of which must pass `try_out`.
    untried: list[str]


def try_out(body: str, key: str, language: Language) -> list[Fault]:
    """A scenario's parts can be valid one by one and still not fit, which only playing shows."""
    content, tr = Ad1666Content.model_validate_json(body), translator(language)
    scenario = content.every_scenario[key]
    shelved = [each.model_copy(update={"owned": True}) for each in content.standalone_scenarios]
    fields = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    count, everybody = len(content.scenarios), {"owned": True, "expansion": None}
    trial = Ad1666Content(
        **fields
        | {"scenarios": shelved[:count], "archenemy_scenarios": shelved[count:]}
        | {"characters": [each.model_copy(update=everybody) for each in content.characters]}
    )
    game = (ArchenemyGame if scenario.id in content.archenemy_scenario else ScenarioGame)(trial)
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


def _require_working_maps(old: Ad1666Content, new: Ad1666Content) -> None:
    for drawn in new.maps:
        is_changed = drawn.id not in old.map or old.map[drawn.id].model_dump() != drawn.model_dump()
        if is_changed and (found := map_check.faults(new, drawn)):
            raise Refusal(PackBadMap(name=drawn.id), *found)


def _changed_scenarios(old: Ad1666Content, new: Ad1666Content) -> list[str]:
    unlike = {"owned", "owner", "book", "name"}
    return [
        each.id
        for each in new.standalone_scenarios
        if each.id not in old.every_scenario
        or old.every_scenario[each.id].model_dump(exclude=unlike) != each.model_dump(exclude=unlike)
    ]


def check(raw: bytes, filename: str, contents: dict[str, str], language: Language) -> Checked:
    tr = translator(language)
    current = {game: MODELS[game].model_validate_json(body) for game, body in contents.items()}
    read = reading.read(raw, filename, current, tr)
    old, untried = current[game := game_of(read.content)], []
    if isinstance(old, Ad1666Content) and isinstance(read.content, Ad1666Content):
        _require_working_maps(old, read.content)
        untried = _changed_scenarios(old, read.content)
    return Checked(game, read.content.canonical(), read.named, read.notes, untried)


def check_map(raw: bytes, body: str) -> Map:
    drawn = map_file.read(raw)
    if faults := map_check.faults(Ad1666Content.model_validate_json(body), drawn):
        raise Refusal(*faults)
    return drawn


def export(game: str, body: str, form: str, language: Language) -> bytes:
    content, tr = MODELS[game].model_validate_json(body), translator(language)
    if form == "xlsx":
        from content.packs.workbook import as_workbook

        return as_workbook(content, tr)
    return writing.as_csv(content, tr) if form == "csv" else yaml_pack.write(content).encode()
