-- A seat with a computer level has no member.
ALTER TABLE seats ADD COLUMN computer TEXT;
ALTER TABLE seats ADD COLUMN wish TEXT;
ALTER TABLE seats ADD COLUMN is_out INTEGER NOT NULL DEFAULT 0;

CREATE INDEX computers_awaited ON seats (guild_id, game_id) WHERE awaited AND computer IS NOT NULL;

-- What the panel has already explained to each member.
CREATE TABLE lessons (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (guild_id, member_id, lesson),
    FOREIGN KEY (guild_id, member_id) REFERENCES members (guild_id, id) ON DELETE CASCADE
) STRICT;
