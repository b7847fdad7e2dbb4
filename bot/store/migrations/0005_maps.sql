-- A server's own maps. A removed one stays, since a game may still be played over its photo.
CREATE TABLE maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers (guild_id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    photo BLOB
) STRICT;

CREATE INDEX maps_by_server ON maps (guild_id, is_removed);
