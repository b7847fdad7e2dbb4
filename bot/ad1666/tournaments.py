"""Anno Domini 1666 in a tournament: one scenario, scored in victory points, with optional lists."""

from collections.abc import Sequence

from bot.ad1666.store.tables import Ad1666Tables
from bot.store.database import Transaction
from bot.tournament.format import WAY, TournamentFormat
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.translations import N_, Translator
from render.ad1666.characters import SIDES
from render.markup import tally
from rules.ad1666.bands import text_form
from rules.ad1666.bands.lists import LIST_OPTIONS, listed_band, without_draft
from rules.ad1666.bands.workshop import Workshop
from rules.ad1666.draft import playable, settings
from rules.ad1666.games.draft import handed_on
from rules.ad1666.games.scenario import ScenarioGame, ScenarioState
from rules.ad1666.model.context import PlayContext
from rules.ad1666.play import scoring
from rules.ad1666.reasons.bands import BandListsNeedBattle
from rules.core import lobby
from rules.core.asking import require
from rules.core.contract import SetUp
from rules.core.refusal import Reason, Refusal
from rules.tournament.context import SavedList
from rules.tournament.facts import BandList

_SHARED_OPTIONS = ("scenario", "gold", "commoners")


class Ad1666Format(TournamentFormat[Ad1666Content]):
    kind = ScenarioGame.kind
    usual_minutes = 120
    points_name = N_("Victory points")
    # Penalties can take a score below nothing.
    possible_points = (*range(65), *range(-1, -11, -1))
    breaks_ties = True
    sides = (SIDES["red"], SIDES["blue"])

    @classmethod
    def scenarios(cls, content: Ad1666Content) -> Sequence[Scenario]:
        """Those that can be played and won, battles first."""
        offered = (content.scenario[key] for key in playable.offered(content, content.scenarios))
        return sorted((each for each in offered if each.has_winner), key=lambda s: not s.is_battle)

    @classmethod
    def typed_options(
        cls, content: Ad1666Content, scenario: str | None, gold: int | None, *, has_lists: bool
    ) -> dict[str, str]:
        usual = next(iter(cls.scenarios(content)), content.scenarios[0])
        chosen = settings.typed_options(content, scenario or usual.id, gold)
        require(
            content.scenario[chosen["scenario"]].is_battle or not has_lists, BandListsNeedBattle()
        )
        options = lobby.options(ScenarioGame(content), chosen)
        return {name: options[name] for name in _SHARED_OPTIONS if name in options}

    def ways_to_play(self) -> Sequence[str]:
        has_map = self.content.maps_for(self.options["scenario"])
        return ("table", settings.POST) if has_map else ("table",)

    def set_up(self, way: str, lists: Sequence[BandList]) -> SetUp:
        chosen = {**self.options, WAY: way, "sides": "red", "help": settings.UNHELPED}
        options = lobby.options(ScenarioGame(self.content), chosen)
        if not lists:
            return SetUp(2, options)
        options |= zip(LIST_OPTIONS, (each.members for each in lists), strict=True)
        draft = without_draft(self.content, options, [each.faction for each in lists])
        return SetUp(2, options | {"method": "none"}, handed_on=handed_on(draft))

    def points(self, state: ScenarioState) -> tuple[int, int]:
        if state.play is None:
            return 0, 0
        score = scoring.score(PlayContext(self.content, state.play, None, state.secrets))
        return score.total("red"), score.total("blue")

    async def saved_lists(self, tx: Transaction, user_id: int) -> dict[str, SavedList]:
        bands = await Ad1666Tables(tx).bands.of_user(user_id)
        designs = {str(each.id): each.design for each in bands if each.design.roster}
        return {
            key: SavedList(each.name, f"{each.faction}; {text_form.as_ids(each.roster)}")
            for key, each in designs.items()
            if each.faction in self.content.faction
        }

    def check_list(self, text: str) -> tuple[BandList, Sequence[Reason]]:
        """Check a list for both sides. Any scenario or gold in its heading is the tournament's."""
        workshop = Workshop(self.content)
        design = workshop.read(workshop.blank(), text)
        # A text that was copied from a band has whoever its own scenario and side add.
        members = text_form.as_ids(workshop.band(design).roster)
        draft = without_draft(self.content, self.options, [design.faction] * 2)
        bands = (listed_band(self.content, draft, seat, members) for seat in range(2))
        faults = [*{repr(fault): fault for band in bands for fault in band.faults()}.values()]
        if any(fault.firm for fault in faults):
            raise Refusal(*(fault.reason for fault in faults if fault.firm))
        return BandList(design.faction, members), [fault.reason for fault in faults]

    def list_text(self, tr: Translator, band: BandList) -> str:
        content = self.content
        members = (
            (content.character[member.character], *(content.equipment[key] for key in member.kit))
            for member in text_form.read(content, band.members).roster
        )
        listed = tally(" + ".join(tr.name(card.name) for card in cards) for cards in members)
        return f"{tr.name(content.faction[band.faction].name)}: {listed}"
