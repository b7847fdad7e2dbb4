"""The checks on an uploaded pack that need Anno Domini 1666's rules.

Each imports the rules only when it runs, so that checking another game's pack does not load them.
"""

from bot.packs.checks import PackChecks
from content.ad1666.pack_format import Ad1666PackFormat
from content.ad1666.schema import Ad1666Content
from content.faults import Fault
from content.translations import Translator


def _changed_scenarios(old: Ad1666Content, new: Ad1666Content) -> list[str]:
    unlike = {"owned", "owner", "book", "name"}
    return [
        each.id
        for each in new.standalone_scenarios
        if each.id not in old.every_scenario
        or old.every_scenario[each.id].model_dump(exclude=unlike) != each.model_dump(exclude=unlike)
    ]


class Ad1666PackChecks(PackChecks[Ad1666Content]):
    """Changed maps are surveyed, and changed scenarios are played through."""

    pack_format = Ad1666PackFormat()

    def require_sound(self, old: Ad1666Content, new: Ad1666Content) -> None:
        from bot.ad1666.map_checks import require_working_maps

        require_working_maps(old, new)

    def needing_trial(self, old: Ad1666Content, new: Ad1666Content) -> list[str]:
        return _changed_scenarios(old, new)

    def try_out(self, tr: Translator, content: Ad1666Content, key: str) -> list[Fault]:
        from bot.ad1666.scenario_trials import play_trials

        return play_trials(tr, content, key)

    def warnings(self, tr: Translator, old: Ad1666Content, new: Ad1666Content) -> dict[str, str]:
        from render.ad1666.unplayable import newly_unplayable

        return newly_unplayable(tr, old, new)
