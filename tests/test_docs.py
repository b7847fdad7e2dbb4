import re

import pytest

from content.languages import Language
from content.translations import catalogue
from tools import reference
from tools.command_tree import syncs
from tools.messages import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_ABOUT_SCREENS = ("CHANGELOG", "architecture", "commands", "extending", "figures", "hosts")


def text_of(page):
    return page.read_text(encoding="utf-8")


async def test_the_command_reference_is_current(world):
    assert text_of(reference.PAGE) == reference.page(syncs(world.env)[0]), "make reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_commands_lead_somewhere(page):
    for link, picture in re.findall(r'\]\((?!https:)([^)]+)\)|src="([^"]+)"', text_of(page)):
        name, _, anchor = (link or picture).partition("#")
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
    commands = set(re.findall(r"`/([\w -]+)`", text_of(reference.PAGE)))
    groups = {command.split()[0] for command in commands}
    assert set(re.findall(r"`/([a-z]+(?: [a-z]+)?)[` ]", text_of(page))) <= commands | groups


def test_the_controls_that_the_manual_names_exist():
    """A control is in bold and begins with a capital, and may leave out how its label ends."""
    texts = [each.id if isinstance(each.id, str) else each.id[0] for each in catalogue(Language.PL)]
    labels = tuple(re.sub(r"^\W+", "", text) for text in texts)
    manual = " ".join(text_of(page) for page in PAGES if page.stem not in NOT_ABOUT_SCREENS)
    bold = re.findall(r"\*\*(.+?)\*\*", re.sub(r"(?s)```.*?```|\s+", " ", manual))
    named = {each for each in bold if each[0].isupper()}
    assert "My move" in named
    assert not {each for each in named if not any(label.startswith(each) for label in labels)}
