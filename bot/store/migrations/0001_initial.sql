-- Every row belongs to a server, except content by hash and the application's own notes.
-- Children repeat guild_id in their foreign keys, so no row can point into another server.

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
    organiser_role_id INTEGER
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
    UNIQUE (guild_id, id)
) STRICT;

CREATE INDEX games_by_status ON games (guild_id, status);

CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    member_id INTEGER,
    claims_first INTEGER NOT NULL,
    awaited INTEGER NOT NULL,
    prompt INTEGER NOT NULL,
    form TEXT,
    PRIMARY KEY (guild_id, game_id, number),
    FOREIGN KEY (guild_id, game_id) REFERENCES games (guild_id, id) ON DELETE CASCADE,
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id)
) STRICT;

CREATE INDEX seats_by_member ON seats (guild_id, member_id, awaited);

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

CREATE TABLE bands (
    guild_id INTEGER NOT NULL,
    draft_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    picks TEXT NOT NULL,
    locked INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (guild_id, draft_id, seat),
    FOREIGN KEY (guild_id, draft_id) REFERENCES games (guild_id, id) ON DELETE CASCADE
) STRICT;

-- One row for each shuffle; a channel's newest is in use.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    seed BLOB NOT NULL,
    draws TEXT NOT NULL
) STRICT;

CREATE INDEX decks_by_channel ON decks (guild_id, channel_id);
