-- Times are in seconds since 1970.
ALTER TABLE games ADD COLUMN pace TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN is_paused INTEGER NOT NULL DEFAULT 0;
-- Why its posts cannot be delivered.
ALTER TABLE games ADD COLUMN trouble TEXT;
ALTER TABLE games ADD COLUMN lobby_until INTEGER;
-- The soonest of that and its seats' times.
ALTER TABLE games ADD COLUMN due_at INTEGER;
-- Pairs of a member key and a seat that they have given up.
ALTER TABLE games ADD COLUMN former TEXT NOT NULL DEFAULT '[]';
ALTER TABLE games ADD COLUMN rematch INTEGER;

CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_rematch ON games (guild_id, rematch) WHERE rematch IS NOT NULL;

ALTER TABLE seats ADD COLUMN remind_at INTEGER;
ALTER TABLE seats ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN deadline_at INTEGER;
ALTER TABLE seats ADD COLUMN warn_at INTEGER;
ALTER TABLE seats ADD COLUMN offer TEXT;
-- The last log entry that its holder has seen, and when.
ALTER TABLE seats ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN seen_at INTEGER;

CREATE TABLE watchers (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, member_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

-- A user's own, on every server.
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX members_by_user ON members (user_id);

-- When the bot was removed from it.
ALTER TABLE servers ADD COLUMN removed_at INTEGER;
