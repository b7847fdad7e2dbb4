"""What each game's content may hold."""
