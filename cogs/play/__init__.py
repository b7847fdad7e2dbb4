"""/play, and the greeting that leads to it."""
