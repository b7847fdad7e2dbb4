"""Retakes the pictures in docs/pictures/ by playing the demo on a phone: `make screenshots`.

Name some, as in `python -m tools.screenshots campaign`, to retake only those. The players take
whichever move a screen puts first, so few labels are named here. Deals differ from run to run.
"""

import re
import subprocess
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator

from tools.browser import PHONE, Demo, demo_in_browser

PICTURES = Path(__file__).parents[1] / "docs/pictures"
_HOST, _GUEST = "Player 1", "Player 2"
_SCALE, _GAP, _BACKGROUND = 1.5, 16, "#313338"
# Tall enough for any message to be on the screen whole.
_HEIGHT = 1600
_MOST_STEPS = 120

Shots = list[Image.Image]


def _shot(demo: Demo, message: Locator) -> Image.Image:
    demo.page.mouse.move(0, 0)
    demo.page.wait_for_function("() => [...document.images].every(image => image.complete)")
    # The page may still scroll as it redraws, so wait until two shots in a row are alike.
    earlier, container = b"", message.locator(".component-container").first
    while earlier != (earlier := container.screenshot()):
        demo.page.wait_for_timeout(500)
    return Image.open(BytesIO(earlier))


def _offers(demo: Demo, pattern: str) -> bool:
    """Whether a button's label or a menu's placeholder on the panel matches."""
    controls = demo.panels.last.locator(".component-button:enabled, .select-trigger")
    return bool(controls.filter(has_text=re.compile(pattern)).count() > 0)


def _take(demo: Demo, pattern: str) -> bool:
    """Use the panel's first button, or else menu choice, that matches. False if there is none."""
    panel, wanted = demo.panels.last, re.compile(pattern)
    if (buttons := panel.locator(".component-button:enabled", has_text=wanted)).count():
        demo.press(buttons.first)
        return True
    label = demo.page.locator(".option-label", has_text=wanted)
    if (menus := panel.locator(".preview-select", has=label)).count():
        demo.pick(menus.first, menus.first.locator("[role=option]", has=label).first)
        return True
    return False


def _table(demo: Demo) -> Locator:
    return demo.posts.filter(has=demo.page.get_by_role("button", name="My move")).last


def _open_panel(demo: Demo, player: str) -> None:
    demo.become(player)
    demo.press(_table(demo).get_by_role("button", name="My move"))


def _step(demo: Demo) -> None:
    """Go on in the likeliest way: a suggestion, the primary button, or the first choice."""
    panel = demo.panels.last
    primary = panel.locator(".button-style-1:enabled")
    menus = panel.locator(".preview-select").filter(has_not_text="More…")
    if awaited := re.search(r"Waiting for (Player \d)", panel.inner_text()):
        _open_panel(demo, awaited[1])
    elif _offers(demo, "^Suggest a band") and not _offers(demo, "^Yes"):
        _take(demo, "^Suggest a band")
        _take(demo, "^Lock")
    elif _take(demo, "^Yes|^Do that|^Suggest a move|for me$"):
        pass
    elif primary.count():
        demo.press(primary.first)
    elif menus.count():
        demo.pick(menus.first, menus.first.locator("[role=option]").first)
    else:
        _take(demo, ".")


def _play_until(demo: Demo, is_done: Callable[[], bool]) -> None:
    for _ in range(_MOST_STEPS):
        if is_done():
            return
        _step(demo)
    raise SystemExit(f"The game did not get there. Last seen:\n{demo.panels.last.inner_text()}")


def _play_to(demo: Demo, pattern: str) -> None:
    """Play both sides until the panel has a control that matches."""
    _play_until(demo, lambda: _offers(demo, pattern))


def _join(demo: Demo) -> None:
    demo.become(_GUEST)
    demo.tap("Join")
    _open_panel(demo, _GUEST)


def _start_with_a_deal(demo: Demo) -> None:
    demo.slash("/scenario new")
    demo.tap("Settings")
    demo.choose("Random deal")
    _join(demo)


