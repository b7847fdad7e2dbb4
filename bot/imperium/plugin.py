"""Everything that Imperium offers to the bot."""

from bot.imperium.tournaments import ImperiumFormat
from bot.plugin import GamePlugin, Kind, Shortcut
from bot.store.database import Transaction
from bot.store.game_record import GameRecord
from content.imperium.schema import ImperiumContent
from content.imperium.shipped import TITLE, shipped_imperium
from content.translations import N_, Translator
from render.canvas import Picture
from render.imperium import rulebook
from render.imperium.card_picture import card_picture
from render.imperium.card_text import full_text
from render.imperium.help import HELP
from render.imperium.presenter import ImperiumPresenter
from render.markup import lines, plain
from render.rulebook import Topic
from rules.imperium.game import Imperium

_MODES = {"duel": N_("Duel"), "ffa": N_("Free-for-all"), "coop": N_("Co-op, in pairs")}


class ImperiumPlugin(GamePlugin[ImperiumContent]):
    """One kind of game, with no tables or services of its own."""

    title = TITLE
    kinds = (Kind(Imperium, ImperiumPresenter),)
    extensions = ("cogs.imperium.extension",)
    help = HELP
    tournament_format = ImperiumFormat
    card_sections = ("coins", "troops", "effects")

    def ways_to_start(self, tr: Translator) -> list[Shortcut]:
        return [
            Shortcut.against_computer(tr("Imperium against the computer"), Imperium.kind),
            Shortcut.lobby(tr("Imperium with friends"), Imperium.kind, is_main=True),
        ]

    def shipped_content(self) -> ImperiumContent:
        return shipped_imperium()

    def rule_summaries(self) -> list[Topic]:
        return rulebook.summaries()

    async def card_face(
        self, tx: Transaction, tr: Translator, content: ImperiumContent, section: str, key: str
    ) -> list[Picture | str]:
        card = content.card[key]
        return [card_picture(content, tr, card), lines(*map(plain, full_text(content, tr, card)))]

    def variant_of(self, game: GameRecord) -> str:
        return game.options.get("mode", "duel")

    def record_labels(self, tr: Translator, content: ImperiumContent) -> dict[str, str]:
        countries = {country.id: tr.name(country.name) for country in content.countries}
        return countries | {mode: tr(label) for mode, label in _MODES.items()}
