"""Archenemy mode, by the book's chapter and its four scenarios."""

import pytest

from rules.ad1666.archenemy import summoning
from rules.core.refusal import Refusal
from tests.support.scenarios import CONTENT, ArchenemyMatch, content_with


def faults(band):
    return {fault.reason.code.removeprefix("band.") for fault in band.faults()}


def with_team(scenario, size, **named):
    match = ArchenemyMatch(scenario, size, red=None, **named)
    for seat, hero in enumerate(("dartagnan", "porthos", "athos", "aramis")[:size], 1):
        match.lock(seat, hero)
    return match


@pytest.mark.parametrize(
    ("scenario", "usual", "with_dear"),
    [
        ("eskorta-posla", (3, 2), (2, 3)),
        ("wielka-ucieczka", (3, 4), (2, 5)),
        ("kontrakt-alchemika", (3, 2), (2, 3)),
        ("porwanie", (3, 2), (2, 3)),
    ],
)
def test_the_archenemys_band_against_three(scenario, usual, with_dear):
    match = with_team(scenario, 3)
    slots = [match.band(0, picks).slots for picks in ("boss", "bohun")]
    assert [(each.heroes, each.commoners) for each in slots] == [usual, with_dear]
    assert faults(match.band(0, "bohun boss")) == set()
    assert faults(match.band(0, "bohun boss fence")) == {"heroes"}


@pytest.mark.parametrize(("costs", "picks"), [((8, 9), "bohun boss"), ((10, 7), "bohun")])
def test_only_one_may_cost_8_or_9_and_none_more(costs, picks):
    content = content_with(bohun={"cost": costs[0]}, boss={"cost": costs[1]})
    assert faults(with_team("porwanie", 4, content=content).band(0, picks)) == {"dear"}


def with_factions(*factions, scenario="porwanie"):
    match = ArchenemyMatch(scenario, len(factions) - 1, red=None, pact="in")
    while choosing := match.state.lineup.choosing:
        match.act(choosing[0], "faction", faction=factions[choosing[0]])
    return match


def test_the_books_team_is_legal_as_a_whole():
    match = with_factions("musketeers", "defenders", "defenders")
    match.lock(1, "wolodyjowski courtesan")
    assert faults(match.band(2, "antonio dragoon")) == set()
    assert faults(match.band(2, "antonio thief")) == {"outsiders"}
    assert faults(match.band(2, "wolodyjowski courtesan")) == {"pool"}
    assert faults(match.band(2, "bohun dragoon")) == {"pool", "chaotic"}


def test_a_mini_band_of_outsiders_leaves_the_others_to_make_up_the_half():
    match = with_factions("musketeers", "defenders", "defenders")
    assert faults(match.band(1, "antonio thief")) == set()


def test_in_a_pact_each_keeps_to_their_own_faction_and_the_archenemy_to_none():
    match = with_factions("defenders", "broken-cross", "musketeers")
    assert faults(match.band(1, "klaus musketeer")) == {"pool"}
    match.lock(1, "klaus knecht")
    match.lock(2, "porthos musketeer")
    assert faults(match.band(0, "horpyna milady thug")) == set()


def test_the_team_shares_one_purse_and_one_set_of_cards():
    match = ArchenemyMatch("porwanie", red=None)
    match.lock(1, "dartagnan+disguise+whetstone")
    assert faults(match.band(2, "athos+disguise")) == {"copies"}
    assert faults(match.band(2, "athos+whetstone+cobweb-bread")) == {"kreuzers"}


def test_a_fugitive_must_have_one_hero_of_the_faction():
    assert faults(ArchenemyMatch("wielka-ucieczka", red=None).band(1, "kmicic basia")) == {
        "own_hero"
    }


def test_who_leads_and_who_takes_a_faction_first_are_drawn():
    lineups = [ArchenemyMatch("porwanie", 3, None, seed=bytes([n])).state.lineup for n in range(20)]
    assert {each.chooses_first for each in lineups} == {"red", "blue"}
    assert {each.leader for each in lineups} == {1, 2, 3}


