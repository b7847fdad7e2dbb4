"""The computer before play and as the Archenemy: legal with any cards, and sensible."""

from copy import deepcopy

import pytest

from rules.ad1666.bands.band import Band
from rules.ad1666.bands.spec import BandSpec
from rules.ad1666.bands.suggestion import suggest
from rules.ad1666.campaign import computer, facts
from rules.ad1666.draft.events import LotSold
from rules.ad1666.games.archenemy import ArchenemyGame
from rules.ad1666.games.scenario import ScenarioGame
from rules.ad1666.model.carry_over import CampaignCarryOver, RosterEntry
from rules.ad1666.model.event_deck import EventCard
from rules.core import lobby
from rules.core.contract import SetUp
from rules.core.journal import Journal
from tests.support.campaigns import SampleLedger
from tests.support.scenarios import CONTENT


class Table:
    """A game by post with a computer in every seat."""

    def __init__(self, scenario, content=CONTENT, seed=b"", **chosen):
        self.game = (ScenarioGame if scenario in content.scenario else ArchenemyGame)(content)
        chosen = {"scenario": scenario, "play": "post", "decides": "bot", "sides": "red"} | chosen
        options, self.seed, self.journal = lobby.options(self.game, chosen), seed, Journal(b"")
        self.state = self.game.set_up(SetUp(self.game.seat_count(options), options), self.journal)

    def move(self, seat):
        return self.game.computer_move(self.game.view(self.state, seat), "normal", self.seed)

    def until(self, is_reached):
        for _ in range(300):
            if is_reached(self.state):
                return self
            seat = self.game.awaited(self.state)[0]
            self.game.apply(self.state, seat, self.move(seat), self.journal)
        raise AssertionError("The computers got stuck.")

    def begun(self):
        return self.until(lambda state: state.play and state.play.stage == "play")

    def band(self, seat):
        return self.game.view(self.state, seat).band(self.game.content, seat)


def with_card(key, **values):
    cards = tuple(c.model_copy(update=values) if c.id == key else c for c in CONTENT.characters)
    fields = {name: getattr(CONTENT, name) for name in type(CONTENT).model_fields}
    return type(CONTENT)(**fields | {"characters": cards})


def suggested(scenario, side, pool, content=CONTENT, **more):
    slots = content.scenario[scenario].slots
    spec = BandSpec(scenario, side, "musketeers", pool, slots=slots and slots[side], **more)
    return Band(content, spec, suggest(Band(content, spec, ())))


HEROES = ("dartagnan", "athos", "porthos", "aramis")


@pytest.mark.parametrize("scenario", [each.id for each in CONTENT.standalone_scenarios])
def test_computers_reach_the_first_turn_with_legal_bands(scenario):
    table = Table(scenario, seed=scenario.encode(), team="3").begun()
    assert not any(table.band(seat).faults() for seat in range(len(table.state.locked)))


@pytest.mark.parametrize("method", ["deal", "auction", "entered", "none"])
@pytest.mark.parametrize(("scenario", "gold"), [("rabunek", ""), ("rzez-w-lesie", "20")])
def test_every_method_leaves_both_a_legal_band(scenario, gold, method):
    table = Table(scenario, method=method, gold=gold).until(lambda state: state.play)
    assert not any(table.band(seat).faults() for seat in range(2))


@pytest.mark.parametrize("seed", range(3))
def test_each_of_four_mini_bands_gets_a_hero_of_the_faction(seed):
    table = Table("wielka-ucieczka", seed=bytes([seed]), team="4").until(lambda state: state.play)
    assert not any(table.band(seat).faults() for seat in range(5))


def test_a_servers_own_champion_is_picked_first_and_fielded():
    content = with_card("urchin", fight=5, health=12, armour=2)
    table = Table("morderstwo-w-tawernie", content).until(lambda state: state.play)
    assert table.state.draft.draft.drafters[1].picked[0] == "urchin"
    assert "urchin" in [member.base for member in table.band(1).members]


def test_it_pays_for_a_champion_at_auction_and_nothing_for_a_weakling():
    def price(**values):
        table = Table("morderstwo-w-tawernie", with_card("basia", **values), method="auction")
        table.until(lambda state: state.draft.draft.stage == "done")
        sold = (each for each in table.journal.told if isinstance(each, LotSold))
        return next(event.amount for event in sold if event.character == "basia")

    assert price(fight=6, health=20, alignment=()) > 0 == price(fight=-3, health=1)


@pytest.mark.parametrize(
    ("scenario", "side", "is_bought"),
    [("rabunek", "red", True), ("rabunek", "blue", False), ("morderstwo-w-tawernie", "red", False)],
)
def test_a_disguise_is_bought_only_to_slip_past_guards(scenario, side, is_bought):
    band = suggested(scenario, side, (*HEROES, "musketeer", "musketeer"))
    assert any("disguise" in member.kit for member in band.roster) == is_bought


