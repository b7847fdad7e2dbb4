"""The rules of the result sheet, and of a campaign's auctions."""

import random

import pytest

from content.translations import Language, translator
from render.ad1666.campaign.names import CampaignNames
from render.ad1666.campaign.result_sheet import result_page_words
from rules.ad1666.campaign import facts, fielding, launching
from rules.ad1666.campaign.context import CampaignContext
from rules.ad1666.campaign.moves import CAMPAIGN_MOVES
from rules.ad1666.draft.auction import bid_limit
from rules.ad1666.games.draft import Draft
from rules.core import forms
from rules.core.contract import SetUp
from rules.core.forms import Form
from rules.core.journal import Journal
from rules.core.prompts import Action, OneOf, SheetPage, SomeOf
from rules.core.refusal import Refusal
from tests.support.campaigns import SampleLedger, launched, paired
from tests.support.scenarios import CONTENT


class Filling:
    """Player 1 at the result sheet, as red. An organiser who does not play acts for them."""

    def __init__(self, ledger, verb="enter", **answers):
        campaign = ledger.campaign
        self.context = CampaignContext(campaign, 9, campaign.players[1], is_organiser=True)
        self.form = Form(verb, answers)

    @property
    def page(self):
        return CAMPAIGN_MOVES.next_field(self.context, self.form.verb, self.form.answers)

    def tap(self, *answer):
        filled = forms.fill(CAMPAIGN_MOVES, self.context, self.form, answer)
        if isinstance(filled, Action):
            return CAMPAIGN_MOVES.settle(self.context, filled).facts
        self.form = filled
        return self

    def bands(self, red, blue):
        self.tap("points.red", "7").tap("points.blue", "2")
        if self.page.parts[0].name == "thief":
            self.tap("thief", "no")
        self.tap("do", "bands")
        return self.tap("paste", red).tap("do", "next").tap("paste", blue).tap("do", "next")

    def sent(self):
        return self.tap("do", self.page.options[0])[0]


def story():
    return Filling(paired(kind="story"), red="1")


def test_an_entered_band_is_one_that_can_have_been_fielded():
    assert story().bands("athos; kmicic", "zagloba").sent().winner == "red"
    with pytest.raises(Refusal, match="both_sides"):
        story().bands("athos; kmicic", "zagloba; kmicic").sent()
    doubted = story().bands("athos; bohun", "zagloba").page.filled_in.faults("red")
    assert [(fault.reason.code, fault.firm) for fault in doubted] == [("campaign.too_dear", False)]
    mirror = Filling(paired("defenders", "defenders", kind="story"), red="1")
    assert len(mirror.bands("zagloba", "zagloba").sent().figures) == 2


def test_a_disbanded_mercenary_is_not_suggested_and_is_queried():
    ledger = paired(kind="story")
    for _ in range(3):
        ledger.play(5, 0, "athos kmicic")
    ledger.write(facts.Decided(3, 1, "keep", agrees=False), facts.Paired(1, 2))
    suggested = Filling(ledger, red="1").tap("do", "bands")
    assert "kmicic" not in fielding.fielded(suggested.page.filled_in.game, "red")
    faults = suggested.tap("paste", "kmicic").page.filled_in.faults("red")
    assert ["disbanded" in fault.reason.code for fault in faults] == [True]


def test_killing_a_neutral_teaches_by_the_books_rule_of_costs():
    ledger, cost = paired(), {key: each.cost for key, each in CONTENT.character.items()}
    assert cost["musketeer"] - 2 <= cost["thug"] < cost["athos"] - 2
    sheet = Filling(ledger, scenario="rzez-w-lesie", red="1")
    sheet.bands("dartagnan; athos; 2x musketeer", "wolodyjowski; 2x dragoon")
    sheet.tap("fallen.0", "neutral.extra.thug", "neutral.extra.thug.2")
    ledger.write(sheet.tap("killer.0", "red.athos").tap("killer.0", "red.musketeer").sent())
    gained = [ledger.player().soldier(k).experience for k in ("athos", "musketeer", "musketeer.2")]
    assert gained == [1, 2, 1]


