-- The schema of the first release, which every database begins from.
--
-- Every row belongs to a server, except content by hash, preferences and the application's notes.
-- Children repeat guild_id in their foreign keys, so no row can point into another server.
-- Times are in seconds since 1970.

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE contents (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    threads INTEGER NOT NULL DEFAULT 1,
    organiser_role_id INTEGER,
    -- When the bot was removed from it.
    removed_at INTEGER
) STRICT;

-- The one mapping from a member key to a person.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    UNIQUE (guild_id, user_id),
    UNIQUE (guild_id, id)
) STRICT;

CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'aborted')),
    language TEXT NOT NULL,
    content_hash TEXT NOT NULL REFERENCES contents,
    options TEXT NOT NULL,
    seed BLOB NOT NULL,
    -- These three only go forward, whatever is undone.
    moves INTEGER NOT NULL DEFAULT 0,
    stream_position INTEGER NOT NULL DEFAULT 0,
    prompt_counter INTEGER NOT NULL DEFAULT 0,
    request TEXT,
    result TEXT,
    channel_id INTEGER NOT NULL,
    lobby_message_id INTEGER,
    thread_id INTEGER,
    -- The message on which the game's thread is yet to be opened.
    thread_anchor_id INTEGER,
    -- The last log entry whose events a table post has carried.
    posted_through INTEGER NOT NULL DEFAULT -1,
    -- The finished game, such as a draft, that this one goes on from.
    follows INTEGER,
    -- What each seat played as, and when the game ended, for the records.
    entrants TEXT,
    ended_at INTEGER,
    pace TEXT NOT NULL DEFAULT '{}',
    is_paused INTEGER NOT NULL DEFAULT 0,
    -- Why its posts cannot be delivered.
    trouble TEXT,
    lobby_until INTEGER,
    -- The soonest of that and its seats' times.
    due_at INTEGER,
    -- Pairs of a member key and a seat that they have given up.
    former TEXT NOT NULL DEFAULT '[]',
    rematch INTEGER,
    UNIQUE (guild_id, id)
) STRICT;

CREATE INDEX games_by_status ON games (guild_id, status);
CREATE UNIQUE INDEX games_by_forerunner ON games (guild_id, follows) WHERE follows IS NOT NULL;
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_rematch ON games (guild_id, rematch) WHERE rematch IS NOT NULL;

CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    member_id INTEGER,
    claims_first INTEGER NOT NULL,
    awaited INTEGER NOT NULL,
    prompt INTEGER NOT NULL,
    form TEXT,
    -- A seat with a computer level has no member.
    computer TEXT,
    wish TEXT,
    is_out INTEGER NOT NULL DEFAULT 0,
    remind_at INTEGER,
    reminders INTEGER NOT NULL DEFAULT 0,
    deadline_at INTEGER,
    warn_at INTEGER,
    offer TEXT,
    -- The last log entry that its holder has seen, and when.
    seen INTEGER NOT NULL DEFAULT 0,
    seen_at INTEGER,
    PRIMARY KEY (guild_id, game_id, number),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id)
) STRICT;

CREATE INDEX seats_by_member ON seats (guild_id, member_id, awaited);
CREATE INDEX computers_awaited ON seats (guild_id, game_id) WHERE awaited AND computer IS NOT NULL;

CREATE TABLE entries (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER,
    member_id INTEGER,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    draws TEXT NOT NULL,
    barrier INTEGER NOT NULL,
    aside INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game_id, number),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id)
) STRICT;

-- The state after the log entry of the same number.
CREATE TABLE snapshots (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, game_id, number),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE
) STRICT;

-- Posts owed. A post that has been given up on has no due time.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    position INTEGER NOT NULL,
    ping TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at REAL DEFAULT 0,
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX outbox_by_game ON outbox (guild_id, game_id);
CREATE INDEX outbox_by_due_time ON outbox (due_at);

-- One row for each shuffle; a channel's newest is in use.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    seed BLOB NOT NULL,
    draws TEXT NOT NULL
) STRICT;

CREATE INDEX decks_by_channel ON decks (guild_id, channel_id);

-- What the panel has already explained to each member.
CREATE TABLE lessons (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (guild_id, member_id, lesson),
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE TABLE saved_bands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    design TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX saved_bands_by_member ON saved_bands (guild_id, member_id);

CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    terms TEXT NOT NULL,
    founder INTEGER NOT NULL,
    language TEXT NOT NULL,
    content_hash TEXT NOT NULL REFERENCES contents,
    channel_id INTEGER NOT NULL,
    -- The message with the standings.
    message_id INTEGER,
    -- The ledger's last line, and the last that its channel has been told of.
    lines INTEGER NOT NULL DEFAULT 0,
    told_through INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, id),
    FOREIGN KEY (guild_id, founder) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX campaigns_with_news ON campaigns (guild_id, id) WHERE lines > told_through;

-- Append-only: a correction is a later line.
CREATE TABLE ledger (
    guild_id INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    fact TEXT NOT NULL,
    member_id INTEGER,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL,
    seed BLOB NOT NULL,
    PRIMARY KEY (guild_id, campaign_id, number),
    FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, id) ON DELETE CASCADE
) STRICT;

-- Each member's private, half-filled answer, and the player whom an organiser is acting for.
CREATE TABLE campaign_forms (
    guild_id INTEGER NOT NULL,
    campaign_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    acting_for INTEGER,
    form TEXT,
    PRIMARY KEY (guild_id, campaign_id, member_id),
    FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, id) ON DELETE CASCADE
) STRICT;

-- A server's own maps. A removed one stays, since a game may still be played over its photo.
CREATE TABLE maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers (guild_id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    photo BLOB
) STRICT;

CREATE INDEX maps_by_server ON maps (guild_id, is_removed);

-- Each version of a server's own content, as what differs from the shipped content.
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers (guild_id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    -- It follows the version before this one. Version 0 is the shipped content.
    version INTEGER NOT NULL,
    -- Otherwise it has only been shown, and waits to be confirmed.
    is_applied INTEGER NOT NULL,
    cause TEXT NOT NULL,
    changes INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    overlay TEXT NOT NULL,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id)
) STRICT;

CREATE UNIQUE INDEX packs_by_version ON packs (guild_id, game, version) WHERE is_applied;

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
