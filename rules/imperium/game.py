"""Imperium as the bot runs it: its rules, and the computer players."""

from functools import cached_property

from content.imperium.schema import ImperiumContent
from rules.core.contract import Options, Suggestion
from rules.core.prompts import Action
from rules.imperium.players.easy import EasyPlayer
from rules.imperium.players.hard import HardPlayer
from rules.imperium.players.normal import NormalPlayer
from rules.imperium.rules import ImperiumRules
from rules.imperium.state import Match
from rules.imperium.view import MatchView


class Imperium(ImperiumRules):
    """Imperium's rules, with computer opponents and suggested moves."""

    slow_levels = ("hard",)
    quick_level = "normal"

    def computers(self, options: Options) -> tuple[str, ...]:
        return (options.get("level", ""),) * int(options["computers"])

    def options_for_computers(self, count: int) -> Options:
        return {"computers": str(count)}

    def computer_move(self, view: MatchView, level: str, seed: bytes) -> Action:
        if level == "hard":
            return HardPlayer(self, self._normal, seed).move(view)
        return self._easy.move(view) if level == "easy" else self._normal.move(view, seed)

    def offers_suggestion(self, view: MatchView, options: Options) -> bool:
        for_next_move = view.for_next_move
        return bool(for_next_move.turn and for_next_move.foes and not for_next_move.plan)

    def suggestion(self, view: MatchView, seed: bytes = b"") -> Suggestion | None:
        if not self.offers_suggestion(view, {}):
            return None
        return Suggestion(self._normal.move(view.for_next_move))

    @cached_property
    def _easy(self) -> EasyPlayer:
        return EasyPlayer(self.content)

    @cached_property
    def _normal(self) -> NormalPlayer:
        return NormalPlayer(self.content)

    def can_go_on_with(self, other: ImperiumContent, state: Match) -> bool:
        """Whether a running match can move to corrected content.

        Costs and amounts may change, but not which cards there are, or where they may lie.
        """

        def shape(content: ImperiumContent) -> object:
            troops = {
                each.id: (
                    each.troop_class,
                    {"colossus", "infiltrator", "group"} & set(each.keywords),
                )
                for each in content.troops
            }
            effects = {each.id: each.has("trap") for each in content.effects}
            return (
                troops,
                effects,
                set(content.coin),
                set(content.country),
                content.measures.columns,
            )

        return shape(other) == shape(self.content) and not state.turn.steps