def test_the_pool_is_everybody_who_was_left_out():
    pool = {each.id for each in summoning.minions(ArchenemyMatch("eskorta-posla").context)}
    assert {"antonio", "bohun", "thug", "henchman"} <= pool
    assert not {"boss", "thief", "burgher", "athos", "dragoon"} & pool


@pytest.mark.parametrize(
    ("scenario", "size", "tokens"),
    [
        ("eskorta-posla", 3, None),
        ("kontrakt-alchemika", 2, 15),
        ("kontrakt-alchemika", 3, 18),
        ("porwanie", 2, 14),
        ("porwanie", 3, 16),
        ("porwanie", 4, 18),
    ],
)
def test_the_watch_tokens_by_team_size(scenario, size, tokens):
    now = ArchenemyMatch(scenario, size).begin().play_state
    assert (now.tokens, now.initiative) == (tokens, "blue")


def next_turn(match):
    """With the bot's cards, whatever complication comes."""
    match.play_state.archenemy_mode.step = "done"
    return match.do("delay; end_turn" if "delay" in match.verbs() else "end_turn")


@pytest.mark.parametrize(
    ("scenario", "size", "drawn"),
    [("porwanie", 2, 2), ("porwanie", 3, 3), ("porwanie", 4, 4), ("wielka-ucieczka", 4, 5)],
)
def test_event_cards_come_from_turn_2_and_are_the_archenemys_secret(scenario, size, drawn):
    match = ArchenemyMatch(scenario, size, cards="bot").begin()
    assert (match.view().known.hand, "summon" in match.verbs()) == ([], False)
    first = list(next_turn(match).view().known.hand)
    assert len(first) == drawn
    next_turn(match)
    assert not {f"{card:02}" for card in first} & set(match.journal.draws[-1].candidates)
    assert match.view("blue").known.hand == match.view(None).known.hand == []
    assert all(draw.audience == (0,) for draw in match.journal.draws if draw.purpose == "archenemy")


def test_the_hand_is_cut_to_nine_before_anything_else():
    match = next_turn(next_turn(next_turn(ArchenemyMatch("porwanie", 4, cards="bot").begin())))
    assert not {"summon", "complicate", "end_turn"} & match.verbs()
    match.do("discard " + ",".join(match.field("discard").options[:3]))
    assert (match.play_state.archenemy_mode.held, "complicate" in match.verbs()) == (9, True)


def holding(*cards, **named):
    match = next_turn(ArchenemyMatch("porwanie", cards="bot", **named).begin())
    match.state.secrets.hand, match.play_state.archenemy_mode.held = sorted(cards), len(cards)
    return match


def test_several_combinations_in_a_turn_and_a_card_serves_only_one():
    # Two nines and three tens.
    match = holding(1, 2, 5, 6, 7)
    match.act(0, "summon", combination="three_of_a_kind", minion="glaive-man-at-arms")
    assert match.field("summon").options == ("pair",)
    assert match.field("summon pair").options == ("thug",)
    match.act(0, "summon", combination="pair", minion="thug")
    assert (match.view().known.hand, match.figure("thug").place) == ([], "board")


def test_the_books_straight_flush_may_summon_one_costing_7():
    match = holding(1, 5, 9, 13, 17, content=content_with(all_known=True), red="bohun")
    match.act(0, "summon", combination="straight_flush", minion="boss")
    assert match.figure("boss").side == "red"


def test_a_minion_who_is_too_dear_is_refused_unless_the_cost_is_only_ours():
    for content, allowed in ((content_with(all_known=True), False), (content_with(), True)):
        match = holding(5, 6, 7, content=content)
        with pytest.raises(Refusal, match="too_dear"):
            match.act(0, "summon", combination="three_of_a_kind", minion="antonio")
        assert ("antonio" in match.field("summon three_of_a_kind").options) == allowed


