"""The menus of a fight: the cards for a test, a figure's shots, and the melees to pair."""

from content.translations import Translator
from render.ad1666 import profiles
from render.ad1666.board import results, terms
from render.ad1666.scenario import figures
from render.markup import dotted, house_marks, lines, plain, small
from render.presenter import Choice
from rules.ad1666.board import attacks, card_tests, outcomes
from rules.ad1666.fight import melee, odds, plays
from rules.ad1666.fight.plays import Play
from rules.ad1666.fight.shooting import Shot
from rules.ad1666.model.board import Board
from rules.ad1666.model.board_state import MELEE, TOP, CardTest
from rules.ad1666.model.play_state import Figure
from rules.core.asking import Ask
from rules.core.prompts import Answers


def _chance(tr: Translator, board: Board, test: CardTest, play: Play) -> str | None:
    """How a play would fare: against the difficulty, or against the other side's top card."""
    if play.score and test.difficulty:
        return tr("✅ passes") if plays.passes(test, play) else tr("❌ fails")
    if not test.rule:
        return None
    count = odds.percent(odds.of_play(board, test, play))
    if test.difficulty:
        return tr("{count}% to pass", count=count)
    return tr("beats a top card {count}% of the time", count=count)


def _play(tr: Translator, board: Board, test: CardTest, play: Play) -> Choice:
    opening, *backing = play.cards
    label = terms.valued(tr, board.content, opening)
    label = " + ".join([label, *(terms.card_text(tr, card) for card in backing)])
    if play.score and not play.score.luck and (test.rule or test.stakes[0].terms):
        label += f" → {tr('total {count}', count=play.score.total)}"
    about = _chance(tr, board, test, play) if play.score or opening == TOP else None
    return Choice(play.key, label[:1].upper() + label[1:], about or "")


def play_choices(tr: Translator, board: Board, test: CardTest, answers: Answers) -> list[Choice]:
    offered = card_tests.plays_for(board, Ask(answers), test)
    return [_play(tr, board, test, play) for play in offered.values()]


def card_question(tr: Translator, board: Board, test: CardTest) -> str | None:
    """Ask for a figure's card, naming its opponent or else its test. None if it is a side's."""
    own, *others = sorted(test.stakes, key=lambda stake: stake.seat != board.seat)
    if own.figure is None:
        return None
    name = figures.name_of(tr, board.content, board.figure[own.figure].tag)
    foe = board.figure.get(others[0].figure or "") if others else outcomes.target_of(board, test)
    if foe is None:
        return tr(
            "Play a card for {name} ({test})", name=name, test=tr(terms.PURPOSES[test.purpose])
        )
    other = figures.name_of(tr, board.content, foe.tag)
    return tr("Play a card for {name} against {other}", name=name, other=other)


def _profile(tr: Translator, board: Board, figure: Figure) -> str:
    character = board.character(figure)
    line = profiles.profile_line(tr, board.content, character, figure.weapons, wounds=figure.wounds)
    return small(plain(f"{figures.label(tr, board, figure)}: {line}"))


def profiles_text(tr: Translator, board: Board, test: CardTest) -> str:
    """The profiles of the two figures in a fight, for whoever is choosing a card."""
    if test.purpose not in (MELEE, "shot"):
        return ""
    involved = [board.figure.get(stake.figure or "") for stake in test.stakes]
    involved.append(outcomes.target_of(board, test))
    with house_marks(shown=False):
        return lines(*(_profile(tr, board, figure) for figure in involved if figure))


def shot_details(tr: Translator, board: Board, shot: Shot) -> str:
    """A shot's weapon, its difficulty and its target's wounds, for a menu's description."""
    arms = " + ".join(tr.name(each.name) for each in (shot.weapon, shot.ammunition) if each)
    health = board.character(shot.target).health
    return dotted(
        arms,
        results.difficulty_text(tr, board.content, shot.difficulty),
        tr("Wounds {wounds}/{health}", wounds=shot.target.wounds, health=health),
    )


def shot_choices(tr: Translator, board: Board) -> list[Choice]:
    assert board.active is not None
    return [
        Choice(
            key,
            f"{figures.label(tr, board, shot.target)} ({odds.percent(shot.chance)}%)",
            shot_details(tr, board, shot),
        )
        for key, shot in attacks.shots_on_offer(board, board.active).items()
    ]


def pairing_choice(tr: Translator, board: Board, key: str) -> Choice:
    pair = (board.figure[each] for each in key.split("."))
    own, foe = sorted(pair, key=lambda figure: figure.side != board.side)
    count = odds.percent(melee.chance(board, own, foe))
    label = " – ".join(figures.label(tr, board, figure) for figure in (own, foe))
    return Choice(key, label, tr("{count}% to win on top cards, before support", count=count))
