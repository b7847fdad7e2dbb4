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