def test_the_dead_never_return_to_the_pool():
    match = (
        ArchenemyMatch("porwanie", red="boss courtesan")
        .begin()
        .do("kill boss none; kill courtesan none")
    )
    match.pass_turns(1).act(0, "summon", combination="flush", minion="burgher", version="burgher")
    pool = {each.id for each in summoning.minions(match.do("kill burgher none").context)}
    assert not pool & {"boss", "courtesan", "burgher"}
    with pytest.raises(Refusal):
        match.act(0, "summon", combination="flush", minion="courtesan", version="courtesan")


def test_the_leaders_token_passes_on_and_the_burgher_with_it():
    match = ArchenemyMatch("eskorta-posla", 3).begin()
    first = match.play_state.archenemy_mode.leader
    match.pass_turns(3)
    assert [told["seat"] for told in match.told("leader")] == [
        (first + n - 1) % 3 + 1 for n in range(4)
    ]
    assert match.figure("burgher").seat is None


def test_who_may_be_the_target():
    match = ArchenemyMatch("eskorta-posla").begin()
    for target, rule in (("burgher", "exempt"), ("boss", "wrong_side")):
        with pytest.raises(Refusal, match=rule):
            match.do(f"complicate {target} 24")
    with pytest.raises(Refusal, match="complication_first"):
        match.do("end_turn")
    with pytest.raises(Refusal, match="twice"):
        match.do("complicate porthos 24; end_turn; complicate porthos 24")
    match.do("kill dartagnan none; kill musketeer none; kill thief none; complicate porthos 24")
    assert (
        match.do("kill porthos none; end_turn; complicate 5").play_state.archenemy_mode.step
        == "done"
    )
    assert match.do("end_turn; complicate 15").play_state.archenemy_mode.is_raining


DOWN, PARTIAL = "knocked_down", "partial_action"
# What failing brings, and how many cards bring it, in the order of each printed table.
TABLES = {
    "eskorta-posla": [("thug", 4), (DOWN, 6), ("wander", 4), ("rain", 2), (PARTIAL, 4), (None, 4)],
    "wielka-ucieczka": [
        ("thug", 4),
        (DOWN, 6),
        ("wander", 4),
        ("dark", 2),
        (PARTIAL, 4),
        (None, 4),
    ],
    "kontrakt-alchemika": [("thug", 4), (-1, 6), ("wander", 4), (DOWN, 2), ("rain", 4), (None, 4)],
    "porwanie": [("thug", 4), (-2, 6), ("wander", 4), (DOWN, 2), (1, 4), (None, 4)],
}


def effect_of(scenario, card, passed):
    match = ArchenemyMatch(scenario).begin()
    tokens, state = (
        match.play_state.tokens,
        match.do(f"complicate porthos {card}").play_state.archenemy_mode,
    )
    if state.step == "test":
        assert match.game.awaited(match.state) == (2,)
        assert "test" not in match.verbs("blue") | match.verbs("red")
        match.do(f"second:test {passed} hearts")
    match.do("thug yes" if state.step == "thug" else "")
    seen = [
        any(figure.character == "thug" for figure in match.play_state.figures) and "thug",
        match.told("wandered") and "wander",
        state.is_raining and "rain",
        state.is_dark and "dark",
        tokens and match.play_state.tokens - tokens,
        *(effect for _, effect in state.effects),
    ]
    assert state.step == "done"
    return next(filter(None, seen), None)


@pytest.mark.parametrize("scenario", TABLES)
def test_a_complication_table_over_all_24_cards(scenario):
    failed = [effect for effect, count in TABLES[scenario] for _ in range(count)]
    assert [effect_of(scenario, card, "no") for card in range(1, 25)] == failed
    general = [each if each in ("thug", "rain", "dark", 1) else None for each in failed]
    assert [effect_of(scenario, card, "yes") for card in range(1, 25)] == general


def test_a_target_who_dies_takes_no_test():
    match = (
        ArchenemyMatch("porwanie").begin().do("complicate porthos 5; kill porthos none; end_turn")
    )
    assert (match.play_state.turn, match.play_state.tokens) == (2, 12)


