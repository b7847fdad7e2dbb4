"""/reminders and /away: when, and where, a person may be reminded."""
