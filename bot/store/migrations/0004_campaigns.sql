-- What each seat played as, and when the game ended in seconds since 1970, for the records.
ALTER TABLE games ADD COLUMN entrants TEXT;
ALTER TABLE games ADD COLUMN ended_at INTEGER;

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
