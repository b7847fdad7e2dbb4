"""Work that is done in the background: posts, reminders, computers' turns, backups and workers."""
