-- Seeds that have taken over from the first, each after a restore.
ALTER TABLE games ADD COLUMN later_seeds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE decks ADD COLUMN later_seeds TEXT NOT NULL DEFAULT '[]';

-- A result that waits for the other side's agreement, and when their silence will do instead.
ALTER TABLE games ADD COLUMN claim TEXT;
ALTER TABLE games ADD COLUMN counts_at INTEGER;

-- The posts that may have to be edited: the newest table, and the one that asks for consent.
ALTER TABLE games ADD COLUMN table_post TEXT;
ALTER TABLE games ADD COLUMN request_post TEXT;

-- Where a tip is still on show: the game, and its newest log entry when the tip came up.
ALTER TABLE lessons ADD COLUMN game_id INTEGER;
ALTER TABLE lessons ADD COLUMN entry INTEGER;

-- How far the game had come when the seat's deadline was set.
ALTER TABLE seats ADD COLUMN deadline_progress INTEGER NOT NULL DEFAULT 0;
-- The seconds that were left until it, while the seat waits for the answer to a question.
ALTER TABLE seats ADD COLUMN time_left INTEGER;

-- When its clocks were stopped. That was not noted before, so a stopped turn gets its full time.
ALTER TABLE games ADD COLUMN stopped_at INTEGER;
UPDATE games SET stopped_at = (
    SELECT coalesce(
        min(deadline_at) - 3600 * json_extract(pace, '$.deadline_hours'),
        min(remind_at) - 3600 * json_extract(pace, '$.reminder_hours'))
    FROM seats WHERE seats.guild_id = games.guild_id AND game_id = games.id)
WHERE status = 'playing' AND (is_paused OR trouble IS NOT NULL) AND json_valid(pace);

-- A lobby's warning of its expiry, its call for players, and the members whom its host removed.
ALTER TABLE games ADD COLUMN is_expiry_told INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN invited_at INTEGER;
ALTER TABLE games ADD COLUMN removed TEXT NOT NULL DEFAULT '[]';
UPDATE games SET due_at = lobby_until - 86400 WHERE status = 'lobby';

-- The role that a lobby may ping, the ids of the games that are not offered, and the one greeting.
ALTER TABLE servers ADD COLUMN players_role_id INTEGER;
ALTER TABLE servers ADD COLUMN hidden_games TEXT NOT NULL DEFAULT '[]';
ALTER TABLE servers ADD COLUMN is_greeted INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET is_greeted = 1;
-- A server that has stored nothing has no row, but is not new if it joined before the last stop.
INSERT INTO notes SELECT 'greets_from', value FROM notes WHERE name = 'alive_at';

-- The outbox holds posts about anything, such as a campaign, and no longer about games alone.
ALTER TABLE outbox RENAME TO outbox_of_games;
-- A post that has been given up on has no due time.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    subject TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ping TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at REAL DEFAULT 0
) STRICT;
-- A post's id is in its nonce, so no id may come round again.
INSERT INTO sqlite_sequence SELECT 'outbox', seq FROM sqlite_sequence WHERE name = 'outbox_of_games';
INSERT INTO outbox
SELECT id, guild_id, 'game', game_id, kind, ping, attempts, due_at FROM outbox_of_games;
DROP TABLE outbox_of_games;
CREATE INDEX outbox_by_subject ON outbox (guild_id, subject, subject_id);
CREATE INDEX outbox_by_due_time ON outbox (due_at);

INSERT INTO outbox (guild_id, subject, subject_id, kind, ping)
SELECT guild_id, 'campaign', id, 'news', '[]' FROM campaigns WHERE lines > told_through;
DROP INDEX campaigns_with_news;

-- Half-made answers of every kind, by what they are about and whose they are.
CREATE TABLE forms (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    -- For a seat's form. It is 0 for the other kinds.
    seat INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    -- The number that its controls carry. A seat's controls carry `seats.revision` instead.
    revision INTEGER NOT NULL DEFAULT 0,
    form TEXT,
    -- The player on whose behalf an organiser is answering.
    acting_for INTEGER,
    PRIMARY KEY (guild_id, kind, subject_id, seat, member_id),
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX forms_by_member ON forms (guild_id, member_id);

-- The revision of a member who has no row in `forms` yet. A restore raises it.
ALTER TABLE servers ADD COLUMN first_form_revision INTEGER NOT NULL DEFAULT 0;

INSERT INTO forms (guild_id, kind, subject_id, seat, member_id, form)
SELECT guild_id, 'seat', game_id, number, member_id, form FROM seats
WHERE form IS NOT NULL AND member_id IS NOT NULL;
INSERT INTO forms (guild_id, kind, subject_id, seat, member_id, revision, form, acting_for)
SELECT guild_id, 'campaign', campaign_id, 0, member_id, revision, form, acting_for
FROM campaign_forms;
ALTER TABLE seats DROP COLUMN form;
ALTER TABLE saved_bands DROP COLUMN revision;
DROP TABLE campaign_forms;

-- The threads that games and campaigns were opened in. Discord tells nothing of an archived one.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    parent_id INTEGER NOT NULL,
    is_private INTEGER NOT NULL
) STRICT;