def test_a_campaigns_wounded_hero_is_rested():
    def fielded(**soldiers):
        band = suggested(
            "morderstwo-w-tawernie", "red", HEROES, carry_over=CampaignCarryOver(soldiers)
        )
        return {member.character for member in band.roster}

    assert "athos" in fielded(athos=RosterEntry(experience=5, weapons=("two-handed",)))
    assert "athos" not in fielded(athos=RosterEntry(has_fallen=True))


def test_a_promoted_soldiers_cost_counts_against_the_gold():
    sergeant = CampaignCarryOver({"musketeer.3": RosterEntry(promoted_to="musketeer-sergeant")})
    pool = ("dartagnan", *["musketeer"] * 3)
    # 7 + 3 + 3 leaves room for a Musketeer at 3, but not for a Sergeant at 5.
    band = suggested("rzez-w-lesie", "red", pool, gold=16, carry_over=sergeant)
    assert (band.gold, band.faults()) == (13, [])


def test_the_true_token_follows_the_computers_own_seed():
    tables = (Table("poscig", seed=bytes([seed])).begun() for seed in range(5))
    assert len({table.state.secrets.true_item for table in tables}) > 1


def summoning_table(*faces, turn=2):
    table = Table("eskorta-posla").begun()
    table.until(lambda state: state.play.turn == 2 and state.play.board.is_card_phase)
    deck = [EventCard.numbered(number, CONTENT.event_faces) for number in range(1, 25)]
    hand = [card.number for card in deck if f"{card.rank}{card.suit[0]}" in faces]
    table.state.secrets.hand, table.state.play.archenemy_mode.held = hand, len(faces)
    table.state.play.turn = turn
    return table


def test_the_archenemys_hand_changes_no_choice_of_the_teams():
    table, differing = Table("porwanie").begun(), 0
    while table.state.play.turn < 3 and table.game.awaited(table.state):
        seat = table.game.awaited(table.state)[0]
        action, twin = table.move(seat), deepcopy(table.state)
        held = twin.secrets.hand
        twin.secrets.hand = [card for card in range(1, 25) if card not in held][: len(held)]
        if held and seat != twin.lineup.archenemy:
            differing += 1
            assert table.game.computer_move(table.game.view(twin, seat), "normal", b"") == action
        table.game.apply(table.state, seat, action, table.journal)
    assert differing > 5


@pytest.mark.parametrize("team", ["2", "4"])
@pytest.mark.parametrize("scenario", [each.id for each in CONTENT.archenemy_scenarios])
def test_a_quick_start_against_the_archenemy_asks_only_for_factions(scenario, team):
    table = Table(scenario, seed=team.encode(), play="quick", team=team, computers="4")
    assert table.state.lineup.leader == 0
    table.until(lambda state: not state.lineup.choosing)
    assert (table.state.play.stage, table.state.play.turn) == ("play", 1)
    assert not any(table.band(seat).faults() for seat in range(len(table.state.locked)))


def test_a_pair_is_saved_early_and_spent_late():
    assert summoning_table("9c", "9h").move(0).verb != "summon"
    assert summoning_table("9c", "9h", turn=6).move(0).answers["minion"] == "thug"


def test_a_full_house_summons_a_hero():
    table = summoning_table("9c", "9h", "9s", "Kd", "Kh")
    action = table.move(0)
    table.game.apply(table.state, 0, action, table.journal)
    assert action.answers["combination"] == "full_house"
    assert CONTENT.character[table.state.play.figures[-1].character].rank == "hero"


def test_the_card_without_partners_is_discarded():
    table = summoning_table("9c", "9h", "9s", "Kc", "Kh", "Ks", "Ac", "Ah", "As", "Jd")
    (number,) = table.move(0).answers["discarded"]
    assert EventCard.numbered(int(number), CONTENT.event_faces).rank == "J"


@pytest.mark.parametrize("place", [0, 1])
def test_the_target_is_the_hero_who_would_fail(place):
    table = Table("eskorta-posla").begun().until(lambda s: s.play.board.phase == "complication")
    team = [each for each in table.state.play.figures if each.side == "blue"]
    heroes = [each for each in team if CONTENT.character[each.character].rank == "hero"]
    for hero in heroes:
        hero.character = "athos" if hero is heroes[place] else "aramis"
    table.game = ArchenemyGame(with_card("athos", agility=-5, senses=-5))
    assert table.move(0).answers["figure"] == heroes[place].id


@pytest.mark.parametrize("weapons", [True, False])
def test_between_acts_it_arms_a_champion_who_has_only_a_knife(weapons):
    content = with_card("athos", armament=("knife",), fight=5, health=20)
    ledger = SampleLedger("defenders", content=content, weapons=weapons)
    ledger.write(facts.Joined(None, "musketeers", "normal"), facts.Paired(1, 2))
    ledger.play(5, 0)
    ledger.play(5, 0)
    ledger.write(facts.Paired(1, 2))
    while lines := computer.next_lines(ledger.campaign):
        ledger.write(*lines)
    assert ("two-handed" in ledger.player(2).soldier("athos").weapons) == weapons
