-- Bands in a game are now part of its scenario's state.
DROP TABLE bands;

-- The finished game, such as a draft, that this one goes on from.
ALTER TABLE games ADD COLUMN follows INTEGER;

CREATE UNIQUE INDEX games_by_forerunner ON games (guild_id, follows) WHERE follows IS NOT NULL;

CREATE TABLE saved_bands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    design TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX saved_bands_by_member ON saved_bands (guild_id, member_id);
