"""The presenter of each kind of game."""

from typing import Any

from render.presenters.base import Presenter
from render.presenters.draft import DraftPresenter
from render.presenters.imperium.presenter import ImperiumPresenter
from rules.ad1666.draft import Draft
from rules.imperium.game import Imperium

AnyPresenter = Presenter[Any, Any]

PRESENTERS: dict[str, type[AnyPresenter]] = {
    Draft.kind: DraftPresenter,
    Imperium.kind: ImperiumPresenter,
}
