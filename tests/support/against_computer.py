"""Anno Domini 1666 against the computer, or with its help, through the simulated Discord."""

from tests.support.playing import StartedGame, begin, steps

_MOST_MOVES = 400
TURN, ACTIVATION = "Let my second play the rest", "Let my second play one"


def newest_game(club, *people):
    return StartedGame(club, list(people) or [club.host], club.channel.threads[-1])


async def quick_game(club, people=None, settings=(), scenario="zasadzka"):
    """A quick start at turn 1: by default the host, who is red, against the computer."""
    people = people or [club.host]
    settings = ("The host is red", *settings, *([] if people[1:] else ["1 computer"]))
    game = await begin(club, "scenario new", people, settings, scenario=scenario, play="quick")
    for person, faction in zip(people, ("King's", "Viennese"), strict=False):
        await person.choose(await game.panel(person), faction)
    return game


async def follow_suggestion(person, panel):
    await steps(person, panel, "Suggest a move", "Do that")


async def suggestions_until(game, label):
    """Have everybody follow the suggestions until a panel offers this. Give it and its person."""
    for _ in range(_MOST_MOVES):
        person = game.mover
        panel = await game.panel(person)
        if any(each.startswith(label) for each in panel.offered):
            return person, panel
        await follow_suggestion(person, panel)
    raise AssertionError(f"{label!r} never came:\n{panel.text}")


async def leave_a_step(person, panel):
    """Go on by the second, or else by a suggestion."""
    ways = (TURN, "Suggest a move", "Lock", "Suggest")
    offered = [way for way in ways if any(each.startswith(way) for each in panel.offered)]
    assert offered, f"no help among {panel.offered} in:\n{panel.text}"
    if offered[0] == "Suggest a move":
        await follow_suggestion(person, panel)
    else:
        await person.tap(panel, offered[0])


async def leave_it_to_the_second(game, person):
    """Play a game against the computer to its end, with no choice of one's own."""
    panel = await game.panel(person)
    for _ in range(_MOST_MOVES):
        if game.is_over:
            return
        await leave_a_step(person, panel)
    raise AssertionError(f"the game never ends:\n{panel.text}")
