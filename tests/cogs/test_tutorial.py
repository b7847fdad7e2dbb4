"""Learn to play, as a newcomer meets it."""

import json
import random
import re

import pytest

from tests.cogs.test_pack import enter
from tests.support.budget import LIMITS, Budget
from tests.support.soaks import sample
from tests.support.world import BUTTON, MENU

LEARN, ONWARD = "Learn to play", "A whole scenario against the computer"


async def begin(person, label=LEARN):
    return await person.tap(await person.slash("play"), label)


async def follow_the_guide(person, panel):
    """Use the control that the hint names, which must be the first choice of the first menu."""
    (named,) = re.findall(r"👉 .*\*\*(.+)\*\*", panel.text.replace("\\", ""))
    if named in panel.labels:
        return await person.tap(panel, named)
    menu = panel.parts(MENU)[0]
    assert menu["options"][0]["label"] == f"👉 {named}"
    return await person.select(panel, menu, [menu["options"][0]["value"]])


async def play_through(world, person, panel, budget=None):
    """Follow the guide to the end, and give the text of each screen on the way."""
    seen = []
    while world.game()["status"] == "playing":
        seen.append((budget or Budget()).add(panel).text)
        await follow_the_guide(person, panel)
    return seen


async def test_the_guided_path_teaches_six_steps_and_posts_nothing(world, club):
    posts = len(club.posts())
    panel = await begin(club.host)
    assert panel.private
    assert "we chose four of your cards" in panel.text
    seen = "\n".join(await play_through(world, club.host, panel))
    steps = list(dict.fromkeys(re.findall(r"Step (\d) of 6: ([a-z ]+)", seen)))
    titles = ["a move", "a door", "a shot", "a melee", "the letter", "the watch"]
    assert steps == list(zip("123456", titles, strict=True))
    assert re.search(r"choose \*\*A♡.* \+ 2♡", seen)
    assert "**Host** wins" in panel.text
    assert panel.labels == [ONWARD, "Open a table for a person"]
    assert (len(club.posts()), club.channel.threads) == (posts, [])
    assert "Host" not in (await club.host.slash("stats")).text

    choice = await club.host.tap(panel, ONWARD)
    assert not any("brawl" in label for label in choice.options("Choose a scenario"))
    await club.host.choose(choice, "Murder in the Tavern", menu="Choose a scenario")
    assert world.game(2)["status"] == "playing"


@pytest.mark.parametrize(
    ("locale", "label"), [("pl", "Naucz się grać"), ("pt-BR", "Aprenda a jogar")]
)
async def test_the_guide_fits_a_phone_in_each_language(world, club, locale, label):
    budget, person = Budget(), club.host.speaks(locale)
    seen = await play_through(world, person, await begin(person, label), budget)
    assert not any("Step" in text or "menu below" in text for text in seen)
    budget.check()
    assert max(each.characters for each in budget.measures) <= LIMITS["characters"]


async def test_the_set_cards_are_declared_and_are_in_no_draw(world, club):
    panel = await begin(club.host)
    log = await club.host.slash("game log")
    assert "set for the lesson, and not drawn" in log.text
    await play_through(world, club.host, panel)
    lobby = await club.host.tap(panel, "Open a table")
    assert (lobby.private, "Join" in lobby.labels) == (False, True)
    checked = await club.host.tap(panel, "Check the draws")
    assert "Checked: the seed fits its hash" in checked.text
    first = json.loads(checked.files["game-1-draws.json"])["draws"][0]
    assert (first["purpose"], len(first["candidates"])) == ("red deck", 54 - 4)


async def test_it_is_resumed_from_play_with_no_reminder_and_whatever_the_pack(world, club):
    panel = await begin(club.host)
    for _ in range(3):
        await follow_the_guide(club.host, panel)
    hint, posts = panel.text[panel.text.index("🎓") :], len(club.posts())
    await world.wait(72)
    await world.restart()
    assert (len(club.posts()), club.host.dms) == (posts, [])
    for label in ("Go on with Learn to play", LEARN):
        assert hint in (await begin(club.host, label)).text
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_servers_pack_does_not_change_it(world, club):
    await begin(club.host)
    await enter(club.owner, "name,health\nPorthos,1\n")
    assert "Health 1" in (await club.host.slash("card", name="Porthos")).text
    await begin(club.guest)
    assert len(set(world.sql("SELECT content_hash FROM games"))) == 1


async def test_an_undo_brings_back_the_step_even_past_a_card(club):
    panel = await begin(club.host)
    while "A new turn" not in panel.text:
        await follow_the_guide(club.host, panel)
    await club.host.tap(panel, "Take back my last move")
    assert "Step 2 of 6" in panel.text


async def test_a_lesson_left_half_done_stands_in_nobodys_way(club, monkeypatch):
    monkeypatch.setattr("bot.games.quotas.MOST_GAMES_OF_A_SERVER", 1)
    await begin(club.host)
    choice = await begin(club.host, "Anno Domini 1666 against")
    lobby = await club.host.choose(choice, "Murder in the Tavern", menu="Choose a scenario")
    await club.host.choose(await club.host.send_id(lobby, "tw1:mine:2"), "Defenders")
    assert "#2" in (await club.host.slash("board")).text


async def test_a_move_of_ones_own_says_how_to_return_to_the_guide(club):
    panel = await begin(club.host)
    await follow_the_guide(club.host, panel)
    await club.host.tap(panel, "Go to a square")
    assert "tap **Back** to return to the guide" in panel.text
    await club.host.tap(panel, "Back")
    assert "Step 1 of 6" in panel.text


async def tap_anything(person, panel, rng):
    """Use any control, More… included, but do not concede."""
    usable = [part for part in panel.parts(BUTTON, MENU) if not part.get("disabled")]
    (part,) = rng.choices(usable, [3 if each["type"] == MENU else 1 for each in usable])
    if part["type"] == BUTTON:
        return await person.press(panel, part)
    values = [each["value"] for each in part["options"] if each["label"] != "Concede"]
    return await person.select(panel, part, rng.sample(values, part.get("min_values") or 1))


@pytest.mark.parametrize(
    ("seed", "taps"), sample([(0, 15), *((seed, 80) for seed in range(1, 12))], every=12)
)
async def test_after_any_taps_the_guide_still_leads_to_the_end(world, club, seed, taps):
    rng, person = random.Random(seed), club.host
    panel = await begin(person)
    for number in range(taps):
        if number == taps // 2:
            await world.restart()
        await tap_anything(person, panel, rng)
        if world.game()["status"] != "playing":
            break
        if "🎓" not in panel.text:
            # A page, such as the log, has taken the panel's place.
            panel = await begin(person)
        assert panel.text.count("🎓") == 1
    while world.game()["status"] == "playing":
        await (follow_the_guide(person, panel) if "👉" in panel.text else person.tap(panel, "Back"))
    assert ONWARD in panel.labels


async def test_the_lesson_goes_on_after_stepping_back_through_it(club):
    panel = await begin(club.host)
    for _ in range(8):
        await follow_the_guide(club.host, panel)
    before = panel.offered
    past = await club.host.tap(panel, "Step back")
    while "position 1 of" not in past.text:
        await club.host.tap(past, "◀")
    assert (await club.host.tap(past, "My move")).offered == before
