"""What the screens of a game by post say, and that they say it once."""

import re

from tests.support.against_computer import TURN, quick_game
from tests.support.playing import begin, begin_scenario, steps
from tests.support.playing_by_post import BLUE_BAND, RED_BAND, tavern, verbs
from tests.support.scenarios import CONTENT


async def test_a_pick_is_told_as_a_statement(club):
    game, red, blue = await begin_scenario(
        club, "morderstwo-w-tawernie", RED_BAND, BLUE_BAND, ["By post, on"]
    )
    await steps(blue, await game.panel(blue), "Boss")
    panel = await game.panel(red)
    assert "🔷 **Boss** begins with the letter." in panel.text
    assert "?" not in panel.text


async def test_the_deployment_is_left_to_the_picture_and_the_log(club):
    game, red, _ = await tavern(club)
    assert "placed" not in (await game.panel(red)).text + game.table.text
    assert "**Porthos** is placed on" in (await red.slash("game log", game.channel)).text


async def test_a_charge_names_its_target_and_an_activation_is_told_once(club):
    game, red, blue = await tavern(club)
    panel = await steps(red, await game.panel(red), "d'Artagnan")
    assert panel.text.count("d'Artagnan") == 1
    assert panel.labels == ["Go to a square…", "Standing orders…", "Undo"]
    await steps(red, panel, "Charge Boss")
    panel = await game.panel(blue)
    assert "▶️ 🟥 **d'Artagnan** charges 🔷 **Boss**: F10 → **F7**." in panel.text
    await steps(blue, panel, "Boss")
    assert "d'Artagnan" not in panel.text
    await steps(blue, panel, "Leave the melee")
    assert panel.menu("Play a card")["placeholder"] == "Play a card"
    assert panel.text.count("Play a card for Boss") == 1
    assert "🎴 Leaving a melee: 🔷 **Boss**: Agility" in panel.text
    assert not {"Shoot", "Wounds", "Death", "Test or attack"} & set(panel.labels)


async def test_ending_an_activation_is_a_button_once_the_figure_has_moved(club):
    game, red, _ = await tavern(club)
    panel = await red.slash("move", game.channel, figure="Porthos", to="E10")
    assert "End activation" in panel.labels


async def test_the_log_has_the_secrets_of_every_team_seat_that_its_reader_holds(club):
    settings = ["By post, on", "One person runs the whole Team"]
    people = [club.host, club.guest]
    game = await begin(club, "archenemy new", people, settings, scenario="porwanie", team=2)
    for _ in range(20):
        person = game.mover
        panel = await game.panel(person)
        if "**Turn 1**" in panel.text:
            break
        if "Place the rest for me" in panel.labels:
            await person.tap(panel, "Place the rest")
        elif "faction" in verbs(panel):
            await person.choose(panel, "Viennese" if person is club.host else "King's")
        else:
            await person.tap(await person.tap(panel, "Suggest a band"), "Lock")
    for person, hands in ((club.guest, 2), (club.host, 1), (club.onlooker, 0)):
        log = await person.slash("game log", game.channel)
        assert log.text.count("You draw") == hands


async def test_the_cards_with_the_most_values_fit_a_screen_in_polish(club):
    club.host.speaks("pl")
    longest = sorted(
        CONTENT.characters, key=lambda each: len(each.model_dump_json(exclude_defaults=True))
    )
    for key in {"cutthroat", *(each.id for each in longest[-4:])} & set(CONTENT.character):
        text = (await club.host.slash("card", name=f"characters/{key}")).text
        assert len(re.sub(r"\\|\*\*", "", text)) <= 600


async def test_no_news_is_told_again_after_the_next_tap(club):
    game, red, _ = await tavern(club)
    panel = await red.slash("move", game.channel, figure="Porthos", to="E10")
    assert "→ **E10**" in panel.text
    assert "→ **E10**" not in (await red.tap(panel, "Go to a square…")).text
    assert "→ **E10**" not in (await steps(red, panel, "Back", "End activation")).text


async def test_the_initiative_is_told_on_one_screen(club):
    game = await quick_game(club, [club.host, club.guest], scenario="rzez-w-lesie")
    for person in game.people:
        await person.tap(await game.panel(person), TURN)
    for person in game.people:
        await person.choose(await game.panel(person), "The top card")
    person = game.mover
    panel = await game.panel(person)
    assert "→ winner" in panel.text
    await person.choose(panel, next(iter(panel.options("Activate"))))
    assert "Initiative" not in panel.text