def imperium(demo: Demo) -> Shots:
    demo.slash("/imperium new")
    lobby = _shot(demo, demo.posts.last)
    demo.tap("Play the computer")
    demo.tap("My move")
    # The start of a turn in which the player has troops to attack with.
    _play_until(
        demo, lambda: _offers(demo, "End turn.*[2-9]") and "Since" in demo.panels.last.inner_text()
    )
    return [lobby, _shot(demo, _table(demo)), _shot(demo, demo.panels.last)]


def scenario(demo: Demo) -> Shots:
    demo.slash("/scenario new")
    _join(demo)
    _play_to(demo, "Pick")
    _step(demo)
    _play_to(demo, "Pick")
    draft = _shot(demo, demo.panels.last)
    # A second game, which spares the rest of the draft.
    demo.become(_HOST)
    _start_with_a_deal(demo)
    _play_to(demo, "Suggest a band")
    _take(demo, "^Suggest a band")
    builder = _shot(demo, demo.panels.last)
    _play_to(demo, "End turn 2")
    return [draft, builder, _shot(demo, demo.panels.last)]


def _first_page(demo: Demo, download_button: Locator) -> Image.Image:
    with demo.page.expect_download() as download:
        download_button.click()
    command = ["pdftoppm", "-singlefile", "-r", "90", str(download.value.path())]
    return Image.open(BytesIO(subprocess.check_output(command)))


def printed(demo: Demo) -> Shots:
    _start_with_a_deal(demo)
    _play_to(demo, "End turn")
    demo.slash("/print game")
    files = demo.panels.last.get_by_role("button", name="Download")
    return [_first_page(demo, files.nth(index)) for index in range(2)]


def by_post(demo: Demo) -> Shots:
    demo.slash("/scenario new", play="By post, quick")
    _join(demo)
    _play_to(demo, "Activate a figure")
    figures = demo.panels.last.locator(".preview-select").first
    demo.pick(figures, figures.locator("[role=option]").first)
    return [_shot(demo, _table(demo)), _shot(demo, demo.panels.last)]


def campaign(demo: Demo) -> Shots:
    demo.slash("/campaign new")
    standings = demo.posts.filter(has=demo.page.locator(".component-gallery")).first
    for player, faction in ((_GUEST, "King's"), (_HOST, "Defenders")):
        demo.become(player)
        demo.tap("My sheet")
        demo.tap("Join")
        demo.choose(faction)
    pairing = ("Pair a round", "^Yes", "^My sheet")
    score = ("Enter a result", f"{_HOST}: 6$", f"{_GUEST}: 3$")
    bands = ("^Add bands", "^Next", "^That is all", "Athos$", "Wołodyjowski$")
    for label in (*pairing, *score, *bands):
        if not _take(demo, label):
            raise SystemExit(f"There is no {label}. Last seen:\n{demo.panels.last.inner_text()}")
    result = _shot(demo, demo.panels.last)
    _take(demo, "^Confirm")
    demo.become(_GUEST)
    demo.tap("My sheet")
    _step(demo)
    return [_shot(demo, standings), result, _shot(demo, demo.panels.last)]


def playing(demo: Demo) -> Shots:
    demo.slash("/imperium new")
    demo.tap("Settings")
    choices = _shot(demo, demo.panels.last)
    demo.tap("Play the computer")
    demo.tap("My move")
    _play_to(demo, "End turn.*[1-9]")
    demo.choose("Step back")
    demo.press(demo.panels.last.get_by_role("button", name="◀"))
    earlier = _shot(demo, demo.panels.last)
    demo.slash("/play")
    return [_shot(demo, demo.panels.last), choices, earlier]


def undo(demo: Demo) -> Shots:
    demo.slash("/imperium new")
    _join(demo)
    _play_to(demo, "End turn")
    mover = _HOST if f"To move: @{_HOST}" in _table(demo).inner_text() else _GUEST
    _take(demo, "End turn")
    # The opponent draws a hand, after which an undo needs their consent.
    _play_until(demo, lambda: f"To move: @{mover}" not in _table(demo).inner_text())
    _play_to(demo, "End turn")
    demo.become(mover)
    demo.slash("/game undo")
    question = _shot(demo, demo.panels.last)
    demo.tap("Ask them")
    return [question, _shot(demo, demo.posts.last)]


