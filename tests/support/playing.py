"""Games played through the simulated Discord, knowing only what the screen shows."""

import re

from tests.support.world import BUTTON, MENU


def control_of(part):
    return part["custom_id"].split(":")[1]


def give(world, *cards, seat=None):
    """Deal this Imperium hand to a seat, by default the acting one, on top of what its deck has."""

    def change(state):
        player = state["players"][state["turn"]["seat"] if seat is None else seat]
        player["hand"], player["deck"] = sorted(cards), sorted([*player["deck"], *cards])

    world.rig(change)


class Sitting:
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
    def is_over(self):
        return all(control_of(button) != "mine" for button in self.table.parts(BUTTON))

    @property
    def mover(self):
        user_id = re.findall(r"<@(\d+)>", self.table.text)[-1]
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
        person, posted = self.mover, self.table.id
        panel = await self.panel(person)
        while self.table.id == posted:
            moves = [
                part
                for part in panel.parts(BUTTON, MENU)
                if control_of(part) == "answer" and not part.get("disabled")
            ]
            part = rng.choice([m for m in moves if ":end" not in m["custom_id"]] or moves)
            if part["type"] == BUTTON:
                await person.press(panel, part)
            else:
                open_now = [each for each in part["options"] if "🔒" not in each["label"]]
                await person.select(panel, part, [rng.choice(open_now[:6])["value"]])
            assert "out of date" not in panel.text
        return panel

    async def follow_advice(self):
        """Play a turn of Imperium by the suggestions alone."""
        person, posted = self.mover, self.table.id
        panel = await self.panel(person)
        while self.table.id == posted:
            await person.tap(await person.tap(panel, "Suggest a move"), "Do that")

    async def play_out(self, rng):
        while not self.is_over:
            await self.play_turn(rng)


async def begin(server, command="imperium new", people=None, **options):
    host, *guests = people = people or [server.host, server.guest]
    lobby = await host.slash(command, **options)
    for guest in guests:
        await guest.press(lobby, lobby.parts(BUTTON)[0])
    thread = next((each for each in server.channel.threads if each.id == lobby.id), None)
    return Sitting(server, people, thread or server.channel)


async def drafted(server, factions=("Defenders", "Viennese"), wishes=(), **options):
    """A finished draft, red and blue. Red takes its `wishes` and blue shuns them."""
    sitting = await begin(server, "draft new", **options)
    red, blue = sitting.mover, sitting.waiter
    for person, faction in zip((red, blue), factions, strict=True):
        await person.choose(await sitting.panel(person), faction)
    while not sitting.is_over:
        person = sitting.mover
        panel = await sitting.panel(person)
        labels = sorted(panel.options(), key=lambda label: label.startswith(tuple(wishes)))
        await person.choose(panel, labels[-1 if person is red else 0])
    return sitting, red, blue
