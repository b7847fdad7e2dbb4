"""The budget for screens: nine in ten have at most 8 controls and 600 characters, in Polish.

Begin a game with the English helpers, and then `(await measure_play(game, rng)).check()`.
For screens of any other kind, `add` each to a `Budget` of your own.
"""

import re
from dataclasses import dataclass
from math import ceil

from discord import ButtonStyle

from render.markup import unmarked
from tests.support.playing import control_of
from tests.support.world import BUTTON, MENU, ROLE_MENU

LIMITS = {"controls": 8, "characters": 600, "asterisks": 0, "primary_buttons": 1}
# Discord shows a mention or a time as a name or a few words.
_MENTION = re.compile(r"<[@#t][^>]*>")


@dataclass(frozen=True)
class Measure:
    """One screen's size. Its characters are those that a reader sees, without the controls'."""

    controls: int
    characters: int
    asterisks: int
    primary_buttons: int
    shown: str

    @classmethod
    def of(cls, screen):
        text = unmarked(_MENTION.sub("@somebody", screen.text)).replace("### ", "")
        controls = screen.parts(BUTTON, MENU, ROLE_MENU)
        labels = [part.get("label") or part["placeholder"] for part in controls]
        options = [each for part in controls for each in part.get("options", ())]
        in_menus = [each["label"] + (each.get("description") or "") for each in options]
        return cls(
            controls=len(controls),
            characters=len(text),
            asterisks="".join([text, *labels, *in_menus]).count("*"),
            primary_buttons=sum(p.get("style") == ButtonStyle.primary.value for p in controls),
            shown=f"{text}\n{labels}",
        )


class Budget:
    """The screens seen so far."""

    def __init__(self):
        self.measures = []

    def add(self, screen):
        self.measures.append(Measure.of(screen))
        return screen

    def ninetieth(self, name):
        """The screen at the 90th percentile by one of the `LIMITS`."""
        ranked = sorted(self.measures, key=lambda each: getattr(each, name))
        return ranked[ceil(0.9 * len(ranked)) - 1]

    @property
    def figures(self):
        return {name: getattr(self.ninetieth(name), name) for name in LIMITS}

    def check(self):
        for name, limit in LIMITS.items():
            assert self.figures[name] <= limit, (
                f"too many {name} in {len(self.measures)} screens: {self.figures}, as in\n"
                f"{self.ninetieth(name).shown}"
            )


def _awaited(game, game_id):
    users = game.server.world.sql(
        """SELECT user_id FROM seats JOIN members ON members.id = member_id
        WHERE game_id = ? AND awaited ORDER BY number""",
        game_id,
    )
    return [person for (user,) in users for person in game.people if person.id == user]


async def _tap_at_random(person, panel, rng):
    """Use one of the moves on show, the likely one most often. Nothing ends the game early."""
    usable = [part for part in panel.parts(BUTTON, MENU) if not part.get("disabled")]
    moves = [
        part
        for part in usable
        if control_of(part) in ("answer", "tick", "begin", "confirm")
        and part.get("style") != ButtonStyle.danger.value
    ] or [part for part in usable if control_of(part) == "back"]
    if not moves:
        return False
    weights = [1 if part.get("style") == ButtonStyle.secondary.value else 3 for part in moves]
    (part,) = rng.choices(moves, weights)
    if part["type"] == BUTTON:
        await person.press(panel, part)
    else:
        values = [each["value"] for each in part["options"] if "🔒" not in each["label"]]
        values = values or [each["value"] for each in part["options"]]
        count = min(max(part.get("min_values", 1), 1), len(values))
        await person.select(panel, part, rng.sample(values, count))
    return True


async def measure_play(game, rng, taps=60, budget=None):
    """Play the newest game on at random, in Polish, and measure each panel and each table."""
    world, budget = game.server.world, budget or Budget()
    ((game_id,),) = world.sql("SELECT max(id) FROM games")
    world.sql("UPDATE games SET language = 'pl' WHERE id = ?", game_id)
    for each in game.people:
        each.speaks("pl")
    person, panel, table = None, None, game.table_state
    for _ in range(taps):
        if not (awaited := _awaited(game, game_id)):
            break
        if person not in awaited:
            person = rng.choice(awaited)
            panel = budget.add(await person.send_id(game.table, f"tw1:mine:{game_id}"))
        if await _tap_at_random(person, panel, rng):
            budget.add(panel)
        else:
            person = None
        if table != (table := game.table_state):
            budget.add(game.table)
    return budget