def test_corrections_to_the_urchin_score_as_the_reports_would():
    assert (
        ArchenemyMatch("porwanie")
        .begin()
        .do("organiser:correct fix_fate urchin board")
        .figure("urchin")
        .side
        == "blue"
    )
    match = (
        ArchenemyMatch("porwanie")
        .begin()
        .do(TAKEN + "organiser:correct fix_fate urchin left other")
    )
    assert match.final() == (5, 0, "red")


def test_darkness_lasts_a_turn_and_rain_until_it_is_drawn_again():
    dark = ArchenemyMatch("wielka-ucieczka").begin().do("complicate porthos 15; end_turn")
    assert not dark.play_state.archenemy_mode.is_dark
    rain = ArchenemyMatch("eskorta-posla").begin().do("complicate porthos 15").pass_turns(3)
    assert rain.play_state.archenemy_mode.is_raining
    assert not rain.do("complicate porthos 16").play_state.archenemy_mode.is_raining


def test_no_thug_comes_when_none_is_left_or_no_square_is_free():
    match = ArchenemyMatch("porwanie", 4, red="thug thug thug").begin().do("complicate porthos 1")
    assert (match.play_state.archenemy_mode.step, len(match.told("no_thug"))) == ("done", 1)
    assert ArchenemyMatch("porwanie").begin().do("complicate porthos 1; thug no").told("no_thug")


@pytest.mark.parametrize(("size", "rooms"), [(2, 4), (3, 4), (4, 3)])
def test_the_archenemy_finds_the_urchin_last_and_the_team_first(size, rooms):
    match = ArchenemyMatch("porwanie", size).begin().do("look_in boss;" * (rooms - 1))
    assert match.figure("urchin").place == "hidden"
    assert (match.do("look_in boss 2").figure("urchin").side, match.play_state.markers) == (
        "blue",
        0,
    )
    assert (
        ArchenemyMatch("porwanie", size).begin().do("look_in porthos 1").figure("urchin").place
        == "board"
    )


def test_the_urchin_goes_to_the_fewest_figures_and_then_to_the_lowest_card():
    match = (
        ArchenemyMatch("porwanie", 3, cards="bot").begin().do("kill thief none; look_in dartagnan")
    )
    assert (match.figure("urchin").seat, match.told("drew_for_him")) == (2, [])
    match = ArchenemyMatch("porwanie", 3, cards="bot").begin().do("look_in dartagnan")
    drawn = sorted((told["card"], told["seat"]) for told in match.told("drew_for_him"))
    assert (len(drawn), match.figure("urchin").seat) == (3, drawn[0][1])


def test_the_bearer_is_the_teams_secret_until_they_fall():
    seen = []
    for bearer in ("porthos", "basia"):
        match = ArchenemyMatch("wielka-ucieczka").begin(f"blue:hide {bearer}")
        assert match.view("second").known.true_item
        seen.append(match.do("kill kmicic none; leave dartagnan marked").view("red"))
    assert seen[0] == seen[1]
    assert match.do("kill basia none; item porthos").view("red").known.true_item


def test_the_good_will_not_cut_off_a_hand_and_nobody_drops_one():
    match = ArchenemyMatch("kontrakt-alchemika", content=content_with(all_known=True)).begin()
    with pytest.raises(Refusal, match=r"scenario\.good"):
        match.do("cut_hand porthos")
    assert "ground" not in match.do("cut_hand thief").field("item").options


HAND, ROOT, OUT = "cut_hand thief;", "dig_root thief dug_up;", "leave thief marked;"
FOUND = "look_in porthos 1;"
TAKEN = FOUND + "capture urchin boss;"


