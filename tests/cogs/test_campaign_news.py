"""What a campaign announces, and what its sheet leads with."""

import re

import pytest
from discord import ButtonStyle

from content.languages import Language
from content.translations import translator
from render.ad1666.campaign.endings import endings_news
from render.ad1666.campaign.ledger import flagged, news_text
from render.ad1666.campaign.names import CampaignNames
from render.markup import unmarked
from rules.ad1666.campaign import facts
from rules.ad1666.campaign.endings import endings_after
from tests.support.campaigns import campaign_of, enter, fill_in, paired, sheet_of
from tests.support.playing import steps
from tests.support.world import BUTTON

NAMES = {1: "Ania", 2: "Bruno", 3: "Celina"}


def names_of(ledger, language="en"):
    return CampaignNames(translator(Language(language)), ledger.campaign, NAMES)


def endings(ledger, language="en"):
    """What is announced of Acts after the ledger's last line."""
    found = endings_after(ledger.campaign, len(ledger.lines) - 1)
    return [unmarked(text) for text in endings_news(names_of(ledger, language), found)]


def play_story_act(ledger):
    for _ in range(3):
        assert endings(ledger) == []
        ledger.play(5, 1)


@pytest.mark.parametrize("language", Language)
def test_each_act_of_the_story_ends_with_its_own_epilogue(language):
    ledger, told = paired(kind="story"), []
    for _ in range(2):
        play_story_act(ledger)
        told.append(endings(ledger, language))
        ledger.write(facts.Paired(1, 2))
    ledger.play(0, 3)
    told.append(endings(ledger, language))
    assert [outcome.index("Ania") < outcome.index("Bruno") for outcome, _ in told] == [1, 1, 0]
    events = ("pigeon|gołęb|pombo", "Teutonic|Krzyżak|Teutônica", "Assyria|Asyrii|Assíria")
    assert all(re.search(event, text) for event, (_, text) in zip(events, told, strict=True))
    assert "||" not in str(told)


def test_an_epilogue_is_a_spoiler_while_somebody_has_its_act_to_play():
    ledger = paired("musketeers", "defenders", "defenders", kind="story")
    play_story_act(ledger)
    assert re.fullmatch(r"Epilogue: \|\|.+\|\|", endings(ledger)[1])


def test_a_finale_in_which_nobody_gets_the_head_has_no_epilogue():
    ledger = paired(kind="story")
    for _ in range(2):
        play_story_act(ledger)
        ledger.write(facts.Paired(1, 2))
    ledger.play(0, 0)
    assert endings(ledger) == [
        "🏁 The finale is over: neither Ania nor Bruno has the head of Pazuzu."
    ]


def test_forfeits_draws_and_corrections_are_announced_once():
    ledger = paired()
    forfeit = ledger.write(facts.Forfeited(3, (1,)))
    assert endings(ledger) == ["🏁 Bruno wins Act 1 against Ania."]
    ledger.write(facts.Voided(forfeit))
    assert endings(ledger) == ["After the correction: Act 1 between Ania and Bruno is open again."]
    won = ledger.result(4, 2)
    drawn = ledger.play(2, 2)
    assert endings(ledger) == ["🏁 Act 1 between Ania and Bruno ends with no winner."]
    ledger.write(facts.Amended(drawn, won, stays_closed=True))
    assert endings(ledger) == ["After the correction: Ania wins Act 1 against Bruno."]
    ledger.write(facts.Adjusted(1, "points", 1))
    assert endings(ledger) == []


def test_no_news_has_a_ledger_number_however_its_lines_refer_to_each_other():
    ledger = paired()
    ledger.write(*[facts.Adjusted(1, "points", 1)] * 70)
    result = ledger.result(4, 2)
    played = ledger.write(result)
    for ruling in (facts.Amended(played, result), facts.Voided(played)):
        ledger.write(facts.Voided(ledger.write(facts.Proposed(ruling, (2,)))))
        ledger.write(facts.Confirmed(ledger.write(facts.Proposed(ruling, (2,)))), ruling)
    ledger.write(facts.Accepted(ledger.write(facts.Paired(1, 2)), ()), facts.Paired(1, 2))
    names = names_of(ledger)
    told = [flagged(names), *(news_text(names, line) for line in ledger.lines[played - 1 :])]
    assert all(told)
    assert not re.search(r"\d\d", "\n".join(told))


def lead_of(sheet):
    """A sheet's first line, and its primary buttons."""
    primary = [b["label"] for b in sheet.parts(BUTTON) if b["style"] == ButtonStyle.primary.value]
    return unmarked(sheet.text.splitlines()[1]), primary


async def test_the_sheet_leads_with_the_next_move_and_the_channel_hears_who_won(club):
    host, guest = club.host, club.guest
    await campaign_of(club, {host: "Defenders", guest: "King's"})
    assert lead_of(await sheet_of(host))[1] == ["Draft for this Act"]
    waiting = await fill_in(host, await sheet_of(host), "Host", 7, 2)
    assert lead_of(waiting) == ("Nothing to do now.", [])
    assert "Host reports a result, for Guest to confirm." in club.posts()[-1].text
    sheet = await guest.tap(await sheet_of(guest), "Yes")
    assert lead_of(sheet) == ("Next: say whether you want a rematch.", ["Yes"])
    assert lead_of(await sheet_of(host))[1] == []
    await guest.tap(sheet, "No")
    assert "🏁 **Host** wins Act 1 against **Guest**." in club.posts()[-1].text
    assert "Epilogue" not in club.posts()[-1].text
    await guest.tap(sheet, "Yes")
    assert lead_of(sheet) == (
        "Nothing to do now. Host is yet to say whether to keep the bands.",
        [],
    )
    assert lead_of(await host.tap(await sheet_of(host), "Yes"))[1] == ["Enter a result"]


async def test_an_organiser_is_led_to_the_round_whose_news_has_no_numbered_lines(club):
    host = club.host
    await host.slash("campaign new")
    for person in (host, club.guest, club.onlooker, club.owner):
        await steps(person, await sheet_of(person), "Join", "Defenders")
    sheet = await sheet_of(host)
    assert lead_of(sheet) == ("Next: as an organiser, see to the round.", ["Pair a round"])
    await host.tap(sheet, "Pair a round")
    await host.tap(sheet, lead_of(sheet)[1][0])
    told = club.posts()[-1].text
    assert (told.count(" – "), "`" in told) == (2, False)


async def test_a_sheet_asks_one_question_and_keeps_the_other_behind_a_button(club):
    host, guest = club.host, club.guest
    await campaign_of(club, {host: "Defenders", guest: "King's"})
    await guest.tap(await enter(host, guest, host, 7, 2), "No")
    await steps(guest, await sheet_of(guest), "Challenge", "Host")
    sheet = await sheet_of(host)
    assert lead_of(sheet) == ("Next: answer a challenge from Guest.", ["Yes"])
    assert sheet.labels.count("Yes") == 1
    await steps(host, sheet, "Keep the bands", "No")
    assert "Host disbands the mercenaries." in club.posts()[-1].text