def test_equipment_cannot_be_added_within_an_act_and_is_carried_into_a_game_with_the_bot():
    ledger = paired(kind="story")
    ledger.write(Filling(ledger, red="1").bands("athos + whetstone", "zagloba").sent())
    assert ledger.player().act.stock == {1: ("whetstone",)}
    sheet = Filling(ledger, red="1")
    bands = ["athos + disguise", "zagloba"][
        :: 1 if sheet.page.filled_in.player("red").id == 1 else -1
    ]
    with pytest.raises(Refusal, match="copies"):
        sheet.bands(*bands).sent()
    _, state = launched(ledger)
    stocks = [drafter.service.stock for drafter in state.draft.draft.drafters]
    assert stocks == [("whetstone",), None]


def test_equipment_that_is_ticked_off_again_fixes_nothing():
    sheet = story().bands("athos + whetstone", "zagloba").tap("rare", "equipment.red")
    assert sheet.tap("equipment.0").tap("do", "next").sent().equipment is None


def test_swapping_the_colours_keeps_each_players_points_band_and_kills():
    sheet = story().bands("athos + whetstone", "zagloba").tap("fallen.0", "blue.zagloba")
    game = sheet.tap("killer.0", "red.athos").tap("rare", "swap").sent()
    assert (game.players["blue"], game.points["blue"], game.winner) == (1, 7, "blue")
    assert game.equipment == {"blue": ("whetstone",)}
    assert [(f.figure, f.killer) for f in game.figures if f.died] == [("red.zagloba", "blue.athos")]


@pytest.mark.parametrize("red", ["1", "2"])
def test_back_keeps_sides_that_were_given_before_any_were_drawn(red):
    sheet = Filling(paired(kind="story"), red=red).tap("points.red", "7")
    before = sheet.form
    sheet.tap("points.blue", "2")
    assert forms.step_back(CAMPAIGN_MOVES, sheet.context, sheet.form) == before


def test_the_thief_among_the_fallen_is_the_thief_who_died():
    sheet = story().bands("athos", "zagloba").tap("fallen.0", "neutral.extra.thief")
    assert sheet.tap("killer.0", "red.athos").sent().thief_died
    game = sheet.tap("rare", "thief").tap("thief", "no").sent()
    assert (game.thief_died, len(game.figures)) == (False, 2)


def test_the_finale_is_scored_by_what_became_of_the_head():
    ledger = SampleLedger(kind="story")
    ledger.write(facts.Opened(1, "musketeers", act=3, opponent=2))
    game = Filling(ledger).tap("head", "blue_off").sent()
    assert (game.points, game.winner) == ({"red": 0, "blue": 3}, None)


def test_amending_a_score_leaves_every_life_of_a_game_that_the_bot_ran():
    ledger = paired()
    line = ledger.play(7, 2, "athos<zagloba athos", "zagloba", game=5)
    sheet = Filling(ledger, "organise", task="amend", result=str(line)).tap("points.red", "9")
    sheet.tap("do", sheet.page.options[0])
    sheet.form = sheet.form.answered("reason", "")
    answers = sheet.form.answered("review", sheet.page.options[0]).answers
    (amended,) = CAMPAIGN_MOVES.settle(sheet.context, Action("organise", answers)).facts
    assert amended.result.figures == ledger.campaign.results[line].figures
    assert amended.result.points["red"] == 9


