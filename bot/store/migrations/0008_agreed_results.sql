-- Seeds that have taken over from the first, each after a restore.
ALTER TABLE games ADD COLUMN later_seeds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE decks ADD COLUMN later_seeds TEXT NOT NULL DEFAULT '[]';
-- The revision at which a member's form begins. A restore raises it.
ALTER TABLE campaigns ADD COLUMN first_revision INTEGER NOT NULL DEFAULT 0;

-- A result that waits for the other side's agreement, and when their silence will do instead.
ALTER TABLE games ADD COLUMN claim TEXT;
ALTER TABLE games ADD COLUMN counts_at INTEGER;

-- How far the game had come when the seat's deadline was set.
ALTER TABLE seats ADD COLUMN deadline_progress INTEGER NOT NULL DEFAULT 0;

-- When its clocks were stopped. That was not noted before, so a stopped turn gets its full time.
ALTER TABLE games ADD COLUMN stopped_at INTEGER;
UPDATE games SET stopped_at = (
    SELECT coalesce(
        min(deadline_at) - 3600 * json_extract(pace, '$.deadline_hours'),
        min(remind_at) - 3600 * json_extract(pace, '$.reminder_hours'))
    FROM seats WHERE seats.guild_id = games.guild_id AND game_id = games.id)
WHERE status = 'playing' AND (is_paused OR trouble IS NOT NULL) AND json_valid(pace);
