"""Whether a side has met its main goal, which is not the same as winning on points."""

from typing import get_args

import pytest

from content.ad1666.scenario_schema import GoalRule
from rules.ad1666.play import main_goals
from tests.support.scenarios import ArchenemyMatch, Match

THIEF = "search porthos 0 1; talk porthos;"
MAP = "search porthos 0 1; find porthos;"
TWO_DOCUMENTS = "item porthos; item document-4 porthos;"
TWO_AWAY = "leave fence marked; leave antonio marked;"


def met_by(match):
    match.final()
    return " ".join(main_goals.met_by(match.context))


@pytest.mark.parametrize(
    ("scenario", "choices", "reports", "sides"),
    [
        ("morderstwo-w-tawernie", "blue:choose boss", "", ""),
        ("morderstwo-w-tawernie", "blue:choose boss", "leave boss edge", "blue"),
        ("hieny-cmentarne", "", MAP + "leave porthos marked", "red"),
        ("hieny-cmentarne", "", MAP + "leave porthos other", ""),
        ("dorwac-malego", "", THIEF, ""),
        ("dorwac-malego", "", THIEF + "leave thief edge", "red"),
        ("zasadzka", "blue:hide boss", "blue:pigeon boss", "blue"),
        ("zasadzka", "blue:hide boss", "item ring-1 dartagnan; leave dartagnan edge", "red"),
        ("uwolnic-wilhelma", "", "", "blue"),
        ("uwolnic-wilhelma", "", "free porthos", ""),
        ("uwolnic-wilhelma", "", "free porthos; end_turn escorted", "red"),
        ("rabunek", "", TWO_DOCUMENTS + "leave porthos marked", "blue"),
        ("rabunek", "", TWO_DOCUMENTS + "item document-3 porthos; leave porthos marked", "red"),
        ("rabunek", "", TWO_DOCUMENTS + "item document-3 porthos", ""),
        ("eskorta", "", "", "red"),
        ("eskorta", "", "leave burgher doors", "blue"),
        ("poscig", "blue:hide boss", TWO_AWAY, "red"),
        ("poscig", "blue:hide boss", TWO_AWAY + "leave boss marked", "blue"),
    ],
)
def test_an_open_goal_is_met_only_in_full(scenario, choices, reports, sides):
    assert met_by(Match(scenario).begin(choices).do(reports)) == sides


@pytest.mark.parametrize(("crates", "sides"), [(0, "blue"), (2, ""), (3, "red")])
def test_a_secret_objective_that_is_met_in_part_counts_for_nobody(crates, sides):
    match = Match("atak-o-swicie").begin("objective 9")
    assert met_by(match.do("smash porthos;" * crates)) == sides


@pytest.mark.parametrize(("scenario", "sides"), [("kontrakt-alchemika", "red"), ("porwanie", "")])
def test_the_archenemy_meets_its_goal_by_waiting_only_where_it_defends(scenario, sides):
    assert met_by(ArchenemyMatch(scenario).begin()) == sides


def test_every_scoring_rule_has_its_main_goals():
    assert main_goals.CAUSES.keys() == set(get_args(GoalRule))
