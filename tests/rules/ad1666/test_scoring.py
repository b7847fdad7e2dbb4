"""Every scoring line and tie-break. Each expected score is worked out from the Scenario Book.

Red has the heroes d'Artagnan and Porthos and the commoner Musketeers. Blue has the heroes Boss and
Fence and the commoner Henchmen.
"""

import pytest

from tests.support.scenarios import Match, content_with


def kill(*victims):
    return "".join(f"; kill {victim} none" for victim in victims) + ";"


LETTER = "blue:choose boss"
THIEF = "search porthos 0 1; talk porthos;"
RING = "search porthos 0 1;"
RINGS = "blue:hide boss"
FREED = "free porthos;"
MAP = "search porthos 0 1; find porthos;"

ADVENTURES = {
    ("morderstwo-w-tawernie", LETTER): [
        ("", 0, 2, "blue"),
        ("leave boss edge", 0, 5, "blue"),
        ("item porthos; leave porthos edge", 5, 0, "red"),
        ("item ground" + kill("henchman", "fence", "porthos"), 3, 2, "red"),
        (kill("fence"), 2, 2, "blue"),
        ("item porthos" + kill("dartagnan"), 2, 2, "red"),
        ("leave boss edge" + kill("fence", "henchman", "henchman2"), 4, 5, "blue"),
        ("item porthos; leave porthos edge" + kill("dartagnan", "musketeer"), 5, 3, "red"),
        ("leave boss fled", 0, 0, None),
        (kill("boss", "porthos"), 2, 2, None),
        ("kill musketeer porthos", 0, 3, "blue"),
    ],
    ("dorwac-malego", ""): [
        ("", 0, 0, None),
        ("search porthos 0 1", 0, 0, None),
        ("search porthos 0 1; kill thief porthos", 0, 0, None),
        (THIEF, 2, 0, "red"),
        (THIEF + "leave thief edge", 5, 0, "red"),
        (THIEF + kill("porthos"), 2, 2, "red"),
        (THIEF + kill("thief", "henchman"), 1, 1, None),
        ("search porthos 0 1; talk boss" + kill("fence"), 2, 2, "blue"),
    ],
    ("pierscien-z-diamentem", ""): [
        (kill("henchman"), 1, 0, "red"),
        ("", 0, 0, None),
        (RING, 2, 0, "red"),
        (RING + "leave porthos marked", 5, 0, "red"),
        (RING + "item boss" + kill("fence"), 2, 2, "blue"),
        (RING + kill("porthos", "boss"), 2, 2, None),
    ],
    ("przekupka", ""): [
        ("", 0, 0, None),
        ("talk porthos bolts", 0, 0, None),
        ("talk porthos hands_over", 2, 0, "red"),
        ("talk boss joins yes", 0, 2, "blue"),
        ("talk boss joins no; leave boss edge", 0, 5, "blue"),
        ("talk boss joins no" + kill("courtesan"), 1, 2, "blue"),
        ("talk porthos hands_over" + kill("dartagnan"), 2, 2, "red"),
        ("kill courtesan porthos", 0, 0, None),
    ],
    ("zasadzka", RINGS): [
        ("", 0, 2, "blue"),
        ("blue:pigeon boss", 0, 5, "blue"),
        ("leave boss edge", 5, 0, "red"),
        ("leave fence edge", 0, 2, "blue"),
        ("item ring-1 dartagnan", 2, 0, "red"),
        ("item ring-2 dartagnan", 0, 2, "blue"),
        ("item ring-1 dartagnan; leave dartagnan edge", 5, 0, "red"),
        (kill("fence"), 2, 2, "blue"),
        (kill("boss", "dartagnan"), 2, 2, None),
    ],
    ("uwolnic-wilhelma", ""): [
        ("", 0, 5, "blue"),
        (FREED, 2, 0, "red"),
        (FREED + "end_turn escorted", 5, 0, "red"),
        (FREED + "end_turn stopped", 2, 0, "red"),
        (FREED + "end_turn alone", 0, 0, None),
        (FREED + "leave burgher edge", 0, 5, "blue"),
        (FREED + kill("burgher"), 0, 1, "blue"),
        (kill("burgher"), 0, 5 + 1, "blue"),
        (FREED + kill("porthos"), 2, 2, None),
        (FREED + "leave porthos edge; leave musketeer fled" + kill("dartagnan"), 2, 7, "blue"),
    ],
    ("rabunek", ""): [
        ("", 0, 5, "blue"),
        ("item porthos", 1, 4, "blue"),
        ("item boss", 0, 4, "blue"),
        ("item porthos; item document-4 porthos; leave porthos marked", 4, 3, "red"),
        ("item porthos; leave porthos marked" + kill("boss"), 4, 4, None),
        ("item boss; leave boss marked", 2, 4, "blue"),
    ],
    ("eskorta", ""): [
        ("", 5, 0, "red"),
        ("leave burgher doors", 0, 5, "blue"),
        ("leave burgher edge", 5, 0, "red"),
        (kill("burgher"), 6, 0, "red"),
        (kill("dartagnan", "porthos", "musketeer"), 5, 5, "blue"),
        (kill("burgher", "dartagnan", "porthos", "musketeer", "musketeer2"), 6, 6, "red"),
    ],
    ("poscig", RINGS): [
        ("", 4, 0, "red"),
        (kill("musketeer"), 4, 0, "red"),
        (kill("fence"), 5, 0, "red"),
        ("leave fence other; leave antonio fled", 6, 0, "red"),
        ("leave fence marked", 3, 5, "blue"),
        ("leave fence marked" + kill("antonio", "cutthroat"), 5, 5, "red"),
        ("leave boss marked" + kill("antonio", "cutthroat"), 5, 5, "blue"),
    ],
    ("hieny-cmentarne", ""): [
        ("", 0, 0, None),
        ("search porthos 0 1", 0, 0, None),
        (MAP, 2, 0, "red"),
        (MAP + "leave porthos marked", 5, 0, "red"),
        (MAP + "leave porthos other", 0, 5, "blue"),
        ("search porthos 0 1; find boss" + kill("fence"), 2, 2, "blue"),
        (MAP + kill("porthos", "boss"), 2, 2, None),
    ],
}