@pytest.mark.parametrize(
    ("scenario", "reports", "red", "blue", "winner"),
    [
        ("eskorta-posla", "", 5, 0, "red"),
        ("eskorta-posla", "leave burgher doors", 0, 5, "blue"),
        ("eskorta-posla", "kill burgher boss; kill boss porthos", 6, 2, "red"),
        (
            "eskorta-posla",
            "leave burgher doors; kill porthos none; kill dartagnan none; kill thief none",
            5,
            5,
            None,
        ),
        ("wielka-ucieczka", "", 4, 0, "red"),
        ("wielka-ucieczka", "leave porthos other; leave basia marked", 4, 5, "blue"),
        (
            "wielka-ucieczka",
            "leave dartagnan marked; kill porthos none; kill basia none",
            5,
            5,
            "blue",
        ),
        ("wielka-ucieczka", "leave kmicic marked; kill porthos none; kill basia none", 5, 5, "red"),
        ("kontrakt-alchemika", "", 0, 0, None),
        ("kontrakt-alchemika", HAND + ROOT, 2, 0, "red"),
        ("kontrakt-alchemika", HAND + OUT, 0, 2, "blue"),
        ("kontrakt-alchemika", ROOT + ROOT + OUT, 0, 3, "blue"),
        ("kontrakt-alchemika", HAND + ROOT + OUT, 0, 5, "blue"),
        ("kontrakt-alchemika", (HAND + ROOT) * 2 + OUT + "dig_root porthos dug_up", 1, 7, "blue"),
        ("kontrakt-alchemika", HAND + "leave thief other", 1, 0, "red"),
        ("kontrakt-alchemika", "dig_root thief ruined;" + OUT, 0, 0, None),
        ("porwanie", "", 0, 0, None),
        ("porwanie", FOUND, 0, 1, "blue"),
        ("porwanie", FOUND + "complicate porthos 24; end_turn aboard", 0, 5, "blue"),
        ("porwanie", FOUND + "complicate porthos 24; end_turn stopped", 0, 1, "blue"),
        ("porwanie", FOUND + "kill urchin boss", 1 + 1, 0, "red"),
        ("porwanie", FOUND + "leave urchin other", 1 + 1, 0, "red"),
        ("porwanie", FOUND + "kill thief boss", 1, 1, None),
        ("porwanie", TAKEN, 1, 0, "red"),
        ("porwanie", TAKEN + "leave boss other", 5, 0, "red"),
        ("porwanie", TAKEN + "kill boss porthos none", 0, 3, "blue"),
    ],
)
def test_the_score(scenario, reports, red, blue, winner):
    assert ArchenemyMatch(scenario).begin().do(reports).final() == (red, blue, winner)


@pytest.mark.parametrize(("who", "points"), [("dartagnan", 5), ("porthos", 3)])
def test_in_the_last_turn_only_the_bearer_is_worth_5(who, points):
    match = ArchenemyMatch("wielka-ucieczka").begin("blue:hide dartagnan")
    assert match.pass_turns(1).due() == {"boss", "fence"}
    assert match.pass_turns(5).do(f"leave {who} marked").final()[:2] == (3, points)


def test_a_team_plays_on_without_one_who_concedes_until_none_is_left():
    match = ArchenemyMatch("porwanie").begin().do("complicate porthos 5")
    match.game.concede(match.state, 2, match.journal)
    assert (match.game.result(match.state), match.game.awaited(match.state)) == (None, (1,))
    match.game.concede(match.state, 1, match.journal)
    assert match.game.result(match.state).winners == (0,)


@pytest.mark.parametrize("was_pinned_to_end", [False, True])
def test_porwanie_goes_on_after_the_urchin_is_led_off(was_pinned_to_end):
    data = CONTENT.model_dump()
    (porwanie,) = (each for each in data["archenemy_scenarios"] if each["id"] == "porwanie")
    porwanie["capture"]["ends_when_led_off"] = was_pinned_to_end
    match = ArchenemyMatch("porwanie", content=type(CONTENT).model_validate(data)).begin()
    assert match.do(TAKEN + "leave boss marked").play_state.stage == "play"
    assert match.pass_turns(1).do("kill fence porthos").final() == (5, 2, "red")


def test_unlocking_and_locking_a_mini_band_is_no_progress():
    match = ArchenemyMatch("porwanie", red=None)
    before = match.game.progress(match.state)
    match.lock(1, "dartagnan musketeer")
    match.act(1, "unlock")
    match.lock(1, "dartagnan musketeer")
    assert match.game.progress(match.state) == before
    match.lock(2, "porthos thief")
    assert match.game.progress(match.state) > before
