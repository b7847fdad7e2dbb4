"""Tools for testing and measuring the bot. They are not installed with it."""
