"""Games by post through the simulated Discord, by people who know only what their screens show."""

import re

from tests.support.playing import begin, begin_scenario, control_of, steps
from tests.support.world import BUTTON, MENU

RED_BAND, BLUE_BAND = "d'Artagnan; Athos; Porthos; 2x Musketeer", "Boss; Fence; 2x Henchman"
# The square that each figure begins on, and the two that it goes between in the recorded game.
TAVERN = {
    "red": {
        "d'Artagnan": ("F10", "G7", "G7"),
        "Athos": ("E11", "E5", "E5"),
        "Porthos": ("G11", "G9", "H9"),
        "King's Musketeer 1": ("D11", "E9", "E10"),
        "King's Musketeer 2": ("B8", "B5", "B6"),
    },
    "blue": {
        "Boss": ("G6", "G6", "G6"),
        "Fence": ("K3", "F5", "F5"),
        "Henchman 1": ("K2", "J2", "K2"),
        "Henchman 2": ("K4", "J4", "K4"),
    },
}
DUELLISTS = ("d'Artagnan", "Athos", "Boss", "Fence")


def verbs(panel):
    parts = (p for p in panel.parts(BUTTON, MENU) if control_of(p) in ("answer", "tick"))
    return {part["custom_id"].split(":")[5] for part in parts}


async def to_square(person, panel, square):
    if "Go to a square…" in panel.labels:
        await person.tap(panel, "Go to a square…")
    if any("column" in menu["placeholder"] for menu in panel.parts(MENU)):
        await person.select(panel, panel.parts(MENU)[0], [square[0]])
    if any(each["value"] == square for menu in panel.parts(MENU) for each in menu["options"]):
        await person.select(panel, panel.parts(MENU)[0], [square])


class HandOffCounter:
    """Follows a game from player to player, and counts how often it waits for the other one."""

    def __init__(self, started, present):
        self.started, self.present, self.hand_offs = started, present, 0
        self.panel, self.left_at = None, {}

    async def next_visit(self):
        """The panel of whoever the game waits for, preferring the one who is here."""
        self.panel = self.panel or await self.started.panel(self.present)
        if "Waiting for" in self.panel.text:
            awaited = self.panel.text.partition("Waiting for")[2].partition(".")[0]
            self.left_at[self.present.id] = len(self.started.posts)
            self.present = next(each for each in self.started.people if each.name in awaited)
            since = self.started.posts[self.left_at.get(self.present.id, 0) :]
            assert any(self.present.id in post.pinged for post in since), "nobody told them"
            self.panel, self.hand_offs = await self.started.panel(self.present), self.hand_offs + 1
        return self.present, self.panel


async def quick_start(server, *, orders=True):
    """Play Morderstwo w tawernie to the first move, with a random deal. The guest joins last."""
    options = {"scenario": "morderstwo-w-tawernie", "play": "post"}
    settings = ["The host is red", "Random deal", "We decide"]
    started = await begin(server, "scenario new", settings=settings, **options)
    game = HandOffCounter(started, server.guest)
    while True:
        person, panel = await game.next_visit()
        side, offered = "red" if person is server.host else "blue", verbs(panel)
        if "activate" in offered:
            return game
        if "faction" in offered:
            await steps(person, panel, "King's" if side == "red" else "Viennese")
        elif "Paste" in " ".join(panel.offered):
            await person.type_into(panel, "Paste", RED_BAND if side == "red" else BLUE_BAND)
            await person.tap(panel, "Lock")
        elif "choose" in offered:
            await steps(person, panel, "Boss")
        else:
            await _place(person, panel, side, next(iter(panel.options("Place"))))
        if orders and "rank" in verbs(panel) and "Ranked" not in panel.text:
            for label in panel.options("Plan"):
                await _place(person, panel, side, label)


async def _place(person, panel, side, label):
    await person.choose(panel, label)
    if "Back" in panel.labels:
        await to_square(person, panel, TAVERN[side][label[2:]][0])


async def _leave_orders(person, panel, side, turn):
    """Queue the moves of the figures that are in no melee, and set a card for initiative."""
    if "do not reinforce" not in panel.text:
        await steps(person, panel, "Standing orders", "Do not reinforce while")
        await steps(
            person, panel, "Standing orders", "Set a card", "For initiative", "The top card"
        )
    for name, squares in TAVERN[side].items():
        if name not in DUELLISTS and name not in panel.text.partition("Queued")[2] and turn:
            await steps(person, panel, "Standing orders", "Queue a move", name)
            await to_square(person, panel, squares[1 + turn % 2])