@pytest.mark.parametrize("seed", range(8))
def test_random_taps_keep_the_result_whole_and_the_polish_pages_within_the_budget(seed):
    rng, ledger = random.Random(seed), paired(kind=("open", "story")[seed % 2], seed=bytes(seed))
    for _ in range(seed // 2 if seed % 2 else 0):
        ledger.play(5, 0)
    sheet = Filling(ledger if ledger.player().act else (ledger := paired()))
    names = CampaignNames(translator(Language.PL), ledger.campaign, {1: "Agnieszka", 2: "Bartek"})
    for _ in range(30):
        page = sheet.page
        assert isinstance(page, SheetPage)
        words, game = result_page_words(names, page), page.filled_in.game
        buttons = sum(len(part.options) for part in page.parts if part.name == "do")
        assert len(page.parts) + max(buttons - 1, 0) + 1 <= 8
        assert len(words.text) <= 600
        assert {life.killer for life in game.figures} <= {None, *fielding.figures_of(game)}
        assert len(fielding.figures_of(game)) == len(game.figures)
        part = rng.choice([each for each in page.parts if isinstance(each, OneOf | SomeOf)])
        open_now = [each for each in part.options if not each.startswith(("done", "discard"))]
        count = rng.randint(0, min(3, len(open_now))) if isinstance(part, SomeOf) else 1
        before = sheet.form
        try:
            sheet.tap(part.name, *rng.sample(open_now, count))
        except Refusal:
            continue
        if rng.random() < 0.1:
            assert forms.step_back(CAMPAIGN_MOVES, sheet.context, sheet.form) == before


def auctioned(ledger, bid):
    """Run the Act's auction for Kmicic alone, whom the second bidder takes. Give their seat."""
    campaign = ledger.campaign
    context = CampaignContext(campaign, 1, campaign.players[1], is_organiser=False)
    launch, game = CAMPAIGN_MOVES.settle(context, Action("draft")), Draft(CONTENT)
    state = game.set_up(SetUp(2, launch.options, handed_on=launch.handed_on), Journal(b""))
    for seat in range(2):
        listed = Action("collection", {"owns_all": "no", "owned": ("kmicic",)})
        game.apply(state, seat, listed, Journal(b""))
    buyer = state.draft.acting
    limit = bid_limit(CONTENT, state.draft, buyer).limit
    game.apply(state, buyer, Action("bid", {"bid": str(bid)}), Journal(b""))
    game.apply(state, 1 - buyer, Action("bid", {"bid": "0"}), Journal(b""))
    ledger.write(launching.pools_of(launch.options, state))
    return buyer, limit


def bands_of(ledger):
    game, state = launched(ledger)
    while state.draft.draft.stage == "offer":
        seat = state.draft.draft.acting
        name = game.next_field(game.view(state, seat), "offer", {}).name
        game.apply(state, seat, Action("offer", {name: "no"}), Journal(b""))
    return [game.view(state, seat).band(CONTENT, seat) for seat in range(2)]


def test_gold_paid_at_auction_comes_off_the_battle_as_in_the_books_example():
    ledger = paired(auction=True, gold=55)
    buyer, _ = auctioned(ledger, 2)
    bands = bands_of(ledger)
    assert (bands[buyer].spec.gold, bands[1 - buyer].spec.gold) == (53, 55)
    assert ["kmicic" in bands[seat].spec.pool for seat in (buyer, 1 - buyer)] == [True, False]
    ledger.play(5, 0)
    ledger.decide(2, "rematch", agrees=True)
    if ledger.step().kind == "choose":
        ledger.write(facts.Chose(3, 2, CONTENT.rematches[0]))
    assert [band.spec.kreuzers_bid for band in bands_of(ledger)] == [0, 0]


def test_before_an_adventure_kreuzers_are_bid_and_winnings_can_be():
    ledger = paired(auction=True, kind="story")
    ledger.write(facts.Adjusted(1, "kreuzers", 3), facts.Adjusted(2, "kreuzers", 3))
    buyer, limit = auctioned(ledger, 2)
    band = bands_of(ledger)[buyer]
    bonuses = sum(amount for _, amount in band.equipment.bonuses)
    assert (limit, band.equipment.kreuzers - bonuses) == (band.faction.kreuzers + 3, limit - 2)