def privacy(demo: Demo) -> Shots:
    demo.tap("Imperium against the computer")
    demo.tap("My move")
    _play_to(demo, "End turn.*[1-9]")
    demo.slash("/privacy")
    return [_shot(demo, demo.panels.last)]


def _lesson_at(demo: Demo, *phrases: str) -> Shots:
    """Follow Learn to play, and take the first screen that has each phrase, in their order."""
    demo.tap("Learn to play")
    screens, shots = demo.follow_the_guide(), []
    for phrase in phrases:
        if not any(phrase in text for text in screens):
            raise SystemExit(f"The lesson never said: {phrase}")
        shots.append(_shot(demo, demo.panels.last))
    return shots


def lesson(demo: Demo) -> Shots:
    return _lesson_at(demo, "Step 1", "The percentage")


def fight(demo: Demo) -> Shots:
    return _lesson_at(demo, "A shot is a test", "lower total is wounded")


def settings(demo: Demo) -> Shots:
    demo.slash("/settings")
    return [_shot(demo, demo.panels.last)]


def tournament(demo: Demo) -> Shots:
    demo.slash("/play")
    demo.choose("A new tournament: Anno")
    dialog = demo.page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("Winter Cup")
    demo.press(dialog.get_by_role("button", name="Submit"))
    for player in (_GUEST, "Gracz 3", "Jogador 4", _HOST):
        demo.become(player)
        demo.press(demo.posts.get_by_role("button", name="Sign up").last)
    for label in ("Start the tournament", "Confirm"):
        demo.tap(label)
    tables = _shot(demo, demo.posts.last)
    demo.tap("My tournament")
    return [tables, _shot(demo, demo.panels.last)]


def _example(page: str, language: str) -> str:
    """A page's first block of code in this language."""
    text = (PICTURES.parent / page).read_text(encoding="utf-8")
    return text.partition(f"```{language}\n")[2].partition("```")[0]


def pack(demo: Demo) -> Shots:
    demo.upload("/pack import", "ours.csv", _example("packs.md", "text"))
    return [_shot(demo, demo.panels.last)]


def own_map(demo: Demo) -> Shots:
    demo.upload("/map upload", "inn.yaml", _example("maps.md", "yaml"))
    return [_shot(demo, demo.panels.last)]


SCENES: dict[str, Callable[[Demo], Shots]] = {
    "imperium": imperium,
    "scenario": scenario,
    "print": printed,
    "by-post": by_post,
    "campaign": campaign,
    "playing": playing,
    "undo": undo,
    "privacy": privacy,
    "lesson": lesson,
    "fight": fight,
    "settings": settings,
    "tournament": tournament,
    "pack": pack,
    "map": own_map,
}


def _side_by_side(shots: Shots) -> Image.Image:
    width = _GAP + sum(shot.width + _GAP for shot in shots)
    sheet = Image.new("RGB", (width, 2 * _GAP + max(shot.height for shot in shots)), _BACKGROUND)
    left = _GAP
    for shot in shots:
        sheet.paste(shot, (left, _GAP))
        left += shot.width + _GAP
    return sheet


def main(names: list[str]) -> None:
    if unknown := set(names) - set(SCENES):
        raise SystemExit(f"There is no picture {min(unknown)}. Choose from: {', '.join(SCENES)}.")
    for name in names or SCENES:
        with demo_in_browser({"width": PHONE["width"], "height": _HEIGHT}, _SCALE) as demo:
            sheet = _side_by_side(SCENES[name](demo))
        path = PICTURES / f"{name}.png"
        # A palette makes the file a third of the size.
        sheet.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
        print(f"Wrote {path}")


if __name__ == "__main__":
    main(sys.argv[1:])
