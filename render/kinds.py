"""The presenter of each kind of game."""

from typing import Any

from render.ad1666.archenemy.presenter import ArchenemyPresenter
from render.ad1666.draft.presenter import DraftPresenter
from render.ad1666.scenario.presenter import ScenarioPresenter
from render.imperium.presenter import ImperiumPresenter
from render.presenter import Presenter
from rules.ad1666.archenemy.game import ArchenemyGame
from rules.ad1666.draft.game import Draft
from rules.ad1666.scenario.game import ScenarioGame
from rules.imperium.game import Imperium

AnyPresenter = Presenter[Any, Any]

PRESENTERS: dict[str, type[AnyPresenter]] = {
    Draft.kind: DraftPresenter,
    ScenarioGame.kind: ScenarioPresenter,
    ArchenemyGame.kind: ArchenemyPresenter,
    Imperium.kind: ImperiumPresenter,
}
