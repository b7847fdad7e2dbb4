"""/host: for the bot's owner."""
