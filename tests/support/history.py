"""Stepping back through a game, as a person does."""

from tests.support.world import BUTTON


async def step_back(person, game_id=1):
    return await person.tap(await person.slash("game show", game=str(game_id)), "Step back")


def _can(screen, label):
    return not next(b for b in screen.parts(BUTTON) if b["label"] == label).get("disabled")


async def every_position(person, game_id=1):
    """The text and the picture's description of each position that a person gets, oldest first."""
    screen, seen = await step_back(person, game_id), []
    assert screen.private
    assert not _can(screen, "▶")
    while True:
        seen.insert(0, f"{screen.text}\n{screen.alt_text}")
        if not _can(screen, "◀"):
            return seen
        await person.tap(screen, "◀")
