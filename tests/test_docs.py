import re

import pytest

from tools import reference
from tools.command_tree import syncs
from tools.messages import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
