"""A whole game against the computer, played through the store with no Discord.

The person in the first seat takes the move that Suggest offers, every time.
"""

from collections.abc import Mapping
from hashlib import sha256

from bot.games.loaded_game import LoadedGame
from bot.games.playing import begin_without_lobby, play
from bot.packs import library
from bot.store.database import Database
from bot.store.game_record import Seat
from bot.store.member import NOBODY
from content.languages import Language
from rules.core import lobby

GUILD = CHANNEL = USER = 1
BY_POST = {"play": "post", "decides": "bot"}


async def play_stored_game(
    database: Database, kind: str, chosen: Mapping[str, str], label: str
) -> int:
    """Play a game to its end, and give its id. The same label gives the same game."""
    seed = sha256(label.encode()).digest()
    async with database.write(GUILD) as tx:
        member = await tx.server.member(USER, "Player")
        content = await library.content_for(tx, kind)
        game = await tx.games.add(kind, Language.EN, await tx.contents.pin(content), seed, CHANNEL)
        rules = LoadedGame(game, content, None, []).rules
        game.options = dict(lobby.options(rules, {**chosen, **rules.options_for_computers(1)}))
        computers = [Seat(NOBODY, computer=level) for level in rules.computers(game.options)]
        await begin_without_lobby(tx, game, content, [Seat(member), *computers], member)
        loaded = await LoadedGame.load(tx, game.id)
        while awaited := loaded.game.awaited:
            seat, own_seed = awaited[0], sha256(f"{label}/{loaded.game.moves}".encode()).digest()
            view, level = loaded.view(seat), loaded.game.seats[seat].computer
            advice = None if level else rules.suggestion(view, own_seed)
            level = level or rules.quick_level
            move = advice.action if advice else rules.computer_move(view, level, own_seed)
            await play(tx, loaded, seat, move)
    return game.id
