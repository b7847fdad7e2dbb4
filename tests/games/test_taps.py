"""How many taps a turn by post takes. Every interaction is one, opening the panel included."""

import json
from dataclasses import dataclass, field

import pytest

from tests.support.playing import begin_scenario, steps
from tests.support.playing_by_post import BLUE_BAND, RED_BAND, TAVERN, HandOffCounter, verbs
from tests.support.world import MENU, Person

# Each figure's intention in the first turn. Anybody else stays out of the fight.
PLANS = {
    "d'Artagnan": "Charge Boss",
    "Athos": "Charge Henchman 1",
    "King's Musketeer 1": "Move and shoot",
    "Boss": "Fight on",
    "Henchman 1": "Fight on",
}


@dataclass
class Taps:
    """Counts what people really send to the bot, and what each tap was for."""

    count: int = 0
    booked: int = 0
    spent: dict = field(default_factory=dict)

    def book(self, purpose):
        self.spent[purpose] = self.spent.get(purpose, 0) + self.count - self.booked
        self.booked = self.count


@pytest.fixture
def taps(monkeypatch):
    taps = Taps()

    def counted(send):
        async def sending(*arguments, **options):
            taps.count += 1
            return await send(*arguments, **options)

        return sending

    for name in ("press", "select", "slash"):
        monkeypatch.setattr(Person, name, counted(getattr(Person, name)))
    return taps


async def _intend(person, panel):
    """Carry out the figure's plan, and return its name."""
    menu = panel.parts(MENU)[0]
    name = menu["placeholder"].partition(":")[0]
    labels = [each["label"] for each in menu["options"]]
    wanted = [each for each in labels if PLANS.get(name, "Stay here") in each]
    await person.choose(panel, wanted[0], menu=name)
    return name


async def _play_a_turn(world, game, taps):
    """Play from the first activation until the next turn's initiative is settled."""
    figure = None
    while world.state()["now"]["turn"] == 1 or world.state()["now"]["initiative"] is None:
        person, panel = await game.next_visit()
        offered, board = verbs(panel), world.state()["now"]["post"]
        purpose = board["contests"][0]["purpose"] if board["contests"] else None
        purpose = figure if purpose == "shot" else purpose
        if "accept" in offered:
            await person.tap(panel, "Accept")
            taps.book("accepting")
        elif "card" in offered:
            await person.choose(panel, "The top card", menu=panel.parts(MENU)[0]["placeholder"])
            taps.book(purpose)
        elif "intend" in offered:
            taps.book(figure := await _intend(person, panel))
        elif "activate" in offered:
            await person.choose(panel, next(iter(panel.options("Activate"))), menu="Activate")
        else:
            await person.tap(panel, "End turn")
            taps.book("ending")


async def _upload_a_close_tavern(club):
    """The tavern with a blue commoner in the taproom, so that the first turn has two melees."""
    exported = await club.owner.slash("map export", scenario="tavern")
    text = exported.files["morderstwo-w-tawernie.yaml"].decode()
    text = text.replace("The tavern", "Our inn").replace("blue: J2", "blue: C6 J2")
    await club.owner.slash("map upload", file=("inn.yaml", text.encode()))


@pytest.mark.parametrize("settings", [[], ["We decide"]], ids=["bot", "players"])
async def test_a_turn_of_nine_figures_takes_a_few_taps(world, club, taps, settings):
    await _upload_a_close_tavern(club)
    settings_and_map = ["By post, on", "Map: Our inn", *settings]
    started, red, blue = await begin_scenario(
        club, "morderstwo-w-tawernie", RED_BAND, BLUE_BAND, settings_and_map
    )
    await steps(red, await started.panel(red), "Place the rest")
    await steps(blue, await started.panel(blue), "Boss", "Place the rest")
    taps.count = 0
    await _play_a_turn(world, HandOffCounter(started, red), taps)
    events = [e for (each,) in world.sql("SELECT events FROM entries") for e in json.loads(each)]
    tests = [each["data"]["purpose"] for each in events if each["kind"] == "settled"]
    assert [each for each in tests if each != "morale"] == ["shot", "melee", "melee", "initiative"]
    assert sum(each["kind"] == "activated" for each in events) == 9
    assert taps.count <= 40 + (len(tests) if settings else 0)
    assert taps.spent.pop("King's Musketeer 1") <= 5
    # A card each, and the second player has to open their panel.
    assert taps.spent.pop("initiative") == 3
    activations = [
        taps.spent[name] for name in (*TAVERN["red"], *TAVERN["blue"]) if name in taps.spent
    ]
    assert (len(activations), max(activations)) == (8, 3)
    # The walk, the shot with its sum, and its watch token are one line of the table's news.
    told = (line for post in started.posts for line in post.text.splitlines())
    line = next(each for each in told if each.startswith("▶️ 🟥 **King's Musketeer 1**"))
    assert settings or ("Shooting 1) | difficulty" in line and "Watch tokens: −1" in line)