CELL = "open_cell; free porthos;"
BURGHER = "talk porthos;"
BLAST = "light_fuse porthos; end_turn; end_turn; end_turn"
URCHIN = "keeper none;"

# By the event card that red holds.
BATTLES = {
    ("atak-o-swicie", 8): [
        ("", 0, 5, "blue"),
        ("open_cell", 0, 5, "blue"),
        (CELL, 5, 0, "red"),
        (CELL + "wound musketeer 3 yes", 2, 0, "red"),
        (CELL + "wound musketeer 3 yes" + kill("porthos"), 2, 2, "red"),
        (CELL + "leave musketeer edge", 0, 5, "blue"),
        (CELL + "kill musketeer boss", 0, 6, "blue"),
        ("open_cell; kill musketeer boss", 0, 5, "blue"),
        (kill("boss", "fence", "henchman2"), 5, 5, "blue"),
    ],
    ("atak-o-swicie", 9): [
        ("smash porthos", 0, 5, "blue"),
        ("smash porthos;" * 2, 2, 0, "red"),
        ("smash porthos;" * 3, 5, 0, "red"),
        (CELL + "find porthos", 0, 5, "blue"),
        ("open_cell; kill musketeer boss", 2, 5, "blue"),
        ("open_cell; kill musketeer porthos", 0, 5, "blue"),
    ],
    ("atak-o-swicie", 17): [
        ("find porthos", 5, 0, "red"),
        ("find porthos; leave porthos edge", 0, 5, "blue"),
        ("find porthos; item boss", 0, 5, "blue"),
        ("find porthos; item boss; leave boss edge", 5, 0, "red"),
    ],
    ("rzez-w-lesie", 1): [
        ("", 0, 5, "blue"),
        (BURGHER, 5, 0, "red"),
        (BURGHER + "wound burgher 2 yes", 2, 0, "red"),
        (BURGHER + "leave burgher edge", 0, 5, "blue"),
        (BURGHER + "kill burgher boss", 0, 6, "blue"),
        ("talk boss", 0, 5, "blue"),
        ("kill burgher boss", 0, -2, "red"),
        ("kill burgher porthos", -2, 0, "blue"),
        ("kill burgher porthos" + kill("boss"), 0, 0, "blue"),
    ],
    ("rzez-w-lesie", 16): [
        ("search_body porthos hearts", 5, 0, "red"),
        ("search_body porthos spades", 0, 5, "blue"),
        ("search_body boss clubs; item letter-1 porthos", 5, 0, "red"),
        ("kill burgher boss", 0, 3, "blue"),
    ],
    ("rzez-w-lesie", 24): [
        ("kill thug porthos; item porthos", 5, 0, "red"),
        ("kill thug porthos", 0, 5, "blue"),
        ("item porthos; leave porthos edge", 0, 5, "blue"),
        ("item boss; leave boss edge", 5, 0, "red"),
    ],
    ("krew-na-ulicach", 1): [
        ("capture boss porthos", 2, 0, "red"),
        ("capture boss porthos; leave porthos edge", 5, 0, "red"),
        ("capture boss porthos; kill porthos fence none", 0, 7, "blue"),
        ("capture boss porthos; kill porthos fence dartagnan", 2, 2, "red"),
        ("capture boss porthos; kill boss fence", 0, 5, "blue"),
    ],
    ("krew-na-ulicach", 9): [
        ("capture boss porthos; leave porthos edge", 0, 5, "blue"),
        ("light_fuse porthos; end_turn; end_turn", 2, 0, "red"),
        (BLAST + " - -", 5, 0, "red"),
        (BLAST + " porthos,henchman boss", 6, 2, "red"),
    ],
    ("krew-na-ulicach", 17): [
        (kill("courtesan"), 6, 0, "red"),
        ("wound courtesan 3 yes", 2, 0, "red"),
        ("wound courtesan 1 no", 0, 5, "blue"),
        ("leave courtesan edge", 5, 0, "red"),
    ],
    ("krwawe-przyjecie", 8): [
        (kill("burgher"), 6, 0, "red"),
        ("wound burgher 3 yes", 2, 0, "red"),
        (kill("glaive-man-at-arms2", "courtesan"), 1, 5, "blue"),
        (URCHIN + "kill urchin burgher", 0, 3, "blue"),
        (URCHIN + "kill urchin porthos", 0, 3, "blue"),
    ],
    ("krwawe-przyjecie", 9): [
        ("", 0, 5, "blue"),
        (URCHIN, 2, 0, "red"),
        (URCHIN + "capture urchin burgher", 0, 5, "blue"),
        (URCHIN + "leave urchin edge", 5, 0, "red"),
        (URCHIN + "leave urchin fled", 0, 5, "blue"),
        (URCHIN + "kill urchin burgher", 0, 5, "blue"),
        ("kill urchin burgher; item ring-1 porthos; leave porthos edge", 5, 0, "red"),
        ("leave glaive-man-at-arms edge", 5, 0, "red"),
        ("item ring-1 burgher; leave glaive-man-at-arms edge", 2, 0, "red"),
    ],
    ("krwawe-przyjecie", 24): [
        ("talk porthos", 2, 0, "red"),
        ("talk porthos; leave porthos edge", 5, 0, "red"),
        ("talk burgher", 0, 5, "blue"),
        ("kill courtesan porthos; item letter-1 porthos", 2, 0, "red"),
    ],
}


