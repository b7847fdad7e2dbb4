"""Which kinds of game the referee runs."""

from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame

REFEREED = (ScenarioGame.kind, ArchenemyGame.kind)