-- What a server's organisers have added to /rules.
ALTER TABLE servers ADD COLUMN rulebook_link TEXT;
CREATE TABLE own_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    title TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX own_rules_by_server ON own_rules (guild_id);

ALTER TABLE seats RENAME COLUMN prompt TO revision;

-- Players always decided the fights. A lobby's guests expect that still, and so does a rematch.
UPDATE games SET options = json_set(options, '$.decides', 'players')
WHERE kind IN ('draft', 'scenario', 'archenemy') AND json_valid(options)
AND (status = 'lobby' OR options LIKE '%"map"%');

-- Photos of a server's real cards, each named by its pack's section and its id.
CREATE TABLE card_photos (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    section TEXT NOT NULL,
    card TEXT NOT NULL,
    -- A small square for a token. It comes first, so that reading it skips the photo's pages.
    portrait BLOB NOT NULL,
    photo BLOB NOT NULL,
    PRIMARY KEY (guild_id, section, card)
) STRICT;

-- The span that the seat's holder has left to the computer.
ALTER TABLE seats ADD COLUMN second TEXT;
DROP INDEX computers_awaited;
CREATE INDEX computers_awaited ON seats (guild_id, game_id)
WHERE awaited AND (computer IS NOT NULL OR second IS NOT NULL);

-- A tournament is kept as a campaign is, with terms and facts of its own.
ALTER TABLE campaigns ADD COLUMN kind TEXT NOT NULL DEFAULT 'campaign';

-- When a campaign or a tournament is next looked at, and whom it has reminded of what.
CREATE TABLE ledger_timers (
    guild_id INTEGER NOT NULL,
    campaign_id INTEGER PRIMARY KEY,
    due_at INTEGER,
    -- The seconds for which the bot was out of reach while the ledger waited for anything.
    time_lost INTEGER NOT NULL DEFAULT 0,
    chases TEXT NOT NULL DEFAULT '{}',
    FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, id) ON DELETE CASCADE
) STRICT;
CREATE INDEX ledger_timers_by_due_time ON ledger_timers (due_at);
-- Nobody in a stored campaign has been told that time settles anything.
INSERT INTO ledger_timers (guild_id, campaign_id, due_at, chases)
SELECT guild_id, campaign_id, 0, json_object('known_from', max(at) + 1) FROM ledger
GROUP BY guild_id, campaign_id;

-- The channel and the message of each standings post that a move has left behind.
ALTER TABLE campaigns ADD COLUMN former_posts TEXT NOT NULL DEFAULT '[]';

-- The state after each log entry that completed a turn or a step, compressed, for stepping back.
CREATE TABLE past_positions (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    follows_gap INTEGER NOT NULL,
    -- The number of the earlier position that was the dictionary for compressing this one, if any.
    base INTEGER,
    body BLOB NOT NULL,
    PRIMARY KEY (guild_id, game_id, number),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE
) STRICT;

-- An ended game's past positions, and the events and draws of its entries, compressed.
CREATE TABLE archives (
    guild_id INTEGER NOT NULL,
    game_id INTEGER PRIMARY KEY,
    entries BLOB NOT NULL,
    positions BLOB NOT NULL,
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE
) STRICT;

-- The last log entry that there was when the game was archived.
ALTER TABLE games ADD COLUMN archived_through INTEGER NOT NULL DEFAULT -1;
CREATE INDEX games_to_archive ON games (id)
WHERE status IN ('finished', 'aborted') AND archived_through < moves;
-- Set until a game that began without past positions has had them worked out from its log.
ALTER TABLE games ADD COLUMN lacks_history INTEGER NOT NULL DEFAULT 0;
UPDATE games SET lacks_history = 1 WHERE id IN (SELECT game_id FROM snapshots);
CREATE INDEX games_without_history ON games (id) WHERE lacks_history;
-- Set once its battle report has been asked for.
ALTER TABLE games ADD COLUMN is_reported INTEGER NOT NULL DEFAULT 0;

-- Within one edition a ledger only grows, so the bot need read only the lines that are new to it.
-- An edition is random, so that one which was rolled back never comes again.
ALTER TABLE campaigns ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER ledger_rewritten AFTER UPDATE ON ledger
WHEN (old.fact, old.member_id, old.at, old.reason, old.seed)
    IS NOT (new.fact, new.member_id, new.at, new.reason, new.seed)
BEGIN
    UPDATE campaigns SET edition = random() WHERE id = new.campaign_id;
END;
CREATE INDEX ledger_lines_naming_members ON ledger (guild_id) WHERE instr(fact, '"member"');