def cases(table):
    return [(*key, *case) for key, listed in table.items() for case in listed]


@pytest.mark.parametrize(
    ("scenario", "choices", "reports", "red", "blue", "winner"), cases(ADVENTURES)
)
def test_an_adventure(scenario, choices, reports, red, blue, winner):
    assert Match(scenario).begin(choices).do(reports).final() == (red, blue, winner)


@pytest.mark.parametrize(("scenario", "card", "reports", "red", "blue", "winner"), cases(BATTLES))
def test_a_battle(scenario, card, reports, red, blue, winner):
    assert Match(scenario).begin(f"objective {card}").do(reports).final() == (red, blue, winner)


@pytest.mark.parametrize(
    ("turn", "who", "points"), [(6, "fence", 5), (6, "boss", 5), (7, "fence", 3), (7, "boss", 5)]
)
def test_poscig_pays_less_in_its_last_turn_except_for_the_papers(turn, who, points):
    match = Match("poscig").begin(RINGS).pass_turns(turn - 1).do(f"leave {who} marked")
    assert match.final()[:2] == (3, points)


@pytest.mark.parametrize(
    ("scenario", "choices", "before", "report", "correction"),
    [
        ("poscig", RINGS, "", "leave boss other", "boss left other"),
        ("poscig", RINGS, "", "leave boss marked", "boss left marked"),
        (
            "krew-na-ulicach",
            "objective 1",
            "capture boss porthos;",
            "leave porthos edge",
            "porthos left edge",
        ),
        (
            "krew-na-ulicach",
            "objective 1",
            "capture boss porthos;",
            "kill boss none",
            "boss dead none",
        ),
        ("uwolnic-wilhelma", "", FREED, "end_turn escorted", "burgher left boat"),
        ("hieny-cmentarne", "", MAP, "leave porthos other", "porthos left other"),
    ],
)
def test_a_correction_scores_as_the_report_would_have(
    scenario, choices, before, report, correction
):
    reported, corrected = (Match(scenario).begin(choices).do(before) for _ in range(2))
    corrected.do(f"organiser:correct fix_fate {correction}")
    assert corrected.final() == reported.do(report).final()


def test_whoever_scored_the_5_is_the_holder_in_a_tie():
    red = "dartagnan porthos athos musketeer"
    match = Match("morderstwo-w-tawernie", red).begin(LETTER).do("item porthos; leave porthos edge")
    assert match.do(kill("dartagnan", "athos", "musketeer")).final() == (5, 5, "red")


def test_a_man_at_arms_scores_each_time_that_he_dies():
    match = Match("eskorta").begin().do("leave burgher doors")
    for name in ("man-at-arms", "glaive-man-at-arms", "glaive-man-at-arms2", "man-at-arms"):
        match.pass_turns(1).do(f"arrive {name}" + kill(name))
    assert match.final() == (0, 9, "blue")
    assert sum(f.fate == "dead" for f in match.game.result(match.state).fates) == 4


@pytest.mark.parametrize(("form", "points"), [("veteran", 1), ("sergeant", 2)])
def test_a_promoted_character_scores_by_its_coin(form, points):
    match = Match("rzez-w-lesie", f"dartagnan musketeer musketeer musketeer-{form}").begin()
    assert match.do(kill("musketeer3")).final()[1] == 5 + points


def test_a_dear_commoner_is_still_a_commoner_when_it_dies():
    match = Match("dorwac-malego", content=content_with(henchman={"cost": 5}), blue="boss henchman")
    assert match.begin().do(kill("henchman")).final() == (1, 0, "red")
