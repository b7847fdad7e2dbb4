"""Giving every server in a stocked database a pack of its own, which its running games pin."""

import json
from hashlib import sha256

from bot import registry
from bot.packs import library

# The section in which each game's pack renames every card, and what stands for the server's number.
_CARDS, _SERVER = {"ad1666": "characters", "imperium": "troops"}, "SERVER"


def _pack(game):
    """A pack's overlay and its whole content, both with `_SERVER` in them."""
    section, shipped = _CARDS[game], registry.plugins()[game].shipped_content()
    keys = registry.pack_checks(game).pack_format.entries_of(shipped)[section]
    overlay = json.dumps({section: {key: {"name": f"{key} {_SERVER}"} for key in keys}})
    return overlay, library.built(game, overlay).canonical()


def give_packs(connection):
    hosts = connection.execute("SELECT guild_id, min(id) FROM members GROUP BY guild_id").fetchall()
    for game in _CARDS:
        pack = _pack(game)
        for guild, member in hosts:
            overlay, body = (each.replace(_SERVER, str(guild)) for each in pack)
            digest = sha256(body.encode()).hexdigest()
            connection.execute("INSERT INTO contents VALUES (?, ?)", (digest, body))
            connection.execute(
                """INSERT INTO packs
                (guild_id, game, version, is_applied, cause, changes, member_id, at, overlay)
                VALUES (?, ?, 1, 1, 'import', 1, ?, 0, ?)""",
                (guild, game, member, overlay),
            )
            connection.executemany(
                """UPDATE games SET content_hash = ?
                WHERE guild_id = ? AND kind = ? AND status = 'playing'""",
                [(digest, guild, kind.name) for kind in registry.plugins()[game].kinds],
            )
