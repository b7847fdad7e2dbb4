"""The checks on an uploaded pack or map that need Anno Domini 1666's rules."""

from bot.packs.checks import PackChecks
from content.ad1666 import map_file
from content.ad1666.map_schema import Map
from content.ad1666.pack_format import Ad1666PackFormat
from content.ad1666.schema import Ad1666Content
from content.faults import Fault
from content.translations import Translator
from render.ad1666.unplayable import newly_unplayable
from rules.ad1666.board import map_check
from rules.ad1666.reasons.board import PackBadMap
from rules.core.refusal import Refusal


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


def check_map(raw: bytes, body: str) -> Map:
    """A worker's job: read a map's file, and refuse one that its scenarios cannot use."""
    drawn = map_file.read(raw)
    if faults := map_check.faults(Ad1666Content.model_validate_json(body), drawn):
        raise Refusal(*faults)
    return drawn


class Ad1666PackChecks(PackChecks[Ad1666Content]):
    """Changed maps are surveyed, and changed scenarios are played through."""

    pack_format = Ad1666PackFormat()

    def require_sound(self, old: Ad1666Content, new: Ad1666Content) -> None:
        _require_working_maps(old, new)

    def needing_trial(self, old: Ad1666Content, new: Ad1666Content) -> list[str]:
        return _changed_scenarios(old, new)

    def try_out(self, tr: Translator, content: Ad1666Content, key: str) -> list[Fault]:
        # Imported here, because it loads all the rules, and few packs change a scenario.
        from bot.ad1666.scenario_trials import play_trials

        return play_trials(tr, content, key)

    def warnings(self, tr: Translator, old: Ad1666Content, new: Ad1666Content) -> dict[str, str]:
        return newly_unplayable(tr, old, new)
