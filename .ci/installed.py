"""Checks that an installed Tablewarden has its command, content, fonts and translations."""

import asyncio
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import bot
from bot.client import extension_names
from content.ad1666.shipped import shipped_ad1666
from content.imperium.shipped import shipped_imperium
from content.languages import Language
from content.translations import translator
from render.ad1666.event_cards.card_picture import card_picture
from render.fonts import Face, font
from rules.ad1666.model.event_deck import EventCard


async def open_database():
    database = bot.create_bot().services.database
    await database.open()
    await database.close()


assert Path(bot.__file__).is_relative_to(sys.prefix), "this is the checkout, not the installed copy"
assert all(import_module(name).setup for name in extension_names())
assert all(font(face, 20).getlength("Łąka") for face in Face)
assert "tampinha" in shipped_imperium().card
assert translator(Language.PT)("Join") == "Entrar"
faces = shipped_ad1666().event_faces
picture = card_picture(translator(Language.PL), EventCard.numbered(12, faces))
assert picture.alt_text.startswith("Karta zdarzeń XII")
assert picture.draw().startswith(b"\x89PNG")
asyncio.run(open_database())

command = str(Path(sys.executable).with_name("tablewarden"))
assert subprocess.check_output([command, "games", "--json"], text=True) == "[]\n"
for verb, said in (("run", "DISCORD_TOKEN is not set"), ("demo", "The demo is an extra")):
    failed = subprocess.run([command, verb], capture_output=True, text=True, check=False)
    assert (failed.returncode, said in failed.stderr) == (1, True), failed
print("The installed wheel works.")
