"""Every kind of game. Stored games hold these names, so none is ever removed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from content import shipped
from content.schema import Content
from rules.ad1666.archenemy.game import ArchenemyGame
from rules.ad1666.draft.game import Draft
from rules.ad1666.scenario.game import ScenarioGame
from rules.core.contract import AnyGame
from rules.imperium.game import Imperium


@dataclass(frozen=True, slots=True)
class Kind:
    rules: type[AnyGame]
    shipped_content: Callable[[], Content]


KINDS = {
    Draft.kind: Kind(Draft, shipped.ad1666),
    ScenarioGame.kind: Kind(ScenarioGame, shipped.ad1666),
    ArchenemyGame.kind: Kind(ArchenemyGame, shipped.ad1666),
    Imperium.kind: Kind(Imperium, shipped.imperium),
}


# The kinds that Anno Domini 1666's referee runs.
REFEREED = (ScenarioGame.kind, ArchenemyGame.kind)


@lru_cache(maxsize=64)
def rules_for(kind: str, content: str) -> AnyGame:
    """A kind's rules, bound to content in its canonical JSON."""
    rules = KINDS[kind].rules
    return rules(rules.content_type.model_validate_json(content))
