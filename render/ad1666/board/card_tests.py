"""A test in words: who takes it, with which cards, and how it went."""

from collections.abc import Iterable
from typing import assert_never

from content.ad1666.schema import Ad1666Content
from content.translations import Translator
from render.ad1666.board import results, terms
from render.ad1666.scenario import side_sentences
from render.ad1666.scenario.event_names import EventNames
from render.markup import (
    bold,
    dotted,
    lines,
    one_line,
    plain,
    small,
)
from rules.ad1666.board.free_tests import ATTACKS
from rules.ad1666.model.board_events import (
    CardsShown,
    CardTestDropped,
    ResultDeclared,
    StakeSummary,
)
from rules.ad1666.model.board_state import INITIATIVE

_LONGEST_CARD_TEXT = 600


def stake_text(
    tr: Translator, content: Ad1666Content, stake: StakeSummary, cards: str | None = None
) -> str:
    """One side of a test. `cards` stands in for its cards while they are not yet shown."""
    if stake.terms:
        played = terms.valued_cards(tr, content, stake.played, " + ")
    else:
        played = terms.faces_text(tr, stake.played, " + ")
    cards = bold(played or "—") if cards is None else cards
    known = plain(results.terms_text(tr, content, stake.terms))
    modifier = tr("modifier {signed}", signed=f"{stake.modifier:+}") if stake.modifier else None
    experience = tr("experience +1") if stake.experience else None
    tester = results.tester_text(tr, content, stake.side, stake.figure)
    about = dotted(cards, known, modifier, experience)
    return f"{tester}: {about}" if about else tester


def card_texts(tr: Translator, content: Ad1666Content, stakes: Iterable[StakeSummary]) -> str:
    """What an owner has entered from the characters' real cards."""
    characters = (content.character[stake.figure.character] for stake in stakes if stake.figure)
    told = (f"{tr.name(each.name)}: {each.text}" for each in characters if each.text)
    return lines(*(small(plain(one_line(text, _LONGEST_CARD_TEXT))) for text in told))


def _played(names: EventNames, stakes: Iterable[StakeSummary]) -> str:
    return " | ".join(stake_text(names.tr, names.content, stake) for stake in stakes)


def shown_text(names: EventNames, event: CardsShown) -> str:
    shown = f"🎴 {names.tr(terms.PURPOSES[event.purpose])}: {_played(names, event.stakes)}"
    return lines(shown, card_texts(names.tr, names.content, event.stakes))


def dropped_text(names: EventNames, event: CardTestDropped) -> str:
    tr = names.tr
    test = f"{tr(terms.PURPOSES[event.purpose])}, {_played(names, event.stakes)}"
    return tr("This test is dropped: {test}", test=test)


def verdict_text(names: EventNames, event: ResultDeclared) -> str:
    """How a test went, without its cards."""
    tr = names.tr
    test = tr(terms.PURPOSES[event.purpose])
    match event.verdict:
        case "tie":
            return tr("✅ {test}: a tie.", test=test)
        case "passed":
            return tr("✅ {test}: passed.", test=test)
        case "failed":
            return tr("✅ {test}: failed.", test=test)
        case "red" | "blue":
            winner = next(stake for stake in event.stakes if stake.side == event.verdict)
            if winner.figure is None:
                return tr(side_sentences.WON_TEST[winner.side], test=test)
            return tr("✅ {test}: won by {figure}.", test=test, figure=names.figure(winner.figure))
        case _:
            assert_never(event.verdict)


def declared_text(names: EventNames, event: ResultDeclared) -> str:
    tr, told = names.tr, verdict_text(names, event)
    if event.purpose in ATTACKS:
        told += f" {tr('Report any wounds or death.')}"
    elif event.purpose == INITIATIVE and event.verdict == "tie":
        told += f" {tr('Play again.')}"
    return lines(told, small(_played(names, event.stakes)))
