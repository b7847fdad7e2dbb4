"""The presenter of each kind of game."""

from typing import Any

from render.presenters.ad1666.archenemy import ArchenemyPresenter
from render.presenters.ad1666.draft import DraftPresenter
from render.presenters.ad1666.scenario import ScenarioPresenter
from render.presenters.base import Presenter
from render.presenters.imperium.presenter import ImperiumPresenter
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
