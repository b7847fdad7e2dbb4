"""Which kinds of game the referee runs."""

from rules.ad1666.archenemy.game import ArchenemyGame
from rules.ad1666.scenario.game import ScenarioGame

REFEREED = (ScenarioGame.kind, ArchenemyGame.kind)
