"""What a fight's digest says, and what a figure is offered, in positions set by hand."""

import pytest

from content.languages import Language
from content.translations import translator
from render.ad1666.board import intention_words
from render.ad1666.board.questions import BoardQuestions
from render.ad1666.games.digest import digest, headlines
from render.ad1666.scenario.event_names import EventNames
from render.markup import unmarked
from render.players import Players
from rules.ad1666.board import intentions, moves
from rules.ad1666.fight import odds
from rules.ad1666.model import board_events, scenario_events
from rules.ad1666.model.fight_events import CardTestSettled, Hit, Sum
from rules.core.journal import Journal
from tests.support.open_field import field
from tests.support.scenarios import CONTENT

TR = translator(Language.EN)
NAMES = EventNames(CONTENT, TR, Players(TR, "AB"))


@pytest.fixture(scope="module")
def cast():
    game = field()
    return [game.figure(name).tag for name in ("porthos", "boss", "henchman")]


def stored(*events):
    journal = Journal(b"")
    for event in events:
        journal.tell(event)
    return journal.events


def told(*events):
    return unmarked(digest(NAMES, stored(*events))).replace("🟥 ", "").replace("🔷 ", "")


def melee(winner, loser):
    sums = (Sum("red", winner, ("K-clubs",), 6, ()), Sum("blue", loser, ("2-clubs",), 1, ()))
    return CardTestSettled("melee", sums, "passed", hits=(Hit(loser, 3, ()),))


def wounded(figure, count):
    return scenario_events.Wounded(figure, count=count, serious=False, health=8)


def test_a_death_follows_its_melee_and_a_total_stands_apart_from_a_name(cast):
    porthos, _, henchman = cast
    result, death = told(
        melee(porthos, henchman), scenario_events.Killed(henchman, None)
    ).splitlines()
    assert "Henchman 1: 1 (" in result
    assert death.startswith("☠️")


def test_several_melees_are_brief_and_a_remedy_tells_the_wounds_once(cast):
    porthos, boss, henchman = cast
    remedy = scenario_events.EquipmentUsed(boss, "cobweb-bread", "once")
    first = (melee(porthos, boss), wounded(boss, 3), remedy, wounded(boss, 1))
    assert told(*first, melee(porthos, henchman), wounded(henchman, 3)).splitlines() == [
        "⚔️ Porthos beats Boss.",
        "Boss uses up: Bread and cobweb (🩸 1/8).",
        "⚔️ Porthos beats Henchman 1 (🩸 3/8).",
    ]


def test_among_several_melees_a_death_stands_for_its_own(cast):
    porthos, boss, henchman = cast
    fatal = (melee(porthos, henchman), scenario_events.Killed(henchman, porthos))
    assert told(melee(porthos, boss), wounded(boss, 3), *fatal).splitlines() == [
        "⚔️ Porthos beats Boss (🩸 3/8).",
        "☠️ Henchman 1 dies. Killer: Porthos.",
    ]


def test_the_headlines_keep_their_order_and_leave_out_what_is_told_later(cast):
    porthos, boss, henchman = cast
    missed = stored(wounded(boss, 1), wounded(porthos, 2), scenario_events.Killed(henchman, None))
    wound, death = headlines(NAMES, missed, stored(wounded(boss, 4))).splitlines()
    assert "Porthos" in wound
    assert "Henchman" in death


def test_a_charge_is_one_sentence_even_if_its_activation_was_told_before():
    game = field(porthos="E6", boss="H6").play("red", "activate", "porthos")
    before = len(game.journal.events)
    game.play("red", "intend", f"charge.{game.figure('boss').id}")
    events = game.journal.events[before:]
    assert events[0].kind == board_events.Charged.kind
    assert (
        unmarked(digest(NAMES, events))
        == f"▶️ 🟥 Porthos charges 🔷 Boss: E6 → {game.at('porthos')}."
    )


def test_a_figure_that_can_only_fight_on_is_offered_that_first():
    game = field(edges={"wall": "B1:B2e A2:B2s"}, porthos="A1", boss="B2")
    game.play_state.items[0].holder = game.figure("boss").id
    board = game.play("red", "activate", "porthos").view("red").board(game.game.content)
    assert [each.kind for each in intentions.intentions(board, board.active)] == ["hold"]
    first, *others = moves.prompts(board)
    assert BoardQuestions(TR, board).verb(first.verb) == "Fight on"
    assert [each.folded for each in others if each.verb == "move"] == [True]


@pytest.mark.parametrize(("percent", "is_listed"), [(9, False), (10, True)])
def test_a_long_shot_is_not_listed_and_can_still_be_taken(monkeypatch, percent, is_listed):
    game = field(musketeer="A6", boss="F6").play("red", "activate", "musketeer")
    monkeypatch.setattr(odds, "percent", lambda chance: percent)
    board = game.view("red").board(game.game.content)
    labels = [each.label for each in intention_words.choices(TR, board, board.active)]
    assert any("Shoot Boss" in each for each in labels) == is_listed
    assert moves.is_open(board, "shoot")
