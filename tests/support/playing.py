"""Games played through the simulated Discord, knowing only what the screen shows."""

import re
from unittest import mock

from tests.support.world import BUTTON, MENU

_MOST_TAPS = 500


def control_of(part):
    """A control's name, or for a form's control the step that it takes."""
    _, name, *arguments = part["custom_id"].split(":")
    return arguments[1] if name == "form" else name


def _moves(panel):
    parts = panel.parts(BUTTON, MENU)
    steps_on = ("answer", "tick", "begin", "confirm")
    return [p for p in parts if control_of(p) in steps_on and not p.get("disabled")]


async def tap_at_random(person, panel, rng):
    moves = _moves(panel)
    wanted = [m for m in moves if m["custom_id"].endswith((":lock", ":finish"))]
    part = rng.choice(wanted or [m for m in moves if not m["custom_id"].endswith(":end")] or moves)
    if part["type"] == BUTTON:
        await person.press(panel, part)
    else:
        open_now = [each["value"] for each in part["options"] if "🔒" not in each["label"]]
        count = max(part.get("min_values", 1), 1)
        await person.select(panel, part, rng.sample(open_now[: max(6, count)], count))


def give(world, *cards, seat=None):
    """Deal this Imperium hand to a seat, by default the acting one, on top of what its deck has."""

    def change(state):
        player = state["players"][state["turn"]["seat"] if seat is None else seat]
        player["hand"], player["deck"] = sorted(cards), sorted([*player["deck"], *cards])

    world.rig(change)


async def choose_anywhere(person, screen, label):
    """Tap the button with this label, or choose the option that has it, in whichever menu."""
    if any(each.startswith(label) for each in screen.labels):
        return await person.tap(screen, label)
    for menu in screen.parts(MENU):
        for option in menu["options"]:
            if label in option["label"]:
                return await person.select(screen, menu, [option["value"]])
    offered = [option["label"] for menu in screen.parts(MENU) for option in menu["options"]]
    raise AssertionError(f"no {label!r} among {screen.labels + offered} in:\n{screen.text}")


async def steps(person, panel, *labels):
    """Tap or choose each label in turn. A tuple is several options of one menu."""
    for label in labels:
        if isinstance(label, tuple):
            await person.choose(panel, *label)
        else:
            await choose_anywhere(person, panel, label)
    return panel


class StartedGame:
    """A game that has begun, and the people at it."""

    def __init__(self, server, people, channel):
        self.server, self.people, self.channel = server, people, channel

    @property
    def posts(self):
        return self.server.posts(self.channel)

    @property
    def table(self):
        """The newest table post: the newest post with a picture."""
        return next(post for post in reversed(self.posts) if post.files)

    @property
    def table_state(self):
        """Changes whenever the table is posted anew or edited in place."""
        table = self.table
        return table.id, table.text, table.files

    @property
    def is_over(self):
        return all(control_of(button) != "mine" for button in self.table.parts(BUTTON))

    @property
    def mover(self):
        user_id = re.findall(r"(?<!🪑 )<@(\d+)>", self.table.text)[-1]
        return next(person for person in self.people if person.id == int(user_id))

    @property
    def waiter(self):
        return next(person for person in self.people if person is not self.mover)

    async def panel(self, person=None):
        table = self.table
        return await (person or self.mover).press(table, table.parts(BUTTON)[0])

    async def end_turn(self, person=None, buying="Nickel"):
        """A plain turn of Imperium, for a player who speaks English."""
        person = person or self.mover
        panel = await self.panel(person)
        await person.choose(panel, buying, menu="Buy")
        await person.tap(panel, "End turn")
        if "Yes, end it" in panel.labels:
            await person.tap(panel, "Yes, end it")
        return panel

    async def play_turn(self, rng):
        """Tap at random until the table is posted again, keeping a turn's end for last."""
        person, posted = self.mover, self.table_state
        panel = await self.panel(person)
        for _ in range(_MOST_TAPS):
            if self.table_state != posted or not _moves(panel):
                return panel
            if _moves(panel)[0]["custom_id"].endswith(":unlock"):
                person = next(each for each in self.people if each is not person)
                panel = await self.panel(person)
            await tap_at_random(person, panel, rng)
            assert "out of date" not in panel.text
        raise AssertionError(f"the turn never ends:\n{panel.text}")

    async def follow_advice(self):
        """Play a turn of Imperium by the suggestions alone."""
        person, posted = self.mover, self.table_state
        panel = await self.panel(person)
        while self.table_state == posted:
            await person.tap(await person.tap(panel, "Suggest a move"), "Do that")

    async def play_out(self, rng):
        while not self.is_over:
            await self.play_turn(rng)


async def lobby_settings(person, lobby, *labels):
    """Open a lobby's private settings, and choose these there."""
    (button,) = (each for each in lobby.parts(BUTTON) if control_of(each) == "lobby")
    return await steps(person, await person.press(lobby, button), *labels)


async def begin(server, command="imperium new", people=None, settings=(), **options):
    """Open a lobby and fill it. `settings` are chosen by how their English labels begin."""
    host, *guests = people = people or [server.host, server.guest]
    lobby = await host.slash(command, **options)
    if settings:
        with mock.patch.dict(server.world.locales, {host.id: "en-US"}):
            await lobby_settings(host, lobby, *settings)
    if not guests and control_of(lobby.parts(BUTTON)[0]) == "start":
        await host.press(lobby, lobby.parts(BUTTON)[0])
    for guest in guests:
        await guest.press(lobby, lobby.parts(BUTTON)[0])
    thread = next((each for each in server.channel.threads if each.id == lobby.id), None)
    return StartedGame(server, people, thread or server.channel)


async def drafted(server, factions=("Defenders", "Viennese"), wishes=(), **options):
    """A finished draft, red and blue. Red takes its `wishes` and blue shuns them."""
    started = await begin(server, "draft new", **options)
    red, blue = started.mover, started.waiter
    for person, faction in zip((red, blue), factions, strict=True):
        await person.choose(await started.panel(person), faction)
    while not started.is_over:
        person = started.mover
        panel = await started.panel(person)
        labels = sorted(panel.options(), key=lambda label: label.startswith(tuple(wishes)))
        await person.choose(panel, labels[-1 if person is red else 0])
    return started, red, blue


async def begin_scenario(server, scenario, red_band, blue_band, settings=(), people=None):
    """A scenario without a draft: the host's Musketeers, red, against the guest's Mafia."""
    settings = ("No draft", "The host is red", *settings)
    started = await begin(server, "scenario new", people, settings, scenario=scenario)
    red, blue = started.people[0], started.people[-1]
    for person, faction in ((red, "King's"), (blue, "Viennese")):
        await person.choose(await started.panel(person), faction)
    if "No" in (panel := await started.panel(red)).labels:
        await red.tap(panel, "No")
    for person, band in ((red, red_band), (blue, blue_band)):
        panel = await person.type_into(await started.panel(person), "Paste", band)
        await person.tap(panel, "Lock")
    return started, red, blue


async def begin_archenemy(server, scenario, people, settings=()):
    """Archenemy mode with suggested bands. The first of the people is the Archenemy."""
    options = {"scenario": scenario, "team": len(people) - 1}
    game = await begin(server, "archenemy new", people, settings, **options)
    for _ in range(2):
        await game.mover.choose(
            await game.panel(), "Viennese" if game.mover is people[0] else "King's"
        )
    for person in (*people[1:], people[0]):
        await steps(person, await game.panel(person), "Suggest", "Lock")
    return game