async def _activate(game, side, turn, shots):
    person, panel = game.present, game.panel
    menu = panel.parts(MENU)[0]
    is_last = "activate" not in verbs(panel)
    name = menu["placeholder"].partition(":")[0] if is_last else menu["options"][0]["label"][2:]
    square = TAVERN[side][name][1 + turn % 2]
    if not is_last and menu["options"][0]["description"].split()[0] == square:
        await steps(person, panel, name)
    else:
        game.panel = panel = await person.slash(
            "move", game.started.channel, figure=name, to=square
        )
        if "Our cards say otherwise" in panel.labels:
            # The Fence has two doors between him and his duel.
            await person.tap(panel, "Our cards say otherwise")
    if name == "Boss" and turn in shots:
        await steps(person, panel, "Test or attack", "Shot", "Porthos", "Yes", "The top card")
        await steps(person, panel, "Report", "Discard a watch token")
    await steps(person, panel, "End activation")


async def _play_top_cards(person, panel):
    await person.choose(panel, "The top card of the deck", menu="Play a card")
    if "Back" in panel.labels:
        await _play_top_cards(person, panel)


def _excess(panel):
    return panel.menu("Discard")["min_values"]


def _has_open_test(panel):
    return "🎴" in panel.text.partition("**Turn")[2]


async def _end_turn(person, panel, turn):
    """Take back the duellists' wounds, so that the recorded game always runs its length."""
    for name in DUELLISTS:
        await steps(person, panel, "Wounds", name)
        await person.select(panel, panel.parts(MENU)[0], ["0"])
    for victim, killer in [("Boss", "d'Artagnan"), ("Fence", "Athos")] if turn == 7 else []:
        await steps(person, panel, "Death", victim, killer)
    await person.tap(panel, "End turn")


async def _declare(person, panel, winner):
    await person.tap(panel, "Declare")
    if panel.parts(MENU):
        await person.choose(panel, next(iter(panel.options())))
    await person.tap(panel, panel.labels[winner])


async def play_the_tavern(game, server, *, orders=True):
    """Play seven turns of two melees each, and three shots. Red's duellists win in the last."""
    planned = set()
    while not game.started.is_over:
        person, panel = await game.next_visit()
        side, offered = "red" if person is server.host else "blue", verbs(panel)
        turn = int(re.search(r"\*\*Turn (\d+)\*\*", panel.text)[1])
        if "card" in offered:
            await _play_top_cards(person, panel)
        elif "trim" in offered:
            await steps(person, panel, tuple(panel.options("Discard"))[: _excess(panel)])
        elif "accept" in offered:
            await person.tap(panel, "Accept")
        elif "declare" in offered:
            await _declare(person, panel, winner=turn % 2 == 0)
        elif "stand" in offered:
            await person.tap(panel, "Do not reinforce")
        elif offered & {"activate", "intend"}:
            await _activate(game, side, turn, shots=(2, 4, 6))
            # While a test is open, the panel does not list the orders that are given already.
            if orders and (side, turn) not in planned and not _has_open_test(game.panel):
                planned.add((side, turn))
                await _leave_orders(person, game.panel, side, turn)
        elif "end_turn" in offered:
            await _end_turn(person, panel, turn)
        else:
            await person.tap(panel, "Count the score")


async def play_out(started, present, rng):
    """Finish any scenario by post with short random walks, and whatever they come upon."""
    order = "choose lay deploy_rest deploy trim discard arrive wait summon thug card accept"
    order += " mercy heir bolt keep_or_give sidestep"
    order += " declare stand complicate search pick_up talk smash free dig_root"
    order += " move done activate intend melees end_turn finish"
    # Players who decide can pass any limit, so each of these is made once in an activation.
    once = {"move", "talk", "smash", "dig_root"}
    game, made = HandOffCounter(started, present), set()
    while not started.is_over:
        person, panel = await game.next_visit()
        verb = next(v for v in order.split() if v in verbs(panel) and v not in made)
        made = set() if verb in ("activate", "intend") else made | (once & {verb})
        while True:
            parts = [p for p in panel.parts(BUTTON, MENU) if f"{verb}:" in f"{p['custom_id']}:"]
            part = rng.choice([each for each in parts if control_of(each) in ("answer", "tick")])
            if part["type"] == BUTTON:
                await person.press(panel, part)
            else:
                values = [each["value"] for each in part["options"]]
                await person.select(panel, part, rng.sample(values, max(part["min_values"], 1)))
            assert "⚠️ That" not in panel.text
            if "Back" not in panel.labels:
                break


async def tavern(club, settings=()):
    """Morderstwo w tawernie by post, deployed and waiting for red's first activation."""
    settings = ["By post, on", "We decide", *settings]
    game, red, blue = await begin_scenario(
        club, "morderstwo-w-tawernie", RED_BAND, BLUE_BAND, settings
    )
    await steps(red, await game.panel(red), "Place the rest")
    await steps(blue, await game.panel(blue), "Boss", "Place the rest")
    return game, red, blue
