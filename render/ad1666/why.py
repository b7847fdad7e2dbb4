"""The computer's reasons for its moves, in a few words each."""

from content.translations import Translator
from rules.ad1666.players.why import Why


def why_text(tr: Translator, why: Why) -> str:
    match why:
        case Why.BY_CHANCE:
            return tr("One choice is as good as another.")
        case Why.ONLY_MOVE:
            return tr("There is nothing else to do.")
